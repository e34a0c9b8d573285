"""What every law is written with: it asks a `Case` for facts, and tells it what to say and what to do.

A law runs from its first line each time. It stops at the first fact that is missing, which becomes the question.
"""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from enum import StrEnum, auto
from itertools import combinations
from typing import NamedTuple

from smazzata.cards import SEATS, SUITS, Card, Impossible, Seat, Suit
from smazzata.words import Message

Facts = Mapping[str, str]


class Kind(StrEnum):
    """What a question asks for."""

    FACT = auto()  # What happened.
    JUDGEMENT = auto()  # What the Laws leave to the director.
    CHOICE = auto()  # A player's option (Law 10C).
    ACTION = auto()  # A call that a player has yet to make.


class Remedy(StrEnum):
    """What a ruling does to the table. "It" is the call or card that the case is about."""

    CANCEL = auto()  # It goes back with all that followed; later cards of offending defenders become penalty cards.
    TAKE_BACK = auto()  # The same, at no cost.
    CORRECT = auto()  # It goes back, and later cards of its trick wait for their owners' choice.
    SUBSTITUTE = auto()  # The call or card that was offered instead is made.
    KEEP_REPLY = auto()
    KEEP_LATER_CALLS = auto()  # The other players' calls since are made again, in turn or not, each to be judged anew.
    BAR_ONCE = auto()
    BAR = auto()
    REPEAT = auto()
    NO_DOUBLE = auto()
    LEAD_PENALTY = auto()
    LEAVE_EXPOSED = auto()
    PENALTY_CARD = auto()
    PICK_UP = auto()
    LEAD_CHOSEN = auto()
    REQUIRE_LEAD = auto()
    FORBID_LEAD = auto()
    RESTRICT_PLAY = auto()
    PLAY_CARD = auto()
    SPARE_CARD = auto()  # It has become a penalty card by leaving this trick, so it is not owed to this trick.
    SPREAD_DUMMY = auto()
    SWAP_DECLARER = auto()
    RETRACT_LEAD = auto()
    AWAIT_LEAD = auto()
    LEAD_FROM = auto()
    LEAD_NEXT = auto()  # It is the lead to the next trick, whoever wins this one.
    CHANGE_PLAY = auto()
    SUPPLY_CARD = auto()
    RESTORE_CARD = auto()
    ESTABLISH = auto()  # It was a lead to the next trick, so a revoke by that side stands.
    DEEM_REVOKE = auto()
    OVERLOOK = auto()  # Play goes on as if that side had done nothing wrong.
    ACCEPT_CARD = auto()
    TRANSFER = auto()
    ASSIGN = auto()
    END_PLAY = auto()
    PLAY_ON = auto()
    AWARD_CLAIM = auto()
    REVIEW = auto()  # The director looks for damage when play is over.


class Order(NamedTuple):
    remedy: Remedy
    seat: Seat | None = None
    value: str = ""


class Clause(NamedTuple):
    """A sentence or two to say at the table, and the paragraph behind it. The note on rubber cites none."""

    law: str
    message: Message


class Option(NamedTuple):
    """`id` is stable: a `kind`, and for some kinds a colon and suits, a card or a number, as in `forbid:SH`."""

    id: str
    label: Message
    follows: Message

    @property
    def kind(self) -> str:
        return self.id.partition(":")[0]

    @property
    def suits(self) -> tuple[Suit, ...]:
        return suits_in(self.id.partition(":")[2]) if self.kind in ("require", "forbid", "suits") else ()

    @property
    def card(self) -> Card | None:
        return Card.parse(self.id.partition(":")[2]) if self.kind == "card" else None

    @property
    def tricks(self) -> int | None:
        return int(self.id.partition(":")[2]) if self.kind == "tricks" else None


class Question(NamedTuple):
    """`decider` is None for the director. `name` tells one question from another, and its answer is the fact `name`.

    One that `needs_cards` cannot be judged without seeing the hands; a `Game` asks those only when play is over.
    The options of a `private` one would show a hidden card. An `adjustable` one can be answered by `Game.adjust`.
    """

    law: str
    decider: Seat | None
    text: Message
    options: tuple[Option, ...]
    name: str
    kind: Kind
    needs_cards: bool = False
    private: bool = False
    adjustable: bool = False

    def option(self, answer: str) -> Option:
        """The option with this id."""
        for option in self.options:
            if option.id == answer:
                return option
        raise Impossible("laws.error.no_option", answer=answer[:40], options=[option.id for option in self.options])


class Ruling(NamedTuple):
    """All that follows from the facts so far. It is complete when there is no further `question`.

    If it `moves_tricks`, and the fact `tricks` gave declarer's tricks at the table, `tricks` is what they become.
    """

    clauses: tuple[Clause, ...]
    orders: tuple[Order, ...]
    question: Question | None
    see_also: tuple[str, ...]
    moves_tricks: bool
    tricks: int | None


class _Unanswered(Exception):
    """Stops a law at the fact that it lacks."""


class Case:
    """One run of a law. While `number` is set, questions and sentences are about that one of several revokes."""

    def __init__(self, facts: Facts) -> None:
        self.facts = dict(facts)
        self.clauses: list[Clause] = []
        self.orders: list[Order] = []
        self.see_also: list[str] = []
        self.question: Question | None = None
        self.cast: dict[str, Seat] = {}
        self.number = 0
        self.moves_tricks = False
        self.tricks = int(facts["tricks"]) if "tricks" in facts else None

    # Asking

    def ask(
        self,
        name: str,
        law: str,
        options: Iterable[str],
        kind: Kind = Kind.FACT,
        decider: Seat | None = None,
        **flags: bool,
    ) -> str:
        key = f"{name}.{self.number}" if self.number else name
        if key in self.facts:
            return self.facts[key]
        text = self._numbered(Message(f"laws.ask.{name.partition('.')[0]}", **self.cast))
        labels = {option: self._label(name, option) for option in options}
        listed = tuple(Option(option, label, label) for option, label in labels.items())
        self.question = Question(law, decider, text, listed, key, kind, **flags)
        raise _Unanswered

    def holds(self, name: str, law: str) -> bool:
        return self.ask(name, law, ("no", "yes")) == "yes"

    def judges(self, name: str, law: str, **flags: bool) -> bool:
        return self.ask(name, law, ("no", "yes"), Kind.JUDGEMENT, None, **flags) == "yes"

    def offers(self, seat: Seat | None, name: str, law: str, options: Iterable[str], **flags: bool) -> str:
        return self.ask(name, law, options, Kind.CHOICE, seat, **flags)

    def awaits(self, seat: Seat, name: str, law: str, options: Iterable[str]) -> str:
        return self.ask(name, law, options, Kind.ACTION, seat)

    def seat(self, role: str, law: str, among: Iterable[Seat] = SEATS, asked_as: str = "") -> Seat:
        """Find who has a role, and let every sentence name them by it."""
        self.cast[role] = Seat(self.facts.get(role) or self.ask(asked_as or role, law, map(str, among)))
        self.facts[role] = str(self.cast[role])
        return self.cast[role]

    def offender(self, law: str, asked_as: str = "", among: Iterable[Seat] = SEATS) -> Seat:
        seat = self.seat("offender", law, among, asked_as)
        self.cast |= {"partner": seat.partner, "lho": seat.lho, "rho": seat.rho}
        return seat

    def defender(self, law: str, asked_as: str = "") -> tuple[Seat, Seat]:
        """The offender, who is a defender, and declarer."""
        offender = self.offender(law, asked_as)
        return offender, self.seat("declarer", law, offender.side.opponents.seats)

    def suit(self, name: str, law: str) -> Suit:
        return Suit(self.ask(name, law, (f"suits:{suit}" for suit in SUITS)).partition(":")[2])

    # Ruling

    def say(self, law: str, code: str, **fields: object) -> None:
        self.clauses.append(Clause(law, self._numbered(Message(f"rulings.{code}", **self.cast, **fields))))

    def order(self, remedy: Remedy, seat: Seat | None = None, value: object = "") -> None:
        self.orders.append(Order(remedy, seat, str(value)))

    def refer(self, topic: str) -> None:
        """Name the topic of the desk that the director may need next."""
        if topic not in self.see_also:
            self.see_also.append(topic)

    def _numbered(self, message: Message) -> Message:
        several = self.number and self.facts.get("revokes") != "1"
        return Message("laws.numbered", number=self.number, text=message) if several else message

    def _label(self, name: str, option: str) -> Message:
        kind, _, value = option.partition(":")
        if option in ("yes", "no"):
            return Message(f"laws.{option}")
        if option in map(str, SEATS):
            return Message("laws.seat", seat=option)
        if option.isdigit():
            return Message("laws.number", count=int(option))
        if kind == "tricks":
            return Message("laws.tricks", count=int(value))
        if kind == "card":
            return Message("laws.card", card=value)
        if kind == "suits":
            return Message("laws.suits", suits=suits_in(value)) if value else Message("laws.no_suit")
        return Message(f"laws.option.{name}.{kind}", **self.cast, suits=suits_in(value))


Law = Callable[[Case], None]


def apply(law: Law, facts: Facts) -> Ruling:
    """What follows from each option is found by trying it, so it cannot differ from what choosing it does."""
    case = _run(law, facts)
    question = case.question
    if question:
        tried = ((option, _run(law, {**facts, question.name: option.id})) for option in question.options)
        options = tuple(option._replace(follows=_follows(after, len(case.clauses))) for option, after in tried)
        question = question._replace(options=options)
    return Ruling(
        tuple(case.clauses), tuple(case.orders), question, tuple(case.see_also), case.moves_tricks, case.tricks
    )


def _run(law: Law, facts: Facts) -> Case:
    case = Case(facts)
    with suppress(_Unanswered):
        law(case)
    return case


def _follows(case: Case, said: int) -> Message:
    messages = [clause.message for clause in case.clauses[said:]]
    if not messages:
        return Message("laws.next", question=case.question.text) if case.question else Message("laws.nothing_more")
    joined = messages.pop()
    for message in reversed(messages):
        joined = Message("laws.both", first=message, second=joined)
    return joined


def suits_in(letters: str) -> tuple[Suit, ...]:
    return tuple(map(Suit, letters))


def letters(suits: Iterable[Suit]) -> str:
    chosen = set(suits)
    return "".join(str(suit) for suit in SUITS if suit in chosen)


def selections(suits: Iterable[Suit] = SUITS) -> list[str]:
    """Every way to pick one or more of the suits, the single ones first."""
    among = letters(suits)
    return ["".join(some) for size in range(1, 5) for some in combinations(among, size)]
