"""Card play by simulation: imagine the hidden hands, solve each layout, and choose for the scoring in force."""

from random import Random
from typing import NamedTuple

from smazzata.cards import Card, Rank
from smazzata.game import SeatView
from smazzata.robots.bidding.position import Systems
from smazzata.robots.play.outlook import Advice, Outlook, advise
from smazzata.robots.play.scene import agreed_now
from smazzata.robots.play.simulation import Trial, race
from smazzata.robots.play.thumb import by_thumb
from smazzata.robots.play.worlds import likely_worlds
from smazzata.words import Message


class Effort(NamedTuple):
    """The most layouts to solve for one card, and how many are enough to call the best cards equal."""

    layouts: int
    patience: int


EFFORTS = {"club": Effort(16, 16), "expert": Effort(160, 48)}

# What it is worth, in overtricks, to play the card that partner can read, or that the rules of thumb choose.
_AGREED_LEAD, _AGREED_SIGNAL, _NATURAL = 0.04, 0.01, 0.015


def think(view: SeatView, effort: Effort, rng: Random, systems: Systems | None = None) -> Advice:
    outlook = Outlook(view, systems)
    natural = by_thumb(outlook)
    distinct = list({outlook.equals(card)[0]: card for card in outlook.legal}.values())
    if len(distinct) == 1 or not outlook.is_regular:
        return _among_equals(outlook, natural.card, natural, rng) or natural
    worlds = likely_worlds(outlook, effort.layouts, rng)
    if not worlds:
        return natural
    trial = race(outlook, distinct, worlds, effort.patience)
    merits = [
        _merit(outlook, card, natural.card) - regret for card, regret in zip(trial.cards, trial.regret, strict=True)
    ]
    best = merits.index(max(merits))
    advice = _among_equals(outlook, trial.cards[best], natural, rng)
    card = advice.card if advice else trial.cards[best]
    figures = _figures(outlook, trial, best, card)
    return Advice(card, Message("play.tested.and", reason=advice.reason, figures=figures) if advice else figures)


def _merit(outlook: Outlook, card: Card, natural: Card) -> float:
    """The solver sees no harm in throwing an honour that cannot win against perfect play. At the table there is."""
    agreed, equals = agreed_now(outlook, card.suit), outlook.equals(card)
    merit = _NATURAL * (natural in equals) - (card.rank + 10 * (card.suit is outlook.trump)) / 10_000
    if agreed and agreed.card in equals:
        merit += _AGREED_SIGNAL if outlook.view.trick else _AGREED_LEAD
    return merit


def _among_equals(outlook: Outlook, card: Card, natural: Advice, rng: Random) -> Advice | None:
    """A defender plays the card that partner expects. Declarer varies, to give nothing away."""
    equals = [equal for equal in outlook.equals(card) if equal in outlook.legal]
    if outlook.seat is outlook.declarer and len(equals) > 1 and card.rank >= Rank.TEN and outlook.view.trick:
        chosen = rng.choice(equals)
        return (
            Advice(chosen, Message(natural.reason.code, **natural.reason.fields | {"card": chosen}))
            if natural.card in equals
            else None
        )
    if natural.card in equals:
        return natural
    agreed = agreed_now(outlook, card.suit)
    if agreed and agreed.card in equals:
        return agreed
    if not outlook.view.trick and len(equals) > 1 and equals[0].rank >= Rank.TEN:
        return advise(equals[0], "lead.sequence")
    return None


def _figures(outlook: Outlook, trial: Trial, index: int, card: Card) -> Message:
    tricks = trial.tricks[:, index]
    percent = round(100 * float((tricks >= outlook.tricks_needed).mean()))
    is_at_stake = outlook.tricks_needed > 0 and percent > 0
    aim = "tricks" if not is_at_stake else "makes" if outlook.declaring else "beats"
    return Message(f"play.tested.{aim}", card=card, count=len(tricks), percent=percent)
