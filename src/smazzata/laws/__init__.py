"""The Laws of Duplicate Bridge (2017), each written once, as a function from facts to a ruling or the next question.

A `Game` reads the facts from its log, and the director's desk (`smazzata.laws.desk`) asks a person for them.
"""

from smazzata.laws.case import Clause, Kind, Option, Order, Question, Remedy, Ruling
from smazzata.laws.topics import LAWS, rule

__all__ = ["LAWS", "Clause", "Kind", "Option", "Order", "Question", "Remedy", "Ruling", "rule"]
