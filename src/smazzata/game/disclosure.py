"""Alerts, questions and explanations (Laws 20F, 40B and 41B).

As behind screens, players explain their own calls, and only the opponents hear: partner learns nothing from it.
"""

from typing import NamedTuple

from smazzata.cards import IllegalAction, Impossible, Seat
from smazzata.game.auction import Auction
from smazzata.game.log import Asked, Explained

MAX_TEXT = 500


class Disclosure(NamedTuple):
    """The latest explanation of each call, and the questions that still wait for one."""

    explanations: tuple[Explained, ...] = ()
    questions: tuple[Asked, ...] = ()

    def asked(self, question: Asked, auction: Auction) -> Disclosure:
        if _caller(auction, question.index).side is question.seat.side:
            raise IllegalAction("game.ask_own_side", law="20F1")
        return self if question in self.questions else self._replace(questions=(*self.questions, question))

    def explained(self, explanation: Explained, auction: Auction) -> Disclosure:
        index = explanation.index
        if _caller(auction, index) is not explanation.seat:
            raise IllegalAction("game.explain_own_call", law="20F1")
        check_text(explanation.text)
        alert = explanation.alert or any(old.alert for old in self.explanations if old.index == index)
        others = (old for old in self.explanations if old.index != index)
        return Disclosure(
            (*others, Explained(explanation.seat, index, explanation.text, alert)),
            tuple(asked for asked in self.questions if asked.index != index or not explanation.text),
        )

    def of_first(self, calls: int) -> Disclosure:
        """What remains when the auction goes back to that many calls."""
        return Disclosure(
            tuple(explanation for explanation in self.explanations if explanation.index < calls),
            tuple(question for question in self.questions if question.index < calls),
        )

    def heard_by(self, seat: Seat | None, auction: Auction) -> Disclosure:
        if seat is None:
            return Disclosure()
        return Disclosure(
            tuple(told for told in self.explanations if told.seat is seat or told.seat.side is not seat.side),
            tuple(asked for asked in self.questions if seat in (asked.seat, auction.calls[asked.index].seat)),
        )


def check_text(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise Impossible("game.too_long", limit=MAX_TEXT)


def _caller(auction: Auction, index: int) -> Seat:
    if index not in range(len(auction)):
        raise Impossible("game.no_such_call", index=index)
    return auction.calls[index].seat
