"""The state of an auction in players' terms: who has shown what, who is forced, what is trumps."""

from dataclasses import dataclass
from typing import NamedTuple

from smazzata.cards import BIDS, DOUBLE, PASS, REDOUBLE, Call
from smazzata.robots.bidding.features import NOTRUMP, SUIT_NUMBERS
from smazzata.robots.bidding.picture import MOST_POINTS, Picture, picture_of
from smazzata.robots.bidding.rule import Force, Rule

# Strains are counted as suits are, and then notrump. Their rank in the auction runs the other way.
_RANK = (3, 2, 1, 0, 4)
_TRICK_VALUE = (30, 30, 20, 20, 30)
_NO_EXTRAS = ("nothing_to_add", "minimum", "preference")
_SUITS_IN = tuple(tuple(suit for suit in SUIT_NUMBERS if bits >> suit & 1) for bits in range(16))


def bid(level: int, strain: int) -> Call:
    return BIDS[5 * (level - 1) + _RANK[strain]]


def strain_of(call: Call) -> int:
    return _RANK[call.index % 5]


class Said(NamedTuple):
    """A call that was made, and the first of its meanings."""

    seat: int
    call: Call
    rule: Rule


class Partnership(NamedTuple):
    """`suits` has a bit for each suit that the pair has shown, and `namers` the first seat to bid each strain."""

    vulnerable: bool
    part_score: int
    plays_key_card: bool
    suits: int = 0
    trumps: int | None = None
    game_forced: bool = False
    invited: bool = False
    asked: bool = False
    has_acted: bool = False
    namers: tuple[int | None, ...] = (None,) * 5

    def game_level(self, strain: int) -> int:
        needed = 100 - self.part_score - 10 * (strain == NOTRUMP)
        return max(1, -(-needed // _TRICK_VALUE[strain]))


@dataclass(slots=True, eq=False)
class Situation:
    """Seats are numbered from North, and "we" are the side on `turn`. `latest` is each seat's last call."""

    turn: int
    sides: tuple[Partnership, ...]
    pictures: tuple[Picture, ...] = (Picture(),) * 4
    latest: tuple[Said | None, ...] = (None,) * 4
    passed_hands: int = 0
    bid: Said | None = None
    double: Said | None = None
    passes: int = 0

    @property
    def we(self) -> Partnership:
        return self.sides[self.turn & 1]

    @property
    def they(self) -> Partnership:
        return self.sides[~self.turn & 1]

    @property
    def me(self) -> Picture:
        return self.pictures[self.turn]

    @property
    def partner(self) -> Picture:
        return self.pictures[self.turn ^ 2]

    @property
    def partners_force(self) -> Force:
        said = self.latest[self.turn ^ 2]
        return said.rule.force if said else Force.NONE

    @property
    def is_ours(self) -> bool:
        return self.bid is not None and (self.bid.seat ^ self.turn) & 1 == 0

    @property
    def is_over(self) -> bool:
        return self.passes >= (3 if self.bid else 4)

    @property
    def in_game(self) -> bool:
        """Whether the last bid is ours, and enough for game."""
        return self.is_ours and self.bid is not None and self.bid.call.level >= self.we.game_level(self.strain)

    @property
    def strain(self) -> int:
        return strain_of(self.bid.call) if self.bid else NOTRUMP

    @property
    def level(self) -> int:
        return min(7, self.bid.call.level) if self.bid else 0

    @property
    def their_suits(self) -> tuple[int, ...]:
        return _SUITS_IN[self.they.suits & ~self.we.suits]

    @property
    def partners_suits(self) -> tuple[int, ...]:
        return tuple([suit for suit, length in enumerate(self.partner.shortest) if length >= 4])

    @property
    def unbid_suits(self) -> tuple[int, ...]:
        return _SUITS_IN[15 & ~(self.they.suits | self.we.suits)]

    def cheapest(self, strain: int) -> int:
        """The lowest level at which a strain can be bid: 8 when there is none."""
        return min(8, (self.bid.call.index - _RANK[strain]) // 5 + 2) if self.bid else 1

    def is_game(self, call: Call) -> bool:
        return call.is_bid and call.level >= self.we.game_level(strain_of(call))

    def is_legal(self, call: Call) -> bool:
        if call.level:
            return call.level <= 7 and (self.bid is None or call.index > self.bid.call.index)
        if call is DOUBLE:
            return self.bid is not None and not self.is_ours and self.double is None
        return call is PASS or (self.is_ours and self.double is not None and self.double.call is not REDOUBLE)

    @property
    def must_act(self) -> bool:
        """Whether a pass would break a force, or leave the side in a suit that it does not hold."""
        if self.bid is None or self.bid.call.level >= 7:
            return False
        if self.passes == 1 and self.partners_force >= Force.TAKEOUT:
            return True
        if not self.is_ours and self.double and self.double.call is REDOUBLE:
            return self.partners_force is Force.TAKEOUT
        if not self.is_ours:
            return self.we.game_forced and self.passes == 2 and self.double is None
        rule = self.bid.rule
        is_artificial = rule.suit not in (None, self.strain) and (self.strain != NOTRUMP or rule.alert)
        if self.double:
            return self.passes == 2 and (is_artificial or rule.force >= Force.TAKEOUT)
        return is_artificial or (self.we.game_forced and not self.in_game)

    def after(self, call: Call, rules: tuple[Rule, ...]) -> Situation:
        """Once the player on turn has made a call with these meanings."""
        seat, said = self.turn, Said(self.turn, call, rules[0])
        shown = picture_of(rules)
        if shown.high == MOST_POINTS and said.rule.name in _NO_EXTRAS and not self.we.game_forced:
            high = max(self.me.low + 4, shown.low + 3, min(15, 23 - self.partner.low))
            shown = shown._replace(high=high, most_hcp=max(high - 2, self.me.hcp + 2))
        sides, pictures, latest = list(self.sides), list(self.pictures), list(self.latest)
        pictures[seat], latest[seat] = self.me.then(shown), said
        if call is not PASS:
            sides[seat & 1] = self._partnership_after(said, shown)
        return Situation(
            (seat + 1) % 4,
            tuple(sides),
            tuple(pictures),
            tuple(latest),
            self.passed_hands | (call is PASS and self.bid is None) << seat,
            said if call.level else self.bid,
            None if call.level else self.double if call is PASS else said,
            self.passes + 1 if call is PASS else 0,
        )

    def _partnership_after(self, said: Said, shown: Picture) -> Partnership:
        we, rule, call = self.we, said.rule, said.call
        suits, namers, reached_game = we.suits, we.namers, False
        if call.level:
            strain = strain_of(call)
            suits |= sum(1 << suit for suit in SUIT_NUMBERS if shown.shortest[suit] >= 4)
            if strain != NOTRUMP and shown.shortest[strain] >= 2 and rule.name != "transfer_done":
                suits |= (not rule.alert) << strain
            if namers[strain] is None:
                namers = (*namers[:strain], said.seat, *namers[strain + 1 :])
            reached_game = call.level >= we.game_level(strain) and rule.force < Force.ROUND
        return Partnership(
            we.vulnerable,
            we.part_score,
            we.plays_key_card,
            suits,
            rule.suit if rule.agrees else we.trumps,
            (we.game_forced or rule.force is Force.GAME) and not reached_game and rule.force is not Force.NOT_FORCING,
            we.invited or rule.force is Force.INVITES,
            we.asked or rule.name in ("keycard_ask", "ace_ask"),
            True,
            namers,
        )
