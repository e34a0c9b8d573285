"""The common conventions, as the robots' system files define them."""

from functools import cache
from itertools import accumulate
from random import Random
from typing import Any, NamedTuple

from smazzata.cards import PASS, Board, Call, Deal, Hand, Seat, Vulnerability
from smazzata.game import Auction, Conditions, ConventionCard, Game
from smazzata.learn.questions.question import Exhibit
from smazzata.robots import Meaning, Robot, meanings, options
from smazzata.robots.bidding.position import follow
from smazzata.words import Message

# The name of each convention's rule, and an auction that ends with it. A system plays it if it reads the call so.
_EXAMPLES = {
    "stayman": "1NT P 2C",
    "transfer": "1NT P 2D",
    "takeout_double": "1H X",
    "negative_double": "1D 1S X",
    "strong_2C": "2C",
    "weak_two": "2H",
    "ace_ask": "1S P 3S P 4NT",
    "keycard_ask": "1S P 3S P 4NT",
    "gerber": "1NT P 4C",
    "two_over_one": "1S P 2C",
    "forcing_notrump": "1S P 1NT",
    "jacoby": "1H P 2NT",
    "splinter": "1S P 4C",
    "fourth_suit": "1D P 1H P 1S P 2C",
    "checkback": "1D P 1S P 1NT P 2C",
    "drury": "P P 1S P 2C",
    "inverted_raise": "1D P 2D",
    "support_double": "1D P 1H 1S X",
    "michaels": "1H 2H",
    "unusual_2NT": "1S 2NT",
    "one_suiter": "1NT 2C",
}
NAMES = tuple(_EXAMPLES)
_TRIES = 3000


class Convention(NamedTuple):
    """`hand` is one with which a robot makes the call, and `replies` are those that the system lays down."""

    name: str
    auction: Auction
    meaning: Message
    alert: bool
    hand: Hand | None
    replies: tuple[Message, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "exhibit": Exhibit(self.auction, hand=self.hand, seat=self.auction.calls[-1].seat).to_json(),
            "meaning": self.meaning.to_json(),
            "alert": self.alert,
            "replies": [reply.to_json() for reply in self.replies],
        }


@cache
def conventions(system: str) -> tuple[Convention, ...]:
    conditions = Conditions(cards=(ConventionCard(system),) * 2)
    found = []
    for name, calls in _EXAMPLES.items():
        auction = Auction.parse(Seat.WEST, calls)
        meaning = meanings(auction, conditions, Vulnerability.NONE)[-1]
        if any(rule.name == name for rule in meaning.rules):
            said = _line(auction.calls[-1].call, meaning.message)
            hand = _example_hand(auction, conditions, meaning)
            replies = _replies(auction.apply(PASS), conditions)
            found.append(Convention(name, auction, said, meaning.alert, hand, replies))
    return tuple(found)


def _line(call: Call, meaning: Message) -> Message:
    return Message("bidding.card.line", call=call, meaning=meaning)


def _replies(auction: Auction, conditions: Conditions) -> tuple[Message, ...]:
    agreed = {rule.call for rule in follow(auction, conditions, Vulnerability.NONE)[1].book}
    meant = options(auction, conditions, Vulnerability.NONE)
    return tuple(_line(call, meaning.message) for call, meaning in meant.items() if call in agreed)


def _example_hand(auction: Auction, conditions: Conditions, meaning: Meaning) -> Hand | None:
    """One with which a robot makes all of the last player's calls. None if it seldom or never would."""
    seat, rng = auction.calls[-1].seat, Random(0)
    robot = Robot(conditions.cards[0].system, seed=0, level="quick")
    for deal in (Deal.random(rng) for _ in range(_TRIES)):
        if meaning.fits(deal[seat]):
            start = Game.start(Board(1, deal, auction.dealer), conditions)
            turns = zip(accumulate(auction, Game.apply, initial=start), auction, strict=False)
            if all(robot.choose(game.view(seat)) is call for game, call in turns if game.turn is seat):
                return deal[seat]
    return None
