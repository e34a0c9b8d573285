"""Is a number of tricks certain? A search for claims, in which not every player helps and not every card is known.

Each seat has the set of cards that it *may* hold, so the two hidden hands overlap. They choose where the hidden
cards lie as the play goes on, in any way that fits what they have shown so far. Tricks that survive this can be
made by one plan against every distribution.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from smazzata.analysis.position import Position
from smazzata.analysis.stop import Stop
from smazzata.analysis.workspace import Workspace
from smazzata.cards import PACK, SEATS, SUITS, Card, Hand, Layout, Seat, Side, Strain

Hands = tuple[int, ...]
"""From North clockwise, as bit sets in the manner of `Hand`: within a suit, the higher card is the higher bit."""

_SUIT_OF = {card.bit: card.suit.bits for card in PACK}
_SUITS = tuple(suit.bits for suit in SUITS)


class Situation(NamedTuple):
    """`need` of the `tricks` left, the current one included, are still to be made. Seats are their indices."""

    hands: Hands
    tricks: int
    need: int
    leader: int
    trick: tuple[int, ...] = ()
    winning: int = 0
    winner: int = 0

    @property
    def turn(self) -> int:
        return (self.leader + len(self.trick)) % 4


class Certainty:
    """The `careful` seats play for `side`. All the others, a partner too, play whatever hurts it most."""

    def __init__(self, side: Side, careful: Sequence[Seat], strain: Strain, workspace: Workspace, stop: Stop) -> None:
        self._side, self._careful = side.index, {seat.index for seat in careful}
        self._strain, self._trumps = strain, strain.suit.bits if strain.suit else 0
        self._workspace, self._stop = workspace, stop
        self._known: dict[object, bool] = {}

    def situation(self, hands: Hands, tricks: int, need: int, leader: Seat, trick: Sequence[Card]) -> Situation:
        situation = Situation(hands, tricks, need, leader.index)
        for card in trick:
            situation = self._after(situation, card.bit, hands)
        return situation

    def holds(self, now: Situation) -> bool:
        if not 0 < now.need <= now.tricks:
            return now.need <= 0
        if now.trick:
            return self._by_search(now)
        key = (now.leader, now.need, *(_ranked(*[hand & suit for hand in now.hands]) for suit in _SUITS))
        if key not in self._known:
            self._stop.check()
            self._known[key] = self._is_evident(now) or (self._is_possible(now) and self._by_search(now))
        return self._known[key]

    def failure(self, now: Situation) -> Iterator[Card]:
        """A line that loses the tricks, from a situation where they don't hold and all the cards are known."""
        while now.need <= now.tricks:
            card, now = next((card, then) for card, then in self._plays(now) if not self.holds(then))
            yield PACK[card.bit_length() - 1]

    def _by_search(self, now: Situation) -> bool:
        outcomes = (self.holds(then) for _, then in self._plays(now))
        return any(outcomes) if now.turn in self._careful else all(outcomes)

    def _plays(self, now: Situation) -> Iterator[tuple[int, Situation]]:
        """Each card that the player in turn might play, with what it reveals."""
        hands, turn = now.hands, now.turn
        own, others = hands[turn], hands[turn - 1] | hands[turn - 2] | hands[turn - 3]
        led = _SUIT_OF[now.trick[0]] if now.trick else -1
        choices = [(own & led, own)]
        if now.trick and not own & led & ~others:  # Somebody else may have all of that suit.
            choices.insert(0, (own & ~led, own & ~led))
        for cards, may_hold in choices:
            for card in self._worth_trying(now, cards, others & ~own | now.winning):
                left = tuple([(may_hold if seat == turn else hands[seat]) & ~card for seat in range(4)])
                played = len(now.trick) + 1
                if all(
                    left[(now.leader + place) % 4].bit_count() >= now.tricks - (place < played) for place in range(4)
                ):
                    yield card, self._after(now, card, left)

    def _worth_trying(self, now: Situation, cards: int, rivals: int) -> list[int]:
        """One card of each sequence, the likeliest to settle the matter first."""
        suits = [_sequences(cards & suit, rivals & suit) for suit in _SUITS if cards & suit]
        if now.turn in self._careful:
            return sorted((low for suit in suits for _, low in suit), key=lambda card: self._cost(now, card))
        # Where the other hidden hand may follow from the same sequence, either of the two may have the higher card.
        to_come = 0
        for place in range(len(now.trick) + 1, 4):
            to_come |= now.hands[(now.leader + place) % 4]
        # If one trick is enough to beat the claim, an opponent who isn't trying for this one may as well play low.
        thrifty = now.need == now.tricks and now.turn % 2 != self._side and bool(self._careful)
        winners, losers = [], []
        for suit in suits:
            for place, (high, low) in enumerate(suit):
                if self._beats(low, now.winning):
                    winners += [low, high] if high & to_come & ~low else [low]
                elif place == 0 or not thrifty:
                    losers.append(low)
        return winners[::-1] + losers

    def _cost(self, now: Situation, card: int) -> tuple[int, ...]:
        """Careful play: draw trumps, cash the short hand's winners first, and win no trick twice."""
        suit, hands, turn = _SUIT_OF[card], now.hands, now.turn
        theirs, partner, rank = hands[turn - 1] | hands[turn - 3], hands[turn - 2], card.bit_length() - 1
        master, is_trump = card > theirs & suit, suit == self._trumps
        if not now.trick:
            safe = master or partner & suit > theirs & suit
            longer = (hands[turn] & suit).bit_count() - (partner & suit).bit_count()
            return not safe, is_trump != bool(theirs & self._trumps), not master, longer, rank % 13
        if len(now.trick) == 1 and partner & _SUIT_OF[now.winning] > now.winning:
            return is_trump, master, rank % 13
        to_come = hands[(turn + 1) % 4] if len(now.trick) < 3 else 0
        if now.winner % 2 == self._side and now.winning > to_come & _SUIT_OF[now.winning]:
            return self._beats(card, now.winning), master, rank % 13
        return not self._beats(card, now.winning), card < to_come & suit, rank % 13

    def _beats(self, card: int, winning: int) -> bool:
        if not winning or _SUIT_OF[card] & winning:
            return card > winning
        return bool(card & self._trumps)

    def _after(self, now: Situation, card: int, hands: Hands) -> Situation:
        winning, winner = (card, now.turn) if self._beats(card, now.winning) else (now.winning, now.winner)
        if len(now.trick) < 3:
            return Situation(hands, now.tricks, now.need, now.leader, (*now.trick, card), winning, winner)
        return Situation(hands, now.tricks - 1, now.need - (winner % 2 == self._side), winner)

    def _is_evident(self, now: Situation) -> bool:
        """The tricks are there in trumps alone, or for the leader to cash."""
        hands, side, trumps = now.hands, self._side, self._trumps
        theirs = hands[1 - side] | hands[3 - side]
        for seat in (side, side + 2):
            surely_held = hands[seat] & ~theirs & ~hands[seat - 2]
            if _trump_tricks(surely_held & trumps, theirs & trumps) >= now.need:
                return True
        own, partner = hands[now.leader], hands[now.leader - 2]
        if now.leader % 2 != side or own & theirs:
            return False
        if now.leader in self._careful:
            return self._winners(own, partner, theirs, now.leader ^ 2 in self._careful) >= now.need
        overtakes = partner & trumps or any(partner & suit > own & suit & -(own & suit) > 0 for suit in _SUITS)
        in_charge = own | partner if overtakes else own
        beaten = any(theirs & suit > in_charge & suit & -(in_charge & suit) > 0 for suit in _SUITS)
        return not (beaten or theirs & trumps)

    def _winners(self, own: int, partner: int, theirs: int, partner_helps: bool) -> int:
        """What the leader can cash from the top, trumps first, without partner getting in the way."""
        trumps = self._trumps
        drawn = _top_run(own & trumps, (partner | theirs) & trumps)
        if drawn < (theirs & trumps).bit_count():
            return drawn
        # A careless partner may ruff a winner; a careful one does so only with nothing but trumps left.
        spare_trumps = (partner & trumps).bit_count() - drawn
        if spare_trumps > 0 and not partner_helps:
            return drawn
        side_winners = sum(_top_run(own & suit, (partner | theirs) & suit) for suit in _SUITS if suit != trumps)
        return drawn + (min(side_winners, (partner & ~trumps).bit_count() + 1) if spare_trumps > 0 else side_winners)

    def _is_possible(self, now: Situation) -> bool:
        """Whether the tricks can be made at all, double dummy, when the hidden suits break as badly as they can."""
        if now.tricks < 4:
            return True
        for layout in {self._lopsided(now, seats) for seats in (range(4), range(3, -1, -1))}:
            position = Position(layout, self._strain, SEATS[now.leader])
            if now.leader % 2 == self._side:
                if not self._workspace.can_take(position, now.need):
                    return False
            elif self._workspace.can_take(position, now.tricks - now.need + 1):
                return False
        return True

    def _lopsided(self, now: Situation, seats: range) -> Layout:
        """One way in which the cards may lie: the first hidden hand has all the trumps that it can, and whole suits."""
        hands = list(now.hands)
        for seat in seats:
            shared = hands[seat] & (hands[seat - 1] | hands[seat - 2] | hands[seat - 3])
            hands[seat] ^= shared
            for _ in range(now.tricks - hands[seat].bit_count()):
                card = 1 << (shared & self._trumps or shared).bit_length() - 1
                shared ^= card
                hands = [hand | card if other == seat else hand & ~card for other, hand in enumerate(hands)]
        return Layout(tuple(map(Hand, hands)))


def _top_run(own: int, others: int) -> int:
    """The rounds of a suit that one hand wins from the top: all that it has, if the others run out first."""
    tops = (own >> others.bit_length()).bit_count()
    return own.bit_count() if tops >= others.bit_count() else tops


@lru_cache(maxsize=1 << 14)
def _trump_tricks(own: int, against: int) -> int:
    """However they are played, each of one hand's trumps wins its trick unless a higher one is spent on it."""
    tricks = higher = 0
    for place in reversed(range((own | against).bit_length())):
        higher += against >> place & 1
        if own >> place & 1:
            tricks, higher = tricks + (not higher), max(higher - 1, 0)
    return tricks


@lru_cache(maxsize=1 << 14)
def _sequences(own: int, others: int) -> tuple[tuple[int, int], ...]:
    """The highest and the lowest card of each sequence in one suit, from the bottom up."""
    if not own:
        return ()
    low = own & -own
    above = others & -low
    rest = own & -(above & -above)
    return (1 << (own ^ rest).bit_length() - 1, low), *_sequences(rest, others)


@lru_cache(maxsize=1 << 16)
def _ranked(*holdings: int) -> tuple[int, ...]:
    """Who may hold each card of a suit, in order. The ranks themselves make no difference."""
    top = max(holdings).bit_length()
    places = range(max(top - 13, 0), top)
    owners = (sum((holding >> place & 1) << seat for seat, holding in enumerate(holdings)) for place in places)
    return tuple(filter(None, owners))
