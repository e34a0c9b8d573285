"""Card play by rules of thumb: at once, and with a reason that a beginner would be given."""

from smazzata.cards import Impossible
from smazzata.game import SeatView
from smazzata.robots.bidding.position import Systems
from smazzata.robots.play.declarer import declarers_lead
from smazzata.robots.play.defence import defenders_lead
from smazzata.robots.play.following import follow
from smazzata.robots.play.outlook import Advice, Outlook, advise


def rule_of_thumb(view: SeatView, systems: Systems | None = None) -> Advice:
    """The defenders follow the carding of their convention card's system, unless other systems are given."""
    return by_thumb(Outlook(view, systems))


def by_thumb(outlook: Outlook) -> Advice:
    if not outlook.legal:
        raise Impossible("play.not_on_turn")
    if len(outlook.legal) == 1:
        return advise(outlook.legal[0], "only_card")
    if outlook.view.trick:
        advice = follow(outlook)
    else:
        advice = declarers_lead(outlook) if outlook.declaring else defenders_lead(outlook)
    # A ruling can forbid the natural card.
    return advice if advice.card in outlook.legal else advise(min(outlook.legal), "cheapest")
