"""Diagrams, as text for a terminal and as HTML for a notebook; and the one of four hands round a table."""

import re
from collections.abc import Mapping, Sequence
from html import escape
from itertools import zip_longest
from typing import NamedTuple

from smazzata.cards.board import Vulnerability
from smazzata.cards.deal import Layout
from smazzata.cards.hand import Hand
from smazzata.cards.seat import SEATS, Seat
from smazzata.cards.suit import SUITS
from smazzata.words import Language, say

_GAP = 3


class Grid(NamedTuple):
    """Rows of cells, each of any number of lines. If it is `headed`, its first row names the columns."""

    rows: Sequence[Sequence[str]]
    headed: bool = False

    def text(self) -> str:
        rows = [[_printable(cell).split("\n") for cell in row] for row in self.rows]
        columns = zip_longest(*rows, fillvalue=[""])
        widths = [max(len(line) for cell in column for line in cell) + _GAP for column in columns]
        lines = (parts for row in rows for parts in zip_longest(*row, fillvalue=""))
        return "\n".join("".join(map(str.ljust, parts, widths, strict=False)).rstrip() for parts in lines)

    def html(self) -> str:
        rows = (
            "".join(_cell_html("th" if self.headed and not at else "td", cell) for cell in row)
            for at, row in enumerate(self.rows)
        )
        # Notebooks stripe every table and align it to the right.
        body = "".join(f'<tr style="background:none">{row}</tr>' for row in rows)
        return f'<table style="border-collapse:collapse;margin:0 2em 1em 0">{body}</table>'


class Diagram(NamedTuple):
    grids: Sequence[Grid]

    def text(self) -> str:
        return "\n\n".join(grid.text() for grid in self.grids if grid.rows)

    def html(self) -> str:
        return f"<div>{''.join(grid.html() for grid in self.grids if grid.rows)}</div>"


def _printable(text: str) -> str:
    """Names and notes come from files, and must not steer the terminal."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text)


def _cell_html(element: str, text: str) -> str:
    content = re.sub("[♥♦]", r'<span style="color:#d32f2f">\g<0></span>', escape(text)).replace("\n", "<br>")
    content = content.replace("$", "<span>$</span>")  # Or a notebook would set what lies between two as mathematics.
    return f'<{element} style="text-align:left;vertical-align:top;padding:.15em .7em">{content}</{element}>'


def caption(number: int | None, dealer: Seat | None, vulnerability: Vulnerability | None, language: Language) -> str:
    lines = (
        number and say("formats.diagram.board", language, number=number),
        dealer and say("formats.diagram.dealer", language, seat=dealer),
        vulnerability and say(f"formats.diagram.vulnerable.{vulnerability}", language),
    )
    return "\n".join(line for line in lines if line)


def compass(layout: Layout, language: Language, corner: str = "", players: Mapping[Seat, str] | None = None) -> Grid:
    """North at the top. A hand that is not known has only its seat's name."""
    north, east, south, west = (
        "\n".join(((players or {}).get(seat) or say(f"cards.seat.{seat}", language), *_suits(layout[seat])))
        for seat in SEATS
    )
    return Grid([(corner, north, ""), (west, "", east), ("", south, "")])


def _suits(hand: Hand) -> list[str]:
    holdings = [" ".join(str(card.rank).replace("T", "10") for card in hand.suit(suit)) for suit in SUITS]
    return [f"{suit.symbol} {holding or '—'}" for suit, holding in zip(SUITS, holdings, strict=True)] if hand else []
