"""Card play by simulation: imagine the hidden hands, solve each layout, and choose for the scoring in force."""

from random import Random

from smazzata.cards import Card, Rank
from smazzata.game import SeatView
from smazzata.robots.bidding.position import Systems
from smazzata.robots.play.outlook import Advice, Outlook, advise
from smazzata.robots.play.scene import agreed_now
from smazzata.robots.play.simulation import Effort, Trial, race
from smazzata.robots.play.thumb import by_thumb
from smazzata.robots.play.worlds import likely_worlds
from smazzata.words import Message

EFFORTS = {"club": Effort(16, 100_000), "expert": Effort(240, 450_000)}

# What it is worth, in overtricks, to play the card that partner can read, or that the rules of thumb choose.
_AGREED_LEAD, _AGREED_SIGNAL, _NATURAL = 0.04, 0.01, 0.015


def think(view: SeatView, effort: Effort, rng: Random, systems: Systems | None = None) -> Advice:
    outlook = Outlook(view, systems)
    natural = by_thumb(outlook)
    cards = _worth_trying(outlook, natural.card)
    if not view.trick and not outlook.declaring:
        effort = effort._replace(nodes=2 * effort.nodes)  # A defender's lead is where most tricks are lost.
    worlds = likely_worlds(outlook, effort.layouts, rng) if len(cards) > 1 and outlook.is_regular else []
    if not worlds:
        return _among_equals(outlook, natural.card, natural, rng)[0]
    trial = race(outlook, cards, worlds, effort)
    merits = [_merit(outlook, card, natural.card) for card in trial.cards] - trial.regret
    best = int(merits.argmax())
    (card, reason), is_customary = _among_equals(outlook, trial.cards[best], natural, rng)
    figures = _figures(outlook, trial, best, card)
    return Advice(card, Message("play.tested.and", reason=reason, figures=figures) if is_customary else figures)


def _worth_trying(outlook: Outlook, natural: Card) -> list[Card]:
    """One of each run of equal cards. For the opening lead, only those that players ever choose."""
    cards = {outlook.equals(card)[0]: card for card in outlook.legal}
    if outlook.rounds:
        return list(cards.values())
    leads = {natural}
    for suit in outlook.playable_suits():
        mine, agreed = outlook.mine(suit), agreed_now(outlook, suit)
        usual = agreed.card if agreed else mine[-1]
        leads.add(usual)
        if usual.rank >= Rank.TEN and len(mine) > 2:
            leads.add(mine[min(3, len(mine) - 1)])
        if mine[0].rank is Rank.ACE or (mine[0].rank >= Rank.TEN and len(outlook.equals(mine[0])) > 1):
            leads.add(mine[0])
    return [card for card in cards.values() if leads.intersection(outlook.equals(card))]


def _merit(outlook: Outlook, card: Card, natural: Card) -> float:
    """The solver sees no harm in throwing an honour that cannot win against perfect play. At the table there is."""
    agreed, equals = agreed_now(outlook, card.suit), outlook.equals(card)
    merit = _NATURAL * (natural in equals) - (card.rank + 10 * (card.suit is outlook.trump)) / 10_000
    if agreed and agreed.card in equals:
        merit += _AGREED_SIGNAL if outlook.view.trick else _AGREED_LEAD
    return merit


def _among_equals(outlook: Outlook, card: Card, natural: Advice, rng: Random) -> tuple[Advice, bool]:
    """The card of a run to play, and whether custom gives a reason for it.

    A defender plays the card that partner expects. Declarer varies, to give nothing away.
    """
    equals = [equal for equal in outlook.equals(card) if equal in outlook.legal]
    leading = not outlook.view.trick
    if outlook.seat is outlook.declarer and equals[-1].rank >= Rank.TEN and len(equals) > 1:
        chosen = rng.choice(equals)
        reason = Message(natural.reason.code, **natural.reason.fields | {"card": chosen})
        return Advice(chosen, reason), natural.card in equals
    for advice in (agreed_now(outlook, card.suit), natural)[:: 1 if leading else -1]:
        if advice and advice.card in equals:
            return advice, True
    if leading and len(equals) > 1 and equals[0].rank >= Rank.TEN:
        return advise(equals[0], "lead.sequence"), not outlook.declaring
    return advise(equals[-1], "low"), False


def _figures(outlook: Outlook, trial: Trial, index: int, card: Card) -> Message:
    tricks = trial.tricks[:, index]
    percent = round(100 * float((tricks >= outlook.tricks_needed).mean()))
    is_at_stake = outlook.tricks_needed > 0 and percent > 0
    aim = "tricks" if not is_at_stake else "makes" if outlook.declaring else "beats"
    return Message(f"play.tested.{aim}", card=card, count=len(tricks), percent=percent)
