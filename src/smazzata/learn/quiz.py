"""Quizzes. A seed fixes the questions, so that a link gives a whole class the same ones."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random

from smazzata.cards import Impossible
from smazzata.learn.questions import auctions, rulings, scores, tricks
from smazzata.learn.questions.question import Question

MAX_QUESTIONS = 100
MOST_MISSES = 3

Maker = Callable[[Random], Question | None]


def _makers(system: str) -> dict[str, Maker]:
    return {
        "legal_call": auctions.legal_call,
        "auction_over": auctions.auction_over,
        "declarer": auctions.declarer,
        "leader": tricks.leader,
        "trick_winner": tricks.trick_winner,
        "playable": tricks.playable,
        "score": scores.score,
        "vulnerable": scores.vulnerable,
        "revoke": rulings.revoke,
        "options": rulings.options,
        "rubber": scores.rubber,
        "matchpoints": scores.matchpoints,
        "bid": partial(auctions.bid, system=system),
    }


TOPICS = tuple(_makers(""))


def question(topic: str, seed: int | str, system: str = "two-over-one") -> Question:
    """`system` is the one by which "what would you bid?" is answered."""
    _check_topics([topic])
    make, rng = _makers(system)[topic], Random(f"{topic} {seed}")
    while (made := make(rng)) is None:
        pass
    return made._replace(topic=topic)


def quiz(
    seed: int | str,
    count: int = 8,
    topics: Sequence[str] = TOPICS,
    missed: Mapping[str, int] | None = None,
    system: str = "two-over-one",
) -> list[Question]:
    """Topics are drawn like cards from a pack, which has one more of a topic for each time that it was `missed`."""
    missed = missed or {}
    _check_topics([*topics, *missed])
    if not 1 <= count <= MAX_QUESTIONS or not topics:
        raise Impossible("quiz.error.count", limit=MAX_QUESTIONS)
    pack = [topic for topic in topics for _ in range(1 + max(0, min(missed.get(topic, 0), MOST_MISSES)))]
    rng, drawn = Random(f"quiz {seed}"), list[str]()
    while len(drawn) < count:
        drawn += rng.sample(pack, len(pack))
    questions: list[Question] = []
    for topic in drawn[:count]:
        while (made := question(topic, rng.getrandbits(64), system))[:2] in [asked[:2] for asked in questions[-20:]]:
            pass
        questions.append(made)
    return questions


def _check_topics(topics: Sequence[str]) -> None:
    for topic in topics:
        if topic not in TOPICS:
            raise Impossible("quiz.error.topic", text=topic[:40], known=TOPICS)
