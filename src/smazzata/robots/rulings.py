"""A robot's choice among the options that a ruling gives it."""

from smazzata.cards import Hand, Impossible, Rank, Suit
from smazzata.game import SeatView
from smazzata.laws import Option

# Refusing leaves the offender with the rectification, and keeping a call or card gives nothing away.
_USUAL = ("refuse", "keep", "play_on", "lowest", "leave", "accept")


def choose_option(view: SeatView) -> Option:
    question = view.pending
    if question is None or not question.options:
        raise Impossible("game.nothing_to_decide")
    options = {option.id: option for option in question.options}
    if "yes" in options:  # It will play on after a claim. A slip is taken back by asking to undo.
        return options["no" if question.name.startswith("take_back") else "yes"]
    if cards := [(option.card, option) for option in question.options if option.card]:
        lowest_first = [option for _, option in sorted(cards, key=lambda pair: pair[0])]
        return lowest_first[0 if cards[0][0] in view.hand else -1]  # Its own lowest, or an opponent's highest.
    usual = next((options[name] for name in _USUAL if name in options), question.options[0])
    return (_about_the_lead(view, question.options) if "leave" in options else None) or usual


def _about_the_lead(view: SeatView, options: tuple[Option, ...]) -> Option | None:
    """Forbid a suit that is wide open, or ask for one that runs into a tenace. Else a penalty card is worth more."""
    dummy = (view.hands[view.dummy.index] if view.dummy else None) or Hand()
    for option in options:
        if len(option.suits) == 1:
            [suit] = option.suits
            if option.kind == "forbid" and not (_is_guarded(view.hand, suit) or _is_guarded(dummy, suit)):
                return option
            if option.kind == "require" and _has_tenace(view.hand, suit):
                return option
    return None


def _is_guarded(hand: Hand, suit: Suit) -> bool:
    """An ace, a king with one card beside it, a queen with two, and so on."""
    return any(card.rank + hand.length(suit) > Rank.ACE for card in hand.suit(suit))


def _has_tenace(hand: Hand, suit: Suit) -> bool:
    top = [card.rank for card in hand.suit(suit)[:2]]
    return top in ([Rank.ACE, Rank.QUEEN], [Rank.KING, Rank.JACK])
