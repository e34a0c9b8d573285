"""From a game to its record, with a mark on each irregularity that stood."""

from dataclasses import replace

from smazzata.cards import PASS, Board, Seat, Side
from smazzata.formats.moves import (
    INSUFFICIENT,
    LEAD,
    REVOKE,
    SKIPPED,
    CallMove,
    CardMove,
    Move,
    at_turn,
    follow,
    plain_move,
)
from smazzata.formats.record import Record
from smazzata.formats.values import ADJUDICATED, SCORINGS
from smazzata.game import Game, Scoring
from smazzata.game.play import Play, winning
from smazzata.scoring import Adjustment, Average
from smazzata.words import Language, Message


def record_of(game: Game, language: Language) -> Record:
    at_table = _tricks_at_table(game)
    assigned = game.adjustment and game.adjustment.assigned
    is_result = not game.adjustment or (
        assigned and (assigned.contract, assigned.declarer) == (game.contract, game.declarer)
    )
    tricks = game.tricks if game.is_over and game.contract and is_result else at_table
    told = [(one.message, one.law) for one in game.irregularities] + [(one.message, one.law) for one in game.rulings]
    comments = {Message("cards.under_law", what=what, law=law).text(language): None for what, law in told}
    record = replace(
        Record.of(game.board),
        calls=_calls(game),
        cards=_cards(game),
        contract=game.contract,
        passed_out=game.is_over and game.auction.bid is None and len(game.auction) >= 4,
        declarer=game.declarer,
        swapped=game.declarer is not None and game.declarer is not game.auction.declarer,
        tricks=tricks,
        unfinished=not game.is_over,
        claim=at_table if game.claimed else None,
        tags=_tags(game) | ({} if is_result or not game.adjustment else _awarded(game.adjustment, game.board)),
        comments={"Result": tuple(comments)} if comments else {},
    )
    # A card supplied late cannot win its trick (Law 67B), which the cards as written do not show.
    return replace(record, adjusted=tricks != at_table or record.tricks_played not in (None, tricks))


def _tricks_at_table(game: Game) -> int | None:
    """Declarer's, before any ruling; None unless the play came to its end."""
    claim, left = game.claimed, 13 - len(game.finished_tricks)
    if game.declarer is None or (left and (claim is None or claim.awaiting)):
        return None
    won = sum(trick.winner.side is game.declarer.side for trick in game.finished_tricks)
    return won + (
        0 if claim is None else claim.tricks if claim.seat.side is game.declarer.side else left - claim.tricks
    )


def _tags(game: Game) -> dict[str, str]:
    scoring = game.conditions.scoring
    tags = {"Scoring": SCORINGS[scoring]}
    if game.score_ns is not None and scoring not in (Scoring.RUBBER, Scoring.CHICAGO):
        tags["Score"] = f"NS {game.score_ns}"
    return tags


def _awarded(adjustment: Adjustment, board: Board) -> dict[str, str]:
    """An adjusted score that is no result of the contract played: each side's points, or its percentage."""
    parts: dict[str, list[str]] = {}
    for side, award in zip(Side, adjustment, strict=True):
        if isinstance(award, Average):
            parts.setdefault("ScorePercentage", []).append(f"{side} {award.percent():g}")
        else:
            parts.setdefault("Score", []).append(f"{side} {round(adjustment.points(side, board.vulnerability) or 0)}")
    return {"Termination": ADJUDICATED} | {name: " ".join(sides) for name, sides in parts.items()}


def _calls(game: Game) -> tuple[CallMove, ...]:
    calls = [Move(made.seat, made.call) for made in game.auction.calls]
    for told in game.disclosure.explanations:
        calls[told.index] = replace(calls[told.index], alert=told.alert, note=told.text)
    if game.irregularities:
        calls = _admissible(game.board.dealer, calls, game.auction.turn)
    for at, before in follow(game.board.dealer, calls)[1] if game.irregularities else ():
        seat, call = calls[at].seat, calls[at].action
        too_low = 0 < call.level <= 7 and call not in at_turn(before, seat).legal_calls()
        calls[at] = calls[at].marked(SKIPPED * (seat is not before.turn) + INSUFFICIENT * too_low)
    return tuple(calls)


def _admissible(dealer: Seat, calls: list[CallMove], turn: Seat | None) -> list[CallMove]:
    """PBN cannot hold an inadmissible double or redouble, which never counts (Law 36C).

    It and the passes round it give way to passes in rotation: as many as lead to the next call, or to `turn`,
    without ending the auction too soon.
    """
    at = len(follow(dealer, calls)[0])
    if at == len(calls) or calls[at].action.is_bid:
        return calls
    first = max((index + 1 for index in range(at) if calls[index].action is not PASS), default=0)
    last = next((index for index in range(at + 1, len(calls)) if calls[index].action is not PASS), len(calls))
    seat, to_end = (calls[first - 1].seat.lho, 3) if first else (dealer, 4)
    then = calls[last].seat if last < len(calls) else turn
    count = to_end if then is None else min(to_end - 1, (then.index - seat.index) % 4)
    made = {move.seat: move for move in calls[first:last] if move.action is PASS}
    passes = [made.get(passer, Move(passer, PASS)) for passer in seat.clockwise()[:count]]
    return _admissible(dealer, [*calls[:first], *passes, *calls[last:]], turn)


def _cards(game: Game) -> tuple[CardMove, ...]:
    """A card that is missing from a trick is written as not known."""
    if game.contract is None or game.declarer is None:
        return ()
    play, cards = Play.start(game.board.deal, game.contract, game.declarer), list[CardMove]()
    for trick in filter(None, (*(finished.cards for finished in game.finished_tricks), game.current_trick)):
        by_seat = {made.seat: made for made in trick}
        for seat in trick[0].seat.clockwise():
            made = by_seat.get(seat)
            move = plain_move(seat, made.card if made else None)
            if made:
                play = play._replace(turn=seat).resumed() if play.trick and seat is not play.turn else play
                if play.trick and not made.card.bit & play.playable:
                    move = move.marked(REVOKE)
                elif seat is not play.turn:
                    move = move.marked(LEAD)
                play = play.after(made)
            cards.append(move)
        if play.trick:
            play = play._replace(trick=(), turn=winning(trick, play.declaration.trump).seat)
    while cards and cards[-1].action is None:
        cards.pop()
    return tuple(cards)
