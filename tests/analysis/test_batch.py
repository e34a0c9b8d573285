import itertools
import multiprocessing
import random
from concurrent.futures import ProcessPoolExecutor

import pytest

from smazzata import Deal
from smazzata.analysis import Stop, Stopped, card_values, card_values_all, solve, solve_all
from tests.analysis.endings import random_ending


def endings(count):
    rng = random.Random(5)
    return [random_ending(rng, rng.randint(1, 8)) for _ in range(count)]


def test_answers_come_in_the_order_of_the_questions():
    assert list(card_values_all(endings(300), threads=4)) == [card_values(ending) for ending in endings(300)]


def test_any_executor_will_do():
    layouts = [random_ending(random.Random(seed), 6, mid_trick=False).layout for seed in range(40)]
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as processes:
        assert list(solve_all(layouts, processes)) == [solve(layout) for layout in layouts]


def test_an_endless_supply_is_read_only_a_little_ahead():
    seeds = itertools.count()
    tables = solve_all(map(Deal.random, seeds), threads=2)
    assert next(tables) == solve(Deal.random(0))
    tables.close()
    assert next(seeds) <= 65


def test_a_batch_can_be_stopped():
    stop = Stop()
    tables = solve_all(map(Deal.random, itertools.count()), stop=stop)
    next(tables)
    stop.set()
    with pytest.raises(Stopped):
        next(tables)


def test_a_bad_question_raises_in_its_turn():
    tables = solve_all([Deal.random(0), "no deal"])
    next(tables)
    with pytest.raises(TypeError):
        next(tables)
