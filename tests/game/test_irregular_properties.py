"""Random irregular actions and random decisions, thrown at games."""

import pickle
import random
from contextlib import suppress

import pytest

from smazzata import Board, Call, Conditions, Deal, Game, Hand, Scoring, SmazzataError, Strain
from smazzata.cards import BIDS, DOUBLE, PACK, PASS, REDOUBLE, SEATS
from smazzata.game import Played
from smazzata.words import LANGUAGES
from tests.support import random_action

SEEDS = range(100)


def any_call(rng):
    return rng.choice([PASS, PASS, PASS, DOUBLE, REDOUBLE, *rng.sample(BIDS[:15], 4), Call(8, Strain.CLUBS)])


def mishap(game, rng):
    """Anything at all, by anybody. It may well be refused."""
    seat, other = rng.sample(SEATS, 2)
    due = game.turn or seat

    def card(owner):
        return rng.choice(tuple(game.hand(owner)) or PACK)

    def action(owner):
        return card(owner) if rng.random() < (0.95 if game.contract else 0.03) else any_call(rng)

    left = 13 - len(game.finished_tricks)
    choices = [
        (10, lambda: game.record(due, action(due))),
        (10, lambda: game.record(seat, action(seat))),
        (8, lambda: game.call_director(rng.choice([None, seat]))),
        (1, lambda: game.expose(seat, card(seat), deliberate=rng.random() < 0.2)),
        (1, lambda: game.play_together(due, card(due), card(due), both_seen=rng.random() < 0.6)),
        (1, lambda: game.change_call(seat, any_call(rng))),
        (1, lambda: game.change_dummys_card(card(game.dummy or seat))),
        (1, lambda: game.lead_face_down(card(due))),
        (1, lambda: game.ask_revoke(seat, other)),
        (1, lambda: game.contest_claim(seat)),
        (0.5, lambda: game.mislead(seat, other)),
        (0.5, lambda: game.misinformed(seat)),
        (0.4, lambda: game.claim(seat, rng.randint(0, left))),
        (0.4, lambda: game.alert(seat, "strong")),
        (0.3, lambda: game.undo(seat)),
        (0.2, lambda: game.reserve_rights(seat, other)),
        (0.5, lambda: game.dummy_looks()),
        (1, lambda: game.dummy_warns()),
        (0.2, lambda: game.dummy_suggests()),
        (0.2, lambda: game.deceived(seat, other)),
        (0.2, lambda: game.dummy_objects()),
        (0.5, lambda: game.next_deal()),
    ]
    with suppress(SmazzataError):
        return rng.choices([act for _, act in choices], [weight for weight, _ in choices])[0]()
    return game


def onward(game, rng):
    """A lawful step, of which there must always be one."""
    if game.pending:
        return game.decide(rng.choice(game.pending.options))
    if game.claimed:
        return game.answer_claim(rng.choice(game.claimed.awaiting), rng.random() < 0.7)
    return game.apply(random_action(game, rng))


def story(seed):
    """Every state of one disorderly game, to its end, with a few more mishaps when it is over."""
    rng = random.Random(seed)
    scoring = Scoring.RUBBER if seed % 5 == 0 else Scoring.IMPS
    game = Game.start(Board(rng.randint(1, 16), Deal.random(rng)), Conditions(scoring))
    rate, afterthoughts = rng.choice([0.1, 0.3, 0.5]), 4
    for step in range(1500):
        yield game
        if game.is_over and not game.pending:
            if not afterthoughts:
                return
            game, afterthoughts = mishap(game, rng), afterthoughts - 1
        else:
            game = mishap(game, rng) if step < 250 and rng.random() < rate else onward(game, rng)
    raise AssertionError("the game does not end")


def cards_of(game):
    extra = (made for seat in SEATS for made in game.view(seat).extra_cards if made.seat is seat)
    on_table = (*game.view(None).played, *extra)
    return [*(Played(seat, card) for seat in SEATS for card in game.hand(seat)), *on_table]


def words_of(game):
    question = game.pending
    options = [message for option in question.options for message in option[1:]] if question else []
    return [*options, *([question.text] if question else []), *(clause.message for clause in game.rulings[-6:])]


@pytest.mark.parametrize("seed", SEEDS)
def test_every_game_keeps_its_cards_ends_is_scored_and_replays(seed):
    for game in story(seed):
        cards = cards_of(game)
        assert len(cards) == len({made.card for made in cards}) == 52
        assert all(made.card in game.board.deal[made.seat] for made in cards)
        assert 0 <= game.tricks <= 13
        if question := game.pending:
            assert question.options
            assert not game.legal_actions()
            assert game.is_over or not question.needs_cards
            assert all(message.text(language) for message in words_of(game) for language in LANGUAGES)
    assert isinstance(game.score_ns, int)
    said = (*game.rulings, *game.irregularities)
    assert all(one.message.text(language) for one in said for language in LANGUAGES)
    again = pickle.loads(pickle.dumps(game))
    assert [again.view(seat) for seat in SEATS] == [game.view(seat) for seat in SEATS]
    assert again.irregularities == game.irregularities


def twin_of(game, seat, rng):
    """The same log on a deal in which the cards that `seat` has not seen are dealt again."""
    view = game.view(seat)
    seen = {part for event in game.log for part in _cards_named(event)}
    seen |= {made.card for made in (*view.played, *view.withdrawn) if isinstance(made, Played)}
    hidden = [owner for owner in SEATS if view.hands[owner.index] is None]
    unseen = {owner: [card for card in game.board.deal[owner] if card not in seen] for owner in hidden}
    pool = [card for cards in unseen.values() for card in cards]
    rng.shuffle(pool)
    hands = list(game.board.deal)
    for owner, cards in unseen.items():
        hands[owner.index] = hands[owner.index] - Hand.of(cards) | Hand.of(pool.pop() for _ in cards)
    board = Board(game.board.number, Deal(tuple(hands)))
    return Game.replay(board, game.log, game.conditions)


def _cards_named(event):
    parts = getattr(event, "details", None) or [getattr(event, "card", None)]
    return [card for part in parts for card in (part if isinstance(part, tuple) else [part]) if card in PACK]


@pytest.mark.parametrize("seed", range(60))
def test_unnoticed_mishaps_and_a_seats_own_call_for_the_director_tell_it_nothing(seed):
    """The twin's hidden hands revoke where the real ones do not, and the other way round."""
    rng = random.Random(seed)
    game, seat = Game.start(Board(1, Deal.random(rng))), rng.choice(SEATS)
    for call in ["1NT", "P", "P", "P"]:
        game = game.apply(Call.parse(call))
    for _ in range(rng.randint(2, 40)):
        owner = game.turn if rng.random() < 0.95 else rng.choice(SEATS)
        slip = owner is not game.turn or rng.random() < 0.15
        game = game.record(owner, rng.choice(tuple(game.hand(owner)) if slip else game.legal_actions()))
    twin = twin_of(game, seat, rng)
    assert twin.view(seat) == game.view(seat)
    if game.view(seat).may_call_director:
        called, twin_called = game.call_director(seat).view(seat), twin.call_director(seat).view(seat)
        assert twin_called.rulings == called.rulings


@pytest.mark.parametrize("seed", range(40))
def test_no_view_names_a_card_that_has_not_been_shown(seed):
    for game in story(seed):
        if game.is_over:
            return
        shown = {card for event in game.log if type(event).__name__ != "LedFaceDown" for card in _cards_named(event)}
        decided = "".join(str(event.details) for event in game.log if getattr(event, "what", "") == "decide")
        for seat in SEATS if game.pending else ():
            view = game.view(seat)
            hidden = [card for owner in SEATS if view.hands[owner.index] is None for card in game.hand(owner)]
            text = repr((view.pending, view.rulings, view.penalty_cards, view.restrictions, view.exposed))
            secrets = [card for card in hidden if card not in shown and str(card) not in decided]
            assert not [card for card in secrets if f"'{card}'" in text or f":{card}" in text]
