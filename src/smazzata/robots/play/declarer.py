"""Rules of thumb for declarer on lead, from either hand: ruff losers, draw trumps, set up suits, cash winners."""

from smazzata.cards import SUITS, Card, Suit
from smazzata.robots.play.outlook import Advice, Outlook, advise


def declarers_lead(outlook: Outlook) -> Advice:
    suits = outlook.playable_suits()
    winners = sum(_top_tricks(outlook, suit) for suit in SUITS)
    has_the_rest = winners >= outlook.tricks_left
    if not has_the_rest and (advice := _ruff_in_the_short_hand(outlook)):
        return advice
    if outlook.trump in suits and outlook.trump and _should_draw_trumps(outlook):
        return _tackle(outlook, outlook.trump, "draw_trumps")
    side_suits = [suit for suit in suits if suit is not outlook.trump] or suits
    best = max(side_suits, key=lambda suit: _promise(outlook, suit))
    is_wide_open = outlook.trump is None and any(_is_unguarded(outlook, suit) for suit in SUITS)
    must_run = has_the_rest or (is_wide_open and winners >= outlook.tricks_needed > 0)
    if _promise(outlook, best) > 0 and not must_run:
        return _tackle(outlook, best, "set_up")
    if cashable := [suit for suit in side_suits if _top_tricks(outlook, suit)]:
        # Winners that would be stranded in this hand come first.
        suit = max(cashable, key=lambda suit: (outlook.is_master(outlook.mine(suit)[-1]), _top_tricks(outlook, suit)))
        return advise(_cashing_card(outlook, suit), "cash")
    if ruffable := [suit for suit in side_suits if outlook.ruffs(outlook.seat.partner, suit)]:
        return advise(outlook.mine(ruffable[0])[-1], "ruff_loser")
    trumps = outlook.mine(outlook.trump)
    if len(trumps) > 1 and outlook.is_master(trumps[0]):
        return advise(trumps[0], "cash")
    return _tackle(outlook, best, "set_up")


def _combined(outlook: Outlook, suit: Suit) -> list[Card]:
    """The side's best cards, one for each round that the longer hand can play."""
    mine, partners = outlook.mine(suit), outlook.partners(suit)
    return sorted(mine + partners, reverse=True)[: max(len(mine), len(partners))]


def _top_tricks(outlook: Outlook, suit: Suit) -> int:
    cards = _combined(outlook, suit)
    masters = sum(map(outlook.is_master, cards))
    return len(cards) if masters >= len(outlook.against(suit)) else masters


def _promise(outlook: Outlook, suit: Suit) -> float:
    """The tricks that a suit would add to its top cards on a normal break, less a little for each one lost."""
    theirs = list(outlook.against(suit))
    del theirs[len(theirs) // 2 + 1 :]
    won = lost = 0
    for card in _combined(outlook, suit):
        if theirs and theirs[0].rank > card.rank:
            lost += 1
            del theirs[0]
        else:
            won += 1
            del theirs[-1:]
    finesse = 0.5 * (_has_tenace(outlook, outlook.mine(suit)) or _has_tenace(outlook, outlook.partners(suit)))
    return won - _top_tricks(outlook, suit) + finesse - 0.2 * lost


def _is_unguarded(outlook: Outlook, suit: Suit) -> bool:
    return len(outlook.against(suit)) > 2 and not _top_tricks(outlook, suit)


def _should_draw_trumps(outlook: Outlook) -> bool:
    """Not when the only one out is the master, nor when the defenders have as many as declarer."""
    theirs, ours = outlook.against(outlook.trump), _combined(outlook, outlook.trump or SUITS[0])
    if not theirs or (len(theirs) == 1 and not outlook.is_master(ours[0])):
        return False
    return len(ours) > (len(theirs) + 1) // 2 or all(map(outlook.is_master, ours))


def _ruff_in_the_short_hand(outlook: Outlook) -> Advice | None:
    """Only a ruff in the hand with fewer trumps gains a trick, and it must come before they are drawn."""
    if not 0 < len(outlook.partners(outlook.trump)) <= len(outlook.mine(outlook.trump)):
        return None
    for suit in outlook.playable_suits():
        mine, partners = outlook.mine(suit), outlook.partners(suit)
        if suit is outlook.trump or _top_tricks(outlook, suit) >= len(mine) or outlook.ruffs(outlook.seat.rho, suit):
            continue
        if not partners:
            return advise(mine[-1], "ruff_loser")
        if len(partners) == 1 < len(mine):
            return advise(_cashing_card(outlook, suit), "prepare_ruff")
    return None


def _has_tenace(outlook: Outlook, holding: tuple[Card, ...]) -> bool:
    """An honour that wins if it sits over the one missing card above it, which is unlikely to drop."""
    finessable = [card for card in holding if card.rank.is_honour and outlook.above(card) == 1]
    if not finessable or len(holding) < 2:
        return False
    suit = holding[0].suit
    masters = sum(map(outlook.is_master, _combined(outlook, suit)))
    leads_itself = len(finessable) > 2 or (masters and not outlook.is_master(holding[0]))
    return len(outlook.against(suit)) > 2 * masters and not leads_itself


def _tackle(outlook: Outlook, suit: Suit, reason: str) -> Advice:
    mine, partners = outlook.mine(suit), outlook.partners(suit)
    top = mine[0]
    if _has_tenace(outlook, partners) and not outlook.is_master(top):
        can_run = outlook.above(top) == 1 and outlook.is_master(partners[0])
        return advise(top if can_run else mine[-1], "lead_towards")
    if _has_tenace(outlook, mine) and partners and (entry := _entry_to_partner(outlook, suit)):
        return advise(entry, "cross")
    if _top_tricks(outlook, suit):
        can_run = outlook.above(top) == 1 and len(outlook.equals(top)) > 1 and len(outlook.against(suit)) > 2
        return advise(top if can_run else _cashing_card(outlook, suit), reason)
    is_solid = sum(outlook.above(card) == outlook.above(top) for card in mine + partners) > 1
    is_best = not partners or outlook.above(top) <= outlook.above(partners[0])
    return advise(top if is_solid and is_best else mine[-1], reason)


def _cashing_card(outlook: Outlook, suit: Suit) -> Card:
    """The high cards of the short hand go first."""
    mine, partners = outlook.mine(suit), outlook.partners(suit)
    partner_goes_first = 0 < len(partners) < len(mine) and outlook.is_master(partners[0])
    return mine[0] if outlook.is_master(mine[0]) and not partner_goes_first else mine[-1]


def _entry_to_partner(outlook: Outlook, but: Suit) -> Card | None:
    for suit in outlook.playable_suits():
        partners, low = outlook.partners(suit), outlook.mine(suit)[-1]
        if suit is but or not partners or not outlook.is_master(partners[0]) or low.rank > partners[0].rank:
            continue
        is_safe = not (outlook.ruffs(outlook.seat.lho, suit) or outlook.ruffs(outlook.seat.rho, suit))
        if is_safe and (outlook.trump or _top_tricks(outlook, suit) > 1):
            return low
    return None
