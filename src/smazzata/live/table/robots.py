"""The robots at a live table: which one is awaited, and what it does. Each decides from its seat's view alone."""

from random import SystemRandom

from smazzata.cards import Call, Seat
from smazzata.game import Game, SeatView
from smazzata.game.log import Incident
from smazzata.live.errors import Forbidden, Stale
from smazzata.live.table import commands as c
from smazzata.live.table.rights import may_hint
from smazzata.live.table.state import Table
from smazzata.live.table.thinking import THINKERS
from smazzata.robots import Hint, Level, Robot
from smazzata.robots.mistakes import lead_out_of_turn, mistake
from smazzata.robots.rulings import choose_option


def robot_due(table: Table) -> Seat | None:
    """The robot for which the table is waiting."""
    game = table.game
    if game is None or table.undo_for or table.proposal:
        return None
    if game.pending:
        awaited: tuple[Seat | None, ...] = (game.pending.decider,)
    elif game.claimed and not game.is_over:
        asked = game.claimed.awaiting
        awaited = tuple(seat for seat in asked if not (seat.partner in asked and seat.partner in table.people))
    else:
        awaited = (_objector(table, game), None if game.face_down_lead else game.actor)
    return next((seat for seat in awaited if seat and table.is_robot(seat)), None)


def robots_move(table: Table, seat: Seat) -> tuple[Seat, c.Command]:
    """What the robot that is due does; or, by mistake, its partner."""
    game = table.game
    assert game is not None
    view = game.view(seat)
    if view.pending:
        return seat, c.Decide(option=choose_option(view).id)
    if view.claim and not view.is_over and seat.partner in table.people and seat.partner is not view.claim.seat:
        return seat, c.AnswerClaim(agrees=True)  # Its partner, who is asked first, has agreed.
    if seat is _objector(table, game):
        return seat, c.CallDirector()
    claims = seat not in game.faced_hands  # Once a claim of its own has been refused, it plays to the end.
    errs = table.setup.robot_mistakes and table.setup.club_rules and not game.irregularities
    if not (errs and {seat.lho, seat.rho} & {*table.people}):
        return seat, robot_command(view, table.level, claims=claims)
    if table.is_robot(seat.partner) and (card := lead_out_of_turn(game.view(seat.partner), SystemRandom())):
        return seat.partner, c.PlayCard(card=card)
    return seat, robot_command(view, table.level, claims=claims, errs=True)


def robot_command(view: SeatView, level: Level = "quick", *, claims: bool = False, errs: bool = False) -> c.Command:
    if view.claim:
        return c.AnswerClaim(agrees=THINKERS.ask(Robot.agrees_to_claim, view, level))
    on_lead = view.tricks and not view.trick
    if claims and on_lead and (tricks := THINKERS.ask(Robot.claims, view, level)) is not None:
        return c.MakeClaim(tricks=tricks)
    action = THINKERS.ask(Robot.choose, view, level)
    action = mistake(view, action, SystemRandom()) if errs else action
    return c.MakeCall(call=action) if isinstance(action, Call) else c.PlayCard(card=action)


def hint_for(table: Table, who: str, revision: int) -> Hint:
    """What a robot would do with this person's view."""
    if not may_hint(table, who) or table.game is None:
        raise Forbidden("live.no_hints")
    if revision != table.revision:
        raise Stale("live.stale")
    return THINKERS.ask(Robot.hint, table.game.view(table.plays_as(who)), "expert")


def _objector(table: Table, game: Game) -> Seat | None:
    """A robot that can see an irregularity by a person on the other side. Robots' own are left for people to catch."""
    offenders = {fault.seat.side for fault in game.irregularities if not table.is_robot(fault.seat)}
    if not offenders or game.pending or (game.claimed and not game.is_over) or isinstance(game.log[-1], Incident):
        return None
    for seat in (seat for side in offenders for seat in side.opponents.seats):
        if table.is_robot(seat) and game.view(seat).may_call_director:
            heard = game.call_director(seat)
            if heard.pending or not heard.rulings[-1].message.code.startswith("rulings.nothing"):
                return seat
    return None
