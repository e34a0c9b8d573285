"""Club rules: who calls the director, who answers each question, and what their answers do."""

from collections.abc import Set
from dataclasses import replace

from smazzata.cards import Impossible, Seat
from smazzata.game import Game
from smazzata.laws.desk import question_json
from smazzata.live.errors import Forbidden
from smazzata.live.room import Json
from smazzata.live.table import commands as c
from smazzata.live.table.state import Proposal, Table
from smazzata.scoring import Average, Result, outcome
from smazzata.scoring.adjusted import Award
from smazzata.words import Message


def may_judge(table: Table, who: str, present: Set[str]) -> bool:
    """The person named as director, or else the host. While they are away, any player."""
    judge = table.director or table.host
    return who == judge or (who in table.seats and judge not in present)


def may_decide(table: Table, who: str, present: Set[str]) -> bool:
    question = table.game.pending if table.game else None
    if question is None or table.proposal:
        return False
    return table.player_of(question.decider) == who if question.decider else may_judge(table, who, present)


def check(table: Table, who: str, command: c.Directing, present: Set[str]) -> None:
    if not table.setup.club_rules or table.game is None or table.undo_for:
        raise Forbidden("live.not_now")
    question = table.game.pending
    match command:
        case c.CallDirector():
            allowed = table.seat_of(who) is not None and question is None
        case c.Decide():
            allowed = may_decide(table, who, present)
        case c.Adjust():
            allowed = may_decide(table, who, present) and question is not None and question.adjustable
        case c.AnswerRuling():
            allowed = table.seat_of(who) in table.proposal_awaits
    if not allowed:
        raise Forbidden("live.not_yours")


def after(table: Table, game: Game, who: str, command: c.Directing) -> Table:
    own = table.seat_of(who)
    match command:
        case c.CallDirector():
            return table.moved(_called(game, table.plays_as(who), command))
        case c.AnswerRuling(agrees=agrees):
            if agrees and own:
                return replace(table, agreed=table.agreed | {own})
            return replace(table, proposal=None, revision=table.revision + 1)
        case c.Decide() | c.Adjust():
            question = game.pending
            ruled = game.decide(command.option) if isinstance(command, c.Decide) else _adjusted(game, command)
            held = table.seen.get(who)
            if not (held and question and question.decider is None and game.is_over):
                return table.moved(ruled)
            # Nobody judges their own cards alone.
            answer = question.option(command.option).label if isinstance(command, c.Decide) else _in_words(command)
            proposal = Proposal(held, answer, ruled)
            return replace(table, proposal=proposal, agreed=frozenset(), revision=table.revision + 1)


def view(table: Table, who: str, present: Set[str]) -> Json | None:
    """What the director has said and is asking, as this person's seat hears it."""
    if not table.setup.club_rules:
        return None
    sight, proposal = table.game.view(table.plays_as(who)) if table.game else None, table.proposal
    people = [person for person in table.names if person in present or person == table.director]
    return {
        "people": [
            {
                "number": list(table.names).index(person),
                "name": table.names[person],
                "directs": person == table.director,
            }
            for person in people
            if table.names[person] and person != table.host
        ],
        "judge": table.names.get(table.director or table.host or "", ""),
        "is_host": who == table.host,
        "may_call": bool(sight and sight.may_call_director and not table.undo_for),
        "may_decide": may_decide(table, who, present),
        "question": question_json(sight.pending) if sight and sight.pending else None,
        "rulings": [{"law": law, "message": message.to_json()} for law, message in (sight.rulings if sight else ())],
        "proposal": proposal and {"answer": proposal.answer.to_json(), "awaits": list(map(str, table.proposal_awaits))},
        "index": len(table.finished),
    }


def _called(game: Game, seat: Seat | None, command: c.CallDirector) -> Game:
    if seat is None:
        raise Forbidden("live.not_seated")
    if command.about == "explanation":
        return game.misinformed(seat)
    if command.about == "hesitation":
        return game.reserve_rights(seat, command.against or seat.lho)
    return game.contest_claim(seat) if command.about == "claim" else game.call_director(seat)


def _adjusted(game: Game, command: c.Adjust) -> Game:
    return game.adjust(award_of(command.ns), award_of(command.ew) if command.ew else None)


def award_of(award: c.Award) -> Award:
    if isinstance(award, Average):
        return award
    if not award:
        raise Impossible("scoring.error.weights")
    return [(Result(one.contract, one.declarer, one.tricks), one.weight) for one in award]


def _in_words(command: c.Adjust) -> Message:
    def of(award: c.Award) -> Message | list[Message]:
        if isinstance(award, Average):
            return Message(f"club.average.{award}")
        total = sum(one.weight for one in award)
        return [
            Message(
                "club.outcome",
                outcome=outcome(one.contract, one.tricks),
                declarer=one.declarer,
                percent=round(100 * one.weight / total),
            )
            for one in award
        ]

    if command.ew:
        return Message("club.split", ns=of(command.ns), ew=of(command.ew))
    return Message("club.assigned", ns=of(command.ns))
