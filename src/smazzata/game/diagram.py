"""The diagrams of an auction, of the play and of a whole game. West has the first column, as in print."""

from collections.abc import Iterable, Sequence

from smazzata.cards import SEATS, Call, Card, Contract, Layout, Seat
from smazzata.cards.diagram import Diagram, Grid, caption, compass
from smazzata.scoring import outcome
from smazzata.words import Language, Message, say
lazy from smazzata.game.auction import Auction
lazy from smazzata.game.game import Game

_COLUMNS = Seat.WEST.clockwise()

Spoken = tuple[Seat, Call, bool, str]
"""Who called, the call, whether it was alerted, and its explanation."""


def of_auction(auction: Auction, language: Language) -> Diagram:
    return Diagram(bidding([(made.seat, made.call, False, "") for made in auction.calls], auction.turn, language))


def of_game(game: Game, language: Language) -> Diagram:
    """During the play, the hands are the cards that are left."""
    board, told = game.board, {said.index: (said.alert, said.text) for said in game.disclosure.explanations}
    hands = board.deal if game.is_over else Layout(tuple(game.hand(seat) for seat in SEATS))
    calls = [(made.seat, made.call, *told.get(at, (False, ""))) for at, made in enumerate(game.auction.calls)]
    tricks = [*(trick.cards for trick in game.finished_tricks), game.current_trick]
    won, passed_out = game.tricks if game.is_over else None, game.is_over and game.contract is None
    return Diagram(
        [
            compass(hands, language, caption(board.number, board.dealer, board.vulnerability, language)),
            *bidding(calls, game.auction.turn, language),
            playing(([(made.seat, made.card) for made in trick] for trick in tricks if trick), language),
            verdict(game.contract, game.declarer, won, game.score_ns, passed_out, language),
        ]
    )


def bidding(calls: Sequence[Spoken], turn: Seat | None, language: Language) -> list[Grid]:
    """The calls, with a question mark for the one that is due; and beneath them the explanations."""
    cells: list[str] = []
    notes: list[tuple[str, str]] = []
    for seat, call, alert, note in calls:
        name = say(f"formats.diagram.call.{'bid' if call.is_bid else call}", language, call=call) + "!" * alert
        if note:
            notes.append((f"({len(notes) + 1})", note))
        cells += [""] * ((_COLUMNS.index(seat) - len(cells)) % 4) + [f"{name} {notes[-1][0]}" if note else name]
    if turn is not None:
        cells += [""] * ((_COLUMNS.index(turn) - len(cells)) % 4) + ["?"]
    rows = [cells[at : at + 4] for at in range(0, len(cells), 4)]
    return [Grid([_seats(language), *rows] if rows else [], headed=True), Grid(notes)]


def playing(tricks: Iterable[Sequence[tuple[Seat, Card | None]]], language: Language) -> Grid:
    """A row for each trick, with an arrow at its lead."""
    rows = []
    for number, trick in enumerate(tricks, 1):
        cells = {seat: say("formats.diagram.card", language, card=card) if card else "?" for seat, card in trick}
        cells[trick[0][0]] += " ←"
        rows.append([str(number), *(cells.get(seat, "") for seat in _COLUMNS)])
    return Grid([[say("formats.diagram.trick", language), *_seats(language)], *rows] if rows else [], headed=True)


def verdict(
    contract: Contract | None,
    declarer: Seat | None,
    tricks: int | None,
    score_ns: int | None,
    passed_out: bool,
    language: Language,
) -> Grid:
    if contract is None or declarer is None:
        return Grid([[say("formats.diagram.passed_out", language)]] if passed_out else [])
    if tricks is None:
        return Grid([[say("formats.diagram.contract", language, contract=contract, seat=declarer)]])
    result = Message("formats.diagram.result", outcome=outcome(contract, tricks), seat=declarer)
    if score_ns is not None:
        result = Message("formats.diagram.score", result=result, score=f"{score_ns:+}")
    return Grid([[result.text(language)]])


def _seats(language: Language) -> list[str]:
    return [say(f"cards.seat.{seat}", language) for seat in _COLUMNS]
