"""Rankings, travellers, pairs' cards and table cards as tables of words: for the terminal, and for print."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import groupby
from typing import NamedTuple

from smazzata.cards import Side
from smazzata.tournament import Line, Movement, Results, Scored, Settings, Sitting, Traveller, rounded
from smazzata.tournament.notation import describe_awards, describe_result
from smazzata.tournament.traveller import Number
from smazzata.words import Language, Message, say


def one_line(text: str) -> str:
    """A file's text must not move a terminal's cursor."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)


class Grid(NamedTuple):
    """The columns in `words` are aligned left, and the others right. `keys` say whose each row is."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    words: tuple[int, ...] = ()
    keys: Sequence[str] = ()

    def __str__(self) -> str:
        rows = [list(map(one_line, row)) for row in (self.headings, *self.rows)]
        forms = [
            f"{'<' if at in self.words else '>'}{max(map(len, column)) or ''}"
            for at, column in enumerate(zip(*rows, strict=True))
        ]
        return "\n".join(
            filter(
                None,
                (one_line(self.title), *("  ".join(map(format, row, forms, strict=False)).rstrip() for row in rows)),
            )
        )


def _headings(language: Language, *names: str) -> list[str]:
    return [say(f"tournament.column.{name}", language) for name in names]


@dataclass(frozen=True)
class Report:
    results: Results
    language: Language

    @property
    def title(self) -> str:
        return self.results.event.title or say("tournament.untitled", self.language)

    @property
    def subtitle(self) -> str:
        event = self.results.event
        unusual = (
            asdict(event.settings).items() - asdict(Settings(event.settings.method, event.settings.winners)).items()
        )
        notes = [
            Message("tournament.setting.datum_drops.note", count=value)
            if name == "datum_drops"
            else Message(f"tournament.setting.{name}.{value}")
            for name, value in sorted(unusual)
        ]
        said = [note.text(self.language) for note in (Message(f"tournament.method.{event.settings.method}"), *notes)]
        return " · ".join(filter(None, (event.club, event.date, *said)))

    def figure(self, number: Number | None) -> str:
        text = "" if number is None else str(rounded(number))
        return text.replace(".", ",") if self.language == "it" else text

    def names(self, pair: str) -> str:
        return " – ".join(filter(None, self.results.event.entrant(pair).names))

    def who(self, pair: str) -> str:
        return f"{self.results.event.label(pair)} {self.names(pair)}".strip()

    def rankings(self) -> Iterator[Grid]:
        event = self.results.event
        entry = "team" if event.settings.is_teams else "pair"
        percent = ["percent"] if self.results.unit == "matchpoints" else []
        headings = _headings(self.language, "rank", entry, "names", "boards", self.results.unit, *percent)
        for direction, group in groupby(self.results.ranking, lambda standing: standing.direction):
            standings = list(group)
            rows = [
                [
                    *(f"{one.rank}{'=' * one.tied}", event.label(one.pair), self.names(one.pair), str(one.boards)),
                    *(self.figure(one.total), *[self.figure(one.percent)] * len(percent)),
                ]
                for one in standings
            ]
            title = say(f"cards.side.{direction}", self.language) if direction else ""
            yield Grid(title, headings, rows, (2,), [one.pair for one in standings])

    def matches(self) -> Iterator[Grid]:
        rows = [
            [
                *(str(match.round or ""), *map(self.who, match.teams)),
                " – ".join(self._brief(points) for points in match.imps),
                " – ".join(map(self.figure, match.victory_points)),
            ]
            for match in self.results.matches
        ]
        if rows and self.results.event.settings.method == "teams":
            headings = _headings(self.language, "round", "team", "opponents", "imps", "victory_points")
            yield Grid(say("tournament.matches", self.language), headings, rows, (1, 2))

    def traveller(self, board: int) -> Grid:
        traveller, label = self.results.travellers[board], self.results.event.label
        rows = [
            [label(line.ns), label(line.ew), *self._played(line, Side.NS), self._brief(ns), self._brief(ew)]
            for line, ns, ew in traveller.best_first
        ]
        title = say("tournament.board", self.language, board=board)
        if traveller.datum is not None:
            title += " · " + say("tournament.datum", self.language, datum=self._brief(traveller.datum))
        columns = ("ns", "ew", "contract", "lead", "score", "points_ns", "points_ew")
        return Grid(title, _headings(self.language, *columns), rows, (2,))

    def cards(self) -> Iterator[tuple[str, Grid]]:
        """In the order of the ranking."""
        for entry, lines in self.results.cards(standing.pair for standing in self.results.ranking).items():
            yield entry, self._card(entry, lines)

    def _card(self, entry: str, lines: Sequence[tuple[Traveller, Scored, Side]]) -> Grid:
        by_matchpoints = self.results.unit == "matchpoints"
        rows = [
            [
                *(str(traveller.board), say(f"cards.initials.{side}", self.language)),
                *(self.who(scored.line.pairs[side.opponents.index]), *self._played(scored.line, side)),
                self._brief(traveller.percent(scored.points(side)) if by_matchpoints else scored.points(side)),
            ]
            for traveller, scored, side in lines
        ]
        columns = ("board", "side", "opponents", "contract", "lead", "score", "percent" if by_matchpoints else "imps")
        return Grid(self.who(entry), _headings(self.language, *columns), rows, (1, 2, 3), [row[0] for row in rows])

    def _brief(self, number: Number | None) -> str:
        return re.sub(r"[.,]00$|(?<=[.,]\d)0$", "", self.figure(number))

    def _played(self, line: Line, side: Side) -> tuple[str, str, str]:
        contract = describe_result(line.result).text(self.language) if line.result else ""
        if line.version:
            contract += f" ({say('tournament.version', self.language, version=line.version + 1)})"
        lead = say("tournament.lead", self.language, card=line.lead) if line.lead else ""
        if line.awards:
            return contract, lead, describe_awards(line.awards).text(self.language)
        return contract, lead, "" if line.score_ns is None else str(-line.score_ns if side.index else line.score_ns)


def span(boards: Sequence[int]) -> str:
    return f"{boards[0]}–{boards[-1]}" if len(boards) > 1 else str(boards[0])


def _boards(movement: Movement, sitting: Sitting) -> str:
    return span(sitting.boards) + (f" ({sitting.copy})" if movement.copies > 1 else "")


def movement_grid(movement: Movement, language: Language) -> Grid:
    """A row for each table, and a column for each round."""

    def cell(sitting: Sitting) -> str:
        ns, ew = ("–" if pair in movement.phantoms else pair for pair in sitting.pairs)
        return say("tournament.meeting", language, ns=ns, ew=ew, boards=span(sitting.boards))

    rounds = range(1, movement.rounds + 1)
    cells = {(sitting.table, sitting.round): cell(sitting) for sitting in movement.sittings}
    tables = sorted(movement.tables, key=lambda table: (table.rstrip("0123456789"), len(table), table))
    rows = [[table, *(cells.get((table, round), "") for round in rounds)] for table in tables]
    headings = [*_headings(language, "table"), *(say("tournament.round", language, round=round) for round in rounds)]
    return Grid("", headings, rows, tuple(rounds))


def where_next(movement: Movement, pair: str, round: int) -> Message | None:
    following = movement.next_sitting(pair, round)
    if following is None or pair in movement.phantoms:
        return None
    code = "tournament.next.sits_out" if movement.is_sit_out(following) else "tournament.next.goes"
    return Message(code, table=following.table, side="NS" if following.ns == pair else "EW")


def table_card(movement: Movement, table: str, language: Language) -> Grid:
    rows = []
    for sitting in movement.tables[table]:
        onward = [where_next(movement, pair, sitting.round) for pair in sitting.pairs]
        pairs = ["–" if pair in movement.phantoms else pair for pair in sitting.pairs]
        said = [where.text(language) if where else "" for where in onward]
        rows.append([str(sitting.round), *pairs, _boards(movement, sitting), *said])
    headings = _headings(
        language, "round", "ns", "ew", "boards_copy" if movement.copies > 1 else "boards", "ns_next", "ew_next"
    )
    return Grid(say("tournament.table", language, table=table), headings, rows, (4, 5))


def pair_guide(movement: Movement, pair: str, language: Language) -> Grid:
    rows = []
    for sitting in movement.pairs[pair]:
        side = Side.NS if sitting.ns == pair else Side.EW
        against = (
            say("tournament.next.sits_out", language) if movement.is_sit_out(sitting) else sitting.pairs[1 - side.index]
        )
        rows.append(
            [str(sitting.round), sitting.table, say(f"cards.initials.{side}", language), against, span(sitting.boards)]
        )
    headings = _headings(language, "round", "table", "side", "opponents", "boards")
    return Grid(say("tournament.pair", language, pair=pair), headings, rows)
