"""From a record to a game, and back."""

from smazzata.cards import DOUBLE, PASS, REDOUBLE, Board
from smazzata.formats.moves import CallMove, Move, card_move
from smazzata.formats.record import Record
from smazzata.game import Conditions, Game, Scoring
from smazzata.game.disclosure import MAX_TEXT

_SCORINGS = {
    Scoring.IMPS: "IMP",
    Scoring.MATCHPOINTS: "MP",
    Scoring.TOTAL_POINTS: "TotalPoints",
    Scoring.RUBBER: "Rubber",
    Scoring.CHICAGO: "Chicago",
}
_BY_NAME = {name.lower(): scoring for scoring, name in _SCORINGS.items()} | dict.fromkeys(
    ("matchpoints", "bam"), Scoring.MATCHPOINTS
)


def record_of(what: Game | Board) -> Record:
    if isinstance(what, Board):
        return Record(number=what.number, dealer=what.dealer, vulnerability=what.vulnerability, deal=what.deal)
    if not isinstance(what, Game):
        raise TypeError(f"a record is made of a Game or a Board, not {what!r}")
    game, board = what, what.board
    told = {explained.index: explained for explained in game.disclosure.explanations}
    calls = [
        Move(made.seat, made.call, alert=told[at].alert, note=told[at].text)
        if at in told
        else Move(made.seat, made.call)
        for at, made in enumerate(game.auction.calls)
    ]
    cards = [*(made for trick in game.finished_tricks for made in trick.cards), *game.current_trick]
    scoring, tricks = game.conditions.scoring, game.tricks if game.is_over and game.contract else None
    tags = {"Scoring": _SCORINGS[scoring]}
    if game.is_over and scoring not in (Scoring.RUBBER, Scoring.CHICAGO):
        tags["Score"] = f"NS {game.score_ns}"
    return Record(
        number=board.number,
        dealer=board.dealer,
        vulnerability=board.vulnerability,
        deal=board.deal,
        calls=tuple(calls),
        cards=tuple(card_move(made.seat, made.card) for made in cards),
        contract=game.contract,
        passed_out=game.is_over and game.contract is None,
        declarer=game.declarer,
        tricks=tricks,
        unfinished=not game.is_over,
        claim=tricks if game.claimed else None,
        tags=tags,
    )


def replayed(record: Record) -> Game | None:
    if record.board is None:
        return None
    scoring = _BY_NAME.get(record.tags.get("Scoring", "").partition(";")[0].lower(), Scoring.IMPS)
    game = Game.start(record.board, Conditions(scoring))
    for call in record.calls or _shortest_auction(record, game):
        if call.seat is not game.turn or call.action not in game.legal_actions():
            return game
        game = game.apply(call.action)
        if call.alert or call.note:
            at, text = len(game.auction) - 1, call.note[:MAX_TEXT]
            game = game.alert(call.seat, text, at) if call.alert else game.explain(call.seat, at, text)
    for card in record.cards:
        if card.action is None:
            break
        if card.seat is not game.turn or card.action not in game.legal_actions():
            return game
        game = game.apply(card.action)
    return _claimed(game, record)


def _shortest_auction(record: Record, game: Game) -> list[CallMove]:
    """Where only the contract is known, an auction that reaches it: declarer bids it at once."""
    dealer, contract, declarer = game.board.dealer, record.contract, record.declarer
    if contract is None or declarer is None:
        calls = [PASS] * 4 if record.passed_out else []
    else:
        doubles = [DOUBLE, REDOUBLE][: len(str(contract.doubling))]
        calls = [*[PASS] * ((declarer.index - dealer.index) % 4), contract.bid, *doubles, PASS, PASS, PASS]
    return [Move(dealer.after(at), call) for at, call in enumerate(calls)]


def _claimed(game: Game, record: Record) -> Game:
    """Play that stops early with a result has ended in a claim."""
    declarer, tricks = game.declarer, record.tricks if record.claim is None else record.claim
    if game.is_over or declarer is None or tricks is None or record.unfinished or not game.faced_hands:
        return game
    if not 0 <= tricks - game.tricks <= 13 - len(game.finished_tricks):
        return game
    game = game.claim(declarer, tricks - game.tricks)
    for defender in (declarer.lho, declarer.rho):
        game = game.answer_claim(defender, True)
    return game
