"""What a question is made of."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, NamedTuple

from smazzata.cards import Contract, Hand, Seat, Vulnerability
from smazzata.game import Auction, Played
from smazzata.words import Message

MOST_CHOICES = 4


class Choice(NamedTuple):
    """`why` names the mistake that leads to a wrong choice, where there is one to name."""

    label: Message
    why: Message | None = None
    is_right: bool = False


class Exhibit(NamedTuple):
    """What is shown with a question. `seat` holds the `hand`, and is drawn at the bottom."""

    auction: Auction | None = None
    vulnerability: Vulnerability = Vulnerability.NONE
    shows_turn: bool = False
    contract: Contract | None = None
    trick: tuple[Played, ...] = ()
    hand: Hand | None = None
    seat: Seat = Seat.SOUTH
    lines: tuple[Message, ...] = ()

    def to_json(self) -> dict[str, Any]:
        auction = self.auction
        calls = None if auction is None else [{"seat": str(at.seat), "call": str(at.call)} for at in auction.calls]
        return {
            "calls": calls,
            "turn": str(auction.turn) if auction is not None and auction.turn and self.shows_turn else None,
            "vulnerability": str(self.vulnerability),
            "contract": self.contract and str(self.contract),
            "trick": [{"seat": str(made.seat), "card": str(made.card)} for made in self.trick],
            "hand": None if self.hand is None else list(map(str, self.hand)),
            "seat": str(self.seat),
            "lines": [line.to_json() for line in self.lines],
        }


class Question(NamedTuple):
    """`reasons` explain the right choice."""

    prompt: Message
    exhibit: Exhibit
    choices: tuple[Choice, ...]
    reasons: tuple[Message, ...]
    topic: str = ""

    @property
    def answer(self) -> Choice:
        return next(choice for choice in self.choices if choice.is_right)

    def to_json(self) -> dict[str, Any]:
        return {
            "topic": self.topic,
            "prompt": self.prompt.to_json(),
            "exhibit": self.exhibit.to_json(),
            "choices": [
                {"label": label.to_json(), "why": why and why.to_json(), "right": is_right}
                for label, why, is_right in self.choices
            ],
            "reasons": [reason.to_json() for reason in self.reasons],
        }


def choices(rng: Random, right: Message, wrong: Iterable[Choice]) -> tuple[Choice, ...]:
    """The right answer among the first mistakes that lead to something else, shuffled."""
    found = [Choice(right, is_right=True)]
    for choice in wrong:
        if len(found) < MOST_CHOICES and all(choice.label != other.label for other in found):
            found.append(choice)
    rng.shuffle(found)
    return tuple(found)


def in_order(labels: Sequence[Message], right: Message, mistakes: Iterable[Choice] = ()) -> tuple[Choice, ...]:
    """Choices that have an order of their own, such as the four seats."""
    named = [mistake for mistake in mistakes if mistake.label != right]
    return tuple(
        Choice(label, next((why for wrong, why, _ in named if wrong == label), None), label == right)
        for label in labels
    )


def mistake(label: Message, name: str, **fields: object) -> Choice:
    return Choice(label, Message(f"quiz.mistake.{name}", **fields))


def under_law(what: Message, law: str) -> Message:
    return Message("cards.under_law", what=what, law=law)
