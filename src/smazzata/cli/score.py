"""`smazzata score`: a contract's duplicate score, with its parts."""

import re
from typing import Annotated

import typer

from smazzata.cards import Contract, Unreadable
from smazzata.cli.common import AsJson, Lang, Letters, print_json, speaking
from smazzata.scoring import outcome
from smazzata.words import say


def score(
    contract: Annotated[str, typer.Argument(help="Such as 4SX, or with its result: 4SX+1.")],
    result: Annotated[str, typer.Argument(help="Declarer's tricks, or =, +1, -2.")] = "",
    vulnerable: Annotated[bool, typer.Option("--vulnerable", "-v", help="The declaring side is vulnerable.")] = False,
    notation: Letters = "en",
    lang: Lang = None,
    as_json: AsJson = False,
) -> None:
    """Score a contract, and show why."""
    with speaking(lang) as language:
        written, *attached = re.split(r"(?=[-+=−–])", contract, maxsplit=1)
        bid = Contract.parse(written, notation)
        if not (attached or result):
            raise Unreadable("scoring.error.no_result")
        tricks = bid.parse_tricks("".join(attached) + (f",{result}" if attached and result else result))
    parts, total = bid.score_parts(tricks, vulnerable), bid.score(tricks, vulnerable)
    if as_json:
        line = {"contract": str(bid), "tricks": tricks, "vulnerable": vulnerable, "score": total}
        print_json(line | {"parts": [part._asdict() for part in parts]})
        return
    print(say("scoring.vulnerable" if vulnerable else "scoring.not_vulnerable", language, outcome=outcome(bid, tricks)))
    for part in parts:
        print(f"  {part.reason.text(language):<36}{part.points:>6}")
    print(f"  {say('scoring.total', language):<36}{total:>6}")
