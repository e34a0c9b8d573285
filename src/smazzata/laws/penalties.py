"""Exposed cards, penalty cards and lead restrictions (Laws 24, 26, 48 to 52 and 59)."""

from smazzata.cards import SUITS, Seat
from smazzata.laws.adjusting import review_later
from smazzata.laws.case import Case, Kind, Remedy, letters, selections, suits_in


def card_in_auction(case: Case) -> None:
    """Law 24."""
    offender = case.offender("24", "exposer")
    if not case.judges("own_error", "24"):
        case.say("16D", "not_own_error")
        case.refer("extraneous_information")
        return
    exposure = case.ask("exposure", "24", ("low", "honour", "deliberate", "several"))
    case.say("24", "stays_face_up")
    case.order(Remedy.LEAVE_EXPOSED, offender, "minor" if exposure == "low" else "major")
    if exposure == "low":
        case.say("24A", "nobody_barred")
    else:
        law = "24C" if exposure == "several" else "24B"
        case.say(law, "pass_once", seat=offender.partner)
        case.order(Remedy.BAR_ONCE, offender.partner, law)
        review_later(case, "72C", offender)
    case.say("24D", "declarers_pick_up")
    case.say("24E", "minor_if_defending" if exposure == "low" else "major_if_defending")


def card_in_play(case: Case) -> None:
    """Laws 48 to 50."""
    offender = case.offender("49", "exposer")
    if not case.holds("defends", "48A"):
        case.say("48A", "declarer_picks_up")
        case.refer("claim")
    elif not case.judges("partner_could_see", "49"):
        case.say("49", "not_seen")
    else:
        exposure = case.ask("exposure", "50B", ("low", "honour", "deliberate", "several"))
        if exposure == "several":
            case.say("50B", "all_major")
        penalty_card(case, offender, "50B", major=exposure != "low")


def penalty_card(case: Case, owner: Seat, law: str, major: bool = True) -> None:
    """Laws 50C, 50D and 50E."""
    case.order(Remedy.PENALTY_CARD, owner, "major" if major else "minor")
    case.say(law, "becomes_major" if major else "becomes_minor", owner=owner)
    if major:
        case.say("50D", "major_duties", owner=owner, other=owner.partner)
        case.refer("lead_options")
    else:
        case.say("50C", "minor_duties", owner=owner)
    review_later(case, "50E4", owner)


def lead_options(case: Case) -> None:
    """Laws 50D2 and 51B: the partner of a defender with a major penalty card is on lead."""
    offender, declarer = case.defender("50D2", "penalized")
    suits = suits_in(case.ask("penalty_suits", "50D2", (f"suits:{some}" for some in selections())).partition(":")[2])
    options = ("leave", *(f"require:{suit}" for suit in suits), *(f"forbid:{some}" for some in selections(suits)))
    law = "50D2" if len(suits) == 1 else "51B2"
    restrict_lead(case, offender, case.offers(declarer, "lead_option", law, options), several=len(suits) > 1)


def restrict_lead(case: Case, offender: Seat, option: str, several: bool = False) -> None:
    kind, _, chosen = option.partition(":")
    case.order(Remedy.LEAD_CHOSEN, offender, chosen)
    if kind == "leave":
        case.say("51B2c" if several else "50D2b", "lead_is_free")
        return
    law = {"require": "51B2a", "forbid": "51B2b"}[kind] if several else "50D2a"
    case.say(law, f"lead_{kind}", suits=suits_in(chosen))
    case.order(Remedy.REQUIRE_LEAD if kind == "require" else Remedy.FORBID_LEAD, offender.partner, f"{law}:{chosen}")
    case.say("50E2", "picked_up", suits=suits_in(chosen))
    case.order(Remedy.PICK_UP, offender, chosen)
    case.say("59", "unable")


def lead_restriction(case: Case) -> None:
    """Law 26B, at the first lead of the partner of a defender whose call was withdrawn."""
    offender, declarer = case.defender("26B", "withdrawer")
    likely = f"suits:{case.facts.get('named_suits', '')}"
    options = (likely, "suits:", *(f"suits:{some}" for some in selections()))
    specified = case.ask("specified", "26B", options, Kind.JUDGEMENT).partition(":")[2]
    others = letters(suit for suit in SUITS if str(suit) not in specified)
    if not others:
        case.say("26B", "nothing_to_forbid")
        return
    option = case.offers(declarer, "forbid_suit", "26B", ("leave", *(f"forbid:{suit}" for suit in others)))
    if option == "leave":
        case.say("26B", "any_lead")
    else:
        case.say("26B", "lead_forbid", suits=suits_in(option[-1]))
        case.order(Remedy.FORBID_LEAD, offender.partner, f"26B:{option[-1]}")
        case.say("59", "unable")


def which_penalty_card(case: Case) -> None:
    """Law 51A. The fact `cards` lists those that can be played."""
    offender, declarer = case.defender("51A", "penalized")
    card = case.offers(declarer, "designate", "51A", (f"card:{card}" for card in case.facts["cards"].split()))[-2:]
    case.say("51A", "designated", card=card)
    case.order(Remedy.PLAY_CARD, offender, f"51A:{card}")


def playing_penalty_card(case: Case) -> None:
    """Laws 50C, 50D1 and 51A: what the owner of a penalty card may play."""
    offender = case.offender("50", "penalized")
    held = case.ask("penalty_held", "50B", ("minor", "major", "several"))
    if held == "minor":
        case.say("50C", "minor_duties", owner=offender)
    elif case.holds("other_duty", "50D1b"):
        case.say("50D1b", "other_duty_first")
    elif held == "major":
        case.say("50D1a", "play_it_now")
    else:
        case.say("51A", "declarer_designates")


def penalty_card_not_played(case: Case) -> None:
    """Law 52."""
    offender, declarer = case.defender("52", "penalized")
    if case.holds("declarer_played", "52B1b"):
        case.say("52B1b", "wrong_card_stands")
    elif case.offers(declarer, "accept_card", "52B1", ("accept", "refuse")) == "accept":
        case.say("52B1a", "wrong_card_stands")
        case.order(Remedy.ACCEPT_CARD)
    else:
        case.say("52B2", "substitute_penalty_card")
        case.order(Remedy.CANCEL)
        case.order(Remedy.PLAY_CARD, offender, f"52B2:{case.facts.get('cards', '')}")
        penalty_card(case, offender, "52B2")
