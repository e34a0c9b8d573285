"""The sums behind natural bidding: what a hand needs, opposite what partner has shown, for each contract."""

from collections.abc import Iterator
from functools import lru_cache

from smazzata.robots.bidding.features import MAJORS, MINORS, NOTRUMP, SUIT_NUMBERS, UNLIMITED
from smazzata.robots.bidding.rule import Clause, Force, Rule, limit
from smazzata.robots.bidding.situation import Situation, bid

# By level, the total at which a contract is worth bidding: support points with a fit, high cards at notrump.
WITH_A_FIT = (0, 19, 22, 25, 27, 30, 34, 38, 40)
AT_NOTRUMP = (0, 20, 23, 25, 28, 30, 32, 36, 40)

UNBALANCED = limit("imbalance", None, 2)
SHAPELY = limit("imbalance", None, 3, slack=1)
FREAKISH = limit("imbalance", None, 4, slack=1)

Need = Clause | None
"""None where the player has already denied it."""
Rules = Iterator[Rule | None]


class Reckoning:
    """`trumps` is what partner can be counted on for in each suit, and `suits` are those still worth playing in."""

    def __init__(self, at: Situation) -> None:
        self.at = at
        self.me = me = at.me
        self.partner = partner = at.partner
        self.we = at.we
        self.theirs = at.their_suits
        self.cheapest = [at.cheapest(strain) for strain in range(5)]
        self.forced = at.must_act
        self.takeout = at.partners_force is Force.TAKEOUT
        # One card even in a suit never shown, and four in each that a takeout double offers.
        self.trumps = [
            length + (self.takeout and length == 3) if length else most > 0
            for length, most in zip(partner.shortest, partner.longest, strict=True)
        ]
        self.fits = [suit for suit in SUIT_NUMBERS if me.shortest[suit] + partner.shortest[suit] >= 8]
        self.agreed = self.we.trumps if self.we.trumps is not None else self.fits[0] if self.fits else None
        if self.agreed is not None and (self.agreed in MAJORS or self.we.asked):
            self.suits = [self.agreed]
        else:
            open_suits = [suit for suit in SUIT_NUMBERS if suit not in self.theirs]
            self.suits = sorted(open_suits, key=lambda suit: (suit in MINORS, -self.trumps[suit]))
        stopped = me.stoppers | partner.stoppers
        self.stoppers = [limit("stopper", suit, 1, 1) for suit in self.theirs if not stopped >> suit & 1]
        # Partner is seldom at the very bottom of a range, and a silent partner holds a share of what is left.
        unshown = 40 - max(me.hcp, 10) - sum(at.pictures[at.turn ^ other].hcp for other in (1, 2, 3))
        above_the_least = max(0, min(2 if partner.low else 6, unshown // 3))
        self.partners_points = partner.low + min((partner.high - partner.low) // 2, above_the_least)
        self.partners_hcp = partner.hcp + min((partner.most_hcp - partner.hcp) // 2, above_the_least)

    def rule(self, level: int, strain: int, name: str, *needs: Need, force: Force = Force.NONE) -> Rule | None:
        """None where the bid is illegal, or the player has already denied what it shows."""
        if None in needs or not self.cheapest[strain] <= level <= 7:
            return None
        return _rule(level, strain, name, needs, force)

    def for_level(self, level: int, strain: int) -> int:
        return (AT_NOTRUMP if strain == NOTRUMP else WITH_A_FIT)[level]

    def total(self, strain: int, least: int, most: int = UNLIMITED, slack: int = 3) -> Need:
        """The points that bring the side's total into a range."""
        shown = self.partners_hcp if strain == NOTRUMP else self.partners_points
        return self.own(strain, least - shown, most - shown if most < UNLIMITED else most, slack)

    def own(self, strain: int | None, low: int, high: int = UNLIMITED, slack: int = 3) -> Need:
        """Support points for a suit, high cards for notrump, and otherwise points with length."""
        me = self.me
        floor, ceiling = (me.hcp, me.most_hcp) if strain == NOTRUMP else (me.low, me.high)
        if low - slack > ceiling + (strain != NOTRUMP) or high + slack < floor:
            return None
        if strain is None or strain == NOTRUMP:
            return limit("points" if strain is None else "hcp", None, max(0, low), high, slack)
        return limit("support", strain, max(0, low), high, slack)

    def fit(self, suit: int, trumps: int = 8, slack: int = 0) -> Need:
        """The length that gives the side so many trumps."""
        if trumps <= 8 and suit == self.we.trumps:
            return self.length(suit, 0)
        return self.length(suit, trumps - self.trumps[suit], slack)

    def length(self, suit: int, length: int, slack: int = 0) -> Need:
        shown = self.me.shortest[suit]
        if length - slack > min(8, self.me.longest[suit]):
            return None
        if length <= shown:
            return ()
        return limit("length", suit, length, UNLIMITED, min(slack, length - shown))


@lru_cache(maxsize=1 << 14)
def _rule(level: int, strain: int, name: str, needs: tuple[Need, ...], force: Force) -> Rule:
    suit = None if strain == NOTRUMP else strain
    return Rule(bid(level, strain), name, tuple(filter(None, needs)), force, suit=suit)
