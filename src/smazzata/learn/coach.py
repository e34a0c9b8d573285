"""What the coach says, from the learner's own view of the table. Any legal call or card leaves it something to say."""

from collections.abc import Container, Iterator
from typing import Any, Final, NamedTuple

from smazzata.cards import PASS, SEATS, Call, Card, Contract, Deal, Seat
from smazzata.game import SeatView
from smazzata.learn import minibridge
from smazzata.learn.explain import why_declarer, why_it_wins
from smazzata.robots import Robot
from smazzata.words import Message, say

LEARNER = Seat.SOUTH
SYSTEM: Final = "sayc"

# Ten tricks in spades against any defence, with trumps to draw, a heart to ruff and clubs to lose.
FIRST_DEAL = Deal.parse("N:T932.K6.A862.743 76.9852.QT53.KT9 AKQJ5.A73.K4.Q82 84.QJT4.J97.AJ65")
FIRST_CUT = tuple(map(Card.parse, ("D7", "CJ", "HK", "S4")))
_PLANNED = {"": "open", "1S Pass 2S Pass": "raise_to_game"}


class Remark(NamedTuple):
    """The table waits at a remark with a `name`, until it has been read. `shows` is what it points at."""

    said: tuple[Message, ...]
    name: str | None = None
    advice: Call | Card | Contract | None = None
    shows: str | None = None


def _lesson(name: str, *before: Message, shows: str | None = None, **fields: object) -> Remark:
    return Remark((*before, Message(f"coach.{name}", **fields)), name, shows=shows)


def first_deal(view: SeatView | None, read: Container[str]) -> Remark:
    """`view` is None before the cards are dealt, and `read` holds the names of the remarks that have been."""
    for remark in _first_lessons(view):
        if remark.name not in read:
            return remark
    if view is None:
        return Remark((Message("coach.dealing"),), shows="pack")
    return _in_play(view) if view.auction.is_over else _in_auction(view)


def _first_lessons(view: SeatView | None) -> Iterator[Remark]:
    if view is None:
        yield _lesson("welcome", shows="seats")
        yield _lesson("cut", shows="cut", card=max(FIRST_CUT))
        yield _lesson("shuffle", shows="pack")
    elif not view.auction.is_over:
        yield _lesson("hand", shows="points", count=view.hand.hcp)
        yield _lesson("auction")
        yield _lesson("ranks", shows="ranks")
    elif view.contract and view.declarer and not view.is_over:
        if not view.played:
            yield _lesson("contract", shows="auction", **_terms(view.contract))
            yield _lesson("lead", why_declarer(view.auction), shows="auction", seat=view.declarer.lho)
        elif not view.tricks:
            ours = view.declarer.side is LEARNER.side
            yield _lesson("dummy" if ours else "their_dummy", seat=view.dummy)
            yield _lesson("follow", suit=view.trick[0].card.suit)
        yield from _trick_lessons(view, view.contract, view.declarer)


def claim_refused(by: Seat, claimer: Seat) -> Remark:
    """Law 68B2: a defender's concession falls if partner objects."""
    said = Message("coach.objected" if by is claimer.partner else "coach.doubted", seat=by)
    return Remark((said,), "claim_refused")


def _terms(contract: Contract) -> dict[str, Any]:
    suit = contract.strain.suit
    trumps = Message("coach.trumps", suit=suit) if suit else Message("coach.no_trumps")
    return {"contract": contract, "count": contract.target, "trumps": trumps}


def _trick_lessons(view: SeatView, contract: Contract, declarer: Seat) -> Iterator[Remark]:
    """Each is said the first time that it happens."""
    if view.trick and view.legal_actions and view.turn:
        hand, led = view.hands[view.turn.index], view.trick[0].card.suit
        if hand is not None and not hand.length(led):
            yield _lesson("void" if contract.strain.suit else "void_at_notrump", seat=view.turn, suit=led)
    if view.trick or not view.tricks:
        return
    (cards, winner), trump = view.tricks[-1], contract.strain.suit
    why = why_it_wins(cards, trump)
    yield _lesson("first_trick", why, shows="trick")
    if cards[0].card.suit is not trump and any(made.card.suit is trump for made in cards):
        yield _lesson("ruff", why, shows="trick")
    if declarer.side is LEARNER.side is not winner.side and view.won(winner.side) <= 13 - contract.target:
        yield _lesson("lost", why, shows="trick", count=13 - contract.target)
    if declarer.side is LEARNER.side and view.won(LEARNER.side) == contract.target:
        yield _lesson("made", shows="trick", count=contract.target)


def _in_auction(view: SeatView) -> Remark:
    if not view.legal_actions:
        return Remark((_last_call(view), Message("coach.waiting", seat=view.turn)))
    call, reason = _advice(view)
    planned = _PLANNED.get(" ".join(map(str, view.auction)))
    if planned and isinstance(call, Call):
        return Remark(
            (Message(f"coach.{planned}", call=call, points=view.hand.hcp, count=call.level + 6),), advice=call
        )
    return Remark((Message("coach.suggests", reason=reason),), advice=call)


def _last_call(view: SeatView) -> Message:
    made = view.auction.calls[-1]
    kind = "passed" if made.call is PASS else "bid" if made.call.is_bid else "doubled"
    return Message(f"coach.{kind}", seat=made.seat, call=made.call, count=made.call.level + 6)


def _in_play(view: SeatView) -> Remark:
    if view.is_over or view.contract is None:
        return Remark(())
    if view.legal_actions:
        card, reason = _advice(view)
        hand = Message(
            f"coach.from.{'hand' if view.turn is LEARNER else 'dummy' if view.turn is view.dummy else 'north'}"
        )
        kind = "play" if say("coach.card", card=card) in reason.text() else "play_card" if view.trick else "lead_card"
        return Remark((Message(f"coach.{kind}", card=card, hand=hand), reason), advice=card)
    if view.tricks and len(view.trick) < 2 and view.tricks[-1].winner.side is not LEARNER.side:
        return Remark((why_it_wins(view.tricks[-1].cards, view.contract.strain.suit),))
    return Remark((Message("coach.waiting", seat=view.turn),))


def _advice(view: SeatView) -> tuple[Call | Card, Message]:
    return Robot(SYSTEM, seed=0, level="quick").hint(view)


def mini(view: SeatView | None, deal: Deal | None, read: Container[str]) -> Remark:
    """MiniBridge. Of the `deal`, it tells only what that game makes public: each hand's points, and dummy."""
    if "mini.welcome" not in read:
        return _lesson("mini.welcome", shows="points")
    if view is None or deal is None:
        return Remark((Message("coach.dealing"),), shows="pack")
    seat = minibridge.declarer(deal, view.dealer)
    if view.auction.is_over or seat is None:
        return _in_play(view)
    hand, dummy = deal[seat], deal[seat.partner]
    if "mini.points" not in read:
        points = {str(at): deal[at].hcp for at in SEATS}
        return _lesson("mini.points", shows="announced", seat=seat, side=seat.side, count=(hand | dummy).hcp, **points)
    contract, reason = minibridge.advice(hand, dummy)
    if seat.side is LEARNER.side:
        return Remark((reason,), advice=contract, shows="contracts")
    kind = "part_score" if contract.level == 1 else "game"
    said = Message(f"coach.mini.their_{kind}", seat=seat, **_terms(contract))
    return Remark((said,), "mini.theirs", contract)
