"""Cards as they are played, legally or not, and how they are taken back."""

from smazzata.cards import Card, IllegalAction, Seat, Side
from smazzata.game.director.notes import Exposure, Laid, LaterCard, Revoke
from smazzata.game.director.obligations import Demands, PenaltyCard, bits
from smazzata.game.director.sight import in_sight, is_concealed_revoke
from smazzata.game.director.table import Table
from smazzata.game.log import played
from smazzata.game.play import winning
from smazzata.words import Message

LAWS = {
    "lead": "53",
    "misled": "47E1",
    "awaited": "60B",
    "hasty": "50D2",
    "premature": "57",
    "invited": "47E1",
}
INVITED = ("misled", "invited")  # Law 47E1: such a card establishes no revoke.


def found(fault: str, laid: Laid) -> Message:
    code = {"misled": "lead", "awaited": "lead", "invited": "premature"}.get(fault, fault)
    return Message(f"rulings.found.{code}", seat=laid.seat, card=laid.card, trick=laid.trick + 1)


def check_held(table: Table, seat: Seat, card: Card) -> None:
    if table.is_over:
        raise IllegalAction("game.deal_over", law="44")
    if table.claim:
        raise IllegalAction("game.claim_open", law="68D")
    if card not in table.hand(seat):
        raise IllegalAction("game.not_held", law="44B" if table.trick else "44A", seat=seat, card=card)


def record_card(table: Table, seat: Seat, card: Card, hasty: bool = False) -> None:
    """A `hasty` card comes while declarer is choosing what it may be."""
    check_held(table, seat, card)
    play = table.play
    if play is None or not (table.lead_faced or table.defends(seat)):  # Laws 24 and 54E.
        expose(table, seat, card, deliberate=True)
        return
    if table.face_down and seat is play.turn and card is not table.face_down:
        raise IllegalAction("game.lead_made", law="41A")
    table.face_down = None  # If partner has faced a lead out of turn, this one goes back (Law 54).
    trick, index = play.trick, len(play.tricks)
    if _is_proper_lead(table, seat):
        lead = next(at for at, laid in enumerate(table.cards) if laid.trick == index)
        facts = {"offender": trick[0].seat, "lead_trick": "later", "since_lead": "rightful_led"}
        table.open("lead_out_of_turn", facts, at=lead, about="card", instead=(played(seat, card),))
    elif all(made.seat is not seat for made in trick):
        fault = _fault(table, seat, index, hasty)
        if fault not in INVITED:
            establish(table, seat.side, index)
        _lay(table, Laid(seat, card, index, fault=fault), leading=not trick)
    elif len(trick) == 3 and index < 12 and winning(trick, play.declaration.trump).seat is seat:
        omitter = play.turn or seat
        table.note("67", omitter, Message("rulings.found.omitted", seat=omitter, trick=index + 1))
        _lay(table, Laid(seat, card, index + 1), leading=True)
    else:
        add_extra(table, seat, card, index)


def make_early_lead(table: Table) -> bool:
    laid = table.early_lead
    if laid is None or len(table.tricks) < laid.trick:
        return False
    table.early_lead = None
    if laid.card in table.hand(laid.seat) and not (table.trick or table.play_stopped):
        _lay(table, laid._replace(trick=len(table.tricks)), leading=True)
    return True


def _is_proper_lead(table: Table, seat: Seat) -> bool:
    """Law 53B. From the hand next to play, a card follows to the stray lead unless the director finds otherwise."""
    current = [laid for laid in table.cards if laid.trick == len(table.tricks)]
    if not current or current[0].fault not in ("lead", "misled", "awaited") or len(table.tricks) == 12:
        return False
    stray = current[0].seat
    return seat is stray.rho is table.leader(len(table.tricks)) and all(one.seat.side is stray.side for one in current)


def _fault(table: Table, seat: Seat, index: int, hasty: bool) -> str:
    if seat is table.turn:
        return "hasty" if hasty else ""
    if table.misled == (seat, index):
        return "invited" if table.trick else "misled"
    if table.trick:
        return "premature"
    return "awaited" if table.awaited_lead == index and table.defends(seat) else "lead"


def _lay(table: Table, laid: Laid, leading: bool) -> None:
    seat, card = laid.seat, laid.card
    demands, hand = table.demands(seat, leading), table.hand(seat).bits
    if laid.fault:
        table.note("54" if laid.fault == "lead" and not laid.trick else LAWS[laid.fault], seat, found(laid.fault, laid))
    if not demands.playable(hand) & card.bit:
        revoke = _revoke(demands, hand, card)
        laid = laid._replace(revoke=revoke)
        table.note("61A" if revoke.proof else "52", seat, found("revoke" if revoke.proof else "penalty_unplayed", laid))
    stray_opening = laid.fault in ("lead", "misled") and not table.cards
    if not stray_opening and not (table.cards and table.defends(seat)):
        spread_dummy(table)
    table.cards, table.period_over = (*table.cards, laid), True
    table.later_cards = tuple(
        one for one in table.later_cards if one.laid.seat is not seat and one.laid.trick == laid.trick
    )
    # Law 48A: what declarer has dropped is picked up again by the time play goes on.
    kept = (one for one in table.exposures if one.card is not card and (table.defends(one.seat) or stray_opening))
    table.exposures = tuple(kept)
    table.rebuild()


def _revoke(demands: Demands, hand: int, card: Card) -> Revoke:
    of_suits = tuple(restriction for restriction in demands.restrictions if restriction.suits)
    suit = demands.led or (of_suits[0].suits[0] if of_suits else card.suit)
    telltale = Demands(demands.led, of_suits, ()).preferred_to(card)
    # As if the hand had no telltale card, which is all that an opponent can assume.
    owed = demands.preferred_to(card) & hand & ~telltale
    face_up = not demands.playable(hand) & ~bits(penalty.card for penalty in demands.penalty_cards)
    return Revoke(str(suit), telltale & hand, telltale, owed, of_penalty_card=face_up or not telltale & hand)


def establish(table: Table, side: Side, trick: int) -> None:
    """Law 63A1: a card to that trick establishes the side's earlier revokes, even if it is then withdrawn."""
    for at, laid in enumerate(table.cards):
        if laid.revoke and laid.seat.side is side and laid.trick < trick:
            mark(table, at, laid._replace(revoke=laid.revoke._replace(established=True)))


def spread_dummy(table: Table) -> None:
    table.dummy_down = True
    table.penalties = tuple(penalty for penalty in table.penalties if table.defends(penalty.seat))  # Law 24D.


def add_extra(table: Table, seat: Seat, card: Card, trick: int, hidden: bool = False) -> None:
    face_up = seat is table.dummy or seat in table.shown or card in _lying_face_up(table)
    laid = Laid(seat, card, trick, "extra", hidden=hidden and not face_up)
    table.note("58B" if table.cards[-1].seat is seat else "45E", seat, found("extra", laid))
    table.cards += (laid,)
    table.exposures = tuple(one for one in table.exposures if one.card is not card)
    table.later_cards = tuple(one for one in table.later_cards if one.laid.card is not card)
    table.rebuild()


def expose(table: Table, seat: Seat, card: Card, deliberate: bool) -> None:
    check_held(table, seat, card)
    if card is table.face_down:
        raise IllegalAction("game.lead_made", law="41A")
    dummy = table.dummy
    if card in _lying_face_up(table) or (seat is dummy and table.dummy_down):
        return
    table.dummy_seen |= seat is dummy and not deliberate
    table.exposures += (Exposure(seat, card, deliberate),)
    law = "24" if not table.play else "49" if table.defends(seat) else "48A" if table.lead_faced else "54E"
    table.note(law, seat, Message("rulings.found.exposed", seat=seat, cards=(card,)))


def _lying_face_up(table: Table) -> list[Card]:
    return [one.card for one in table.exposures] + [one.card for one in table.penalties]


def mark(table: Table, at: int, laid: Laid) -> None:
    table.cards = (*table.cards[:at], laid, *table.cards[at + 1 :])


def withdraw_cards(table: Table, at: int) -> tuple[Laid, ...]:
    """Return the card at `at` and all later ones to their hands. Gives those later ones that were seen."""
    gone, table.cards = tuple(laid for laid in table.cards[at:] if not laid.hidden), table.cards[:at]
    table.withdrawn += tuple(played(laid.seat, laid.card) for laid in gone)
    table.later_cards, table.claim = (), None  # Law 62D1 undoes a claim along with the cards.
    table.rescore()
    table.rebuild()
    now = len(table.tricks)
    table.restrictions = tuple(one for one in table.restrictions if one.on_lead or one.trick <= now)
    table.deemed_revokes = tuple(deemed for deemed in table.deemed_revokes if deemed[1] <= now)
    table.chosen_leaders = tuple(chosen for chosen in table.chosen_leaders if chosen[0] <= now)
    table.claims = tuple(claim for claim in table.claims if claim[1] <= at)
    return gone[1:]


def replace_card(table: Table, at: int, ground: str) -> None:
    """Withdraw one card. The later ones of its trick wait for their owners to keep or change them (Law 47D)."""
    wrong, seen = table.cards[at], in_sight(table)
    gone = withdraw_cards(table, at)
    later = [laid for laid in gone if laid.trick == wrong.trick and laid.role == "played"]
    for laid in gone:
        if ground == "62C3" and laid.trick > wrong.trick and table.defends(laid.seat):
            penalize(table, laid.seat, (laid.card,), major=True)
    table.later_cards = tuple(
        LaterCard(laid, wrong.seat.side, ground, is_concealed_revoke(table, laid, seen)) for laid in later
    )
    cards = {laid.card for laid in later}
    table.withdrawn = tuple(one for one in table.withdrawn if getattr(one, "card", None) not in cards)


def penalize(table: Table, seat: Seat, cards: tuple[Card, ...], major: bool) -> None:
    """Law 50B: an honour is major, and so are all of a player's penalty cards once there are two."""
    hand = table.hand(seat)
    down = {one.card: one.major for one in table.penalties if one.seat is seat and one.card in hand}
    down |= {card: major or card.rank.is_honour or down.get(card, False) for card in cards if card in hand}
    others = (one for one in table.penalties if one.card not in down)
    table.penalties = (*others, *(PenaltyCard(seat, card, big or len(down) > 1) for card, big in down.items()))
    table.exposures = tuple(one for one in table.exposures if one.card not in down)
    table.settled -= {("lead", seat, len(table.tricks))}
