"""The questions that earlier rulings raise by themselves: declarer's options, and damage when play is over."""

from smazzata.cards import PASS, Seat, cards_in
from smazzata.game.director.obligations import bits
from smazzata.game.director.table import Table
from smazzata.game.log import played
from smazzata.laws.case import letters


def changed_play(table: Table) -> bool:
    """Law 47D: the turn has come of a card that was played after the one replaced."""
    later = next((one for one in table.later_cards if one.laid.seat is table.turn), None)
    if later is None or not table.trick or table.claim:
        return False
    seat, card = later.laid.seat, later.laid.card
    table.later_cards = tuple(one for one in table.later_cards if one is not later)
    legal = bool(table.demands(seat, leading=False).playable(table.hand(seat).bits) & card.bit)
    revoke = None if legal else later.laid.revoke
    # Law 62A: a revoke that nobody has pointed out need not be corrected, so the card may stay like any other.
    stays_revoke = bool(later.concealed and revoke and revoke.suit == str(table.trick[0].card.suit))
    legal, had_revoked = legal or stays_revoke, revoke is not None and not later.concealed
    innocent = seat.side is not later.side and not had_revoked
    if not table.defends(seat) and not legal:
        innocent = True  # Law 62B2: declarer's side corrects a card at no cost.
    facts = {
        "offender": seat,
        "chooser": table.chooser(seat),
        "ground": later.ground,
        "innocent": innocent,
        "may_stay": legal,
        "concealed_revoke": stays_revoke,
        "opponent_changed": later.opponent_changed,
        "defends": table.defends(seat),
    }
    table.open("change_of_play", facts, cards=(card,), instead=(played(seat, card),))
    return True


def declarers_options(table: Table) -> bool:
    seat = table.turn
    if seat is None or table.claim or table.face_down or not table.defends(seat) or len(table.hand(seat)) == 1:
        return False
    if not table.trick and (_withdrawn_call(table, seat) or _partners_cards(table, seat)):
        return True
    return _own_cards(table, seat)


def _withdrawn_call(table: Table, leader: Seat) -> bool:
    """Law 26B."""
    offender = leader.partner
    key = ("26B", offender)
    if offender not in table.lead_penalties or key in table.settled:
        return False
    if any(trick.cards[0].seat is leader is table.leader(at) for at, trick in enumerate(table.tricks)):
        return False  # A lead out of turn was not the "first turn to lead".
    calls = [said.call for said in table.calls if said.seat is offender and said.call is not PASS]
    named = letters(call.strain.suit for call in calls if call.strain and call.strain.suit)
    facts: dict[str, object] = {"offender": offender, "named_suits": named}
    if not calls:
        facts["specified"] = "suits:"
    table.open("lead_restriction", facts, routine=key)
    return True


def _partners_cards(table: Table, leader: Seat) -> bool:
    """Laws 50D2 and 51B."""
    key = ("lead", leader.partner, len(table.tricks))
    suits = letters(one.card.suit for one in table.penalty_cards if one.seat is leader.partner and one.major)
    if not suits or key in table.settled:
        return False
    table.open("lead_options", {"offender": leader.partner, "penalty_suits": f"suits:{suits}"}, routine=key)
    return True


def _own_cards(table: Table, seat: Seat) -> bool:
    """Law 51A."""
    demands = table.demands(seat, not table.trick)
    playable = cards_in(demands.playable(table.hand(seat).bits) & bits(one.card for one in demands.penalty_cards))
    if len(playable) < 2:
        return False
    key = ("51A", seat, len(table.tricks), playable)
    if key in table.settled:
        return False
    table.open("which_penalty_card", {"offender": seat, "cards": " ".join(map(str, playable))}, routine=key)
    return True


def review_damage(table: Table) -> bool:
    for ground, side in table.reviews:
        key = ("review", ground, side)
        if key not in table.settled:
            table.open("damage", {"ground": ground, "side": side, **table.result_facts(side)}, routine=key)
            return True
    return False
