"""What each event of the log does to the table."""

from collections.abc import Callable
from typing import Any

from smazzata.cards import SEATS, Card, IllegalAction, Impossible, Seat
from smazzata.game.director import calls, cards, dummy, revokes
from smazzata.game.director.hearing import look
from smazzata.game.director.table import Table
from smazzata.game.log import AnsweredClaim, Called, Claimed, Event, Incident, Played
from smazzata.scoring import Adjustment
from smazzata.words import Message


def happen(table: Table, event: Event) -> None:
    match event:
        case Called(seat, call):
            table.put_routine_aside()
            calls.record_call(table, seat, call)
        case Played(seat, card):
            hasty = table.hearing is not None and table.hearing.topic in ("lead_options", "lead_restriction")
            table.put_routine_aside()
            cards.record_card(table, seat, card, hasty)
        case Claimed(seat):
            table.put_routine_aside()
            if not table.dummy_down:
                raise IllegalAction("game.claim_in_play", law="68A")
            table.claims += ((seat.side, len(table.cards)),)
        case AnsweredClaim(seat, agrees):
            table.put_routine_aside()
            if not agrees and seat.side is table.claims[-1][0]:  # Law 68B2: there has been no claim at all.
                table.claims = table.claims[:-1]
        case Incident(what, details):
            if table.adjustment and what not in ("adjust", "call_director", "close"):
                raise IllegalAction("game.deal_over", law="12C")
            if what not in ("decide", "adjust", "change_call", "call_director"):
                table.put_routine_aside()
            _INCIDENTS[what](table, *details)


def _call_director(table: Table, by: Seat | None) -> None:
    at_table = table.hearing is not None and not table.hearing.routine
    if by and by is table.dummy and table.period_over and not (table.play_stopped or at_table):
        raise IllegalAction("game.dummy_calls", law="43A1a")
    faced = (table.dummy, *table.shown) if table.dummy and table.dummy_down else ()
    table.looking += SEATS if by is None else (by, *faced)
    if at_table:
        return
    matters = table.matters
    table.put_routine_aside()
    if table.claim and table.claim.awaiting:
        _contest(table, by or table.claim.seat.lho)
    elif not (calls.wake(table) or look(table)):
        # What the caller could not see is not looked at now, so that calling tells nobody anything.
        later = by is not None and table.period_over and not table.is_over
        table.matters, table.look_at_end = matters, table.look_at_end or later
        table.announce("9B", Message("rulings.nothing_yet" if later else "rulings.nothing_found"))


def _decide(table: Table, answer: str) -> None:
    matter, question = table.hearing, table.pending
    if matter is None or question is None:
        raise Impossible("game.nothing_to_decide")
    answered = matter._replace(facts=matter.facts | {question.name: question.option(answer).id}, question=None)
    table.matters = tuple(answered if other is matter else other for other in table.matters)


def _adjust(table: Table, adjustment: Adjustment) -> None:
    table.adjustment, table.matters, table.substitutes, table.later_cards, table.face_down = (
        adjustment,
        (),
        (),
        (),
        None,
    )
    if table.claim and table.claim.awaiting:
        table.claim = None
    table.announce("12C", Message("rulings.adjusted"))


def _expose(table: Table, seat: Seat, shown: tuple[Card, ...], deliberate: bool) -> None:
    for card in shown:
        cards.expose(table, seat, card, deliberate)


def _play_together(table: Table, seat: Seat, first: Card, second: Card, both_seen: bool) -> None:
    cards.check_held(table, seat, second)
    if first is second:
        raise Impossible("cards.impossible.twice_in_hand", card=first)
    cards.record_card(table, seat, first)
    if table.cards and table.cards[-1].card is first:
        cards.add_extra(table, seat, second, table.cards[-1].trick, hidden=not both_seen)
    elif both_seen:
        cards.expose(table, seat, second, deliberate=True)


def _mislead(table: Table, by: Seat, seat: Seat) -> None:
    if by.side is seat.side or table.play is None or table.is_over:
        raise Impossible("game.not_misled")
    table.misled = (seat, len(table.tricks) + any(made.seat is seat for made in table.trick))


def _misinformed(table: Table, seat: Seat) -> None:
    at, last = calls.last_call(table, seat), table.cards[-1] if table.cards else None
    leading = table.face_down is not None and seat is table.turn
    facts: dict[str, object] = {"player": seat, "lead_face_down": leading, "explanation_time": "too_late"}
    about: dict[str, Any] = {}
    if at is not None and calls.may_change(table, at):
        facts["explanation_time"], about = "call", {"at": at, "about": "call"}
    elif table.is_over:
        facts |= {"explanation_time": "over", **table.result_facts(seat.lho.side)}
    elif leading:
        facts["explanation_time"] = "play"
    elif last and table.chooser(last.seat) is seat and len(table.cards) > 1 and not table.claim:
        facts["explanation_time"], about = "play", {"at": len(table.cards) - 1, "about": "card"}
    table.open("wrong_explanation", facts, **about)


def _reserve_rights(table: Table, seat: Seat, against: Seat) -> None:
    _check_opponents(seat, against)
    if not table.is_over and table.dummy_down and table.chooser(seat) is not seat:
        raise IllegalAction("game.dummy_calls", law="43A1a")
    result = table.result_facts(against.side) if table.is_over else {}
    table.open("unauthorized_information", {"offender": against, "play_over": table.is_over, **result})


def _deceived(table: Table, seat: Seat, by: Seat) -> None:
    _check_opponents(seat, by)
    if not table.is_over:
        raise Impossible("game.not_over")
    table.open("misleading_manner", table.result_facts(by.side))


def _check_opponents(seat: Seat, other: Seat) -> None:
    if seat.side is other.side:
        raise Impossible("game.not_an_opponent", seat=other)


def _ask_revoke(table: Table, by: Seat, seat: Seat) -> None:
    """Law 61B. The player who is asked looks at their own hand, and has to own up (Law 62A)."""
    at = table.last_card(seat)
    if at is None or by is seat or table.play_stopped or revokes.is_established(table, at):
        raise IllegalAction("game.nothing_to_ask", law="61B")
    laid = table.cards[at]
    led = table.suit_led(laid.trick)
    if laid.card.suit is led:
        raise IllegalAction("game.nothing_to_ask", law="61B")
    by_dummy = table.chooser(by) is not by
    if by_dummy and table.defends(seat):
        raise IllegalAction("game.dummy_asks", law="61B2b")
    revoked = bool(laid.revoke and laid.revoke.proof & led.bits)
    if by_dummy and table.dummy_looked:
        facts = {"offender": by, "dummy_act": "asked_declarer", "rights_lost": True, "had_revoked": revoked}
        table.open("dummy", facts, at=at, about="card")
    elif revoked:
        table.looking = (seat,)
    else:
        table.announce("61B", Message("rulings.has_none", seat=seat, suit=led))


def _contest(table: Table, seat: Seat) -> None:
    claim, play = table.claim, table.play
    if claim is None or play is None or table.adjustment:
        raise IllegalAction("game.no_claim_to_contest", law="68D2")
    own_side, trump = seat.side is claim.seat.side, play.declaration.trump
    won = play.won(play.declaration.declarer.side)
    facts: dict[str, object] = {
        "offender": claim.seat,
        "claimer_declares": not table.defends(claim.seat),
        "tricks": won + claim.for_declarer(play),
        "least": won,
        "most": won + 13 - len(play.tricks),
        "trump_out": any(trump and table.hand(other).length(trump) for other in claim.seat.side.opponents.seats),
        "correction_period": True,
        "already_won": False,  # A game counts its tricks without fail.
        "asker": table.chooser(claim.seat.lho if own_side else seat),
        "claim_stage": "doubted",
    }
    if claim.awaiting:
        if own_side and seat in claim.awaiting:
            facts["claim_stage"], table.claims = "partner_objects", table.claims[:-1]
        elif own_side and not claim.tricks:  # Nothing is claimed, so the doubt can only be about what was given up.
            facts["claim_stage"] = "conceded"
    elif own_side or table.closed:
        facts["claim_stage"] = "conceded" if own_side else "agreed"
    else:
        facts["play_ended"] = True  # Everybody has seen all the cards.
    table.announce("68D2", Message("rulings.found.doubted", seat=seat, claimer=claim.seat))
    table.open("claim", facts)
    table.looking = (*table.looking, claim.seat)


def _close(table: Table, how: str) -> None:
    if not table.is_over:
        raise Impossible("game.not_over")
    table.closed = table.closed or how


_INCIDENTS: dict[str, Callable[..., None]] = {
    "call_director": _call_director,
    "decide": _decide,
    "adjust": _adjust,
    "expose": _expose,
    "play_together": _play_together,
    "change_call": calls.change_call,
    "change_dummys_card": dummy.change_card,
    "mislead": _mislead,
    "misinformed": _misinformed,
    "reserve_rights": _reserve_rights,
    "deceived": _deceived,
    "ask_revoke": _ask_revoke,
    "dummy_looks": dummy.looks,
    "dummy_objects": dummy.objects,
    "dummy_warns": dummy.warns,
    "dummy_suggests": dummy.suggests,
    "contest_claim": _contest,
    "close": _close,
}
