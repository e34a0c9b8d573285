"""`smazzata match`: robots against robots, with error bars."""

import sys
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated
lazy import statistics
lazy from functools import partial
lazy from multiprocessing import get_context

import typer
lazy from rich.console import Console
lazy from rich.progress import track

from smazzata.cards import Impossible
from smazzata.cli.common import AsJson, Lang, print_json, speaking
from smazzata.game import Scoring
from smazzata.words import Language, say
lazy from smazzata import formats
lazy from smazzata.analysis import warm_up
lazy from smazzata.analysis.batch import cores
lazy from smazzata.robots import LEVELS, Robot, System
lazy from smazzata.robots.match import Estimate, Fixture, Outcome, Tally, play_board, random_fixtures

_SET_UP = "A level (quick, club, expert), a system (a name or a file), or both: sayc:club."


def match(
    file: Annotated[
        str | None, typer.Argument(help="Replay this file's contracts. Without one, deal new boards.")
    ] = None,
    robot: Annotated[str, typer.Option(help=_SET_UP)] = "expert",
    against: Annotated[
        str | None, typer.Option(help="The other team. By default club; or, with a file, its own results.")
    ] = None,
    boards: Annotated[int | None, typer.Option(min=1, help="How many. By default 16, or all of the file.")] = None,
    scoring: Annotated[Scoring, typer.Option(help="What the robots play for.")] = Scoring.IMPS,
    seed: Annotated[int | None, typer.Option(help="Play the same match each time.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Boards played at once. By default, one a core.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Also write the games to a new file.")] = None,
    lang: Lang = None,
    as_json: AsJson = False,
) -> None:
    """Play two robot set-ups against each other, or replay the contracts of a file."""
    with speaking(lang) as language:
        names = [robot] if file and against is None else [robot, against or "club"]
        robots = [_robot(name, seed) for name in names]
        fixtures = list(islice(_fixtures(file), boards) if file else random_fixtures(boards or 16, seed))
        if not fixtures:
            raise Impossible("play.match.no_boards", file=file)
        if output and output.is_file():
            raise Impossible("dealer.file_exists", file=str(output))
        if output:  # Find out now, and not after the match, whether it can be written.
            formats.write(output, [])
            output.unlink()
        warm_up(language).result()
        play = partial(play_board, home=robots[0], away=robots[1] if robots[1:] else None, scoring=scoring)
        outcomes = list(_played(play, fixtures, jobs, language))
        tally = Tally(outcomes)
        if as_json:
            print_json(_summary(tally, names))
        else:
            _print(tally, names, language)
        if output:
            formats.write(output, [room.record(names) for outcome in outcomes for room in outcome.rooms])


def _robot(set_up: str, seed: int | None) -> Robot:
    system, _, last = set_up.rpartition(":")
    level = next((level for level in LEVELS if level == last), None)
    system = (system if level else set_up) or "two-over-one"
    return Robot(System.read(system) if Path(system).is_file() else system, seed, level or "expert")


def _fixtures(file: str) -> Iterator[Fixture]:
    return filter(None, map(Fixture.of, formats.read(sys.stdin.buffer if file == "-" else file)))


def _played(
    play: Callable[[Fixture], Outcome], fixtures: list[Fixture], jobs: int | None, language: Language
) -> Iterator[Outcome]:
    def shown(outcomes: Iterator[Outcome]) -> Iterator[Outcome]:
        console = Console(stderr=True)
        label = say("play.match.playing", language)
        yield from track(
            outcomes, label, len(fixtures), console=console, transient=True, disable=not console.is_terminal
        )

    jobs = min(jobs or cores(), len(fixtures))
    if jobs == 1:
        yield from shown(map(play, fixtures))
        return
    with get_context("spawn").Pool(jobs) as pool:
        yield from shown(pool.imap(play, fixtures))


def _summary(tally: Tally, names: list[str]) -> dict[str, object]:
    def plain(figures: list[int]) -> dict[str, object] | None:
        estimate = Estimate.of(figures)
        return {"mean": estimate.mean, "error": estimate.error, "boards": estimate.figures} if estimate else None

    teams = [
        {"robot": name, "given_away": {role: plain(both[team]) for role, both in tally.given_away.items()}}
        for team, name in enumerate(names)
    ]
    seconds = statistics.median(tally.seconds)
    return {"boards": tally.boards, "imps": plain(tally.imps), "teams": teams, "median_cpu_seconds": seconds}


def _print(tally: Tally, names: list[str], language: Language) -> None:
    kind = "teams" if names[1:] else "replay"
    print(say(f"play.match.{kind}", language, count=tally.boards, home=names[0], away=names[-1]))
    if tally.imps:
        figure = _figure(Estimate.of(tally.imps), language, sign="+")
        print(say(f"play.match.imps.{kind}", language, home=names[0], figure=figure))
    width = max(14, *map(len, names)) + 2
    print(f"\n{say('play.match.given_away', language):<32}" + "".join(f"{name:>{width}}" for name in names))
    for role, both in tally.given_away.items():
        figures = "".join(f"{_figure(Estimate.of(tricks), language):>{width}}" for tricks in both[: len(names)])
        print(f"  {say(f'play.match.{role}', language):<30}{figures}")
    seconds = _figure(Estimate(statistics.median(tally.seconds), None, 1), language)
    print("\n" + say("play.match.errors", language, seconds=seconds))


def _figure(estimate: Estimate | None, language: Language, sign: str = "") -> str:
    if estimate is None:
        return "–"
    text = f"{estimate.mean:{sign}.2f}" + ("" if estimate.error is None else f" ± {estimate.error:.2f}")
    return text.replace(".", ",") if language == "it" else text
