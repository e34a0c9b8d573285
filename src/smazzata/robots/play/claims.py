"""Making claims and agreeing to them: by counting top tricks, and past that by asking the solver."""

from collections.abc import Iterator
from itertools import product

from smazzata.cards import SUITS, Card, Seat, Suit, cards_in
from smazzata.game import SeatView
from smazzata.game.play import winning
from smazzata.robots.play.outlook import Outlook
lazy from smazzata.analysis import is_ready, needs_no_guess

_PATIENCE = 3000  # Positions; past them, the tricks found so far are all that is sure.
_LONGEST_TO_EXPLAIN = 6  # With more tricks left, only top tricks are claimed: the opponents must be able to follow.
_SECONDS_TO_CHECK, _SECONDS_TO_LOOK = 2.0, 0.5


def agrees_to_claim(view: SeatView, may_wait: bool = False) -> bool:
    """Whether this seat agrees to the claim on the table. With `may_wait`, the solver is compiled if need be."""
    claim = view.claim
    if claim is None or view.seat is None:
        return False
    if view.seat is view.dummy:
        return True  # Declarer answers for the side.
    if view.seat is claim.seat.partner:
        return sure_tricks(view, view.seat) <= claim.tricks
    return _is_certain(view, claim.seat, claim.tricks, may_wait, _SECONDS_TO_CHECK)


def tricks_to_claim(view: SeatView, may_wait: bool = False) -> int | None:
    """On lead, the tricks to claim if the rest is certain: all of them, or all but the master trump.

    Without `may_wait`, only top tricks count: a crowded server asks this at every lead, and cannot spare the solver.
    """
    seat = view.seat
    if seat is None or view.claim or view.trick or not (view.tricks and view.legal_actions):
        return None
    outlook = Outlook(view)
    if outlook.tricks_left < 2 or not outlook.is_regular:
        return None
    ours = outlook.mine(outlook.trump) + outlook.partners(outlook.trump)
    loses_a_trump = outlook.declaring and any(
        all(master.rank > own.rank for own in ours) for master in outlook.against(outlook.trump)[:1]
    )
    tricks = outlook.tricks_left - loses_a_trump
    if outlook.tricks_left > _LONGEST_TO_EXPLAIN or not may_wait:
        return tricks if sure_tricks(view, seat) >= tricks else None
    return tricks if _is_certain(view, seat, tricks, may_wait, _SECONDS_TO_LOOK) else None


def _is_certain(view: SeatView, claimer: Seat, tricks: int, may_wait: bool, seconds: float) -> bool:
    if sure_tricks(view, claimer) >= tricks:
        return True
    return (may_wait or is_ready()) and bool(needs_no_guess(view, claimer, tricks, seconds=seconds))


def sure_tricks(view: SeatView, seat: Seat) -> int:
    """The tricks that a player whose hand is in sight can take from the top, however the other cards lie."""
    outlook = Outlook(view)
    own = (seat, seat.partner) if seat is outlook.declarer else (seat,)
    hands = (outlook.may_hold[seat.index], outlook.may_hold[seat.partner.index] if len(own) == 2 else 0)
    others = 0
    for other in seat.clockwise():
        others |= 0 if other in own else outlook.may_hold[other.index]
    cashing = _Cashing(outlook.trump)
    if view.trick:
        done, best = [made.seat for made in view.trick], winning(view.trick, outlook.trump)
        to_play = [at for at, player in enumerate(own) if player not in done]
        holder = own.index(best.seat) if best.seat in own else None
        is_contested = len(done) + len(to_play) < 4
        cashed = cashing.trick(hands, others, view.trick[0].card.suit, to_play, (best.card, holder), is_contested)
    elif outlook.seat in own:
        cashed = cashing.on_lead(hands, others, own.index(outlook.seat))
    else:
        leads = [holding[0] for suit in SUITS if (holding := outlook.holding(outlook.seat, suit))]
        to_play = list(range(len(own)))
        cashed = min((cashing.trick(hands, others, led.suit, to_play, (led, None)) for led in leads), default=0)
    on_the_table = sum(made.card.bit for made in view.trick)
    return max(cashed, *(_trump_tricks(hand, others | on_the_table, outlook.trump) for hand in hands))


def _trump_tricks(hand: int, others: int, trump: Suit | None) -> int:
    """Top trumps win whoever has the lead."""
    return sum(card.bit > others & trump.bits for card in cards_in(hand & trump.bits)) if trump else 0


class _Cashing:
    """Wins trick after trick against one opponent who has all the other cards, and never has to discard."""

    def __init__(self, trump: Suit | None) -> None:
        self.trump = trump
        self.known: dict[tuple[tuple[int, int], int, int], int] = {}

    def on_lead(self, hands: tuple[int, int], others: int, leader: int) -> int:
        key = hands, others, leader
        if key not in self.known and len(self.known) < _PATIENCE:
            most = 0
            for suit in SUITS:
                if hands[leader] & suit.bits and most < hands[leader].bit_count():
                    most = max(most, self.trick(hands, others, suit, [leader, 1 - leader], None))
            self.known[key] = most
        return self.known.get(key, 0)

    def trick(
        self,
        hands: tuple[int, int],
        others: int,
        led: Suit,
        to_play: list[int],
        best: tuple[Card, int | None] | None,
        is_contested: bool = True,
    ) -> int:
        """The tricks won from this one on. `best` is the card that is winning it, and which of the hands played it."""
        to_play = [at for at in to_play if hands[at]]
        threats = cards_in(others & (led.bits | (self.trump.bits if self.trump else 0))) if is_contested else ()
        to_beat = max((self._power(card, led) for card in threats), default=0)
        if is_contested and best is None:
            following = others & led.bits
            others ^= following & -following
        most = 0
        for cards in product(*(self._choices(hands[at], led) for at in to_play)):
            made = [*zip(cards, to_play, strict=True), *([best] if best else [])]
            card, winner = max(made, key=lambda made: self._power(made[0], led))
            if winner is not None and self._power(card, led) > to_beat:
                spent = sum(card.bit for card in cards)
                left = hands[0] & ~spent, hands[1] & ~spent
                most = max(most, 1 + self.on_lead(left, others, winner))
                if most > left[winner].bit_count():
                    break
        return most

    def _choices(self, hand: int, led: Suit) -> Iterator[Card]:
        for suit in (led,) if hand & led.bits else SUITS:
            if holding := cards_in(hand & suit.bits):
                yield holding[-1]
                if len(holding) > 1 and suit in (led, self.trump):
                    yield holding[0]

    def _power(self, card: Card, led: Suit) -> int:
        return card.rank + 20 if card.suit is self.trump else card.rank if card.suit is led else 0
