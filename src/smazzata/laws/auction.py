"""Irregular calls (Laws 17D3, 23, 25 and 27 to 39)."""

from smazzata.cards import Seat
from smazzata.laws.adjusting import review_later
from smazzata.laws.case import Case, Kind, Remedy


def insufficient_bid(case: Case) -> None:
    """Law 27."""
    offender = case.offender("27", "bidder")
    situation = case.ask("low_bid", "27A", ("plain", "lho_called", "replaced", "slip", "out_of_turn"))
    if situation == "slip" and _unintended(case, offender):
        return
    if situation == "out_of_turn":
        case.say("27A2", "low_and_out_of_turn")
        case.facts["stray_call"] = "bid"
        call_out_of_turn(case)
    elif situation == "lho_called" or case.facts.get("change_time", "at_once") != "at_once":
        case.say("27A1", "accepted_by_calling")
    elif case.offers(offender.lho, "accept_bid", "27A1", ("accept", "refuse")) == "accept":
        case.say("27A1", "call_accepted")
        if situation == "replaced":
            case.say("27C", "replacement_withdrawn")
            _withdrawn(case)
    else:
        case.order(Remedy.CANCEL)
        if situation == "replaced":
            case.say("27C", "replacement_stands")
            case.order(Remedy.SUBSTITUTE, offender)
        else:
            case.order(Remedy.KEEP_LATER_CALLS, offender)
        case.say("27B", "replace_low_bid")
        _replace_insufficient(case, offender)


def _replace_insufficient(case: Case, offender: Seat) -> None:
    replacement = case.awaits(offender, "replacement", "27B", ("bid", "pass", "double", "insufficient"))
    if replacement == "insufficient":
        _insufficient_again(case, offender)
        return
    verdicts = ("same", "comparable", "neither") if replacement == "bid" else ("comparable", "neither")
    verdict = case.ask("correction", "27B1", verdicts, Kind.JUDGEMENT)
    if verdict != "neither":
        case.say("27B1a" if verdict == "same" else "27B1b", "no_rectification")
        review_later(case, "27D", offender)
        return
    if replacement == "double":
        _cancel_double(case, offender)
    _silence_partner(case, offender, "27B3" if replacement == "double" else "27B2")


def _insufficient_again(case: Case, offender: Seat) -> None:
    if case.holds("lho_called_again", "27B4"):
        case.say("27B4", "accepted_by_calling")
    elif case.offers(offender.lho, "accept_second_bid", "27B4", ("accept", "refuse")) == "accept":
        case.say("27B4", "call_accepted")
    else:
        case.order(Remedy.CANCEL)
        case.say("27B4", "replace_again")
        _silence_partner(case, offender, "27B4")
        last = case.awaits(offender, "last_replacement", "27B4", ("bid", "pass", "double"))
        if last == "double" and not case.judges("comparable", "23A"):
            _cancel_double(case, offender)


def _cancel_double(case: Case, offender: Seat) -> None:
    case.say("27B3", "double_cancelled")
    case.order(Remedy.CANCEL)
    case.order(Remedy.NO_DOUBLE, offender, "27B3")


def call_out_of_turn(case: Case) -> None:
    """Laws 28 to 33."""
    offender = case.offender("29", "caller")
    turn = case.ask("whose_turn", "29", ("rho", "partner", "lho", "lho_again"))
    if turn == "lho_again":
        case.say("31C", "is_a_change")
        changed_call(case)
        return
    call = case.ask("stray_call", "29", ("pass", "bid", "double", "inadmissible"))
    if call == "inadmissible":
        _inadmissible_double(case, offender, in_turn=False)
        return
    rightful = {"rho": offender.rho, "partner": offender.partner, "lho": offender.lho}[turn]
    under_28 = {"rho": ("rho_called", "rho_barred"), "partner": (), "lho": ("lho_in_turn",)}[turn]
    by_partner = () if turn == "partner" else ("partner_called",)
    since = case.ask("since_call", "28", ("nothing", "lho_called", *under_28, *by_partner))
    if since == "rho_barred":
        case.say("28A", "in_turn_after_all")
    elif since in under_28:
        case.say("28B", "rightful_call", rightful=rightful)
        _withdrawn(case, "16C2")
        case.order(Remedy.CANCEL)
        case.order(Remedy.SUBSTITUTE, rightful)
    elif since == "lho_called":
        case.say("29A", "accepted_by_calling")
    elif case.offers(offender.lho, "accept_call", "29A", ("accept", "refuse")) == "accept":
        case.say("29A", "call_accepted")
        _partners_call(case, since)
    else:
        case.say("29B", "back_to_turn", rightful=rightful)
        case.order(Remedy.CANCEL)
        case.order(Remedy.KEEP_LATER_CALLS, offender)
        _partners_call(case, since)
        _cancelled_out_of_turn(case, offender, call, at_rhos_turn=turn == "rho")


def _partners_call(case: Case, since: str) -> None:
    if since == "partner_called":
        case.say("29", "partner_ruled_next")


def _cancelled_out_of_turn(case: Case, offender: Seat, call: str, at_rhos_turn: bool) -> None:
    if call == "pass" and "opening_pass" not in case.facts:
        case.say("30", "pass_depends" if at_rhos_turn else "pass_depends_little")
        if case.judges("artificial", "30C"):
            case.say("30C", "artificial_pass")
            call = "bid"
    law = {"pass": "30", "bid": "31", "double": "32"}[call]
    if not at_rhos_turn:
        case.say("30B1" if call == "pass" else f"{law}B", "partner_calls_freely")
        _test_replacement(case, offender, *(("30B1b",) * 2 if call == "pass" else (f"{law}A2a", f"{law}A2b")))
    elif call == "pass":
        case.say("30A", "pass_once", seat=offender)
        case.order(Remedy.BAR_ONCE, offender, "30A")
        review_later(case, "72C", offender)
    else:
        case.say(f"{law}A", "depends_on_rho")
        rho_call = case.awaits(offender.rho, "rho_call", f"{law}A", ("pass", "other", "last_pass"))
        if rho_call == "pass":
            case.say(f"{law}A1", "repeat_call")
            case.order(Remedy.REPEAT, offender, f"{law}A1")
        elif rho_call == "last_pass":
            _never_replaced(case, offender)
        else:
            case.say(f"{law}A2", "any_call")
            _test_replacement(case, offender, f"{law}A2a", f"{law}A2b")


def _test_replacement(case: Case, offender: Seat, if_comparable: str, if_not: str) -> None:
    """Law 23."""
    if case.awaits(offender, "own_turn", "23B", ("called", "none")) == "none":
        _never_replaced(case, offender)
    elif case.judges("comparable", "23A"):
        case.say(if_comparable, "no_rectification")
        review_later(case, "23C", offender)
    else:
        case.say(if_not, "pass_once", seat=offender.partner)
        case.order(Remedy.BAR_ONCE, offender.partner, if_not)
        _withdrawn(case)
        lead_penalty(case, offender)
        review_later(case, "72C", offender)


def _never_replaced(case: Case, offender: Seat) -> None:
    case.say("22A", "no_turn_left")
    _withdrawn(case)
    lead_penalty(case, offender)


def three_passes(case: Case) -> None:
    """Laws 17D3 and 34: one of the three closing passes was out of turn, and cost a player a call."""
    case.offender("17D3", "passer")
    case.seat("skipped", "17D3", [seat for seat in Seat if seat is not case.cast["offender"]])
    case.say("17D3", "auction_still_open")
    case.order(Remedy.CANCEL)
    _withdrawn(case)


def changed_call(case: Case) -> None:
    """Law 25."""
    offender = case.offender("25", "changer")
    if _unintended(case, offender) or case.facts["change_time"] == "too_late":
        return
    if case.facts["change_time"] == "called_over":
        case.say("25B1", "accepted_by_calling")
    elif case.offers(offender.lho, "accept_change", "25B1", ("accept", "refuse")) == "accept":
        case.say("25B1", "change_accepted")
        case.order(Remedy.CANCEL)
        case.order(Remedy.SUBSTITUTE, offender)
    else:
        case.say("25B2", "change_cancelled")
    _withdrawn(case, "25B3")
    if "lead_made" in case.facts:
        return
    if not case.judges("comparable", "26A"):
        lead_penalty(case, offender)
        review_later(case, "16C", offender)
    else:
        case.say("26A", "no_lead_penalty")


def _unintended(case: Case, offender: Seat) -> bool:
    """Law 25A. True if the call is replaced under it."""
    time = case.ask("change_time", "25A", ("at_once", "lho_called", "called_over", "too_late"))
    if time == "too_late":
        case.say("25A4", "change_too_late")
        return False
    if not case.judges("unintended", "25A"):
        case.say("25A2", "call_was_intended")
        return False
    case.say("25A1", "call_replaced")
    if time == "called_over":
        return True
    kept = False
    if time == "lho_called":
        options = ("withdraw",) if case.facts.get("reply_legal") == "no" else ("keep", "withdraw")
        kept = case.offers(offender.lho, "keep_call", "25A6", options) == "keep"
        case.say("25A6", "reply_kept" if kept else "reply_withdrawn")
    case.order(Remedy.CANCEL)
    case.order(Remedy.SUBSTITUTE, offender)
    if kept:
        case.order(Remedy.KEEP_REPLY, offender.lho)
    return True


def inadmissible_call(case: Case) -> None:
    """Laws 35 to 39."""
    offender = case.offender("35", "caller")
    kind = case.ask("inadmissible", "35", ("double", "barred", "above_seven", "after_end"))
    if kind == "double":
        _inadmissible_double(case, offender, in_turn=True)
        return
    lho_called = case.holds("lho_called", "35")
    if kind == "after_end":
        case.say("39A", "late_call_cancelled")
        if not lho_called and case.holds("defender_acted", "39C"):
            lead_penalty(case, offender, "39C")
        else:
            case.say("39B", "nothing_further")
    elif kind == "barred" and lho_called:
        case.say("37A", "barred_call_stands")
    else:
        law = "37B" if kind == "barred" else "38C"
        case.say("37B" if kind == "barred" else "38B", "becomes_a_pass")
        case.order(Remedy.CANCEL)
        case.say(law, "both_pass")
        case.order(Remedy.BAR, offender, law)
        case.order(Remedy.BAR, offender.partner, law)
        if lho_called:
            case.say("38D", "no_recourse")
        else:
            lead_penalty(case, offender)
            review_later(case, "72C", offender)


def _inadmissible_double(case: Case, offender: Seat, in_turn: bool) -> None:
    time = case.ask("double_time", "36", ("at_once", "lho_called", "after_lead"))
    if time == "after_lead":
        case.say("36C", "double_ignored")
        return
    case.order(Remedy.CANCEL)
    if time == "lho_called":
        case.say("36A", "double_erased")
    else:
        case.say("36B1", "inadmissible_cancelled")
        _silence_partner(case, offender, "36B2" if in_turn else "36B4")


def _silence_partner(case: Case, offender: Seat, law: str) -> None:
    case.say(law, "pass_throughout", seat=offender.partner)
    case.order(Remedy.BAR, offender.partner, law)
    lead_penalty(case, offender)
    review_later(case, "72C", offender)


def lead_penalty(case: Case, offender: Seat, law: str = "26B") -> None:
    case.say(law, "lead_penalty")
    case.order(Remedy.LEAD_PENALTY, offender)
    case.refer("lead_restriction")


def _withdrawn(case: Case, law: str = "16C") -> None:
    case.say(law, "withdrawn_information")
