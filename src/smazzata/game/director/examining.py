"""What the director finds among the cards, and the facts that the laws of the play ask about it."""

from smazzata.cards import SEATS, cards_in
from smazzata.game.director.cards import LAWS, found, mark
from smazzata.game.director.notes import Laid
from smazzata.game.director.obligations import bits
from smazzata.game.director.table import Table
from smazzata.game.log import played
from smazzata.words import Message


def examine_cards(table: Table) -> bool:
    """Open a matter on the first card out of turn, or defective trick, that has had no ruling."""
    for at, laid in enumerate(table.cards):
        if laid.role == "extra":
            _extra(table, at, laid)
            return True
        if laid.fault:
            mark(table, at, laid._replace(fault=""))
            table.announce(LAWS[laid.fault], found(laid.fault, laid))
            (_premature if laid.fault in ("premature", "invited") else _lead)(table, at, laid)
            return True
    return any(_omitted(table, index) for index, trick in enumerate(table.tricks) if len(trick.cards) < 4)


def _has_lapsed(table: Table, laid: Laid) -> bool:
    return laid.trick < len(table.tricks) or table.play_stopped


def _lead(table: Table, at: int, laid: Laid) -> None:
    seat = laid.seat
    replies = [later for later in table.cards[at + 1 :] if later.seat.side is not seat.side]
    facts: dict[str, object] = {
        "offender": seat,
        "lead_trick": {0: "opening", 12: "last"}.get(laid.trick, "later"),
        "suit_faced": f"suits:{laid.card.suit}",
        "since_lead": "nothing" if laid.fault == "lead" else laid.fault,
    }
    if _has_lapsed(table, laid) or (replies and laid.fault != "misled" and laid.trick < 12):
        if laid.trick == 12:  # The trick has been counted from the proper lead.
            table.announce("53A", Message("rulings.last_trick_counted"))
            return
        facts["since_lead"] = "next_played"
        if not _has_lapsed(table, laid) and len(replies) == 1 and laid.fault != "hasty":
            if replies[0].seat is seat.rho and table.defends(seat.rho):
                facts["since_lead"] = "wrong_defender"
            elif replies[0].seat is table.leader(laid.trick):
                facts["since_lead"] = "rightful_played"
    elif not table.dummy_down and laid.fault == "lead":
        showed = any(exposure.seat is table.declarer for exposure in table.exposures)
        facts["since_lead"] = "dummy_seen" if table.dummy_seen else "declarer_showed" if showed else "nothing"
    elif laid.trick == 0:
        facts["lead_trick"] = "later"  # Dummy is down already, so the options of Law 54 are gone.
    if not table.defends(seat) or laid.fault == "hasty":
        facts["lead_trick"] = "last" if laid.trick == 12 else "later"
    live = facts["since_lead"] in ("nothing", "awaited", "hasty")
    instead = tuple(played(reply.seat, reply.card) for reply in replies[:1])
    topic = "hasty_lead" if facts["since_lead"] == "hasty" else "lead_out_of_turn"
    table.open(topic, facts, seat if live else None, at=at, about="card", cards=(laid.card,), instead=instead)


def _premature(table: Table, at: int, laid: Laid) -> None:
    seat = laid.seat
    before = [earlier for earlier in table.cards[:at] if earlier.trick == laid.trick]
    seats = {earlier.seat for earlier in before}
    order = before[0].seat.clockwise()
    if laid.fault == "invited" and not _has_lapsed(table, laid):
        kind = "misled"
    elif _has_lapsed(table, laid) or any(later.seat is seat.lho for later in table.cards[at + 1 :]):
        kind = "played_on"
    elif not table.defends(seat):
        kind = "declarer"
    else:
        ahead = seat.partner not in seats and order.index(seat.partner) < order.index(seat)
        kind = "before_partner" if ahead else "at_rhos_turn"
    facts = {
        "offender": seat,
        "premature": kind,
        "both_hands_played": {seat.lho, seat.rho} <= seats,
        "dummy_anticipated": any(trick == laid.trick and cards <= at for trick, cards in table.suggestions),
        "suit_led": f"suits:{before[0].card.suit}",
    }
    slip_by = None if kind in ("played_on", "misled") else seat
    table.open("premature_play", facts, slip_by, at=at, about="card", cards=(laid.card,))


def _extra(table: Table, at: int, laid: Laid) -> None:
    seat = laid.seat
    trick = [one for one in table.cards if one.trick == laid.trick and one.role != "extra"]
    first = next(one for one in trick if one.seat is seat)
    late = table.both_sides_played_after(laid.trick) or table.play_stopped
    apart = table.cards[at - 1].seat is not seat
    hidden = Message("rulings.found.hidden_extra", seat=seat, trick=laid.trick + 1)
    table.announce("67B2" if late else "45E" if apart else "58B", hidden if laid.hidden else found("extra", laid))
    facts: dict[str, object] = {
        "offender": seat,
        "chooser": table.chooser(seat),
        "defends": table.defends(seat),
        "both_sides_played": late,
        "extra_exposed": not (table.is_over or laid.hidden),
        "extra_is_honour": laid.card.rank.is_honour,
        "partner_to_play": all(one.seat is not seat.partner for one in trick),
        "suit_led": f"suits:{trick[0].card.suit}",
        "cards": f"{first.card} {laid.card}",
        "both_seen": True,
    }
    if apart:
        facts["apart"] = True
    if laid.hidden:
        facts["two_cards"] = "one_seen"
    table.open("extra_card", facts, None if late or laid.hidden else seat, at=at, about="card", cards=(laid.card,))


def _omitted(table: Table, index: int) -> bool:
    cards = table.tricks[index].cards
    seat = next(seat for seat in SEATS if all(made.seat is not seat for made in cards))
    at = next(at for at, laid in enumerate(table.cards) if laid.trick > index)
    lead, hand = table.cards[at], table.hand(seat).bits
    late = table.both_sides_played_after(index) or table.play_stopped
    if not late and at == len(table.cards) - 1 and (table.defends(lead.seat) or table.cards[at - 1].seat is lead.seat):
        # It is for the director to say whether that was a lead, or a second card to the same trick.
        mark(table, at, lead._replace(trick=index, role="extra", revoke=None))
        table.rebuild()
        return True
    table.announce("67", Message("rulings.found.omitted", seat=seat, trick=index + 1))
    facts = {
        "offender": seat,
        "chooser": table.chooser(seat),
        "mislaid": False,
        "both_sides_played": late,
        "cards": " ".join(map(str, cards_in(hand & cards[0].card.suit.bits or hand))),
    }
    table.open("omitted_card", facts, None if late else seat, at=at, about="card")
    return True


def examine_exposures(table: Table) -> bool:
    """Open a matter on one player's cards that lie face up and have had no ruling."""
    if not table.exposures or table.is_over:
        return False
    seat = table.exposures[0].seat
    shown = [one for one in table.exposures if one.seat is seat]
    cards = tuple(one.card for one in shown)
    table.exposures = tuple(one for one in table.exposures if one.seat is not seat)
    down = bits(one.card for one in table.penalties) & table.hand(seat).bits
    exposure = "deliberate" if shown[0].deliberate else "honour" if cards[0].rank.is_honour else "low"
    facts = {
        "offender": seat,
        "exposure": "several" if down or len(cards) > 1 else exposure,
        "own_error": True,
        "partner_could_see": True,
        "defends": table.defends(seat),
    }
    topic = "card_in_play" if table.play else "card_in_auction"
    if table.play and not table.lead_faced and not table.defends(seat) and shown[0].deliberate:
        topic, facts["lead_trick"] = "lead_out_of_turn", "opening"
    table.announce("49" if table.play else "24", Message("rulings.found.exposed", seat=seat, cards=cards))
    table.open(topic, facts, seat, about="exposure", cards=cards)
    return True
