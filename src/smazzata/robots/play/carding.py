"""A pair's agreements in defence: which card to lead from a holding, and how to signal."""

from typing import Literal

from smazzata.cards import Card, Rank
from smazzata.robots.bidding.system import Carding
from smazzata.robots.play.outlook import Holding

Cue = Literal["lead", "attitude", "count", "discard"]
"""The first time that a suit is played, a defender's card in it says something. These are the occasions."""


def agreed_card(holding: Holding, cue: Cue, carding: Carding, at_notrump: bool) -> tuple[Card, str] | None:
    """The card that the agreements call for, and the name of what it says. None where there is nothing to spare."""
    if cue == "lead":
        return _lead(holding, carding, at_notrump)
    spots = tuple(card for card in holding if card.rank <= Rank.NINE)
    if len(spots) < 2:
        return None
    # The best card of a long holding may yet take a trick.
    high, low = spots[len(holding) > 2 and len(spots) > 2 and spots[0].rank >= Rank.EIGHT], spots[-1]
    method = carding.discards if cue == "discard" else carding.signals
    if cue == "count":
        positive, says = len(holding) % 2 == 0, ("odd", "even")
    else:
        positive, says = holding[0].rank >= Rank.QUEEN + (cue == "discard"), ("discourage", "encourage")
    if method == "odd-encourages":
        fitting = [card for card in spots if card.rank % 2 == positive]
        return (fitting[-1], says[positive]) if fitting else None
    return high if positive == (method == "high-encourages") else low, says[positive]


def _lead(holding: Holding, carding: Carding, at_notrump: bool) -> tuple[Card, str]:
    top, low_promises_honour = holding[0], carding.leads == "low-promises-honour"
    if len(holding) < 3:
        return top, "lead.singleton" if len(holding) == 1 else "lead.doubleton"
    if head := sequence_head(holding, at_notrump):
        return head, "lead.sequence"
    if top.rank is Rank.ACE and not at_notrump:
        return top, "lead.ace"
    if top.rank < Rank.TEN and (low_promises_honour or at_notrump):
        return holding[len(holding) > 3], "lead.nothing"
    if low_promises_honour:
        return holding[-1], "lead.promises_honour"
    return (holding[3], "lead.fourth_best") if len(holding) > 3 else (holding[-1], "lead.low")


def sequence_head(holding: Holding, at_notrump: bool) -> Card | None:
    """The top of touching honours. Against notrump, a long suit needs a third card close behind them."""
    ranks = [*(card.rank for card in holding), 0, 0]
    for at, card in enumerate(holding[:2]):
        if card.rank < Rank.TEN or ranks[at + 1] != card.rank - 1:
            continue
        if at == 1:
            return card if at_notrump or ranks[0] != Rank.ACE else None
        if not at_notrump or len(holding) < 4 or ranks[2] >= card.rank - 3 - (card.rank is Rank.ACE):
            return card
    return None
