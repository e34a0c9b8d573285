"""Deals that fit a description, every one of them equally likely."""

from smazzata.analysis.dealer.constraint import ANY_HAND, Constraint
from smazzata.analysis.dealer.dealer import Dealer, NoSuchDeal
from smazzata.analysis.dealer.phrases import parse_constraint

__all__ = ["ANY_HAND", "Constraint", "Dealer", "NoSuchDeal", "parse_constraint"]
