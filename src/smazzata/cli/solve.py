"""`smazzata solve`: each deal's double-dummy table and par, printed or added to a PBN file."""

import os
import sys
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple
lazy from concurrent.futures import CancelledError, Executor

import typer
lazy from rich.console import Console
lazy from rich.progress import Progress, TextColumn

from smazzata.cards import Board, Deal
from smazzata.cli.common import PROBLEMS, AsJson, Lang, print_json, speaking
from smazzata.cli.records import SOURCE, is_same_file, records_in, records_out
from smazzata.words import Language, Message, SmazzataError, say
lazy from smazzata.analysis import par, solve_all, warm_up
lazy from smazzata.analysis.table import DECLARERS, STRAINS
lazy from smazzata.cards.diagram import Grid, caption, compass
lazy from smazzata.formats import Record
lazy from smazzata.formats import Table as PbnTable

if TYPE_CHECKING:  # A lazy name among a class's fields would be loaded with the class.
    from smazzata.analysis import Par, Table

_BATCH, _CLUSTER_BATCH = 2000, 30_000  # Records in memory at once.


class Solved(NamedTuple):
    board: Board
    table: Table
    par: Par


type Outcome = tuple[Record, Solved | None]


def solve(
    file: Annotated[str, typer.Argument(help=SOURCE)],
    output: Annotated[
        str | None,
        typer.Option("--output", "-o", help="Write the records as PBN, with tables and par; - for standard output."),
    ] = None,
    threads: Annotated[int | None, typer.Option(min=1, max=1024, help="By default, one for each core.")] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Solve on a Dask cluster, such as tcp://host:8786.")
    ] = None,
    lang: Lang = None,
    as_json: AsJson = False,
) -> None:
    """Work out double-dummy tables and par."""
    unsolved = 0

    def reported(outcomes: Iterable[Outcome]) -> Iterator[Outcome]:
        nonlocal unsolved
        previous = None
        for record, solved in outcomes:
            if solved is None:
                unsolved += 1
                print(_why_unsolved(file, record).text(language), file=sys.stderr)
            elif output != "-" and as_json:
                print_json(_json(record, solved))
            elif output is None and solved != previous:  # A board's next table has nothing new.
                print(_hand_record(record, solved, language), end="\n\n")
            previous = solved
            yield record, solved

    with speaking(lang) as language, ExitStack() as stack:
        if output not in (None, "-") and Path(output).suffix.lower() != ".pbn":
            raise SmazzataError("analysis.solve.only_pbn", file=output)
        executor = stack.enter_context(_cluster(scheduler)) if scheduler else None
        solving = stack.enter_context(closing(_solve(records_in(file), executor, threads, language)))
        outcomes = reported(stack.enter_context(_with_progress(solving, file, language)))
        if output is None:
            deque(outcomes, maxlen=0)
        else:
            written = _write(outcomes, file, output, language)
            stack.close()
            if output != "-" and not as_json:
                print(say("analysis.solve.done", language, file=output, count=written - unsolved))
    raise typer.Exit(PROBLEMS if unsolved else 0)


def _solve(
    records: Iterator[Record], executor: Executor | None, threads: int | None, language: Language
) -> Generator[Outcome]:
    """Every record in turn. A deal that several tables played is solved once in each batch."""
    while batch := list(islice(records, _CLUSTER_BATCH if executor else _BATCH)):
        deals = dict.fromkeys(record.board.deal for record in batch if record.board)
        if deals and executor is None:
            warm_up(language)
        known: dict[Deal, Table] = {}
        with closing(solve_all(deals, executor, threads=threads)) as tables:
            for record in batch:
                if (board := record.board) is None:
                    yield record, None
                    continue
                table = known[board.deal] = known.get(board.deal) or next(tables)
                yield record, Solved(board, table, par(table, board.dealer, board.vulnerability))


@contextmanager
def _cluster(address: str) -> Iterator[Executor]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm import resolve_address
    except ImportError as error:
        raise SmazzataError("analysis.solve.no_dask") from error
    try:
        resolve_address(address)  # A client that is given a malformed address hangs as it closes.
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SmazzataError("analysis.solve.no_scheduler", address=address, cause=str(error)) from error
    with client:
        try:
            yield client.get_executor(pure=False)
        except (KilledWorker, CancelledError) as error:
            raise SmazzataError("analysis.solve.cluster_failed", address=address, cause=repr(error)) from error


@contextmanager
def _with_progress(outcomes: Iterable[Outcome], file: str, language: Language) -> Iterator[Iterable[Outcome]]:
    """The bar follows the lines of the file, which are quick to count. It stays out of pipes and logs."""
    if not sys.stderr.isatty():
        yield outcomes
        return
    lines = None
    if os.access(file, os.R_OK) and Path(file).is_file():
        with Path(file).open("rb") as stream:
            lines = sum(block.count(b"\n") for block in iter(lambda: stream.read(1 << 20), b""))
    columns = *Progress.get_default_columns(), TextColumn("{task.fields[count]}")
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task(say("analysis.solve.progress", language), total=lines or None, count="")

        def counted() -> Iterator[Outcome]:
            for count, outcome in enumerate(outcomes, 1):
                bar.update(task, completed=outcome[0].line, count=count)
                yield outcome

        yield counted()


def _write(outcomes: Iterable[Outcome], source: str, target: str, language: Language) -> int:
    in_place = is_same_file(source, target)

    def records() -> Iterator[Record]:
        for record, solved in outcomes:
            if record.faults and in_place:  # What could not be read would be gone for good.
                raise SmazzataError("analysis.solve.would_lose", file=target)
            yield _with_analysis(record, solved) if solved else record

    written = records_out(target, records(), "pbn")
    for loss in written.losses:
        print(loss.text(language), file=sys.stderr)
    return written.records


def _with_analysis(record: Record, solved: Solved) -> Record:
    """PBN's own two tags, and the two more that BridgeComposer and the programs that follow it read."""
    cells = [(seat, strain, solved.table.tricks(seat, strain)) for seat in DECLARERS for strain in STRAINS]
    return record.with_tables(
        OptimumResultTable=PbnTable.of(("Declarer", r"Denomination\2R", r"Result\2R"), cells)
    ).with_tags(
        OptimumScore=f"NS {solved.par.score_ns}",
        DoubleDummyTricks="".join(f"{tricks:x}" for _, _, tricks in cells),
        ParContract="; ".join(map(str, solved.par.contracts)).replace("NT", "N") or "Pass",
    )


def _json(record: Record, solved: Solved) -> dict[str, object]:
    return {
        "board": record.number,
        "deal": str(solved.board.deal),
        "tricks": solved.table.to_json(),
        "par_ns": solved.par.score_ns,
        "par_contracts": [str(contract) for contract in solved.par.contracts],
    }


def _hand_record(record: Record, solved: Solved, language: Language) -> str:
    board, table, par = solved
    top, middle, (_, south, _) = compass(
        board.deal, language, caption(record.number, board.dealer, board.vulnerability, language)
    ).rows
    return Grid([top, middle, ("", south, table.diagram(language))]).text() + "\n" + par.message.text(language)


def _why_unsolved(file: str, record: Record) -> Message:
    deal_line = record.source.of_tag("Deal")
    causes = [problem.message for problem in record.problems if problem.line == deal_line]
    if causes:
        return Message("analysis.solve.bad_deal", file=file, line=deal_line, cause=causes[0])
    return Message("analysis.solve.no_deal", file=file, line=record.line or 1)
