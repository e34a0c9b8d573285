"""What players may know and must be told (Laws 16, 20, 21, 47E2, 73 and 75)."""

from smazzata.cards import Seat
from smazzata.laws.adjusting import redress, review_later, used_information
from smazzata.laws.case import Case, Kind, Remedy


def unauthorized_information(case: Case) -> None:
    """Laws 16B and 73C: a hesitation, a remark, a question or an alert by partner."""
    offender = case.offender("16B", "informer")
    if not case.judges("information_passed", "16B1"):
        case.say("16B1", "no_information")
    elif not case.holds("play_over", "16B3"):
        case.say("73C1", "avoid_advantage")
        review_later(case, "16B", offender)
    elif used_information(case, "16B1"):
        if case.judges("damaged", "16B3", needs_cards=True):
            redress(case, "16B3")
        else:
            case.say("16B3", "result_stands")
        case.say("73C2", "may_penalize")


def misleading_manner(case: Case) -> None:
    """Laws 73D and 73E2: an opponent drew a false inference from a hesitation or a remark."""
    if case.judges("bridge_reason", "73E2", needs_cards=True) or not case.judges("could_benefit", "73E2"):
        case.say("73D1", "own_risk")
    elif case.judges("damaged", "73E2", needs_cards=True, adjustable=True):
        redress(case, "73E2")
    else:
        case.say("73E2", "result_stands")


def extraneous_information(case: Case) -> None:
    """Law 16D: something overheard, or seen by accident."""
    if not case.judges("interferes", "16D2"):
        case.say("16D2", "play_normally")
        return
    started = case.holds("call_made", "16D3")
    remedies = ("play", "adjust") if started else ("reseat", "redeal", "play", "adjust")
    remedy = case.ask("extraneous", "16D3" if started else "16D2", remedies, Kind.JUDGEMENT)
    case.say(f"16D2{'abcd'[('reseat', 'redeal', 'play', 'adjust').index(remedy)]}", f"extraneous_{remedy}")
    if remedy in ("play", "adjust"):
        case.refer("adjusted_score")


def wrong_explanation(case: Case) -> None:
    """Laws 20F, 21, 47E2 and 75. A missing alert is a wrong explanation."""
    player = case.seat("player", "21B", asked_as="misinformed")
    causes = ("explanation", "no_agreement", "call", "misunderstood")
    cause = case.ask("mistake", "75", causes, Kind.JUDGEMENT)
    if cause == "misunderstood":
        case.say("21A", "own_misunderstanding")
        return
    if cause == "call":
        case.say("75C", "mistaken_call")
        case.say("75A", "explanation_is_unauthorized")
        return
    case.say("75B1" if cause == "explanation" else "75D2", "misinformation")
    case.say("20F5", "when_to_correct")
    time = case.ask("explanation_time", "21B1", ("call", "play", "too_late", "over"))
    if time == "over":
        if case.judges("damaged", "75D3", needs_cards=True, adjustable=True):
            case.say("75D3", "with_right_explanation")
            redress(case, "21B3")
        else:
            case.say("21B3", "result_stands")
        return
    face_down = case.facts.get("lead_face_down") == "yes"
    if time == "too_late":
        case.say("21B3", "too_late_to_change")
    elif not case.judges("influenced", "21B1a" if time == "call" else "47E2a"):
        case.say("21B1a" if time == "call" else "47E2a", "not_influenced")
    elif time == "call" and case.offers(player, "change_call", "21B1a", ("keep", "withdraw")) == "withdraw":
        case.say("21B1a", "call_again")
        case.say("21B2", "lho_may_change", lho=player.lho)
        case.order(Remedy.CANCEL)
    elif time == "play" or face_down:
        _retract_card(case, player, face_down)
    review_later(case, "47E2" if time == "play" else "21B3", player.lho)


def _retract_card(case: Case, player: Seat, face_down: bool) -> None:
    if case.offers(player, "change_card", "47E2a", ("keep", "withdraw")) == "withdraw":
        case.say("47E2a", "play_again")
        case.order(Remedy.RETRACT_LEAD if face_down else Remedy.TAKE_BACK)
