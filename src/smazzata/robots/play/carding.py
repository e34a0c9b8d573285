"""A pair's agreements in defence: which card to lead from a holding, and how to signal."""

from typing import Literal, NamedTuple

from smazzata.cards import Card, Rank
from smazzata.robots.play.outlook import Advice, Holding, advise


class Carding(NamedTuple):
    """With `attitude` leads a low card promises an honour. With `odd` discards an odd card asks for its suit."""

    leads: Literal["fourth-best", "attitude"] = "fourth-best"
    discards: Literal["high", "odd"] = "high"

    def lead_from(self, holding: Holding, at_notrump: bool) -> Advice:
        """The agreed card, the first time that a suit is led."""
        top = holding[0]
        if len(holding) == 1:
            return advise(top, "lead.singleton")
        if len(holding) == 2:
            return advise(top, "lead.doubleton")
        if head := sequence_head(holding, at_notrump):
            return advise(head, "lead.sequence")
        if top.rank is Rank.ACE and not at_notrump:
            return advise(top, "lead.ace")
        if top.rank < Rank.TEN and (self.leads == "attitude" or at_notrump):
            return advise(holding[len(holding) > 3], "lead.nothing")
        if self.leads == "attitude":
            return advise(holding[-1], "lead.promises_honour")
        return advise(holding[3], "lead.fourth_best") if len(holding) > 3 else advise(holding[-1], "lead.low")

    def signal(self, spots: Holding, likes: bool, discarding: bool) -> Card:
        """Of small cards that the hand can spare, the one that encourages or discourages."""
        if discarding and self.discards == "odd":
            return next((card for card in reversed(spots) if card.rank % 2 == likes), spots[0])
        return spots[0] if likes else spots[-1]


STANDARD = Carding()


def sequence_head(holding: Holding, at_notrump: bool) -> Card | None:
    """The top of touching honours. Against notrump, a long suit needs a third card close behind them."""
    ranks = [card.rank for card in holding] + [0, 0]
    for at, card in enumerate(holding[:2]):
        if card.rank < Rank.TEN or ranks[at + 1] != card.rank - 1:
            continue
        if at == 1:
            return card if at_notrump or ranks[0] != Rank.ACE else None
        if not at_notrump or len(holding) < 4 or ranks[2] >= card.rank - 3 - (card.rank is Rank.ACE):
            return card
    return None
