"""`smazzata deal`: new boards, at random or to order."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from smazzata.cards import Board, Impossible
from smazzata.cli.common import AsJson, Lang, Letters, speaking
from smazzata.words import say

_HAND = 'What {} holds, such as "15-17 balanced", "5+ spades, 8+" or "SA HKQ".'


def deal(
    count: Annotated[int, typer.Option("--count", "-n", min=1, help="How many boards.")] = 16,
    north: Annotated[list[str] | None, typer.Option("--north", "--nord", help=_HAND.format("North"))] = None,
    east: Annotated[list[str] | None, typer.Option("--east", "--est", help=_HAND.format("East"))] = None,
    south: Annotated[list[str] | None, typer.Option("--south", "--sud", help=_HAND.format("South"))] = None,
    west: Annotated[list[str] | None, typer.Option("--west", "--ovest", help=_HAND.format("West"))] = None,
    first: Annotated[int, typer.Option(min=1, help="The number of the first board.")] = 1,
    seed: Annotated[
        str | None, typer.Option(help="Deal the same boards each time. Whoever knows or guesses it knows the cards.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write a new file, in the format that its name has.")
    ] = None,
    notation: Letters = "en",
    lang: Lang = None,
    as_json: AsJson = False,
) -> None:
    """Deal boards, and print them as PBN."""
    from smazzata import formats
    from smazzata.analysis.dealer import Dealer

    with speaking(lang) as language:
        if seed is not None and not seed.strip():
            raise Impossible("dealer.empty_seed")
        dealer = Dealer(*(", ".join(asked or ()) for asked in (north, east, south, west)), notation=notation)
        deals = dealer.deals(count, int(seed) if seed and seed.isdecimal() else seed)
        boards = (Board(number, dealt) for number, dealt in enumerate(deals, first))
        if output is None or str(output) == "-":
            sys.stdout.reconfigure(newline="")  # type: ignore[union-attr]
            formats.dump(sys.stdout, boards, "jsonl" if as_json else "pbn")
            return
        if output.is_file():  # Boards dealt at random cannot be dealt again.
            raise Impossible("dealer.file_exists", file=str(output))
        formats.write(output, boards, "jsonl" if as_json else None)
        typer.echo(say("dealer.written", language, count=count, file=str(output)), err=True)
