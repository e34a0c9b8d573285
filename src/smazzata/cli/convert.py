"""`smazzata convert`: write the records of one file in another format."""

from collections.abc import Iterator
from typing import Annotated, Literal

import typer

from smazzata.cli.common import PROBLEMS, AsJson, Lang, print_json, speaking
from smazzata.cli.records import SOURCE, is_same_file, records_in, records_out
from smazzata.words import Message, SmazzataError, say
lazy from smazzata.formats import Record


def convert(
    source: Annotated[str, typer.Argument(metavar="IN", help=SOURCE)],
    target: Annotated[
        str,
        typer.Argument(metavar="OUT", help="A .pbn, .lin, .jsonl, .csv or .txt (links) file; - for standard output."),
    ],
    to: Annotated[
        Literal["pbn", "lin", "links", "jsonl", "csv"] | None,
        typer.Option("--to", help="The format, whatever the name. Standard output gets PBN by default."),
    ] = None,
    lang: Lang = None,
    as_json: AsJson = False,
) -> None:
    """Write records in another format, and say what it cannot hold."""
    faulty = 0

    def checked() -> Iterator[Record]:
        nonlocal faulty
        for record in records_in(source):
            faulty += bool(record.problems)
            yield record

    with speaking(lang) as language:
        if target != "-" and is_same_file(source, target):
            raise SmazzataError("formats.convert.same_file", file=target)
        written = records_out(target, checked(), to or ("jsonl" if as_json and target == "-" else None))
    losses = [loss.text(language) for loss in written.losses]
    if target != "-" and as_json:
        print_json({"file": target, "records": written.records, "with_problems": faulty, "losses": losses})
    else:
        if target != "-":
            records = Message("formats.check.records", count=written.records)
            print(say("formats.convert.done", language, file=target, records=records), flush=True)
        for note in ([say("formats.convert.faulty", language, count=faulty)] if faulty else []) + losses:
            typer.echo(note, err=True)
    raise typer.Exit(PROBLEMS if faulty else 0)
