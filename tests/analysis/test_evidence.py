import random
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smazzata import Card, Deal, Seat
from smazzata.analysis import Position, claim_evidence, most_tricks, needs_no_guess
from smazzata.cards import SEATS, Hand, Impossible, Layout
from tests.support import ONE_SUIT_EACH, game_after, generators

# South has twelve top tricks at notrump, and a thirteenth by finessing West for the queen of clubs.
FINESSE = Deal.parse("N:432.432.5432.AKJ JT98.JT9.JT.T987 AKQ.AKQ.AKQ6.432 765.8765.987.Q65")
# South has thirteen top tricks, if the hearts are unblocked in time.
SOLID = Deal.parse("N:432.A2.5432.AKQ5 JT98.JT9.JT.JT98 AKQ.KQ3.AKQ6.432 765.87654.987.76")
THREE_NOTRUMP_BY_SOUTH = "Pass Pass 3NT Pass Pass Pass"


def played_out(rng, cards):
    """Random cards in a random contract."""
    calls = "Pass " * rng.randrange(4) + "1" + rng.choice(["S", "H", "D", "C", "NT"]) + " Pass Pass Pass"
    game = game_after(calls, deal=Deal.random(rng))
    for _ in range(cards):
        game = game.apply(rng.choice(game.legal_actions()))
    return game


def won_by(side, position):
    return not position.trick and position.leader.side is side


def fewest_tricks(position, side):
    outcomes = [position.after(card) for card in position.legal_cards]
    return min((won_by(side, then) + fewest_tricks(then, side) for then in outcomes), default=0)


def possible_positions(game, claimer):
    """Every way to share out the hidden cards that fits who has shown out."""
    actual = Position.of(game)
    one, other = (seat for seat in SEATS if seat not in (claimer, game.dummy))
    tricks = [*(trick.cards for trick in game.finished_tricks), game.current_trick]
    voids = {
        (made.seat, cards[0].card.suit) for cards in tricks for made in cards if made.card.suit != cards[0].card.suit
    }
    unseen = actual.layout[one] | actual.layout[other]
    for cards in combinations(unseen, len(actual.layout[one])):
        hidden = {one: Hand.of(cards), other: unseen - Hand.of(cards)}
        if not any((seat, card.suit) in voids for seat, hand in hidden.items() for card in hand):
            layout = Layout(tuple(hidden.get(seat, actual.layout[seat]) for seat in SEATS))
            yield Position(layout, actual.strain, actual.leader, actual.trick)


def sure_tricks(positions, side, careful):
    """The most that one plan makes in all of these positions, which look alike to the claimer."""
    outcomes = {}
    for position in positions:
        for card in position.legal_cards:
            outcomes.setdefault(card, []).append(position.after(card))
    choose = max if positions[0].turn in careful else min
    return choose((won_by(side, then[0]) + sure_tricks(then, side, careful) for then in outcomes.values()), default=0)


@settings(max_examples=40)
@given(generators(), st.integers(40, 44), st.sampled_from(SEATS))
def test_every_answer_agrees_with_brute_force(rng, cards, claimer):
    game = played_out(rng, cards)
    claimer = game.declarer if claimer is game.dummy else claimer
    position, side = Position.of(game), claimer.side
    careful = side.seats if claimer is game.declarer else (claimer,)
    sure, fewest = sure_tricks(list(possible_positions(game, claimer)), side, careful), fewest_tricks(position, side)
    for tricks in range(position.tricks_left + 1):
        evidence = claim_evidence(game, claimer, tricks, seconds=60)
        assert evidence.best_play == most_tricks(position, side)
        assert evidence.holds_whatever_is_played is (tricks <= fewest)
        assert evidence.needs_no_guess is (tricks <= sure)


def test_a_losing_line_is_legal_and_does_lose():
    rng, lines = random.Random(3), 0
    for _ in range(40):
        game = played_out(rng, rng.randint(8, 36))
        side, before = game.declarer.side, len(game.finished_tricks)
        claimed = max(most_tricks(Position.of(game), side) - rng.randrange(2), 0)
        line = claim_evidence(game, game.declarer, claimed, seconds=0.2).losing_line
        for made in line:
            assert made.seat is game.turn
            game = game.apply(made.card)
        lost = sum(trick.winner.side is not side for trick in game.finished_tricks[before:])
        assert not line or lost == 13 - before - claimed + 1
        lines += bool(line)
    assert lines > 25


def test_a_finesse_that_works_is_still_a_guess():
    game = game_after(THREE_NOTRUMP_BY_SOUTH, "S7", deal=FINESSE)
    evidence = claim_evidence(game.claim(Seat.SOUTH, 13), seconds=60)
    assert (evidence.best_play, evidence.holds_whatever_is_played, evidence.needs_no_guess) == (13, False, False)
    assert needs_no_guess(game.claim(Seat.SOUTH, 11).view(Seat.WEST), seconds=60)


def test_top_tricks_at_trick_one_need_no_guess_but_can_be_thrown_away():
    game = game_after(THREE_NOTRUMP_BY_SOUTH, "S7", deal=SOLID).claim(Seat.SOUTH, 12)
    evidence = claim_evidence(game, seconds=60)
    assert (evidence.holds_whatever_is_played, evidence.needs_no_guess) == (False, True)
    assert "fails on this line" in evidence.messages[1].text("en")
    assert "comunque siano divise" in evidence.messages[2].text("it")


def test_thirteen_trumps_hold_whatever_is_played():
    evidence = claim_evidence(game_after("7S Pass Pass Pass", "HA", deal=ONE_SUIT_EACH), Seat.NORTH, 13, seconds=60)
    assert evidence[2:] == (13, True, (), True)


def test_with_no_time_nothing_is_decided():
    game = played_out(random.Random(2), 1)
    evidence = claim_evidence(game, game.declarer, 3, seconds=0)
    assert evidence[2:] == (None, None, (), None)
    assert all("could not" in message.text() for message in evidence.messages)


def test_a_view_without_the_claimers_hand_decides_nothing():
    game = game_after(THREE_NOTRUMP_BY_SOUTH, "S7", deal=SOLID)
    assert needs_no_guess(game.view(Seat.WEST), Seat.SOUTH, 12) is None


def test_there_must_be_a_claim_that_is_possible():
    game = game_after(THREE_NOTRUMP_BY_SOUTH, deal=SOLID).apply(Card.parse("S7"))
    with pytest.raises(Impossible, match="no claim"):
        claim_evidence(game)
    with pytest.raises(Impossible, match="14"):
        claim_evidence(game, Seat.SOUTH, 14)
