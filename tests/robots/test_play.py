import random
from contextlib import suppress
from dataclasses import replace

import pytest

from smazzata import Board, Card, Conditions, ConventionCard, Deal, Game, Hand, Scoring, Seat, SmazzataError, Suit
from smazzata.cards import SEATS
from smazzata.robots import LEVELS, Robot
from smazzata.robots.play.outlook import Outlook
from smazzata.robots.play.stakes import regrets
from smazzata.robots.play.worlds import likely_worlds
from tests.support import game_after

FINESSE = Deal.parse("N:AQ5.432.5432.432 876.JT98.876.765 432.AKQ.AKQ.AKQJ KJT9.765.JT9.T98")
STRONG_WEST = Deal.parse("N:T93.K854.J62.Q74 764.T92.T954.T83 A82.A73.K87.KJ95 KQJ5.QJ6.AQ3.A62")


def bid_and_played(seed, cards):
    """By the quick robots."""
    rng, robot = random.Random(seed), Robot(seed=seed, level="quick")
    game = Game.start(Board(rng.randint(1, 16), Deal.random(rng)))
    while not game.is_over and (not game.contract or len(game.view(None).played) < cards):
        game = game.apply(robot.choose(game.view(game.actor)))
    return game if game.contract else bid_and_played(seed + 1000, cards)


def redealt(game, rng):
    """The same calls and cards, with all that the player on turn cannot see dealt again."""
    view = game.view(game.actor)
    hidden = [seat for seat in SEATS if view.hands[seat.index] is None]
    hands = list(game.board.deal)
    for _ in range(60):
        one, other = rng.sample(hidden, 2)
        pair = Hand.of(
            rng.choice([card for card in hands[seat.index] if card not in played(view)]) for seat in (one, other)
        )
        trial = [
            hand - pair | pair - hand if seat in (one, other) else hand for seat, hand in zip(SEATS, hands, strict=True)
        ]
        with suppress(SmazzataError):  # It may give a card to a player who has shown out.
            if Game.replay(Board(game.board.number, Deal(tuple(trial))), game.log).view(game.actor) == view:
                hands = trial
    return Game.replay(Board(game.board.number, Deal(tuple(hands))), game.log)


def played(view):
    return [made.card for made in view.played]


def imagined(game, seat):
    return [Hand(world[seat.index]) for world in likely_worlds(Outlook(game.view(game.actor)), 300, random.Random(1))]


def share(hands, test):
    return sum(map(test, hands)) / len(hands)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("cards", [0, 6, 13, 20, 27, 36])
def test_redealing_the_unseen_cards_never_changes_a_choice(level, cards):
    game = bid_and_played(cards, cards)
    twin = redealt(game, random.Random(cards))
    assert twin.board.deal != game.board.deal
    hint = Robot(seed=5, level=level).hint(game.view(game.actor))
    assert Robot(seed=5, level=level).hint(twin.view(twin.actor)) == hint
    assert hint.action in game.legal_actions()
    assert hint.reason.text("it") != hint.reason.text("en")


def test_imagined_hands_keep_every_card_seen_and_every_void_shown():
    game = bid_and_played(3, 37)
    view = game.view(game.actor)
    for world in likely_worlds(Outlook(view), 40, random.Random(1)):
        twin = Game.replay(Board(game.board.number, Deal(tuple(map(Hand, world)))), game.log)
        assert twin.view(game.actor) == view


def test_imagined_hands_fit_the_auction():
    hands = imagined(game_after("P 1NT P P P"), Seat.EAST)
    assert share(hands, lambda hand: 14 <= hand.hcp <= 18 and min(hand.shape) >= 2) > 0.85


def test_an_auction_that_cannot_be_true_is_set_aside():
    """North has 16 points and dummy 13, which leaves West 11 at most for a 2NT opening."""
    deal = Deal.parse("N:AKQ743.QJ62.A2.6 J85.K975.KQ6.AJ3 T92.T4.JT54.9742 6.A83.9873.KQT85")
    hands = imagined(game_after("P P P 2NT P P P", "S4 S5 S9 S6 S2 C5", deal), Seat.WEST)
    assert len(set(hands)) > 100
    assert all(hand.length(Suit.SPADES) == 1 for hand in hands)


def test_the_lead_of_a_queen_suggests_the_jack():
    hands = imagined(game_after("P P 1NT P P P", "HQ", STRONG_WEST), Seat.WEST)
    assert share(hands, lambda hand: Card.parse("HJ") in hand) > 0.8


def test_partners_signal_is_read():
    def holds_the_ace(signal):
        deal = Deal.parse("N:T93.K854.J62.Q74 872.T92.T954.T83 A64.A73.K87.KJ95 KQJ5.QJ6.AQ3.A62")
        game = game_after("P P 1NT P P P", f"SK S3 {signal} S4", deal)
        return share(imagined(game, Seat.EAST), lambda hand: Card.parse("SA") in hand)

    assert holds_the_ace("S8") > 2 * holds_the_ace("S2")


@pytest.mark.parametrize(("system", "lead"), [("sayc", "S4"), ("quinta-nobile", "S2")])
def test_the_lead_follows_the_convention_card(system, lead):
    deal = Deal.parse("N:T9.KQ85.AJ62.Q74 J65.T92.T954.JT3 A73.AJ7.KQ8.K985 KQ842.643.73.A62")
    conditions = Conditions(cards=(ConventionCard(system),) * 2)
    game = Game.replay(Board(1, deal), game_after("P P 1NT P 3NT P P P", deal=deal).log, conditions)
    assert str(Robot(system, level="quick").choose(game.view(Seat.WEST))) == lead


def test_declarer_takes_the_finesse_that_the_slam_needs():
    game = game_after("P P 6NT P P P", "DJ D2 D6 DA S2 S9", FINESSE)
    hint = Robot(seed=1).hint(game.view(Seat.SOUTH))
    assert str(hint.action) == "SQ"
    assert "Finesse with ♠Q" in hint.reason.text("en")


def test_no_honour_is_thrown_when_every_card_comes_to_the_same():
    """Dummy's ace and queen lie over West's king, so the solver would as soon play it as the nine."""
    game = game_after("P P 3NT P P P", "DJ D2 D6 DA S2", FINESSE)
    assert {str(Robot(seed=seed, level="club").choose(game.view(Seat.WEST))) for seed in range(5)} == {"S9"}


def test_the_scoring_sets_what_the_contract_is_worth_against_an_overtrick():
    def contract_in_overtricks(scoring, part_score=0):
        view = game_after("P P 2NT P P P", "DJ", FINESSE).view(Seat.SOUTH)
        loss = regrets(Outlook(replace(view, conditions=Conditions(scoring, (part_score, 0)))))
        return loss[8, 7] / loss[9, 8]

    assert contract_in_overtricks(Scoring.MATCHPOINTS) < contract_in_overtricks(Scoring.IMPS)
    assert contract_in_overtricks(Scoring.RUBBER, 40) > 2 * contract_in_overtricks(Scoring.RUBBER)


def test_a_robot_claims_only_when_the_rest_is_certain():
    robot = Robot(seed=1)
    game = game_after("P P 3NT P P P", "DJ D2 D6 DA", FINESSE)
    assert robot.claims(game.view(Seat.SOUTH)) is None
    solid = Deal.parse("N:AKQ.432.5432.432 876.JT98.876.765 432.AKQ.AKQ.AKQJ JT95.765.JT9.T98")
    game = game_after("P P 3NT P P P", "DJ D2 D6 DA", solid)
    assert robot.claims(game.view(Seat.SOUTH)) == 12
    assert robot.claims(game.view(Seat.WEST)) is None
    assert robot.choose(game.view(Seat.SOUTH)) in game.legal_actions()


def test_a_claim_that_must_first_lose_a_trick_is_agreed_if_it_needs_no_guess():
    deal = Deal.parse("N:KQJ.432.5432.432 876.JT98.876.765 432.AKQ.AKQ.AKQJ AT95.765.JT9.T98")
    game = game_after("P P 3NT P P P", "DJ D2 D6 DA HA H5 H2 H8 HK H6 H3 H9 CA C8 C2 C5 CK C9 C3 C6", deal)
    assert Robot().agrees_to_claim(game.claim(Seat.SOUTH, 7).view(Seat.WEST))
    assert not Robot().agrees_to_claim(game.claim(Seat.SOUTH, 8).view(Seat.WEST))


@pytest.mark.parametrize("seed", range(12))
def test_what_one_robot_claims_the_others_agree_to(seed):
    robot, game = Robot(seed=seed, level="quick"), bid_and_played(seed, 4)
    while not game.is_over and (tricks := robot.claims(game.view(game.actor))) is None:
        game = game.apply(robot.choose(game.view(game.actor)))
    if not game.is_over:
        game = game.claim(game.actor, tricks)
        assert all(Robot().agrees_to_claim(game.view(seat)) for seat in game.claimed.awaiting)


def mishap(game, rng):
    seat = rng.choice([game.turn, game.turn, *SEATS])
    cards = rng.choices(list(game.hand(seat)) or [Card(Suit.SPADES, 2)], k=2)
    with suppress(SmazzataError):
        return rng.choice(
            [
                lambda: game.record(seat, cards[0]),
                lambda: game.record(seat, cards[0]).call_director(),
                lambda: game.expose(seat, cards[0]).call_director(),
                lambda: game.play_together(seat, *cards),
                lambda: game.claim(seat, 1),
            ]
        )()
    return game


@pytest.mark.parametrize("seed", range(40))
def test_robots_play_on_after_any_irregularity(seed):
    rng, game = random.Random(seed), bid_and_played(seed, 0)
    while not game.is_over:
        robot = Robot(seed=seed, level="club" if len(game.finished_tricks) > 2 and rng.random() < 0.3 else "quick")
        if game.pending:
            game = game.decide(rng.choice(game.pending.options))
        elif game.claimed:
            seat = game.claimed.awaiting[0]
            game = game.answer_claim(seat, Robot(level="quick").agrees_to_claim(game.view(seat)) and rng.random() < 0.1)
        elif rng.random() < 0.15:
            game = mishap(game, rng)
        else:
            view = game.view(game.actor)
            assert robot.claims(view) in (None, *range(14))
            hint = robot.hint(view)
            assert hint.action in view.legal_actions
            assert hint.reason.text("it")
            game = game.apply(hint.action)
