"""Every law by the name of what happened, and the one way to apply it."""

from functools import partial

from smazzata.cards import Impossible, Seat
from smazzata.laws import adjusting, auction, boards, claims, information, leads, penalties, played, revokes
from smazzata.laws.case import Case, Facts, Law, Remedy, Ruling, apply

GROUPS: dict[str, tuple[tuple[Law, str], ...]] = {
    "play": (
        (revokes.revoke, "61–64"),
        (leads.lead_out_of_turn, "53–56"),
        (claims.claim, "68–71"),
        (penalties.card_in_play, "48–50"),
        (leads.premature_play, "57, 60"),
        (played.card_played, "45, 47"),
        (played.extra_card, "45E, 58, 67"),
        (played.omitted_card, "67"),
        (played.face_down_lead, "41"),
        (played.inspecting_tricks, "66"),
    ),
    "auction": (
        (auction.insufficient_bid, "27"),
        (auction.call_out_of_turn, "28–33"),
        (auction.changed_call, "25"),
        (auction.inadmissible_call, "35–39"),
        (penalties.card_in_auction, "24"),
        (auction.three_passes, "17D3, 34"),
    ),
    "penalties": (
        (penalties.lead_options, "50D2, 51"),
        (penalties.playing_penalty_card, "50, 51A"),
        (penalties.penalty_card_not_played, "52"),
        (leads.hasty_lead, "49, 50D2"),
        (penalties.lead_restriction, "26"),
    ),
    "dummy": ((played.dummys_card, "45C4, 45D"), (played.incomplete_call, "46"), (played.dummy, "42, 43")),
    "information": (
        (information.unauthorized_information, "16B, 73"),
        (information.wrong_explanation, "20, 21, 75"),
        (information.misleading_manner, "73D, 73E"),
        (information.extraneous_information, "16D"),
    ),
    "board": (
        (boards.misdeal, "6"),
        (boards.wrong_number, "13"),
        (boards.missing_card, "14"),
        (boards.wrong_board, "15"),
    ),
    "score": ((adjusting.damage, "12, 23C, 72C"), (adjusting.adjusted_score, "12, 86")),
}
"""What the desk offers, the commonest first, each with its Law numbers."""

_WITH_CARDS_KNOWN = (revokes.several_revokes, penalties.which_penalty_card, played.change_of_play)
LAWS: dict[str, Law] = {
    law.__name__: law for law in (*(law for group in GROUPS.values() for law, _ in group), *_WITH_CARDS_KNOWN)
}


def rule(topic: str, facts: Facts) -> Ruling:
    """Apply a law to the facts known so far, each the `id` of an option under the `name` of its question.

    The fact `friendly` is for rubber and Chicago: it lists the seats whose consent lets a slip be taken back.
    """
    if topic not in LAWS:
        raise Impossible("laws.error.no_topic", topic=topic[:40])
    return apply(partial(_among_friends, LAWS[topic]) if "friendly" in facts else LAWS[topic], facts)


def _among_friends(law: Law, case: Case) -> None:
    case.say("", "duplicate_code")
    opponents = case.facts["friendly"].split()
    if opponents and all(_consents(case, who) for who in opponents):
        case.say("81C5", "taken_back")
        case.order(Remedy.TAKE_BACK)
    else:
        law(case)


def _consents(case: Case, who: str) -> bool:
    if who == "opponents":
        return case.offers(None, "take_back", "81C5", ("no", "yes")) == "yes"
    case.cast["asked"] = Seat(who)
    return case.offers(Seat(who), f"take_back_seat.{who}", "81C5", ("no", "yes")) == "yes"
