"""The values that bridge is made of: seats, cards, hands, deals, calls, contracts and boards."""

from smazzata.cards.board import Board, Vulnerability
from smazzata.cards.call import BIDS, DOUBLE, PASS, REDOUBLE, Call
from smazzata.cards.card import PACK, Card, Rank
from smazzata.cards.contract import Contract, Doubling, Points
from smazzata.cards.deal import Deal, Layout, cut_for_deal
from smazzata.cards.errors import IllegalAction, Impossible, Unreadable
from smazzata.cards.hand import Hand, cards_in
from smazzata.cards.notation import Notation
from smazzata.cards.seat import SEATS, Seat, Side
from smazzata.cards.suit import SUITS, Strain, Suit

__all__ = [
    "BIDS",
    "DOUBLE",
    "PACK",
    "PASS",
    "REDOUBLE",
    "SEATS",
    "SUITS",
    "Board",
    "Call",
    "Card",
    "Contract",
    "Deal",
    "Doubling",
    "Hand",
    "IllegalAction",
    "Impossible",
    "Layout",
    "Notation",
    "Points",
    "Rank",
    "Seat",
    "Side",
    "Strain",
    "Suit",
    "Unreadable",
    "Vulnerability",
    "cards_in",
    "cut_for_deal",
]
