"""Played and retracted cards, dummy, and defective tricks (Laws 41 to 43, 45 to 47, 58, 66 and 67)."""

from smazzata.cards import Card, Seat
from smazzata.laws.adjusting import review_later
from smazzata.laws.case import Case, Kind, Remedy
from smazzata.laws.leads import ahead_of_partner, defenders_accept
from smazzata.laws.penalties import penalty_card


def face_down_lead(case: Case) -> None:
    """Law 41A."""
    reason = case.ask("face_down", "41A", ("wrong_defender", "misinformed", "second_thoughts"))
    case.say("47E2a" if reason == "misinformed" else "41A", f"face_down_{reason}")


def card_played(case: Case) -> None:
    """Law 45C: may the player still choose another card?"""
    how = case.ask("how_shown", "45C", ("defender", "declarer", "touched", "named"))
    law = {"defender": "45C1", "declarer": "45C2", "touched": "45C3", "named": "45C4a"}[how]
    if how == "named" or case.judges(f"played_{how}", law):
        case.say(law, "card_is_played")
        case.say("47F2", "no_retraction")
    else:
        case.say(law, "card_not_played")


def dummys_card(case: Case) -> None:
    """Laws 45C4b and 45D: declarer says that the card played from dummy is not the one meant."""
    cause = case.ask("dummy_cause", "45C4b", ("rethink", "slip", "misplaced"), Kind.JUDGEMENT)
    if cause == "rethink":
        case.say("45C4b", "designation_stands")
    elif cause == "slip" and case.holds("declarer_played_since", "45C4b"):
        case.say("45C4b", "designation_too_late")
    elif cause == "misplaced" and case.holds("both_sides_played", "45D1"):
        case.say("45D2", "misplaced_stands")
        case.refer("revoke")
    else:
        law = "45C4b" if cause == "slip" else "45D1"
        case.say(law, "designation_changed" if cause == "slip" else "misplaced_withdrawn")
        case.order(Remedy.CORRECT, value=law)
        case.order(Remedy.SUBSTITUTE)


def incomplete_call(case: Case) -> None:
    """Law 46B."""
    paragraphs = {"high": "1a", "win": "1b", "low": "1c", "suit": "2", "rank": "3", "absent": "4", "anything": "5"}
    words = case.ask("words", "46B", paragraphs)
    if case.judges("other_intention", "46B"):
        case.say("46B", "intention_counts")
    else:
        case.say(f"46B{paragraphs[words]}", f"called_{words}")


def change_of_play(case: Case) -> None:
    """Laws 47D and 62C: a card played after one that has been replaced. `ground` is the law that replaced it."""
    owner = case.offender("47D", "player")
    chooser = case.seat("chooser", "47D")
    ground, innocent = case.facts["ground"], case.holds("innocent", "47D")
    law = ground if ground.startswith(("45", "58")) else "62C1" if innocent else "62C2"
    options = ["keep"] if case.holds("may_stay", law) else []
    if innocent or case.holds("opponent_changed", law) or not options:
        options.append("withdraw")
    if options == ["keep"] or case.offers(chooser, "keep_card", law, options, private=True) == "keep":
        case.say(law, "card_kept")
        case.order(Remedy.SUBSTITUTE)
        return
    case.say(law, "card_withdrawn")
    case.order(Remedy.CHANGE_PLAY, owner)
    owns_up = case.holds("concealed_revoke", law)
    if case.holds("defends", law) and (not innocent or owns_up or ground == "62C3"):
        penalty_card(case, owner, "62C3" if ground == "62C3" else "62B1" if owns_up else law)
        case.order(Remedy.SPARE_CARD, owner, law)


def extra_card(case: Case) -> None:
    """Laws 45E, 58B and 67B2: a player has put two cards on one trick."""
    offender = case.offender("58B", "player")
    if case.holds("both_sides_played", "67B2"):
        case.say("67B2", "extra_restored")
        case.order(Remedy.RESTORE_CARD, offender)
        if case.holds("defends", "67B2") and case.holds("extra_exposed", "67B2"):
            penalty_card(case, offender, "50B", major=case.holds("extra_is_honour", "50B"))
        case.refer("revoke")
        return
    ruled_out = {"together": "apart", "one_seen": "both_seen"}
    ways = (way for way in ("together", "one_seen", "fifth", "led") if ruled_out.get(way) not in case.facts)
    how = case.ask("two_cards", "45E" if "apart" in case.facts else "58B", ways, Kind.JUDGEMENT)
    if how == "one_seen":
        case.say("58B1", "visible_card_played")
        case.order(Remedy.RESTORE_CARD, offender)
    elif how == "together":
        _together(case, offender)
    elif how == "led":
        _early_lead(case, offender)
    elif case.holds("defends", "45E"):
        case.order(Remedy.RESTORE_CARD, offender)
        penalty_card(case, offender, "45E1", major=case.holds("extra_is_honour", "50B"))
    else:
        case.say("45E2", "fifth_card_returned")
        case.order(Remedy.RESTORE_CARD, offender)


def _early_lead(case: Case, offender: Seat) -> None:
    """Law 45E: a card that was led to the next trick goes under Law 55, 56 or 57A."""
    case.order(Remedy.ESTABLISH, offender)
    defends = case.holds("defends", "45E")
    if defends and case.holds("partner_to_play", "57A"):
        ahead_of_partner(case, offender)
        return
    if defends:
        declarer = case.seat("declarer", "56", offender.side.opponents.seats)
        accepted = case.offers(declarer, "accept_lead", "56", ("accept", "refuse")) == "accept"
    else:
        accepted = defenders_accept(case, offender)
    case.order(Remedy.RESTORE_CARD, offender)
    if accepted:
        case.say("56A" if defends else "55A", "early_lead_accepted")
        case.order(Remedy.LEAD_NEXT, offender)
    elif defends:
        penalty_card(case, offender, "56B")
    else:
        case.say("55B", "fifth_card_returned")


def _together(case: Case, offender: Seat) -> None:
    case.say("58B2", "choose_one")
    defends = case.holds("defends", "58B2")
    if "cards" in case.facts:
        cards = case.facts["cards"].split()
        chooser = case.seat("chooser", "58B2")
        chosen = case.offers(chooser, "which_card", "58B2", (f"card:{card}" for card in cards))[-2:]
        case.say("58B2", "designated", card=chosen)
        case.order(Remedy.RESTORE_CARD, offender, chosen)
        major = any(Card.parse(card).rank.is_honour for card in cards if card != chosen)
    else:
        major = defends and case.holds("extra_is_honour", "50B")
    if defends:
        penalty_card(case, offender, "58B2", major)
    case.say("58B3", "opponents_may_change")


def omitted_card(case: Case) -> None:
    """Laws 67A1, 67B1 and 67B3."""
    offender = case.offender("67", "omitter")
    if case.holds("mislaid", "67B3"):
        case.say("67B3", "mislaid_card")
    elif not case.holds("both_sides_played", "67A"):
        case.say("67A1", "supply_now")
        case.order(Remedy.TAKE_BACK)
    else:
        case.say("67B1", "supply_late")
        if "cards" in case.facts:
            options = (f"card:{card}" for card in case.facts["cards"].split())
            card = case.offers(case.seat("chooser", "67B1"), "supply", "67B1", options, private=True)[-2:]
            case.say("67B1", "designated", card=card)
            case.order(Remedy.SUPPLY_CARD, offender, card)
        case.say("67B1", "deemed_revoke")
        case.order(Remedy.DEEM_REVOKE, offender)
        case.refer("revoke")


def inspecting_tricks(case: Case) -> None:
    """Law 66."""
    paragraphs = {"face_up": "A", "turned": "B", "quitted": "C", "over": "D"}
    moment = case.ask("inspection", "66", paragraphs)
    case.say(f"66{paragraphs[moment]}", f"inspect_{moment}")


def dummy(case: Case) -> None:
    """Laws 42, 43 and 45F."""
    offender = case.offender("43", "dummy")
    act = case.ask("dummy_act", "42", ("asked_declarer", "warned", "pointed_out", "asked_defender", "suggested"))
    if act == "suggested":
        case.say("45F", "dummy_suggested")
        review_later(case, "45F", offender)
    elif act == "asked_defender":
        case.say("61B2b", "dummy_asked_defender")
    elif not case.holds("rights_lost", "43A2"):
        if act == "pointed_out":
            case.say("43A1b", "dummy_spoke")
        else:
            case.say("42B1" if act == "asked_declarer" else "42B2", "dummy_within_rights")
    elif act == "warned":
        _choose_the_leader(case, offender)
    elif act == "pointed_out":
        case.say("43B3", "no_rectification_now")
        case.order(Remedy.OVERLOOK, offender.lho)
        review_later(case, "43B3", offender.lho)
    elif case.holds("had_revoked", "43B2b"):
        case.say("43B2b", "corrected_and_established")
        case.order(Remedy.CORRECT, value="62C")
        case.order(Remedy.DEEM_REVOKE, offender.partner)
        case.refer("revoke")
    else:
        case.say("43B1", "dummy_penalty")


def _choose_the_leader(case: Case, dummy: Seat) -> None:
    """Law 43B2a. Either defender may choose, without consulting, so the first may leave it to the other."""
    case.say("43B2a", "defenders_choose_hand")
    hand = case.offers(dummy.rho, "leading_hand", "43B2a", ("declarer", "dummy", "partner"))
    if hand == "partner":
        hand = case.offers(dummy.lho, "partners_leading_hand", "43B2a", ("declarer", "dummy"))
    leader = dummy if hand == "dummy" else dummy.partner
    case.say("43B2a", "leads_from", leader=leader)
    case.order(Remedy.LEAD_FROM, leader)
