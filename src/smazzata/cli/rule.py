"""`smazzata rule`: the director's desk in a terminal."""

from collections.abc import Iterable, Sequence
from typing import Annotated
lazy import textwrap

import typer

from smazzata.cards import Contract, Notation, Unreadable
from smazzata.cli.common import AsJson, Lang, Letters, print_json, speaking
from smazzata.words import Language, Message, SmazzataError, say
lazy from smazzata.laws import Clause, Kind, Question
lazy from smazzata.laws.desk import TOPICS, Consultation, Score, consult


def rule(
    topic: Annotated[str, typer.Argument(help="What happened, such as revoke. Without it, a list is shown.")] = "",
    answers: Annotated[list[str] | None, typer.Argument(help="Answers already known, in the order asked.")] = None,
    contract: Annotated[str, typer.Option(help="The contract, for the corrected score.")] = "",
    tricks: Annotated[str, typer.Option(help="Declarer's tricks before the ruling, or =, +1, -2.")] = "",
    vulnerable: Annotated[bool, typer.Option("--vulnerable", "-v", help="The declaring side is vulnerable.")] = False,
    rubber: Annotated[bool, typer.Option("--rubber", help="Rubber or Chicago: a slip may be taken back.")] = False,
    notation: Letters = "en",
    lang: Lang = None,
    as_json: AsJson = False,
) -> None:
    """Give a ruling, one question at a time. With --json, print the next question or the ruling, and ask nothing."""
    with speaking(lang) as language:
        if bool(contract) != bool(tricks):
            raise Unreadable("laws.error.half_a_score")
        table = _score(contract, tricks, vulnerable, notation) if contract else None
        if not as_json:
            _Dialogue(language, notation, rubber, table).run(topic, answers or [])
        elif topic:
            print_json(consult(topic, answers or (), table, rubber).to_json(language))
        else:
            for known in TOPICS.values():
                print_json(known.to_json(language))


def _score(contract: str, tricks: str, vulnerable: bool, notation: Notation) -> Score:
    bid = Contract.parse(contract, notation)
    return Score(bid, bid.parse_tricks(tricks), vulnerable)


def _numbered(ids: Iterable[str]) -> dict[str, str]:
    """What to type for each answer. A count is typed as itself, so that 2 never means three revokes."""
    counts = {answer.removeprefix("tricks:"): answer for answer in ids}
    if all(map(str.isdecimal, counts)):
        return counts
    return {str(number): answer for number, answer in enumerate(counts.values(), 1)}


class _Dialogue:
    def __init__(self, language: Language, notation: Notation, rubber: bool, table: Score | None) -> None:
        self.language, self.notation, self.rubber, self.table = language, notation, rubber, table

    def run(self, topic: str, answers: list[str]) -> None:
        said = 0
        while True:
            topic = topic or self._topic()
            now = consult(topic, answers, self.table, self.rubber)
            if now.question is None:
                self._say(now.say[said:] if self.table and said == len(now.say) else now.say)
                said = len(now.say)
                if now.takes_score and self.table is None and self._take_score(topic, answers):
                    continue
                self._finish(now)
                return
            if now.question.decider:  # Law 10C1: the player hears what has been ruled before choosing.
                self._say(now.say[said:])
                said = len(now.say)
            if answer := self._answer(now.question):
                answers.append(answer)
            elif answers:
                answers.pop()
                said = 0
            else:
                topic = ""

    def _topic(self) -> str:
        topics, group = _numbered(TOPICS), None
        print(self._words("what"))
        for number, topic in zip(topics, TOPICS.values(), strict=True):
            if topic.group != group:
                group = topic.group
                print(f"\n{group.text(self.language)}")
            print(f"{number:>4}  {topic.title.text(self.language)} ({say('cards.law', self.language, law=topic.laws)})")
        picked = None
        while picked is None:
            picked = self._pick(topics)
        return picked

    def _answer(self, question: Question) -> str | None:
        print()
        self._paragraph(question.text, question.law)
        if question.kind is Kind.CHOICE and question.decider:
            print(self._words("decides", seat=question.decider))
        answers = _numbered(option.id for option in question.options)
        for number, option in zip(answers, question.options, strict=True):
            self._paragraph(option.label, first=f"{number:>4}  ")
            if question.kind is Kind.CHOICE:
                self._paragraph(option.follows, first=" " * 8)
        return self._pick(answers)

    def _pick(self, answers: dict[str, str]) -> str | None:
        """None to go back."""
        while (typed := self._read(self._words("prompt"))) not in ("b", "B"):
            if typed in answers or typed in answers.values():
                return answers.get(typed, typed)
            print(self._words("again", least=min(map(int, answers)), most=max(map(int, answers))))
        return None

    def _take_score(self, topic: str, answers: list[str]) -> bool:
        """Ask until the result can be used, or is skipped. A piped answer sheet may simply end here."""
        while contract := self._read(self._words("contract"), optional=True):
            try:
                Contract.parse(contract, self.notation)
                tricks = self._read(self._words("tricks"))
                print(f"{self._words('vulnerable')}\n   1  {say('laws.no', self.language)}")
                print(f"   2  {say('laws.yes', self.language)}")
                if (vulnerable := self._pick(_numbered(("no", "yes")))) is None:
                    continue
                table = _score(contract, tricks, vulnerable == "yes", self.notation)
                consult(topic, answers, table, self.rubber)
            except SmazzataError as error:
                print(error.message.text(self.language))
            else:
                self.table = table
                return True
        return False

    def _say(self, clauses: Sequence[Clause]) -> None:
        if clauses:
            print(f"\n{self._words('say')}")
        for law, message in clauses:
            self._paragraph(message, law, first="  - ")

    def _finish(self, ruling: Consultation) -> None:
        if ruling.corrected:
            print(f"\n{self._words('corrected', score=ruling.corrected.message)}")
        if ruling.see_also:
            print(f"\n{self._words('see_also', topics=[f'smazzata rule {topic.id}' for topic in ruling.see_also])}")

    def _paragraph(self, message: Message, law: str = "", first: str = "") -> None:
        text = (Message("cards.under_law", what=message, law=law) if law else message).text(self.language)
        print(textwrap.fill(text, 100, initial_indent=first, subsequent_indent=" " * len(first)))

    def _read(self, prompt: str, optional: bool = False) -> str:
        try:
            return input(f"\n{prompt}: ").strip()
        except EOFError as error:
            print()
            if optional:
                return ""
            raise Unreadable("laws.terminal.unfinished") from error

    def _words(self, key: str, **fields: object) -> str:
        return say(f"laws.terminal.{key}", self.language, **fields)
