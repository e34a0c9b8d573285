"""Carry out at the table what a ruling orders."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Any

from smazzata.cards import Card, Seat
from smazzata.game.director.calls import cancel_calls
from smazzata.game.director.cards import establish, mark, penalize, replace_card, spread_dummy, withdraw_cards
from smazzata.game.director.notes import Laid, Matter, Said
from smazzata.game.director.obligations import Bar, Duty, Restriction
from smazzata.game.director.revokes import restored_revokes
from smazzata.game.director.table import Table
from smazzata.game.log import Called, called, played
from smazzata.laws import Order, Remedy
from smazzata.laws.case import suits_in
from smazzata.words import Message


def carry_out(table: Table, matter: Matter, order: Order) -> Matter:
    """Returns the matter, with what it needs to remember."""
    remedy, seat, value = order
    if remedy in (Remedy.CANCEL, Remedy.TAKE_BACK):
        return _cancel(table, matter, free=remedy is Remedy.TAKE_BACK)
    if remedy is Remedy.RESTORE_CARD:
        return _restore(table, matter, value)
    _on_the_deal(table, matter, order)
    if seat:
        _on_calls(table, matter, remedy, seat, value)
        _on_cards(table, matter, remedy, seat, value)
    table.rebuild()
    return matter


def _cancel(table: Table, matter: Matter, free: bool) -> Matter:
    if matter.about == "call":
        return matter._replace(following=cancel_calls(table, matter.at))
    if matter.about == "card":
        if table.cards[matter.at].role == "extra":
            return _restore(table, matter, "")
        side = table.cards[matter.at].seat.side
        for laid in withdraw_cards(table, matter.at):
            if not free and laid.seat.side is side and table.defends(laid.seat):  # Law 60C.
                penalize(table, laid.seat, (laid.card,), major=True)
    return matter


def _restore(table: Table, matter: Matter, chosen: str) -> Matter:
    """Take one of a player's two cards off a trick: the second, unless that is the `chosen` one."""
    extra = table.cards[matter.at]
    table.cards = (*table.cards[: matter.at], *table.cards[matter.at + 1 :])
    at = next(at for at, laid in enumerate(table.cards) if (laid.seat, laid.trick) == (extra.seat, extra.trick))
    if chosen == str(extra.card):
        matter = matter._replace(cards=(table.cards[at].card,))
        replace_card(table, at, "58B3")
        table.substitutes += (played(extra.seat, extra.card),)
        return matter
    if not extra.hidden:
        table.withdrawn += (played(extra.seat, extra.card),)
    restored_revokes(table, extra.seat, extra.card, extra.trick)
    table.rebuild()
    return matter


def _on_the_deal(table: Table, matter: Matter, order: Order) -> None:
    match order.remedy:
        case Remedy.CORRECT:
            replace_card(table, matter.at, order.value)
        case Remedy.SUBSTITUTE:
            table.substitutes += matter.instead
        case Remedy.SPREAD_DUMMY:
            spread_dummy(table)
            table.exposures = tuple(one for one in table.exposures if table.defends(one.seat))
        case Remedy.RETRACT_LEAD:
            table.face_down = None
        case Remedy.AWAIT_LEAD:
            table.awaited_lead = len(table.tricks) if table.turn and not table.defends(table.turn) else None
        case Remedy.OVERLOOK if order.seat:
            _overlook(table, order.seat)
        case Remedy.ACCEPT_CARD:  # Law 52B1a forgives the penalty card, and not a revoke that declarer cannot see.
            laid = table.cards[matter.at]
            mark(table, matter.at, laid if laid.revoke and laid.revoke.proof else laid._replace(revoke=None))
        case Remedy.TRANSFER:
            table.transfer = int(order.value)
        case Remedy.ASSIGN:
            table.assigned = int(order.value)
        case Remedy.PLAY_ON:
            table.claim = None
        case Remedy.END_PLAY if table.claim:
            table.claim = table.claim._replace(awaiting=())
        case Remedy.AWARD_CLAIM if table.claim:
            gain = int(order.value) - table.table_tricks
            tricks = table.claim.tricks + (-gain if table.defends(table.claim.seat) else gain)
            table.claim = table.claim._replace(tricks=tricks)
            table.rescore()


def _overlook(table: Table, defender: Seat) -> None:
    """Law 43B3: play goes on as if the defenders had done nothing wrong."""
    side = defender.side
    table.cards = tuple(one._replace(fault="", revoke=None) if one.seat.side is side else one for one in table.cards)
    table.exposures = tuple(one for one in table.exposures if one.seat.side is not side)
    table.looking = ()


def _on_calls(table: Table, matter: Matter, remedy: Remedy, seat: Seat, value: str) -> None:
    match remedy:
        case Remedy.KEEP_REPLY:
            _keep_calls(table, matter, (said for said in matter.following[:1] if said.seat is seat))
        case Remedy.KEEP_LATER_CALLS:
            _keep_calls(table, matter, takewhile(lambda said: said.seat is not seat, matter.following))
        case Remedy.BAR | Remedy.BAR_ONCE:
            table.bars += (Bar(seat, remedy is Remedy.BAR, value, len(table.calls)),)
        case Remedy.REPEAT:
            table.duties += tuple(Duty(seat, made.call, value) for made in matter.instead if isinstance(made, Called))
        case Remedy.NO_DOUBLE:
            table.duties += (Duty(seat, None, value),)
        case Remedy.LEAD_PENALTY if seat not in table.lead_penalties:
            table.lead_penalties += (seat,)
        case Remedy.REVIEW if (value, seat.side) not in table.reviews:
            table.reviews += ((value, seat.side),)


def _keep_calls(table: Table, matter: Matter, kept: Iterable[Said]) -> None:
    """The first few of the calls that followed the cancelled one are not withdrawn after all."""
    again = tuple(called(said.seat, said.call) for said in kept)
    first = len(table.withdrawn) - len(matter.following)
    table.withdrawn = (*table.withdrawn[:first], *table.withdrawn[first + len(again) :])
    table.substitutes += again


def _on_cards(table: Table, matter: Matter, remedy: Remedy, seat: Seat, value: str) -> None:
    now = len(table.tricks)
    match remedy:
        case Remedy.PENALTY_CARD | Remedy.LEAVE_EXPOSED:
            penalize(table, seat, matter.cards, major=value == "major")
            if value == "minor" and sum(one.seat is seat for one in table.penalty_cards) > 1:
                table.announce("50B", Message("rulings.all_major"))
        case Remedy.PICK_UP:
            picked = [one for one in table.penalty_cards if one.seat is seat and str(one.card.suit) in value]
            table.penalties = tuple(one for one in table.penalties if one not in picked)
        case Remedy.LEAD_CHOSEN:
            suits = {one.card.suit for one in table.penalty_cards if one.seat is seat}
            if value or matter.routine or len(suits) == 1:  # Law 54 offers only the suit of the card led.
                table.settled |= {("lead", seat, now)}
        case Remedy.REQUIRE_LEAD | Remedy.FORBID_LEAD | Remedy.RESTRICT_PLAY | Remedy.PLAY_CARD:
            table.restrictions += (_restriction(remedy, seat, value, now),)
        case Remedy.LEAD_FROM:
            table.chosen_leaders += ((now, seat),)
        case Remedy.SWAP_DECLARER:
            table.new_declarer = seat
        case Remedy.SPARE_CARD:
            table.restrictions += (Restriction(seat, "forbid", (), matter.cards, False, now, value),)
        case Remedy.CHANGE_PLAY:
            table.withdrawn += tuple(played(seat, card) for card in matter.cards)
            table.later_cards = tuple(
                one._replace(opponent_changed=one.laid.seat is seat.lho) for one in table.later_cards
            )
        case Remedy.SUPPLY_CARD:
            late = Laid(seat, Card.parse(value), table.cards[matter.at].trick - 1, "late")
            table.cards = (*table.cards[: matter.at], late, *table.cards[matter.at :])
            table.exposures = tuple(one for one in table.exposures if one.card is not late.card)
            table.later_cards = tuple(one for one in table.later_cards if one.laid.card is not late.card)
        case Remedy.LEAD_NEXT:
            last = max(laid.trick for laid in table.cards if laid.seat is seat)
            table.early_lead = Laid(seat, matter.cards[0], last + 1)
        case Remedy.ESTABLISH:
            establish(table, seat.side, table.cards[matter.at].trick + 1)
        case Remedy.DEEM_REVOKE:
            supplied = matter.topic == "omitted_card"
            table.deemed_revokes += ((seat, table.cards[matter.at].trick if supplied else now, table.closed),)
            table.settled -= {("revokes",)}
            table.look_at_end = True


def _restriction(remedy: Remedy, seat: Seat, value: str, trick: int) -> Restriction:
    law, *_, named = parts = value.split(":")
    if remedy is Remedy.PLAY_CARD:
        return Restriction(seat, "card", (), tuple(map(Card.parse, named.split())), False, trick, law)
    kind: Any = {Remedy.REQUIRE_LEAD: "require", Remedy.FORBID_LEAD: "forbid"}.get(remedy, parts[1])
    return Restriction(seat, kind, suits_in(named), (), remedy is not Remedy.RESTRICT_PLAY, trick, law)
