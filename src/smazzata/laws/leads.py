"""Leads and plays out of turn (Laws 47E1, 53 to 57 and 60)."""

from smazzata.cards import SUITS, Seat
from smazzata.laws.adjusting import review_later
from smazzata.laws.case import Case, Remedy, suits_in
from smazzata.laws.penalties import penalty_card, restrict_lead


def lead_out_of_turn(case: Case) -> None:
    offender = case.offender("53", "leader")
    declarer = case.seat("declarer", "53")
    defends = offender.side is not declarer.side
    trick = case.ask("lead_trick", "53", ("opening", "later", "last"))
    if trick == "opening" and not defends:
        case.say("54E", "wrong_side_leads")
        case.say("24D", "declarers_pick_up")
        return
    if trick == "opening" and offender is declarer.lho:
        case.say("41A", "lead_was_in_turn")
        return
    since = case.ask("since_lead", "53", _developments(trick, defends))
    if since == "misled":
        case.say("47E1", "misled")
        case.order(Remedy.TAKE_BACK)
    elif since == "awaited":
        case.order(Remedy.CANCEL)
        penalty_card(case, offender, "60B")
    elif trick == "last":
        case.say("53A", "last_trick")
        case.order(Remedy.TAKE_BACK)
    elif since == "rightful_led" or (since == "rightful_played" and case.judges("was_leading", "53B")):
        case.say("53B", "rightful_lead")
        case.order(Remedy.TAKE_BACK)
        case.order(Remedy.SUBSTITUTE)
    elif since in ("next_played", "rightful_played"):
        case.say("53A", "accepted_by_playing")
    elif since == "wrong_defender":
        case.say("53C", "wrong_defender")
        case.refer("premature_play")
    elif trick == "opening":
        _opening_lead(case, offender, declarer, since)
    elif defends:
        _defenders_lead(case, offender, declarer)
    else:
        _declarers_lead(case, offender)


def _developments(trick: str, defends: bool) -> tuple[str, ...]:
    if trick == "last":
        return "nothing", "misled"
    if trick == "opening":
        return "nothing", "misled", "next_played", "dummy_seen", "declarer_showed"
    either = ("nothing", "misled", "next_played", "rightful_played", "rightful_led")
    return (*either, "awaited" if defends else "wrong_defender")


def _opening_lead(case: Case, offender: Seat, declarer: Seat, since: str) -> None:
    """Law 54."""
    if since == "dummy_seen":
        case.say("54C", "must_accept")
        option = "accept"
    elif since == "declarer_showed" and case.judges("spreading", "54A"):
        option = "spread"
    else:
        suit = case.suit("suit_faced", "54")
        options = ("accept", "spread", f"require:{suit}", f"forbid:{suit}", "leave")
        option = case.offers(declarer, "opening_lead", "54", options)
    if option == "spread":
        case.say("54A", "declarer_spreads", dummy=declarer.partner)
        case.order(Remedy.SWAP_DECLARER, declarer.partner)
        case.order(Remedy.SPREAD_DUMMY)
    elif option == "accept":
        case.say("54B", "opening_lead_accepted")
        case.order(Remedy.SPREAD_DUMMY)
    else:
        case.order(Remedy.CANCEL)
        case.order(Remedy.PENALTY_CARD, offender, "major")
        case.say("54D", "opening_lead_refused")
        restrict_lead(case, offender, option)
        if option == "leave":
            case.say("50D1", "play_when_legal")
            review_later(case, "50E4", offender)


def _defenders_lead(case: Case, offender: Seat, declarer: Seat) -> None:
    """Law 56."""
    if case.offers(declarer, "accept_lead", "56", ("accept", "refuse")) == "accept":
        case.say("56A", "lead_accepted")
    else:
        case.say("56B", "lead_refused")
        case.order(Remedy.CANCEL)
        penalty_card(case, offender, "56B")


def _declarers_lead(case: Case, hand: Seat) -> None:
    """Law 55."""
    if defenders_accept(case, hand):
        case.say("55A", "lead_accepted")
        return
    case.say("55B", "declarers_lead_refused")
    case.order(Remedy.CANCEL)
    case.order(Remedy.AWAIT_LEAD)
    case.say("55C", "declarers_information")


def defenders_accept(case: Case, hand: Seat) -> bool:
    """Law 55A. Either may choose. The next to play prevails, so is asked first, and may leave it to partner."""
    answer = case.offers(hand.lho, "accept_declarers_lead", "55A", ("accept", "refuse", "partner"))
    if answer == "partner":
        answer = case.offers(hand.rho, "partner_accepts_lead", "55A", ("accept", "refuse"))
    return answer == "accept"


def hasty_lead(case: Case) -> None:
    """Law 50D2: a defender leads before declarer has chosen among the lead options."""
    offender = case.offender("50D2", "leader")
    case.order(Remedy.CANCEL)
    penalty_card(case, offender, "49")


def premature_play(case: Case) -> None:
    """Laws 47E1, 57 and 60A."""
    offender = case.offender("57", "player")
    kinds = ("before_partner", "next_lead", "at_rhos_turn", "declarer", "played_on", "misled")
    kind = case.ask("premature", "57", kinds)
    if kind == "misled":
        case.say("47E1", "misled")
        case.order(Remedy.TAKE_BACK)
    elif kind == "declarer":
        case.say("57C3", "declarers_card_stands")
    elif kind == "played_on":
        case.say("60A", "right_forfeited")
    elif kind == "at_rhos_turn":
        case.say("57D", "played_in_turn_if_legal")
    elif kind == "before_partner" and case.holds("both_hands_played", "57C1"):
        case.say("57C1", "early_card_stands")
    elif kind == "before_partner" and case.holds("dummy_anticipated", "57C2"):
        case.say("57C2", "early_card_stands")
    else:
        ahead_of_partner(case, offender)


def ahead_of_partner(case: Case, offender: Seat) -> None:
    """Law 57A."""
    declarer = case.seat("declarer", "57A", offender.side.opponents.seats)
    led = case.suit("suit_led", "57A")
    case.order(Remedy.CANCEL)
    penalty_card(case, offender, "57A")
    others = (f"{kind}:{suit}" for kind in ("require", "forbid") for suit in SUITS if suit is not led)
    option = case.offers(declarer, "partners_card", "57A", ("highest", "lowest", *others))
    kind, _, suit = option.partition(":")
    law = f"57A{('highest', 'lowest', 'require', 'forbid').index(kind) + 1}"
    case.say(law, f"play_{kind}", suits=suits_in(suit) or (led,))
    case.order(Remedy.RESTRICT_PLAY, offender.partner, f"{law}:{kind}:{suit or led}")
    case.say("57B", "unable_to_play")
