"""A seat's view of a deal, as the browser takes it."""

from collections.abc import Container, Iterable

from smazzata.cards import BIDS, DOUBLE, PASS, REDOUBLE, SEATS, Card, Hand, Seat, Side
from smazzata.game import Played, SeatView
from smazzata.live.room import Json
from smazzata.live.table.state import Table
from smazzata.live.values import spelling
from smazzata.robots import meanings, options


def deal_view(view: SeatView, table: Table) -> Json:
    hands = view.deal.hands if view.deal else view.hands
    played = view.played
    last = view.tricks[-1] if view.tricks else None
    return {
        "number": view.number,
        "dealer": str(view.dealer),
        "vulnerability": str(view.vulnerability),
        "hands": {str(seat): _cards(hands[seat.index]) for seat in SEATS},
        "held": {str(seat): 13 - sum(made.seat is seat for made in played) for seat in SEATS},
        "hcp": _hcp(view),
        "auction": _auction(view, table.robot_calls, table.people),
        "options": _options(view, table.people),
        "contract": spelling(view.contract),
        "declarer": spelling(view.declarer),
        "face_down": view.lead_is_face_down,
        "face_down_card": spelling(view.own_face_down_lead),
        "trick": _trick(view.trick),
        "last_trick": _trick(last.cards) if last else None,
        "winners": [str(trick.winner) for trick in view.tricks],
        "won": {str(side): view.won(side) for side in Side},
        "turn": spelling(view.turn),
        "actor": spelling(view.actor),
        "legal": [] if view.lead_is_face_down else list(map(str, view.legal_actions)),
        "possible": _possible(view) if table.setup.club_rules else None,
        "face_up": [_face_up(made.seat, made.card, False) for made in (*view.exposed, *view.extra_cards)]
        + [_face_up(penalty.seat, penalty.card, True) for penalty in view.penalty_cards],
        "barred": [str(bar.seat) for bar in view.bars],
        "claim": _claim(view),
        "over": view.is_over,
    }


def _cards(hand: Hand | None) -> list[str] | None:
    return None if hand is None else list(map(str, hand))


def _trick(cards: Iterable[Played]) -> list[Json]:
    return [{"seat": str(made.seat), "card": str(made.card)} for made in cards]


def _face_up(seat: Seat, card: Card, penalty: bool) -> Json:
    return {"seat": str(seat), "card": str(card), "penalty": penalty}


def _possible(view: SeatView) -> list[str]:
    """All that a player could reach for at a real table, legal or not."""
    if not view.auction.is_over:
        return list(map(str, (PASS, DOUBLE, REDOUBLE, *BIDS))) if view.may_call else []
    hands = () if view.lead_is_face_down else view.may_play
    return [str(card) for seat in hands for card in view.hands[seat.index] or ()]


def _hcp(view: SeatView) -> dict[str, int]:
    """Of each hand in sight, as it was dealt."""
    played = view.played
    return {
        str(seat): (hand | Hand.of(made.card for made in played if made.seat is seat)).hcp
        for seat, hand in zip(SEATS, view.hands, strict=True)
        if hand is not None
    }


def _auction(view: SeatView, robot_calls: Container[int], people: Container[Seat]) -> list[Json]:
    """A robot means what its system says, and takes its partner to, so those meanings are open to everyone."""
    told = {explanation.index: explanation for explanation in view.explanations}
    asked = {question.index for question in view.questions}
    is_open = [at in robot_calls or made.seat.partner not in people for at, made in enumerate(view.auction.calls)]
    in_system = meanings(view.auction, view.conditions, view.vulnerability) if any(is_open) else ()
    calls = []
    for index, made in enumerate(view.auction.calls):
        meaning = in_system[index] if is_open[index] else None
        calls.append(
            {
                "seat": str(made.seat),
                "call": str(made.call),
                "robot": index in robot_calls,
                "meaning": meaning.message.to_json() if meaning else None,
                "alert": (index in told and told[index].alert) or (meaning is not None and meaning.alert),
                "text": told[index].text if index in told else "",
                "asked": index in asked,
            }
        )
    return calls


def _options(view: SeatView, people: Container[Seat]) -> Json:
    """How a robot partner would take each call. Between two people, that would be an aid to memory (Law 40B2)."""
    if view.auction.is_over or view.seat is None or not view.legal_actions or view.seat.partner in people:
        return {}
    meant = options(view.auction, view.conditions, view.vulnerability)
    return {str(call): meaning.message.to_json() for call, meaning in meant.items()}


def _claim(view: SeatView) -> Json | None:
    claim = view.claim
    if claim is None:
        return None
    awaiting = list(map(str, claim.awaiting))
    return {"seat": str(claim.seat), "tricks": claim.tricks, "statement": claim.statement, "awaiting": awaiting}
