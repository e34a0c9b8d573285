"""What each command does to a table."""

from dataclasses import replace

from smazzata.cards import SEATS, Board, Call, Card, Impossible, Seat
from smazzata.game import Called, Conditions, ConventionCard, Game
from smazzata.live.errors import Forbidden
from smazzata.live.table import commands as c
from smazzata.live.table import directing
from smazzata.live.table.state import Table
from smazzata.scoring import Result, Rubber


def after(table: Table, who: str, command: c.Command) -> Table:
    if isinstance(command, c.DealCards):
        return _deal(table, command)
    if isinstance(command, c.Compare):
        result = Result(command.contract, command.declarer, command.tricks)
        return replace(table, other_table={**table.other_table, command.index: result})
    if isinstance(command, c.Seating):
        return _settle(_seating(table, who, command))
    if isinstance(command, c.Directing) and table.game:
        return _settle(directing.after(table, table.game, who, command))
    seat, own = table.plays_as(who), table.seat_of(who)
    if table.game is None or seat is None or own is None or isinstance(command, c.Directing):
        raise Forbidden("live.not_now")
    return _settle(_play(table, table.game, seat, own, command))


def undoer(table: Table, who: str) -> Seat | None:
    """The seat whose last call or card is this person's last action, if there is one."""
    game, seat = table.in_play, table.plays_as(who)
    if game is None or seat is None or game.is_over:
        return None
    if not game.finished_tricks and len(game.current_trick) < 2:  # Declarer's stand-in has chosen nothing yet.
        seat = table.seat_of(who)
    return seat if seat and game.may_undo(seat) else None


def _seating(table: Table, who: str, command: c.Seating) -> Table:
    own = table.seat_of(who)
    match command:
        case c.Sit(seat=seat, name=name):
            seats = tuple(who if at is seat else None if at is own else table.seats[at.index] for at in SEATS)
            names = {**table.names, who: name or table.names.get(who, "")}
            table = replace(table, host=table.host or who, seats=seats, names=names, seen={**table.seen, who: seat})
            return replace(table, ready=table.ready - {seat})
        case c.Rename(name=name) | c.Watch(name=name):
            return replace(table, names={**table.names, who: name})
        case c.Vacate(seat=seat):
            return replace(table, seats=tuple(None if at is seat else table.seats[at.index] for at in SEATS))
        case c.WriteCard(system=system, notes=notes):
            card, (ns, ew) = ConventionCard(system, notes), table.cards
            return replace(table, cards=(card, ew) if own in (Seat.NORTH, Seat.SOUTH) else (ns, card))
        case c.Arrange():
            return replace(table, **command.model_dump(exclude={"type"}, exclude_none=True))
        case c.NameDirector(person=person):
            director = None if person is None else list(table.names)[person]
            return replace(table, director=director, directed=table.directed | {director})
        case c.Start():
            return _rewound(replace(table, started=True, stopped=False, sheet=None, game=None))
        case c.Stop():
            if table.in_play and table.in_play.is_over:  # The result stands as it is, with the question left open.
                table = table.scored(table.in_play)
            sheet = table.sheet.stop() if isinstance(table.sheet, Rubber) else table.sheet
            # The other table may already have played the deal that is given up.
            other = {index: result for index, result in table.other_table.items() if index < len(table.finished)}
            return _rewound(replace(table, stopped=True, sheet=sheet, game=None, other_table=other))


def _play(table: Table, game: Game, seat: Seat, own: Seat, command: c.Move | c.Request) -> Table:
    """`seat` is the one for which the person decides, and `own` the one in which they sit."""
    match command:
        case c.MakeCall(call=call, alert=alert, text=text):
            game = game.record(seat, call) if table.setup.club_rules else game.apply(call)
            table = table.moved(game.alert(seat, text) if (alert or text) and _stands(game, seat, call) else game)
            by_robot = table.seats[seat.index] is None and _stands(game, seat, call)
            return replace(table, robot_calls=table.robot_calls | {len(game.auction) - 1}) if by_robot else table
        case c.PlayCard(card=card):
            return table.moved(_played(table, game, seat, card))
        case c.NoQuestions() | c.Ready():
            return replace(table, ready=table.ready | {own})
        case c.Ask(index=index):
            return replace(table, game=game.ask(seat, index))
        case c.Explain(index=index, text=text, alert=alert):
            return replace(table, game=game.alert(own, text, index) if alert else game.explain(own, index, text))
        case c.MakeClaim(tricks=tricks, statement=statement):
            return table.moved(game.claim(seat, tricks, statement))
        case c.AnswerClaim(agrees=False) if table.setup.club_rules:
            return table.moved(game.contest_claim(seat))
        case c.AnswerClaim(agrees=agrees):
            awaited = [at for at in game.claimed.awaiting if at in (seat, own)] if game.claimed else []
            for at in awaited[: 2 if agrees else 1] or [seat]:
                game = game.answer_claim(at, agrees)
            return replace(table, game=game) if game.claimed and game.claimed.awaiting else table.moved(game)
        case c.AskUndo():
            undo_for = undoer(table, table.player_of(seat))
            if undo_for is None:
                raise Impossible("game.nothing_to_undo", seat=own)
            return replace(table, undo_for=undo_for, agreed=frozenset(), revision=table.revision + 1)
        case c.AnswerUndo(agrees=agrees):
            if agrees:
                return replace(table, agreed=table.agreed | {own})
            return replace(table, undo_for=None, revision=table.revision + 1)


def _stands(game: Game, seat: Seat, call: Call) -> bool:
    """A call after the final pass, for one, never enters the auction."""
    return game.auction.calls[-1:] == (Called(seat, call),)


def _played(table: Table, game: Game, seat: Seat, card: Card) -> Game:
    in_turn = seat is game.actor and card in game.legal_actions()
    if in_turn and table.setup.face_down_lead and not (game.current_trick or game.finished_tricks):
        return game.lead_face_down(card)
    if not table.setup.club_rules:
        return game.apply(card)
    return game.record(
        seat.partner if seat is game.declarer and card not in game.hand(seat) and game.faced_hands else seat, card
    )


def _settle(table: Table) -> Table:
    """Do what nobody is holding up any longer: the last person awaited may have agreed, or left."""
    game = table.in_play
    if game and table.undo_for and not table.undo_awaits:
        return _rewound(table.moved(game.undo(table.undo_for)))
    if table.proposal and not table.proposal_awaits:
        return table.moved(table.proposal.game)
    if game and game.face_down_lead and not (table.undo_for or table.lead_awaits or game.pending):
        return table.moved(game.face_lead())
    return table


def _deal(table: Table, command: c.DealCards) -> Table:
    sheet = table.sheet
    if sheet is None:
        first_dealer = SEATS[command.cut.index(max(command.cut))] if command.cut else Seat.NORTH
        sheet = table.setup.blank_sheet(first_dealer, len(table.finished))
    board = Board(sheet.number, command.deal, sheet.dealer, sheet.vulnerability)
    game = Game.start(board, Conditions(table.setup.scoring, sheet.part_scores, table.cards))
    seen = {who: seat for seat, who in zip(SEATS, table.seats, strict=True) if who}
    table = replace(table, seen=seen, directed=frozenset({table.director}), robot_calls=frozenset())
    return _rewound(replace(table, sheet=sheet, game=game, cut=command.cut))


def _rewound(table: Table) -> Table:
    revision = table.revision + 1
    return replace(table, revision=revision, rewound=revision, undo_for=None, proposal=None, ready=frozenset())
