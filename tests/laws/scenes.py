"""A shorthand for scenes at the table. All are on one deal, which North deals with nobody vulnerable:

            AKQ743 QJ62 A2 6
J85 K975 J96 AK3        6 A83 Q873 QJT85
            T92 T4 KT54 9742
"""

import random

from smazzata import Board, Call, Card, Conditions, Contract, Game, Seat, Side
from smazzata.laws.desk import Score, consult
from tests.support import ORDINARY

N, E, S, W = Seat
NOTRUMP = "P P 3NT P P P "  # South declares each of these.
HEARTS = "P P 4H P P P "
SPADES = "P P 4S P P P "
DUMMY_ON_LEAD = NOTRUMP + "S5 SA S6 S2 "  # Each after one trick.
EAST_ON_LEAD = NOTRUMP + "H5 H2 HA H4 "
SOUTH_ON_LEAD = NOTRUMP + "D6 D2 DQ DK "
WEST_ON_LEAD = NOTRUMP + "CA C6 C5 C2 "


def scene(script, game=None, conditions=None):
    """`1S` or `HA` is a legal action, `E:1H` whatever East did, `!` a call for the director, `?accept` a decision."""
    game = game or Game.start(Board(1, ORDINARY), conditions or Conditions())
    for word in script.split():
        if word[0] == "!":
            game = game.call_director(Seat(word[1:]) if word[1:] else None)
        elif word[0] == "?":
            game = game.decide(word[1:])
        elif ":" in word:
            game = game.record(Seat(word[0]), action(word[2:]))
        else:
            game = game.apply(action(word))
    return game


def action(word):
    return Card.parse(word) if word[0] in "SHDC" else Call.parse(word)


def legal(game):
    return " ".join(map(str, game.legal_actions()))


def calls(game):
    return " ".join(map(str, game.auction))


def trick(game):
    return " ".join(str(made.card) for made in game.current_trick)


def agreed(game):
    for seat in game.claimed.awaiting:
        game = game.answer_claim(seat, True)
    return game


def asked(game):
    """The law, the decider and the options of the pending question."""
    question = game.pending
    return question.law, question.decider, " ".join(option.id for option in question.options)


def penalty_cards(game):
    return {str(one.card): "major" if one.major else "minor" for one in game.view(None).penalty_cards}


def laws(ruled):
    """The paragraphs cited by a game's director, or by the desk."""
    return {clause.law for clause in (ruled.rulings if isinstance(ruled, Game) else ruled.say)}


def play_out(game, defenders_win=None, until=13):
    """Legal play, with the first option of any question, in which the defenders win that many of the tricks to come."""
    done = len(game.finished_tricks)
    for seed in range(3000):
        rng, after = random.Random(seed), game
        while len(after.finished_tricks) < until and not after.is_over:
            pending = after.pending
            after = after.decide(pending.options[0]) if pending else after.apply(rng.choice(after.legal_actions()))
        if defenders_win in (None, sum(trick.winner.side is Side.EW for trick in after.finished_tricks[done:])):
            return after
    raise AssertionError("no such play was found")


def won(game):
    """Declarer's tricks at the table."""
    return sum(trick.winner.side is game.declarer.side for trick in game.finished_tricks)


def desk(topic, answers, contract=None, tricks=None):
    return consult(topic, answers.split(), Score(Contract.parse(contract), tricks) if contract else None)


def ruling(topic, answers, contract=None, tricks=None):
    """The desk's finished ruling."""
    step = desk(topic, answers, contract, tricks)
    assert step.question is None, step.question
    return step


def words(ruled):
    return " ".join(clause.message.text() for clause in (ruled.rulings if isinstance(ruled, Game) else ruled.say))
