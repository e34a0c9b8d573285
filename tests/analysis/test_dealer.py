import random
from collections import Counter
from itertools import combinations, product
from math import comb, prod

import numpy as np
import pytest
from hypothesis import given

from smazzata import Deal, Hand, Impossible, Seat, SmazzataError, Suit, Unreadable
from smazzata.analysis.dealer import Constraint, Dealer, NoSuchDeal, parse_constraint
from smazzata.analysis.dealer.chance import below
from tests.support import ORDINARY, generators

SHAPES = [shape for shape in product(range(14), repeat=4) if sum(shape) == 13]


def fits_the_odds(seen, weights):
    """Chi-square at one in a thousand, by Wilson and Hilferty's approximation. Rare outcomes count as one."""
    assert set(seen) <= {outcome for outcome, weight in weights.items() if weight}
    scale = sum(seen.values()) / sum(weights.values())
    cells = [(seen[outcome], weight * scale) for outcome, weight in weights.items() if weight]
    rare = [cell for cell in cells if cell[1] < 5]
    cells = [cell for cell in cells if cell[1] >= 5] + ([tuple(map(sum, zip(*rare, strict=True)))] if rare else [])
    freedom, statistic = len(cells) - 1, sum((count - due) ** 2 / due for count, due in cells)
    return statistic < freedom * (1 - 2 / (9 * freedom) + 3.09 * (2 / (9 * freedom)) ** 0.5) ** 3


def odds_of_points():
    odds = Counter()
    for held in product(range(5), repeat=4):
        if sum(held) <= 13:
            points = sum(value * count for value, count in enumerate(held, 1))
            odds[points] += prod(comb(4, count) for count in held) * comb(36, 13 - sum(held))
    return odds


@pytest.fixture(scope="module")
def free_deals():
    return list(Dealer().deals(30_000, seed=1))


@pytest.mark.parametrize("seat", Seat)
def test_free_deals_have_the_exact_odds_of_shape_points_and_cards(free_deals, seat):
    hands = [deal[seat] for deal in free_deals]
    assert fits_the_odds(Counter(hand.shape for hand in hands), {s: prod(comb(13, n) for n in s) for s in SHAPES})
    assert fits_the_odds(Counter(hand.hcp for hand in hands), odds_of_points())
    assert fits_the_odds(Counter(card.index for hand in hands for card in hand), dict.fromkeys(range(52), 1))


def test_the_chi_square_test_sees_a_small_bias(free_deals):
    seen = Counter(deal[Seat.NORTH].hcp for deal in free_deals)
    assert not fits_the_odds(seen, {points: ways * 1.02**points for points, ways in odds_of_points().items()})


def test_two_long_suits_have_their_joint_odds():
    """Dealing North first and South from the rest would give North too many spades."""
    deals = Dealer(north="4+ spades", south="5+ spades").deals(20_000, seed=2)
    seen = Counter((deal[Seat.NORTH].length(Suit.SPADES), deal[Seat.SOUTH].length(Suit.SPADES)) for deal in deals)
    odds = {(n, s): comb(13, n) * comb(13, s) * comb(26, 13 - n - s) for n in range(4, 9) for s in range(5, 14 - n)}
    assert fits_the_odds(seen, odds)


def test_a_range_of_points_has_its_exact_odds():
    seen = Counter(deal[Seat.WEST].hcp for deal in Dealer(west="22+").deals(20_000, seed=3))
    assert fits_the_odds(seen, {points: ways for points, ways in odds_of_points().items() if points >= 22})


@pytest.mark.parametrize(
    "requests",
    [
        ("", "", "", ""),
        ("14-16", "3+ hearts, 8+", "0-5", "balanced"),
        ("6+ spades or 17+", "", "no 5+ diamonds", "12+"),
    ],
)
def test_every_deal_that_fits_is_equally_likely(requests):
    free = Hand.parse("A6.K82.K7.Q9")
    fixed = [hand - free for hand in ORDINARY]
    constraints = [
        parse_constraint(text) & Constraint.holding(hand) for text, hand in zip(requests, fixed, strict=True)
    ]

    def fillings(cards, seat):
        if seat == 4:
            yield ()
            return
        for taken in map(Hand.of, combinations(cards, 13 - len(fixed[seat]))):
            if fixed[seat] | taken in constraints[seat]:
                yield from (((fixed[seat] | taken).bits, *rest) for rest in fillings(cards - taken, seat + 1))

    every = dict.fromkeys(fillings(free, 0), 1)
    assert len(every) > 100
    seen = Counter(map(tuple, Dealer(*constraints).sample(20 * len(every), seed=4, patience=10**7).tolist()))
    assert fits_the_odds(seen, every)


def test_large_limits_do_not_favour_small_numbers():
    limit = 3 << 61
    drawn = below(np.full(9000, limit), random.Random(5))
    assert fits_the_odds(Counter((drawn >> 61).tolist()), {0: 1, 1: 1, 2: 1})


@given(generators())
def test_a_request_drawn_from_a_real_deal_is_met(rng):
    constraints = []
    for hand in Deal.random(rng):
        suit = rng.choice(list(Suit))
        constraints.append(
            Constraint.holding(Hand.of(rng.sample(list(hand), rng.choice([0, 3, 9, 13]))))
            & Constraint.points(hand.hcp - rng.randrange(4), hand.hcp + rng.randrange(4))
            & Constraint.length(suit, hand.length(suit), hand.length(suit))
        )
    deal = Dealer(*constraints).deal(rng)
    assert all(hand in constraint for hand, constraint in zip(deal, constraints, strict=True))


def test_the_rarest_hands_are_dealt():
    deal = Dealer(north="37", east="9 clubs", south="9 hearts").deal()
    assert (deal[Seat.NORTH].hcp, deal[Seat.EAST].shape[3], deal[Seat.SOUTH].shape[1]) == (37, 9, 9)


def test_a_seed_repeats_and_no_seed_asks_the_operating_system(monkeypatch):
    dealer = Dealer(north="15-17 balanced")
    assert list(dealer.deals(700, seed="lesson"))[:3] == list(dealer.deals(3, seed="lesson"))
    assert dealer.deal() != dealer.deal()
    monkeypatch.setattr(random.SystemRandom, "randbytes", lambda _, count: random.Random(0).randbytes(count))
    assert dealer.deal() == dealer.deal()


def test_a_further_test_filters_the_deals():
    def has_fit(deal):
        return deal[Seat.NORTH].length(Suit.HEARTS) + deal[Seat.SOUTH].length(Suit.HEARTS) >= 9

    assert sum(map(has_fit, Dealer().deals(50, seed=6, where=has_fit))) == 50


@pytest.mark.parametrize(
    ("requests", "code"),
    [
        ({"north": "38"}, "dealer.no_such_hand"),
        ({"north": "balanced, 6 spades"}, "dealer.no_such_hand"),
        ({"north": "10 spades, 0 points"}, "dealer.no_such_hand"),
        ({"north": "SAKQ, 0-8"}, "dealer.no_such_hand"),
        ({"north": "21+", "south": "20+"}, "dealer.points_clash"),
        (dict.fromkeys(("north", "east", "south", "west"), "0-9"), "dealer.points_clash"),
        ({"north": "7+ spades", "east": "7+ spades"}, "dealer.shapes_clash"),
        (dict.fromkeys(("north", "east", "south", "west"), "4+ clubs"), "dealer.shapes_clash"),
        ({"north": "SA", "east": "ace of spades"}, "cards.impossible.in_two_hands"),
        ({"north": "AKQ743.QJ62.A2.65"}, "cards.impossible.hand_size"),
        ({"north": "7 spades, 0", "south": "3 spades, 0"}, "dealer.too_rare"),
    ],
)
def test_an_impossible_request_is_refused(requests, code):
    with pytest.raises(Impossible) as refusal:
        Dealer(**requests).deal()
    assert refusal.value.code == code
    assert refusal.value.message.text("it")


def test_a_simulation_gets_what_there_is_when_patience_runs_out():
    assert Dealer(north="7 spades, 0", south="3 spades, 0").sample(5, patience=1000).shape == (0, 4)
    with pytest.raises(NoSuchDeal):
        Dealer(north="38")


@pytest.mark.parametrize(
    ("phrases", "meaning"),
    [
        (
            ("15-17", "15 to 17 points", "da 15 a 17 punti", "between 15 and 17 HCP", "15–17", "15/17"),
            lambda h: 15 <= h.hcp <= 17,
        ),
        (
            ("8+", "at least 8", "almeno 8 punti", "8 or more points", "8 points or more", "più di 7"),
            lambda h: h.hcp >= 8,
        ),
        (("at most 7", "al massimo 7 PO", "not 8+", "less than 8 points", "7 punti o meno"), lambda h: h.hcp <= 7),
        (("balanced", "a balanced hand", "Bilanciata", "4333 or 4-4-3-2 or 5332"), lambda h: h.is_balanced),
        (("unbalanced", "sbilanciata", "non bilanciata"), lambda h: not h.is_balanced),
        (("5 spades", "five spades", "5S", "5♠", "cinque carte di picche"), lambda h: h.shape[0] == 5),
        (("5+ hearts", "5+H", "quinta di cuori", "cuori quinte"), lambda h: h.shape[1] >= 5),
        (("4 or 5 clubs", "4-5 clubs", "4 o 5 fiori"), lambda h: h.shape[3] in (4, 5)),
        (("a five-card major", "5+ spades or hearts", "quinta nobile"), lambda h: max(h.shape[:2]) >= 5),
        (("no 4-card major", "senza quarta nobile"), lambda h: max(h.shape[:2]) < 4),
        (("singleton diamond", "singolo a quadri", "diamond singleton"), lambda h: h.shape[2] == 1),
        (("no singleton and no void", "senza singolo e senza vuoto"), lambda h: min(h.shape) > 1),
        (("5♠4♥", "5S 4H"), lambda h: h.shape[:2] == (5, 4)),
        (("5-4 majors", "5-4 nei nobili"), lambda h: min(h.shape[:2]) >= 4 and max(h.shape[:2]) >= 5),
        (("both minors", "entrambi i minori"), lambda h: min(h.shape[2:]) >= 4),
        (("4=3=3=3",), lambda h: h.shape == (4, 3, 3, 3)),
        (("5+ spades or 6+ clubs, 12+",), lambda h: (h.shape[0] > 4 or h.shape[3] > 5) and h.hcp > 11),
        (("12-14 balanced or 18+",), lambda h: (12 <= h.hcp <= 14 and h.is_balanced) or h.hcp > 17),
        (("SA HK", "♠A, ♥K", "A.K..", "asso di picche e re di cuori"), lambda h: not Hand.parse("A.K..") - h),
    ],
)
def test_a_teachers_words(free_deals, phrases, meaning):
    hands = [deal[Seat.NORTH] for deal in free_deals[:600]]
    expected = [meaning(hand) for hand in hands]
    assert any(expected)
    for phrase in phrases:
        constraint = parse_constraint(phrase)
        assert [hand in constraint for hand in hands] == expected, phrase


def test_letters_follow_the_notation():
    assert Dealer(north="13C").deal()[Seat.NORTH].shape == (0, 0, 0, 13)
    assert Dealer(north="13C", notation="it").deal()[Seat.NORTH].shape == (0, 13, 0, 0)
    assert parse_constraint("PAR Q10", "it").cards == Hand.parse("AK..T.")


@pytest.mark.parametrize(
    "text",
    ["strong", "17-15", "14 spades", "41", "5432", "15-17 or", "no", "SA or SK", "no SA", "5+ spade s", "9" * 600],
)
def test_words_that_mean_nothing_are_refused(text):
    with pytest.raises(SmazzataError) as refusal:
        parse_constraint(text)
    assert refusal.value.message.text("it") != str(refusal.value)


@pytest.mark.parametrize(
    ("words", "holds"),
    [
        ("no singleton or void", lambda hand: min(hand.shape) >= 2),
        ("senza singolo o vuoto", lambda hand: min(hand.shape) >= 2),
        ("5-5", lambda hand: sorted(hand.shape)[2] >= 5),
        ("4, 5 or 6 spades, 12+", lambda hand: hand.shape[0] in (4, 5, 6) and hand.hcp >= 12),
        ("3 or 4 or 5 spades 12+", lambda hand: hand.shape[0] in (3, 4, 5) and hand.hcp >= 12),
        ("15-17, 4 or 5 spades", lambda hand: hand.shape[0] in (4, 5) and 15 <= hand.hcp <= 17),
        ("singleton king of hearts", lambda hand: str(hand).split(".")[1] == "K"),
    ],
)
def test_phrases_that_invite_a_misreading(words, holds):
    assert all(holds(deal[Seat.NORTH]) for deal in Dealer(north=words).deals(200, seed=1))


@pytest.mark.parametrize("words", ["at most 3 in a major", "no void or 5-card major"])
def test_what_can_be_read_in_two_ways_is_refused(words):
    with pytest.raises(Unreadable):
        Dealer(north=words)


def test_only_failures_use_up_a_samples_patience():
    assert len(Dealer().sample(30_000, seed=1)) == 30_000
