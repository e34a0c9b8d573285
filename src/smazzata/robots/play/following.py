"""Rules of thumb for the second, third and fourth card of a trick."""

from smazzata.cards import Card, Rank, Suit
from smazzata.game.play import winning
from smazzata.robots.play.outlook import Advice, Holding, Outlook, advise
from smazzata.robots.play.scene import agreed_now


def follow(outlook: Outlook) -> Advice:
    trick = _Trick(outlook)
    if not outlook.mine(trick.suit):
        return _ruff(outlook, trick) or discard(outlook)
    if trick.winners and not trick.is_safely_ours:
        if not trick.is_contested:
            return advise(trick.winners[-1], "win_cheaply")
        hand = _second_hand if outlook.seat.partner in outlook.waiting else _third_hand
        if advice := hand(outlook, trick):
            return advice
    return _unblock(outlook, trick) or _play_low(outlook, trick)


class _Trick:
    """The trick so far. `threats` are the cards of its suit that the opponent still to play may hold."""

    def __init__(self, outlook: Outlook) -> None:
        cards = outlook.view.trick
        self.suit = cards[0].card.suit
        best = winning(cards, outlook.trump)
        self.best, self.is_ours = best.card, best.seat.side is outlook.seat.side
        self.is_contested = outlook.seat.lho in outlook.waiting
        self.threats = outlook.holding(outlook.seat.lho, self.suit) if self.is_contested else ()
        self.winners = self.beating(outlook.mine(self.suit))
        self.is_safely_ours = self.is_ours and (self.best.suit is not self.suit or not self.above(self.best))

    def beating(self, holding: Holding) -> Holding:
        return tuple(card for card in holding if card.suit is self.best.suit and card.rank > self.best.rank)

    def above(self, card: Card) -> int:
        return sum(threat.rank > card.rank for threat in self.threats)

    def cheapest_like(self, card: Card) -> Card:
        """The lowest winning card that does as well against the opponent still to play."""
        return next(own for own in reversed(self.winners) if self.above(own) == self.above(card))


def _second_hand(outlook: Outlook, trick: _Trick) -> Advice | None:
    top, mine = trick.cheapest_like(trick.winners[0]), outlook.mine(trick.suit)
    if outlook.declaring:
        partners = outlook.partners(trick.suit)
        theirs = trick.beating(partners)
        if theirs and not trick.above(theirs[0]) and (trick.above(top) or len(partners) < len(mine)):
            return None
        if not trick.above(top) and (trick.best.rank.is_honour or not theirs or trick.above(theirs[0]) > 1):
            return advise(top, "win")
    elif not trick.above(top):
        may_be_ruffed_later = outlook.trump not in (None, trick.suit) and trick.suit in outlook.suits_led()[:-1]
        if outlook.tricks_needed == 1 or may_be_ruffed_later or top is not trick.winners[0]:
            return advise(top, "win")
    if trick.best.rank.is_honour:
        return advise(trick.winners[-1], "cover")
    return None


def _third_hand(outlook: Outlook, trick: _Trick) -> Advice | None:
    top = trick.cheapest_like(trick.winners[0])
    if trick.is_ours and trick.above(top) == trick.above(trick.best):
        return None
    if outlook.declaring and not trick.above(top) and _finesse_is_better(outlook, trick):
        if trick.is_ours and trick.above(trick.best) == 1:
            return advise(outlook.mine(trick.suit)[-1], "finesse")
        if lower := [card for card in trick.winners if trick.above(card) == 1]:
            return advise(lower[-1], "finesse")
    worth_overtaking = not (trick.above(top) or outlook.declaring or outlook.sees(outlook.seat.lho))
    if trick.is_ours and trick.best.rank >= (Rank.QUEEN if worth_overtaking else Rank.TEN):
        return None
    if not outlook.declaring and outlook.sees(outlook.seat.lho) and trick.above(top):
        # Dummy can win anyway: force out its honour as cheaply as possible.
        forcing = [card for card in trick.winners if trick.above(card) <= trick.above(top) + (card.rank >= 9)]
        top = forcing[-1]
    return advise(top, "third_hand_high")


def _finesse_is_better(outlook: Outlook, trick: _Trick) -> bool:
    """Eight ever, nine never: no finesse where the top cards are likely to fell the missing one."""
    if outlook.view.trick[-1].card.suit is not trick.suit:
        return False
    masters = sum(not trick.above(card) for card in outlook.mine(trick.suit) + outlook.partners(trick.suit))
    return len(trick.threats) >= 2 * masters


def _unblock(outlook: Outlook, trick: _Trick) -> Advice | None:
    """Overtake with the last but one card, so as not to be stuck in the short hand."""
    mine = outlook.mine(trick.suit)
    is_blocked = len(mine) == 2 == len(trick.winners) and len(outlook.partners(trick.suit)) > 1
    return advise(trick.cheapest_like(mine[0]), "win") if is_blocked and trick.is_ours else None


def _play_low(outlook: Outlook, trick: _Trick) -> Advice:
    mine, cards = outlook.mine(trick.suit), outlook.view.trick
    signal = agreed_now(outlook, trick.suit)
    if signal and not (trick.is_ours and signal.card in trick.winners):
        return signal
    return advise(mine[-1], "second_hand_low" if len(cards) == 1 else "partner_wins" if trick.is_ours else "low")


def _ruff(outlook: Outlook, trick: _Trick) -> Advice | None:
    trumps, partner = outlook.mine(outlook.trump), outlook.seat.partner
    overruff_looms = trick.is_contested and outlook.ruffs(outlook.seat.lho, trick.suit)
    if trick.best.suit is outlook.trump:
        trumps = trick.beating(trumps)
    if not trumps or (trick.is_safely_ours and not overruff_looms):
        return None
    partners_winners = trick.beating(outlook.partners(trick.suit)) if partner in outlook.waiting else ()
    if partners_winners and not trick.above(partners_winners[0]) and not overruff_looms:
        return None
    if overruff_looms:
        over = outlook.holding(outlook.seat.lho, outlook.trump)[0]
        if high := [card for card in trumps if card.rank > over.rank]:
            return advise(high[-1], "ruff_high")
    return advise(trumps[-1], "ruff")


def discard(outlook: Outlook) -> Advice:
    suit = min(outlook.playable_suits(), key=lambda suit: _worth_of_last_card(outlook, suit))
    signal = agreed_now(outlook, suit)
    return signal if signal and not outlook.is_master(signal.card) else advise(outlook.mine(suit)[-1], "discard")


def _worth_of_last_card(outlook: Outlook, suit: Suit) -> float:
    mine, against = outlook.mine(suit), outlook.against(suit)
    if suit is outlook.trump:
        return 20
    worth = mine[-1].rank / 20 - len(mine) / 10
    if outlook.is_master(mine[-1]):
        return worth + (8 if len(mine) > len(outlook.partners(suit)) else 1)
    if any(len(mine) == outlook.above(card) + 1 and card.rank.is_honour for card in mine):
        worth += 5  # It guards an honour.
    if outlook.declaring:
        is_long = len(mine) > max(len(outlook.partners(suit)), (len(against) + 1) // 2)
        makes_room_for_a_ruff = outlook.mine(outlook.trump) and len(mine) < len(outlook.partners(suit))
        return worth + 3 * is_long - bool(makes_room_for_a_ruff)
    in_dummy = len(outlook.holding(outlook.dummy, suit))
    if 3 <= len(mine) <= 4 and (len(mine) <= in_dummy or suit in outlook.suits_bid(outlook.declarer)):
        worth += 3  # Keep length with the long hand.
    return worth + (outlook.trump is None and suit in outlook.suits_led(outlook.seat.partner))
