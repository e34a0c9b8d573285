"""Rules of thumb for a defender on lead."""

from smazzata.cards import Rank, Suit
from smazzata.robots.play.carding import sequence_head
from smazzata.robots.play.outlook import Advice, Outlook, advise
from smazzata.robots.play.scene import agreed_now


def defenders_lead(outlook: Outlook) -> Advice:
    suits = outlook.playable_suits()
    if not outlook.rounds:
        suit = max(suits, key=lambda suit: _opening_merit(outlook, suit))
        return agreed_lead(outlook, suit)
    cashable = [card for card in outlook.legal if outlook.is_master(card) and not _gets_ruffed(outlook, card.suit)]
    if cashable and len(cashable) >= outlook.tricks_needed > 0:
        return advise(cashable[0], "cash")
    suit = max(suits, key=lambda suit: _later_merit(outlook, suit))
    top = outlook.mine(suit)[0]
    if top in cashable and (suit in outlook.suits_led() or len(outlook.equals(top)) > 1):
        return advise(top, "cash")
    if outlook.ruffs(outlook.seat.partner, suit):
        return advise(outlook.mine(suit)[-1], "give_ruff")
    advice = agreed_lead(outlook, suit)
    return advise(advice.card, "return_suit") if suit in outlook.suits_led(outlook.seat.partner) else advice


def agreed_lead(outlook: Outlook, suit: Suit) -> Advice:
    mine = outlook.mine(suit)
    if suit is outlook.trump and not sequence_head(mine, at_notrump=True):
        return advise(mine[-1], "lead.trump")
    if agreed := agreed_now(outlook, suit):
        return agreed
    is_solid = len(outlook.equals(mine[0])) > 1 and mine[0].rank >= Rank.NINE
    return advise(mine[0] if is_solid or len(mine) < 3 else mine[-1], "continue_suit")


def _opening_merit(outlook: Outlook, suit: Suit) -> float:
    mine = outlook.mine(suit)
    head = sequence_head(mine, outlook.trump is None)
    merit = 0.0
    if suit in outlook.suits_bid(outlook.declarer) + outlook.suits_bid(outlook.dummy):
        merit -= 0 if suit is outlook.trump else 2.5
    elif suit in outlook.suits_bid(outlook.seat.partner):
        merit += 4
    if outlook.trump is None:
        honours = sum(card.rank.is_honour for card in mine)
        return merit + len(mine) + honours / 2 + 1.5 * (head is mine[0]) + 0.4 * suit.strain.is_major
    if suit is outlook.trump:
        return -3.0 if mine[0].rank >= Rank.JACK or len(mine) == 1 else 0.0
    if head is mine[0]:
        return merit + {Rank.ACE: 5, Rank.KING: 3}.get(head.rank, 2)
    if len(mine) == 1 and mine[0].rank < Rank.QUEEN and outlook.mine(outlook.trump):
        return merit + 3.5
    risk = {Rank.ACE: 3, Rank.KING: 1, Rank.QUEEN: 0.7, Rank.JACK: 0.5}.get(mine[0].rank, 0)
    return merit + 0.5 - risk * (2 if len(mine) < 3 else 1) + 0.3 * (len(mine) == 2)


def _later_merit(outlook: Outlook, suit: Suit) -> float:
    seat, mine = outlook.seat, outlook.mine(suit)
    dummys = outlook.holding(outlook.dummy, suit)
    if suit is outlook.trump:
        return -2.0 if mine[0].rank.is_honour and not outlook.is_master(mine[0]) else 0.0
    ruffers = sum(outlook.ruffs(opponent, suit) for opponent in (seat.lho, seat.rho))
    if ruffers:
        return -8.0 if ruffers == 2 else -3.0  # Both would be a ruff and discard.
    merit = 5.0 * (outlook.ruffs(seat.partner, suit) and bool(outlook.against(suit)))
    merit += 2.5 * (suit in outlook.suits_led(seat.partner)) + 2 * (suit in outlook.suits_led(seat)[:1])
    merit -= 2 * (suit in outlook.suits_led(outlook.declarer) + outlook.suits_led(outlook.dummy))
    if outlook.is_master(mine[0]) and suit in outlook.suits_led():
        merit += 3 if outlook.trump or outlook.is_master(mine[len(mine) // 2]) else 0
    if len(outlook.equals(mine[0])) > 1 and mine[0].rank.is_honour:
        merit += 2
    elif mine[0].rank >= Rank.JACK:
        merit -= 1
    dummy_is_strong = bool(dummys) and dummys[0].rank >= Rank.QUEEN
    # Lead through strength, and up to weakness.
    merit += 1 if dummy_is_strong == (outlook.dummy is seat.lho) else -1
    return merit + (len(mine) - len(dummys)) * (0.2 if outlook.trump else 0.6)


def _gets_ruffed(outlook: Outlook, suit: Suit) -> bool:
    return outlook.ruffs(outlook.declarer, suit) or outlook.ruffs(outlook.dummy, suit)
