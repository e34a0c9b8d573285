"""Who may do what at a table. What the Laws forbid is refused by the game itself."""

from collections.abc import Set

from smazzata.cards import Card, IllegalAction, Seat
from smazzata.game import Game
from smazzata.live.errors import Forbidden, Stale
from smazzata.live.table import commands as c
from smazzata.live.table import directing
from smazzata.live.table.state import STAFF, Table

MAX_PEOPLE = 100


def check(table: Table, who: str, revision: int, command: c.Command, present: Set[str]) -> None:
    if isinstance(command, c.DealCards | c.Compare):
        _require(who == STAFF and (table.deal_is_due or isinstance(command, c.Compare)), "not_yours")
    elif isinstance(command, c.Seating):
        _check_seating(table, who, command, present)
    # A request may cross with somebody's card on its way, but not with an undo or a new deal.
    elif (
        not (table.rewound if isinstance(command, c.Request | c.CallDirector) else table.revision)
        <= revision
        <= table.revision
    ):
        raise Stale("live.stale")
    elif isinstance(command, c.Directing):
        directing.check(table, who, command, present)
    elif seat := table.plays_as(who):
        _check_play(table, who, seat, command)
    else:
        raise Forbidden("live.not_seated")


def may_sit(table: Table, who: str, seat: Seat) -> bool:
    """Nobody who has held one hand takes another during that deal, nor a director who may have heard both sides."""
    knows_more = table.seen[who] is not seat if who in table.seen else who in table.directed
    return seat not in table.people and not (table.in_play and knows_more)


def is_in_charge(table: Table, who: str, present: Set[str]) -> bool:
    """The host, or any player while the host is away."""
    return who == table.host or (who in table.seats and table.host not in present)


def may_vacate(table: Table, who: str, seat: Seat, present: Set[str]) -> bool:
    sitter = table.seats[seat.index]
    return sitter is not None and (who in (sitter, table.host) or (who in table.seats and sitter not in present))


def _check_seating(table: Table, who: str, command: c.Seating, present: Set[str]) -> None:
    if who not in table.names and len(table.names) >= MAX_PEOPLE:
        raise Forbidden("live.too_many_people", limit=MAX_PEOPLE)
    match command:
        case c.Sit(seat=seat):
            _require(seat not in table.people, "seat_taken")
            _require(may_sit(table, who, seat), "seen_another_hand")
        case c.NameDirector(person=person):
            _require(who == table.host, "host_only")
            _require((person or 0) < len(table.names), "not_now")
        case c.Vacate(seat=seat):
            _require(may_vacate(table, who, seat, present), "not_yours")
        case c.Rename() | c.WriteCard():
            _require(who in table.seats, "not_seated")
        case c.Arrange():
            _require(is_in_charge(table, who, present), "host_only")
        case c.Start() | c.Stop():
            _require(is_in_charge(table, who, present), "host_only")
            _require(isinstance(command, c.Stop) == (table.started and not table.is_over), "not_now")


def _check_play(table: Table, who: str, seat: Seat, command: c.Move | c.Request) -> None:
    game = table.in_play
    if isinstance(command, c.Ready):
        _require(table.game is not None and game is None and not table.is_over, "not_now")
        return
    if game is None:
        raise Forbidden("live.not_now")
    if isinstance(command, c.Ask | c.Explain):
        return
    if isinstance(command, c.AnswerUndo):
        withdraws = table.undo_for is not None and table.player_of(table.undo_for) == who and not command.agrees
        _require(withdraws or table.seat_of(who) in table.undo_awaits, "not_now")
        return
    _require(table.undo_for is None, "undo_open")
    _require(game.pending is None or (isinstance(command, c.AskUndo) and not table.proposal), "director_first")
    match command:
        case c.MakeCall() if table.setup.club_rules:
            _require(game.view(seat).may_call, "not_now")
        case c.MakeCall():
            _check_turn(game, seat)
        case c.PlayCard(card=card):
            _require(game.face_down_lead is None, "lead_face_down")
            if not (table.setup.club_rules and game.view(seat).may_play):
                _check_turn(game, seat, card)
        case c.NoQuestions():
            _require(seat in table.lead_awaits, "not_now")
        case c.AskUndo():
            _require(game.claimed is None, "not_now")


def _check_turn(game: Game, seat: Seat, card: Card | None = None) -> None:
    law = "17C" if not game.auction.is_over else "44B" if game.current_trick else "44G"
    if seat is not game.actor or game.turn is None:
        raise IllegalAction("live.not_your_turn", law="43A1c" if seat is game.dummy else law)
    if card and seat is game.declarer and card in game.hand(game.turn.partner):
        raise IllegalAction("live.wrong_hand", law=law, seat=game.turn)


def may_hint(table: Table, who: str) -> bool:
    return who in table.seats and (table.hints or len(table.people) == 1)


def _require(allowed: bool, reason: str) -> None:
    if not allowed:
        raise Forbidden(f"live.{reason}")
