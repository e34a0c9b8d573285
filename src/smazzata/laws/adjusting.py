"""Damage and adjusted scores (Laws 12, 72C and 86B, and the paragraphs of other laws that send the director there)."""

from smazzata.cards import Seat, Side
from smazzata.laws.case import Case, Kind, Remedy
from smazzata.scoring import Average
from smazzata.words import Message

GROUNDS = ("23C", "27D", "72C", "16B", "16C", "21B3", "47E2", "50E4", "43B3", "45F", "12A1")


def review_later(case: Case, ground: str, offender: Seat) -> None:
    case.say(ground, "review_later")
    case.order(Remedy.REVIEW, offender, ground)
    case.refer("damage")


def damage(case: Case) -> None:
    """When play is over: did an infraction that has been dealt with still harm the other side?"""
    ground = case.ask("ground", "12A", GROUNDS)
    if "side" in case.facts:
        case.say(ground, "reviewing", side=case.facts["side"], ground=Message(f"laws.option.ground.{ground}"))
    if ground in ("16B", "16C") and not used_information(case, ground):
        return
    if ground == "72C" and not case.judges("could_have_known", "72C", needs_cards=True, adjustable=True):
        case.say("72C", "result_stands")
        return
    question = {"23C": "helped", "27D": "helped", "50E4": "card_helped"}.get(ground, "damaged")
    if not case.judges(question, ground, needs_cards=True, adjustable=True):
        case.say(ground, "result_stands")
    elif ground == "43B3":
        case.say(ground, "defenders_only")
        case.refer("adjusted_score")
    else:
        redress(case, ground)


def used_information(case: Case, law: str) -> bool:
    if not case.judges("suggested", law, needs_cards=True, adjustable=True):
        case.say(law, "not_suggested")
        return False
    if not case.judges("alternative", law, needs_cards=True, adjustable=True):
        case.say(law, "no_alternative")
        return False
    return True


def redress(case: Case, law: str) -> None:
    """Law 12C1. A different number of tricks is offered as a list; any other score is the director's to enter."""
    case.say(law, "assign_score")
    case.refer("adjusted_score")
    case.moves_tricks = True
    if case.tricks is not None:
        award_tricks(case, "12C1", Remedy.ASSIGN, case.ask("offenders", law, ("declarer", "defenders")) == "defenders")


def award_tricks(case: Case, law: str, remedy: Remedy, more: bool | None) -> None:
    """Ask for declarer's tricks, if those at the table are known: `more` of them, fewer, or with None any number."""
    case.moves_tricks = True
    if case.tricks is None:
        return
    least, most = int(case.facts.get("least", 0)), int(case.facts.get("most", 13))
    up, down = range(case.tricks + 1, most + 1), range(case.tricks - 1, least - 1, -1)
    numbers = (case.tricks, *up, *down) if more is None else up if more else down
    if numbers:
        options = (f"tricks:{number}" for number in numbers)
        answer = case.ask("award", law, options, Kind.JUDGEMENT, needs_cards=True, adjustable=True)
        case.tricks = int(answer.partition(":")[2])
        case.say(law, "tricks_awarded", count=case.tricks)
        case.order(remedy, value=case.tricks)


def adjusted_score(case: Case) -> None:
    """Law 12C."""
    if case.judges("outcome_known", "12C1"):
        case.say("12C1b", "assign_score")
        if case.judges("several_outcomes", "12C1c"):
            case.say("12C1c", "weighted")
        if case.judges("self_inflicted", "12C1e", needs_cards=True):
            case.say("12C1e", "split")
            case.say("12C4", "knockout")
    elif case.ask("event", "12C2", ("pairs", "teams")) == "pairs":
        for side, average in _faults(case).items():
            case.say("12C2a", "artificial_percent", side=side, percent=int(average.percent()))
        case.say("12C2c", "session_percent")
    elif case.judges("other_table", "86B1"):
        case.say("86B1", "other_table")
    else:
        for side, average in _faults(case).items():
            case.say("12C2b", "artificial_imps", side=side, imps=f"{average.imps():+.0f}" if average.imps() else "0")
        case.say("86B2", "several_boards")


def _faults(case: Case) -> dict[Side, Average]:
    averages = {"none": Average.PLUS, "partly": Average.EVEN, "directly": Average.MINUS}
    return {side: averages[case.ask(f"fault_{side}", "12C2a", averages, Kind.JUDGEMENT)] for side in Side}
