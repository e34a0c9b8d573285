"""A system's convention card, read off its rules."""

from smazzata.cards import PASS, Seat, Vulnerability
from smazzata.game import Auction, Conditions
from smazzata.robots.bidding.explanation import explain
from smazzata.robots.bidding.position import follow
from smazzata.robots.bidding.system import System, system_named
from smazzata.words import Message

# Each heading, with an auction that stands for it.
_PARTS = (
    ("openings", ""),
    ("after_1C", "1C P"),
    ("after_1H", "1H P"),
    ("after_1NT", "1NT P"),
    ("stayman", "1NT P 2C P"),
    ("after_2C", "2C P"),
    ("after_2H", "2H P"),
    ("overcalled", "1D 1S"),
    ("doubled", "1H X"),
    ("overcalls", "1D"),
    ("against_1NT", "1NT"),
    ("against_2H", "2H"),
    ("slam", "1S P 3S P 4NT P"),
)


def convention_card(system: str | System) -> list[tuple[Message, list[Message]]]:
    """Headings, each with its lines."""
    played = system_named(system) if isinstance(system, str) else system
    card = [(Message(f"bidding.card.{heading}"), _lines(played, calls)) for heading, calls in _PARTS]
    carding = [Message(f"bidding.{topic}.{method}") for topic, method in played.carding._asdict().items()]
    return [(heading, lines) for heading, lines in card if lines] + [(Message("bidding.card.carding"), carding)]


def _lines(system: System, calls: str) -> list[Message]:
    _, position = follow(Auction.parse(Seat.NORTH, calls), Conditions(), Vulnerability.NONE, (system, system))
    agreed = sorted({rule.call for rule in position.book} - {PASS}, key=lambda call: call.index)
    return [Message("bidding.card.line", call=call, meaning=explain(position.meanings(call))) for call in agreed]
