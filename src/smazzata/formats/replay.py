"""From a record to the game that it tells of."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from smazzata.cards import DOUBLE, PASS, REDOUBLE, Call, Contract, Doubling, IllegalAction, Seat
from smazzata.formats.moves import CallMove, Move
from smazzata.formats.record import Record
from smazzata.formats.values import SCORINGS
from smazzata.game import Conditions, Game, Scoring
from smazzata.game.disclosure import MAX_TEXT

_BY_NAME = {name.lower(): scoring for scoring, name in SCORINGS.items()}
_BY_NAME |= dict.fromkeys(("matchpoints", "bam"), Scoring.MATCHPOINTS)


class Ending(NamedTuple):
    """One way in which the play can have ended: as it was at the table, and once any revoke has been ruled on.

    `ruled` is None where the ruling takes a director's judgement, or puts cards back.
    """

    at_table: Game
    ruled: Game | None


def replayed(record: Record) -> Game | None:
    """With the claim, the ruling on a revoke or the adjustment that leads to the record's result."""
    game = played_out(record)
    if game is None or record.tricks is None or record.unfinished:
        return game
    ways = endings(game, record)
    games = (*(way.at_table for way in ways), *(way.ruled for way in ways))
    over = next((over for over in games if over and over.tricks == record.tricks), None)
    if over is None and record.adjusted and record.result and game.contract:
        return game.adjust(record.result)
    return over or game


def played_out(record: Record) -> Game | None:
    """The calls and cards, up to the first that is not known or that the engine cannot let stand."""
    if record.board is None:
        return None
    scoring = _BY_NAME.get(record.tags.get("Scoring", "").partition(";")[0].lower(), Scoring.IMPS)
    game = Game.start(record.board, Conditions(scoring))
    calls = (
        record.calls[: len(record.auction)] if record.auction is not None else _assumed_calls(record, game.board.dealer)
    )
    for at, call in enumerate(calls):
        after = _recorded(game, call)
        if after is None or len(after.auction) != at + 1:
            return game
        text = call.note[:MAX_TEXT]
        game = after.alert(call.seat, text, at) if call.alert else after.explain(call.seat, at, text) if text else after
    for at, card in enumerate(record.cards if game.contract else ()):
        after = _recorded(game, card) if card.action else None
        if after is None:
            break
        game = _swapped(after, record) if record.swapped and not at else after
    return game


def _recorded(game: Game, move: Move[Any]) -> Game | None:
    try:
        after = game.record(move.seat, move.action)
    except IllegalAction:  # The record's problems say why.
        return None
    return None if after.pending else after


def _swapped(game: Game, record: Record) -> Game:
    """Law 54A: after a lead from the wrong side, declarer spread the hand."""
    called = game.call_director() if game.irregularities and game.dummy is record.declarer else game
    while called.pending and (answer := {option.id for option in called.pending.options} & {"spread", "no"}):
        called = called.decide(max(answer))
    return called if called.declarer is record.declarer and not called.pending else game


def _assumed_calls(record: Record, dealer: Seat) -> list[CallMove]:
    if record.contract and record.declarer:
        calls = shortest_auction(dealer, record.contract, record.declarer)
    else:
        calls = (PASS,) * 4 if record.passed_out else ()
    return [Move(dealer.after(at), call) for at, call in enumerate(calls)]


def shortest_auction(dealer: Seat, contract: Contract, declarer: Seat) -> tuple[Call, ...]:
    """Where only the contract is known, an auction that reaches it: declarer bids it at once."""
    doubles = {Doubling.UNDOUBLED: (), Doubling.DOUBLED: (DOUBLE,), Doubling.REDOUBLED: (DOUBLE, REDOUBLE)}
    return (*[PASS] * dealer.clockwise().index(declarer), contract.bid, *doubles[contract.doubling], PASS, PASS, PASS)


def endings(game: Game, record: Record) -> list[Ending]:
    return [Ending(over, _ruled(over) if over.irregularities else over) for over in _stops(game, record)]


def _stops(game: Game, record: Record) -> Iterator[Game]:
    """Play that stops early has ended in a claim, though the record may not say of how many tricks."""
    declarer = game.declarer
    cards = 4 * len(game.finished_tricks) + len(game.current_trick)
    if game.is_over:
        yield game
    elif declarer is not None and game.faced_hands and cards >= len(record.cards) - 3:
        for tricks in range(14 - len(game.finished_tricks)):
            if game.irregularities or game.tricks + tricks == record.tricks:
                over = game.claim(declarer, tricks).answer_claim(declarer.lho, True).answer_claim(declarer.rho, True)
                if not over.pending:
                    yield over


def _ruled(game: Game) -> Game | None:
    """With the automatic transfer of Law 64A, and no further adjustment."""
    game = game.call_director()
    while game.pending and game.pending.law.startswith("64C"):
        game = game.decide("no")
    return game if game.is_over and not game.pending else None
