"""All that one person is told about a table. Cards come into it only through their seat's view of the game."""

from collections.abc import Set
from dataclasses import replace

from smazzata.cards import SEATS, IllegalAction, Seat, Side
from smazzata.game import Game, SeatView
from smazzata.live.room import Json
from smazzata.live.table import directing, rights
from smazzata.live.table.deal_view import deal_view
from smazzata.live.table.effects import undoer
from smazzata.live.table.sheet_view import sheet_view
from smazzata.live.table.state import Table
from smazzata.live.values import spelling


def table_view(table: Table, who: str, present: Set[str]) -> Json:
    game, seat = table.game, table.plays_as(who)
    in_force = table.in_play.conditions.cards if table.in_play else table.cards
    return {
        "revision": table.revision,
        "setup": table.setup.shown | {"pace": table.pace, "level": table.level, "hints": table.hints},
        "stage": "over" if table.is_over else "playing" if table.started else "waiting",
        "you": {
            "seat": spelling(table.seat_of(who)),
            "plays_as": spelling(seat),
            "name": table.names.get(who, ""),
            "in_charge": rights.is_in_charge(table, who, present),
            "may_undo": undoer(table, who) is not None
            and not (table.undo_for or table.proposal or (game and game.claimed)),
            "may_ask": bool(table.in_play and seat and table.in_play.may_ask(seat)),
            "may_hint": rights.may_hint(table, who),
            "may_see_last_trick": bool(game and _may_see_last_trick(table, game, seat)),
        },
        "seats": {str(at): _seat_view(table, who, at, present) for at in SEATS},
        "cards": {str(side): in_force[side.index]._asdict() for side in Side},
        "next_card": table.cards[seat.side.index]._asdict() if seat else None,
        "cut": dict(zip(map(str, SEATS), map(str, table.cut), strict=False)),
        "undo": _undo_view(table, table.undo_for) if table.undo_for else None,
        "lead_awaits": list(map(str, table.lead_awaits)),
        "deal": deal_view(_sight(table, game, who), table) if game else None,
        "club": directing.view(table, who, present),
        "sheet": sheet_view(table),
    }


def _undo_view(table: Table, seat: Seat) -> Json:
    asker = table.seat_of(table.player_of(seat))
    return {"seat": spelling(asker), "awaits": list(map(str, table.undo_awaits))}


def _sight(table: Table, game: Game, who: str) -> SeatView:
    """Declarer's stand-in sees declarer's cards, but still not what partner told the opponents."""
    seat, own = table.plays_as(who), table.seat_of(who)
    view = game.view(seat)
    if who == table.director and who not in table.seen:  # Explanations are what a director may have to judge.
        return replace(view, explanations=game.disclosure.explanations)
    if own is seat:
        return view
    heard = game.view(own)
    asked = (question for question in view.questions if question.seat is seat)
    return replace(view, explanations=heard.explanations, questions=(*heard.questions, *asked))


def _seat_view(table: Table, who: str, seat: Seat, present: Set[str]) -> Json:
    sitter = table.seats[seat.index]
    return {
        "robot": sitter is None,
        "name": table.names[sitter] if sitter else "",
        "host": sitter is not None and sitter == table.host,
        "away": sitter is not None and sitter not in present,
        "ready": seat in table.ready,
        "may_sit": rights.may_sit(table, who, seat),
        "may_vacate": rights.may_vacate(table, who, seat, present),
    }


def _may_see_last_trick(table: Table, game: Game, seat: Seat | None) -> bool:
    """Only club rules hold players to Law 66: elsewhere a robot partner's quick lead would shut the window."""
    if not table.setup.club_rules or seat is None:
        return bool(game.finished_tricks)
    try:
        game.last_trick(seat)
    except IllegalAction:
        return False
    return True
