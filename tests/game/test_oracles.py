"""The engine beside two independent ones."""

import itertools
import json
import os
import random
import subprocess
from pathlib import Path

import pytest

from smazzata import Board, Call, Contract, Deal, Game, Seat, Vulnerability
from smazzata.cards import BIDS, PACK
from tests.support import random_action

SPIEL_CALLS = [Call.parse("Pass"), Call.parse("X"), Call.parse("XX"), *BIDS]
SPIEL_ACTION = {card: 4 * (card.rank - 2) + "CDHS".index(str(card.suit)) for card in PACK} | {
    call: 52 + at for at, call in enumerate(SPIEL_CALLS)
}


def played(number, rng):
    """A game as OpenSpiel is asked it, what we say of it, and its contract. OpenSpiel's dealer is always North."""
    board = Board(number, Deal.random(rng), dealer=Seat.NORTH)
    marks = {"dealer_vul": Seat.NORTH in board.vulnerability, "non_dealer_vul": Seat.EAST in board.vulnerability}
    cards = [SPIEL_ACTION[card] for card in itertools.chain.from_iterable(zip(*board.deal, strict=True))]
    # Every other auction is steered, so that all 105 contracts are played.
    steered = (
        [] if number % 2 else [BIDS[number // 2 % 35], *SPIEL_CALLS[1 : 1 + number // 2 % 3], *SPIEL_CALLS[:1] * 3]
    )
    game, actions, turns = Game.start(board), [], []
    while not game.is_over:
        turns.append([game.actor.index, sorted(SPIEL_ACTION[action] for action in game.legal_actions())])
        action = steered.pop(0) if steered else random_action(game, rng)
        game = game.apply(action)
        actions.append(SPIEL_ACTION[action])
    return [marks, cards, actions], [turns, True, game.score_ns], game.contract


@pytest.mark.skipif("UV" not in os.environ, reason="OpenSpiel needs an older Python, which `uv run pytest` can provide")
def test_legal_actions_and_scores_agree_with_openspiel_on_3000_deals():
    rng = random.Random(2017)
    asked, ours, contracts = zip(*(played(number, rng) for number in range(1, 3001)), strict=True)
    command = [os.environ["UV"], "run", "--quiet", "--script", Path(__file__).with_name("openspiel.py")]
    theirs = json.loads(subprocess.check_output(command, input=json.dumps(asked), text=True))
    for our_game, their_game in zip(ours, theirs, strict=True):
        assert our_game == their_game
    assert len(set(contracts) - {None}) == 105


def test_every_contract_result_and_vulnerability_agrees_with_endplay():
    peer = pytest.importorskip("endplay.types", reason="scripts/install-endplay adds it")
    penalties = {"": peer.Penalty.passed, "X": peer.Penalty.doubled, "XX": peer.Penalty.redoubled}
    vulnerabilities = dict(zip(Vulnerability, (peer.Vul.none, peer.Vul.ns, peer.Vul.ew, peer.Vul.both), strict=True))
    cases = list(itertools.product(BIDS, penalties, range(14), vulnerabilities, Seat))
    for bid, doubling, tricks, vulnerability, declarer in cases:
        theirs = peer.Contract(
            level=bid.level,
            denom=peer.Denom("SHDCN".index(str(bid.strain)[0])),
            declarer=peer.Player(declarer.index),
            penalty=penalties[doubling],
            result=tricks - bid.level - 6,
        )
        ours = Contract.parse(f"{bid}{doubling}").score(tricks, declarer in vulnerability)
        assert ours == theirs.score(vulnerabilities[vulnerability])
    assert len(cases) == 35 * 3 * 14 * 4 * 4
