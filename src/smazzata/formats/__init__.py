"""The files that players have: PBN, LIN, hand-viewer links, JSON Lines and CSV, in and out."""

from smazzata.formats.files import FORMATS, Format, Written, dump, dumps, format_of, loads, read, write
from smazzata.formats.links import link
from smazzata.formats.moves import Move
from smazzata.formats.problem import Problem
from smazzata.formats.record import Chat, Record
from smazzata.formats.table import Table

__all__ = [
    "FORMATS",
    "Chat",
    "Format",
    "Move",
    "Problem",
    "Record",
    "Table",
    "Written",
    "dump",
    "dumps",
    "format_of",
    "link",
    "loads",
    "read",
    "write",
]
