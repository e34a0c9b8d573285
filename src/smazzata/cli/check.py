"""`smazzata check`: replay each record of a file, and say what is wrong with it."""

from typing import Annotated

import typer

from smazzata.cli.common import PROBLEMS, UNUSABLE, AsJson, Lang, print_json, speaking
from smazzata.cli.records import SOURCE, records_in
from smazzata.words import Language, Message, SmazzataError, say
lazy from smazzata.formats import Record

_UNPRINTABLE = dict.fromkeys((*range(32), *range(127, 160)), " ")


def check(
    files: Annotated[list[str], typer.Argument(help=SOURCE)],
    strict: Annotated[bool, typer.Option("--strict", help="Report departures from the PBN standard too.")] = False,
    lang: Lang = None,
    as_json: AsJson = False,
) -> None:
    """Replay records, and say what is wrong with them."""
    status = 0
    with speaking(lang) as language:
        for file in files:
            try:
                status = max(status, _check_file(file, strict, language, as_json))
            except SmazzataError as error:  # The other files may be fine.
                typer.echo(error.message.text(language), err=True)
                status = UNUSABLE
    raise typer.Exit(status)


def _check_file(file: str, strict: bool, language: Language, as_json: bool) -> int:
    count = faulty = 0
    for record in records_in(file, strict):
        count += 1
        faulty += bool(record.problems)
        if as_json:
            line = {"file": file, **record.summary(), "line": record.line, "room": record.room}
            line["problems"] = [problem.to_json(language) for problem in record.problems]
            line["irregularities"] = [noted.to_json(language) for noted in record.irregularities]
            print_json(line)
        elif record.problems or record.irregularities:
            _print_findings(file, record, language)
    if not as_json:
        records = Message("formats.check.records", count=count)
        print(
            say(f"formats.check.{'faulty' if faulty else 'sound'}", language, file=file, records=records, count=faulty)
        )
    return PROBLEMS if faulty else 0


def _print_findings(file: str, record: Record, language: Language) -> None:
    board = ""
    if record.number:
        room = Message(f"formats.check.room.{record.room}")
        code = "formats.check.board_in_room" if record.room else "formats.check.board"
        board = say(code, language, number=record.number, room=room) + ": "
    findings = [(problem.line or 0, problem.text(language)) for problem in record.problems]
    findings += [
        (noted.line or 0, say("formats.check.declared", language, what=noted.text(language)))
        for noted in record.irregularities
    ]
    for line, text in sorted(findings, key=lambda finding: finding[0]):
        print(f"{file}:{line}: {board}{text.translate(_UNPRINTABLE)}")  # A file's text must not steer the terminal.
