"""What dummy says or does, and the wrong card from dummy (Laws 42, 43 and 45)."""

from smazzata.cards import Card, IllegalAction, Impossible, Seat
from smazzata.game.director.cards import check_held
from smazzata.game.director.table import Table
from smazzata.game.log import played
from smazzata.words import Message


def change_card(table: Table, card: Card) -> None:
    dummy = table.dummy
    at = table.last_card(dummy)
    if dummy is None or at is None:
        raise IllegalAction("game.no_card_to_change", law="45C4b")
    check_held(table, dummy, card)
    wrong = table.cards[at]
    table.announce("45C4b", Message("rulings.found.other_card", first=wrong.card, card=card))
    facts: dict[str, object] = {
        "declarer_played_since": any(later.seat.side is dummy.side for later in table.cards[at + 1 :]),
        "both_sides_played": table.both_sides_played_after(wrong.trick),
    }
    table.open("dummys_card", facts, dummy, at=at, about="card", instead=(played(dummy, card),))
    table.looking = (dummy,)


def looks(table: Table) -> None:
    dummy = _in_play(table)
    table.note("43A2", dummy, Message("rulings.found.dummy_looked", seat=dummy))
    table.dummy_looked = True


def objects(table: Table) -> None:
    _rule_on(table, "pointed_out")
    table.looking = (_in_play(table),)


def warns(table: Table) -> None:
    dummy = _in_play(table)
    if table.trick or table.claim or table.turn not in dummy.side.seats:
        raise Impossible("game.nothing_to_warn")
    _rule_on(table, "warned")


def suggests(table: Table) -> None:
    dummy = _in_play(table)
    table.note("45F", dummy, Message("rulings.found.dummy_suggested", seat=dummy))
    table.suggestions += ((len(table.tricks), len(table.cards)),)
    _rule_on(table, "suggested")


def _rule_on(table: Table, act: str) -> None:
    table.open("dummy", {"offender": _in_play(table), "dummy_act": act, "rights_lost": table.dummy_looked})


def _in_play(table: Table) -> Seat:
    if table.dummy is None or table.is_over:
        raise Impossible("game.no_dummy")
    return table.dummy
