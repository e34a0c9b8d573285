"""`smazzata deal`: new boards, at random or to order."""

import os
from pathlib import Path
from typing import Annotated

import typer

from smazzata.cards import Board, Impossible
from smazzata.cli.common import AsJson, Lang, Letters, speaking
from smazzata.cli.records import records_out
from smazzata.words import say
lazy from smazzata.analysis.dealer import Dealer

_MOST = 100_000_000  # A board's number has up to nine digits.
_HAND = 'What {} holds, such as "15-17 balanced", "5+ spades, 8+" or "SA HKQ".'


def deal(
    count: Annotated[int, typer.Option("--count", "-n", min=1, max=_MOST, help="How many boards.")] = 16,
    north: Annotated[list[str] | None, typer.Option("--north", "--nord", help=_HAND.format("North"))] = None,
    east: Annotated[list[str] | None, typer.Option("--east", "--est", help=_HAND.format("East"))] = None,
    south: Annotated[list[str] | None, typer.Option("--south", "--sud", help=_HAND.format("South"))] = None,
    west: Annotated[list[str] | None, typer.Option("--west", "--ovest", help=_HAND.format("West"))] = None,
    first: Annotated[int, typer.Option(min=1, max=_MOST, help="The number of the first board.")] = 1,
    seed: Annotated[
        str | None, typer.Option(help="Deal the same boards each time. Whoever knows or guesses it knows the cards.")
    ] = None,
    output: Annotated[str, typer.Option("--output", "-o", help="A new file, in the format that its name has.")] = "-",
    notation: Letters = "en",
    lang: Lang = None,
    as_json: AsJson = False,
) -> None:
    """Deal boards, and print them as PBN."""
    with speaking(lang) as language:
        if seed is not None and not seed.strip():
            raise Impossible("dealer.empty_seed")
        dealer = Dealer(*(", ".join(asked or ()) for asked in (north, east, south, west)), notation=notation)
        if output != "-" and Path(output).is_file():  # Boards dealt at random cannot be dealt again.
            raise Impossible("dealer.file_exists", file=output)
        boards = (Board(number, dealt) for number, dealt in enumerate(dealer.deals(count, _seed(seed)), first))
        records_out(output, boards, "jsonl" if as_json else None)
    if output != "-":
        typer.echo(say("dealer.written", language, count=count, file=output), err=True)


def _seed(text: str | None) -> int | str | None:
    """`--seed 7` deals what `seed=7` does in the library."""
    if text is None:
        return None
    return int(text) if text.isdecimal() and len(text) <= 100 else os.fsencode(text).decode(errors="backslashreplace")
