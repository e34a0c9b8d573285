"""The director's desk, for real cards: a topic and the answers so far give the next question, or the ruling.

The desk keeps nothing. To go back, ask again without the last answer.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from smazzata.cards import Contract, Impossible
from smazzata.cards.contract import check_tricks
from smazzata.laws.case import Clause, Option, Question
from smazzata.laws.topics import GROUPS, rule
from smazzata.scoring import outcome
from smazzata.words import Language, Message

_SLIPS = frozenset(
    {
        *("revoke", "lead_out_of_turn", "card_in_play", "premature_play", "extra_card", "card_played", "dummys_card"),
        *("insufficient_bid", "call_out_of_turn", "changed_call", "inadmissible_call", "card_in_auction"),
        *("penalty_card_not_played", "hasty_lead"),
    }
)


class Topic(NamedTuple):
    id: str
    title: Message
    laws: str
    group: Message

    def to_json(self, language: Language | None = None) -> dict[str, Any]:
        return self._asdict() | {"title": _words(self.title, language), "group": _words(self.group, language)}


TOPICS = {
    law.__name__: Topic(law.__name__, Message(f"laws.topic.{law.__name__}"), numbers, Message(f"laws.group.{group}"))
    for group, laws in GROUPS.items()
    for law, numbers in laws
}


class Score(NamedTuple):
    """A contract, declarer's tricks, and whether declarer's side is vulnerable."""

    contract: Contract
    tricks: int
    vulnerable: bool = False

    @property
    def points(self) -> int:
        """For the declaring side."""
        return self.contract.score(self.tricks, self.vulnerable)

    @property
    def message(self) -> Message:
        code = "laws.score.declarer" if self.points > 0 else "laws.score.defenders"
        return Message(code, outcome=outcome(self.contract, self.tricks), points=abs(self.points))


class Consultation(NamedTuple):
    """Where a consultation stands. `say` grows with the answers, and is the whole ruling once `question` is None.

    A ruling that `takes_score` can be asked for again with the table's result; it then has the `corrected` one.
    """

    topic: Topic
    answered: tuple[tuple[Question, Option], ...]
    say: tuple[Clause, ...]
    question: Question | None
    see_also: tuple[Topic, ...]
    takes_score: bool
    corrected: Score | None

    def to_json(self, language: Language | None = None) -> dict[str, Any]:
        """With a language, every message is text; without, it is the code and fields that the browser renders."""
        score = self.corrected
        return {
            "topic": self.topic.to_json(language),
            "answered": [
                {"question": _words(question.text, language), "id": option.id, "label": _words(option.label, language)}
                for question, option in self.answered
            ],
            "say": [{"law": law, "text": _words(message, language)} for law, message in self.say],
            "question": self.question and question_json(self.question, language),
            "see_also": [topic.to_json(language) for topic in self.see_also],
            "takes_score": self.takes_score,
            "corrected": score
            and {
                "contract": str(score.contract),
                "tricks": score.tricks,
                "score": score.points,
                "text": _words(score.message, language),
            },
        }


def consult(topic: str, answers: Sequence[str] = (), table: Score | None = None, rubber: bool = False) -> Consultation:
    """`answers` are option ids, in the order asked. `table` is the result before any ruling, if it is known.

    With `rubber`, for rubber and Chicago, a slip may first be taken back by consent.
    """
    if topic not in TOPICS:
        raise Impossible("laws.error.no_topic", topic=topic[:40])
    facts = {"friendly": "opponents" if topic in _SLIPS else ""} if rubber else {}
    if table:
        check_tricks(table.tricks)
        facts["tricks"] = str(table.tricks)
    ruling, answered = rule(topic, facts), []
    for answer in answers:
        if ruling.question is None:
            raise Impossible("laws.error.ruled_already", answer=answer[:40])
        option = ruling.question.option(answer)
        answered.append((ruling.question, option))
        facts[ruling.question.name] = option.id
        ruling = rule(topic, facts)
    if table and ruling.tricks not in range(14):
        raise Impossible("laws.error.tricks", count=table.tricks)
    scored = table and ruling.moves_tricks and ruling.question is None and ruling.tricks is not None
    return Consultation(
        TOPICS[topic],
        tuple(answered),
        ruling.clauses,
        ruling.question,
        tuple(TOPICS[other] for other in ruling.see_also if other != topic),
        ruling.moves_tricks,
        table._replace(tricks=ruling.tricks or 0) if table and scored else None,
    )


def question_json(question: Question, language: Language | None = None) -> dict[str, Any]:
    """Also for a game's `pending`."""
    return question._asdict() | {
        "decider": question.decider and str(question.decider),
        "kind": str(question.kind),
        "text": _words(question.text, language),
        "options": [
            {"id": option.id, "label": _words(option.label, language), "follows": _words(option.follows, language)}
            for option in question.options
        ],
    }


def _words(message: Message, language: Language | None) -> object:
    return message.text(language) if language else message.to_json()
