"""Claims and concessions (Laws 68 to 71)."""

from smazzata.cards import Seat
from smazzata.laws.adjusting import award_tricks
from smazzata.laws.case import Case, Kind, Remedy


def claim(case: Case) -> None:
    claimer = case.offender("68", "claimer")
    stage = case.ask("claim_stage", "68", ("doubted", "partner_objects", "unclear", "agreed", "conceded"))
    if stage == "unclear":
        if not case.judges("meant_to_claim", "68A"):
            case.say("68A", "not_a_claim")
            case.refer("card_in_play")
            return
        case.say("68C", "state_line")
    if stage == "partner_objects":
        case.say("68B2", "concession_void")
        case.order(Remedy.PLAY_ON)
    elif stage == "agreed":
        _withdraw_agreement(case)
    elif stage == "conceded":
        _cancel_concession(case)
    elif "play_ended" not in case.facts and _plays_on(case, claimer):
        case.say("68D2b", "claim_void")
        case.order(Remedy.PLAY_ON)
    else:
        _adjudicate(case)


def _plays_on(case: Case, claimer: Seat) -> bool:
    """Law 68D2b: only the other side may ask, and all four must agree."""
    asker = case.cast["asker"] = Seat(case.facts.get("asker") or claimer.lho.value)
    if case.offers(asker, "play_on", "68D2", ("rule", "play_on")) == "rule":
        return False
    case.say("68D2b", "if_all_agree")
    for seat in asker.clockwise()[1:]:
        case.cast["asked"] = seat
        if case.offers(seat, f"concur.{seat}", "68D2b", ("no", "yes")) == "no":
            return False
    return True


def _adjudicate(case: Case) -> None:
    """Law 70."""
    case.say("70B", "face_the_hands")
    case.order(Remedy.END_PLAY)
    case.moves_tricks = True
    declares = case.holds("claimer_declares", "70A")
    doubts = ["none", "trump", "line", "guess", "partner", "other"]
    if declares:
        doubts.remove("partner")
    if case.facts.get("trump_out") == "no":
        doubts.remove("trump")
    doubt = case.ask("doubt", "70A", doubts, Kind.JUDGEMENT, needs_cards=True)
    law = {"trump": "70C", "line": "70D1", "guess": "70E1", "partner": "70D2"}.get(doubt, "70A")
    if _doubt_holds(case, doubt, law):
        case.say(law, f"claim_fails_{doubt}")
        award_tricks(case, law, Remedy.AWARD_CLAIM, not declares)
    else:
        case.say(law, "claim_stands")


def _doubt_holds(case: Case, doubt: str, law: str) -> bool:
    def judges(name: str) -> bool:
        return case.judges(name, law, needs_cards=True)

    if doubt == "trump":
        return not judges("trump_mentioned") and judges("trump_forgotten") and judges("trump_could_win")
    if doubt == "line":
        return judges("worse_line")
    if doubt == "guess":
        return not judges("shown_out")
    if doubt == "partner":
        return judges("partner_could_differ")
    return doubt == "other"


def _withdraw_agreement(case: Case) -> None:
    """Law 69B."""
    if not case.holds("correction_period", "79C"):
        case.say("69B", "period_over")
    elif case.holds("already_won", "69B1"):
        _give_back(case, "69B1", to_claimer=False)
    elif case.judges("likely_won", "69B2", needs_cards=True):
        _give_back(case, "69B2", to_claimer=False)
    else:
        case.say("69B2", "agreement_stands")


def _cancel_concession(case: Case) -> None:
    """Law 71."""
    case.order(Remedy.END_PLAY)
    if not case.holds("correction_period", "79C"):
        case.say("71", "period_over")
    elif case.holds("already_won", "71A"):
        _give_back(case, "71A", to_claimer=True)
    elif case.judges("could_be_lost", "71B", needs_cards=True):
        case.say("71B", "concession_stands")
    else:
        _give_back(case, "71B", to_claimer=True)


def _give_back(case: Case, law: str, to_claimer: bool) -> None:
    case.say(law, "trick_given_back")
    case.moves_tricks = True
    if case.tricks is not None:
        award_tricks(case, law, Remedy.AWARD_CLAIM, case.holds("claimer_declares", law) == to_claimer)
