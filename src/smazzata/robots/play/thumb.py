"""Card play by rules of thumb: at once, and with a reason that a beginner would be given."""

from smazzata.cards import Card, Impossible
from smazzata.game import SeatView
from smazzata.robots.play.carding import STANDARD, Carding
from smazzata.robots.play.declarer import declarers_lead
from smazzata.robots.play.defence import defenders_lead
from smazzata.robots.play.following import follow
from smazzata.robots.play.outlook import Advice, Outlook, advise


def choose_card(view: SeatView, carding: Carding = STANDARD) -> Card:
    return rule_of_thumb(view, carding).card


def rule_of_thumb(view: SeatView, carding: Carding = STANDARD) -> Advice:
    outlook = Outlook(view)
    if not outlook.legal:
        raise Impossible("play.not_on_turn")
    if len(outlook.legal) == 1:
        return advise(outlook.legal[0], "only_card")
    if view.trick:
        advice = follow(outlook, carding)
    else:
        advice = declarers_lead(outlook) if outlook.declaring else defenders_lead(outlook, carding)
    # A ruling can forbid the natural card.
    return advice if advice.card in outlook.legal else advise(min(outlook.legal), "cheapest")
