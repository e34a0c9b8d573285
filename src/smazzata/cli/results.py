"""`smazzata results`: score a duplicate event from its raw results."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from smazzata.cli.common import PROBLEMS, AsJson, Lang, Letters, print_json, speaking
from smazzata.words import Language, SmazzataError, say
lazy from smazzata.formats.events import Loaded, differences, load_events, read_events
lazy from smazzata.formats.events.files import write_text
lazy from smazzata.formats.events.report import Report, one_line
lazy from smazzata.formats.events.summary import summary
lazy from smazzata.tournament import Results, score
lazy from smazzata.web.events_export import export

_SUFFIXES = {".xml": "usebio", ".pbn": "pbn", ".csv": "csv", ".html": "html", ".htm": "html"}


def results(
    file: Annotated[str, typer.Argument(help="USEBIO, PBN, LIN or CSV; - for standard input.")],
    method: Annotated[
        Literal["matchpoints", "butler", "cross-imps", "teams", "board-a-match"] | None,
        typer.Option(help="By default as the file says, or else matchpoints."),
    ] = None,
    winners: Annotated[int | None, typer.Option(min=1, max=2, help="2 ranks each direction apart.")] = None,
    neuberg: Annotated[
        Literal["all", "totals", "averages", "none"] | None,
        typer.Option(help="Factor all boards to one top; only in the totals; or only for artificial scores."),
    ] = None,
    datum_drops: Annotated[int | None, typer.Option(min=0, help="Butler: the scores left out at each end.")] = None,
    datum_rounding: Annotated[
        Literal["nearest", "half-to-zero", "to-zero", "none"] | None, typer.Option(help="Butler: to a multiple of 10.")
    ] = None,
    divisor: Annotated[
        Literal["comparisons", "results", "none"] | None, typer.Option(help="What cross-IMPs are divided by.")
    ] = None,
    averages: Annotated[
        Literal["law", "flat"] | None, typer.Option(help="law: A+ is a pair's own average, where that is over 60%.")
    ] = None,
    small_groups: Annotated[
        Literal["england", "neuberg"] | None, typer.Option(help="For up to three results on a fouled board.")
    ] = None,
    factor: Annotated[
        Literal["list", "event", "none"] | None,
        typer.Option(help="Bring totals up to the most boards played in the list, or the event."),
    ] = None,
    travellers: Annotated[bool, typer.Option("--travellers", help="Print every board too.")] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Also write a .html, .xml (USEBIO), .pbn or .csv file.")
    ] = None,
    notation: Letters = "en",
    lang: Lang = None,
    as_json: AsJson = False,
) -> None:
    """Score a duplicate event. Settings that are not given follow the file's own points, or else are the usual ones."""
    asked: dict[str, Any] = {"method": method, "winners": winners, "neuberg": neuberg, "divisor": divisor}
    asked |= {"datum_drops": datum_drops, "datum_rounding": datum_rounding}
    asked |= {"averages": averages, "small_groups": small_groups, "factor": factor}
    chosen = {name: value for name, value in asked.items() if value is not None}
    with speaking(lang) as language:
        events = load_events(sys.stdin.buffer.read(), notation) if file == "-" else read_events(file, notation)
        if output and len(events) > 1:
            raise SmazzataError("tournament.file.several", count=len(events))
        for loaded in events:
            for problem in loaded.problems:
                typer.echo(f"{file}:{f'{problem.line}:' if problem.line else ''} {problem.text(language)}", err=True)
            if not loaded.event.lines:
                raise SmazzataError("tournament.file.no_results")
            scored = score(replace(loaded.event, settings=replace(loaded.event.settings, **chosen)))
            if output:
                _save(scored, file, output, language)
            if as_json:
                print_json(summary(scored) | {"problems": [problem.to_json(language) for problem in loaded.problems]})
            else:
                _show(scored, travellers, language)
                _compare(loaded, scored, language)
    raise typer.Exit(PROBLEMS if any(loaded.problems for loaded in events) else 0)


def _show(scored: Results, travellers: bool, language: Language) -> None:
    report = Report(scored, language)
    print(one_line(report.title), one_line(report.subtitle), sep="\n")
    for grid in (
        *report.rankings(),
        *report.matches(),
        *(map(report.traveller, scored.travellers) if travellers else ()),
    ):
        print(f"\n{grid}")


def _compare(loaded: Loaded, scored: Results, language: Language) -> None:
    if scored.event.settings.method == loaded.event.settings.method and (
        found := differences(scored, loaded.published)
    ):
        boards = sorted({line.line.board for line, _ in found})
        print("\n" + say("tournament.file.differs", language, count=len(found), boards=boards))


def _save(scored: Results, source: str, output: Path, language: Language) -> None:
    if output.suffix.lower() not in _SUFFIXES:
        raise SmazzataError("tournament.file.which_format", file=str(output))
    if output.exists() and Path(source).exists() and output.samefile(source):
        raise SmazzataError("formats.convert.same_file", file=str(output))
    write_text(output, export(scored, _SUFFIXES[output.suffix.lower()], language))
