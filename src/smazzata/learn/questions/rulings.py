"""Questions on irregularities. They make up the facts, and the Laws rule on them."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from smazzata import laws
from smazzata.cards import PACK, SEATS, SUITS, Card, Seat, cards_in
from smazzata.game import Played
from smazzata.game.play import Play
from smazzata.learn.questions.question import Choice, Exhibit, Question, choices, in_order, mistake, under_law
from smazzata.learn.questions.scenes import some_play, turn_of
from smazzata.words import Message


class Revoked(NamedTuple):
    """A deal played to its end, in which `offender` revoked at the trick with the index `at`."""

    play: Play
    offender: Seat
    at: int

    @property
    def won_later(self) -> int:
        return sum(trick.winner.side is self.offender.side for trick in self.play.tricks[self.at + 1 :])

    @property
    def role(self) -> str:
        declarer = self.play.declaration.declarer
        return {declarer: "declarer", declarer.partner: "dummy"}.get(self.offender, "defender")

    @property
    def trick_went_to(self) -> str:
        winner = self.play.tricks[self.at].winner
        return {self.offender: "offender", self.offender.partner: "partner"}.get(winner, "opponents")

    def ruling(self) -> laws.Ruling:
        facts = {"revoker.1": self.role, "revoke_trick.1": self.trick_went_to, "still_short": "no"}
        later = {"won_later.1": "yes" if self.won_later else "no"}
        return laws.rule("revoke", {"revoke_stage": "established", **facts, **later})


def some_revoke(rng: Random) -> Revoked | None:
    """Often a ruff, which is how most revokes come to matter."""
    play = some_play(rng, 4 * rng.randint(6, 10) + rng.randint(1, 3))
    offender, index = turn_of(play), len(play.tricks)
    wrong = cards_in(play.hand(offender).bits & ~play.playable)
    if not wrong:
        return None
    ruffs = [card for card in wrong if card.suit is play.declaration.trump]
    play = play.after(Played(offender, rng.choice(ruffs if ruffs and rng.random() < 0.8 else wrong)))
    while play.turn:
        play = play.after(Played(play.turn, rng.choice(cards_in(play.playable))))
    return Revoked(play, offender, index)


def tricks_moved(ruling: laws.Ruling) -> int:
    return sum(abs(int(order.value)) for order in ruling.orders if order.remedy is laws.Remedy.TRANSFER)


def revoke(rng: Random) -> Question | None:
    scene = some_revoke(rng)
    if scene is None or (scene.role == "dummy" and rng.random() < 0.6):
        return None
    (contract, declarer, _, _), (trick, winner) = scene.play.declaration, scene.play.tricks[scene.at]
    ruling, seat = scene.ruling(), scene.offender

    def label(count: int) -> Message:
        return Message("quiz.choice.tricks", count=count) if count else Message("quiz.choice.no_tricks")

    slips = (
        mistake(label(0), "revoke_is_free"),
        mistake(label(1), "always_one"),
        mistake(label(2), "always_two"),
        mistake(label(3), "never_three"),
    )
    later = "later" if scene.won_later else "nothing_later"
    lines = (
        Message("quiz.line.declarer", seat=declarer, dummy=declarer.partner),
        Message("quiz.line.revoked", number=scene.at + 1, seat=seat, suit=trick[0].card.suit, winner=winner),
        Message(f"quiz.line.{later}", side=seat.side, count=scene.won_later),
    )
    listed = in_order([slip.label for slip in slips], label(tricks_moved(ruling)), slips)
    reasons = tuple(under_law(message, law) for law, message in ruling.clauses if not law.startswith("64C"))
    return Question(Message("quiz.ask.revoke"), Exhibit(contract=contract, trick=trick, lines=lines), listed, reasons)


def _situation(rng: Random, offender: Seat, declarer: Seat, card: Card) -> tuple[str, str, dict[str, str]]:
    """What happened, the law that deals with it, and the facts that it asks for."""
    cast = {"offender": str(offender), "declarer": str(declarer)}
    lead = cast | {"since_lead": "nothing", "suit_faced": f"suits:{card.suit}"}
    opening = "opening_lead", "lead_out_of_turn", lead | {"lead_trick": "opening"}
    later = "later_lead", "lead_out_of_turn", lead | {"lead_trick": "later"}
    return rng.choice(
        (opening, opening, later, ("penalty_card", "lead_options", cast | {"penalty_suits": f"suits:{card.suit}"}))
    )


def options(rng: Random) -> Question:
    declarer, card = rng.choice(SEATS), rng.choice(PACK)
    offender = declarer.rho
    what, topic, facts = _situation(rng, offender, declarer, card)
    offered = laws.rule(topic, facts).question
    assert offered is not None
    cast = {"declarer": declarer, "offender": offender, "partner": offender.partner, "card": card}

    def label(option: str) -> Message:
        kind, _, suit = option.partition(":")
        return Message(f"quiz.option.{kind}", **cast, suit=suit)

    real = {label(option.id): option.follows for option in rng.sample(offered.options, len(offered.options))}
    imagined = [mistake(label(option), why) for option, why in _imagined(rng, what, card)]
    rng.shuffle(imagined)
    exhibit = Exhibit(lines=(Message(f"quiz.line.{what}", **cast),))
    every = Message("quiz.reason.options", options=[_named(option.kind) for option in offered.options])
    if len(real) > 2 and rng.random() < 0.5:
        right, why, _ = imagined[0]
        listed = choices(rng, right, (Choice(allowed, Message("quiz.mistake.is_an_option")) for allowed in real))
        reasons = (*filter(None, [why]), under_law(every, offered.law))
        return Question(Message("quiz.ask.not_an_option", seat=declarer), exhibit, listed, reasons)
    right, follows = next(iter(real.items()))
    prompt = Message("quiz.ask.an_option", seat=declarer)
    return Question(prompt, exhibit, choices(rng, right, imagined), (under_law(every, offered.law), follows))


def _named(kind: str) -> Message:
    return Message(f"quiz.option_name.{kind}")


def _imagined(rng: Random, what: str, card: Card) -> Iterator[tuple[str, str]]:
    """The options that players believe they have, each with the reason that they do not."""
    yield f"require:{rng.choice([suit for suit in SUITS if suit is not card.suit])}", "only_that_suit"
    yield "take_a_trick", "no_penalty_trick"
    yield rng.choice((("consult", "chooses_alone"), ("redeal", "no_redeal")))
    yield ("name_the_card", "suit_not_card") if what != "later_lead" else ("spread", "dummy_is_down")
