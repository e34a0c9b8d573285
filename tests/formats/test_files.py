"""Every format: round trips, what is lost, limits, and writing safely."""

import csv
import io
import itertools
import random
import tracemalloc
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smazzata import Seat, SmazzataError
from smazzata.formats import FORMATS, Record, dump, dumps, loads, read, write
from tests.formats.samples import LIN, MATCH, PBN, changed, found, one, sloppy_game
from tests.support import games, generators, random_game

texts = st.text(st.characters(exclude_categories=("Cc", "Cf", "Cs", "Zl", "Zp")), min_size=1, max_size=40)
texts = texts.map(str.strip).filter(lambda text: text not in ("", "?", "Alert"))


def facts(record):
    return record.summary(), record.dealer, record.vulnerability, record.calls, record.cards


@pytest.mark.parametrize("format", FORMATS)
@given(games())
def test_games_survive_every_format(format, game):
    back = one(dumps(game, format), strict=True)
    assert facts(back) == facts(Record.of(game))
    assert back.problems == ()
    assert back.game == game


@pytest.mark.parametrize("format", ["pbn", "jsonl", "csv"])
@given(generators(), texts, texts)
def test_any_text_survives(format, rng, name, note):
    game = random_game(rng)
    game = game.alert(game.board.dealer, note, 0)
    record = Record.of(game, players={Seat.NORTH: name}, tags={"Event": note})
    assert one(dumps(record, format).encode()) == record


@pytest.mark.parametrize("format", ["pbn", "jsonl", "csv"])
def test_irregular_games_survive(format):
    marks = set()
    for seed in range(40):
        record = Record.of(sloppy_game(random.Random(seed)))
        back = one(dumps(record, format), strict=True)
        assert (facts(back), back.problems) == (facts(record), ()), seed
        marks |= {mark for move in back.moves for mark in move.marks}
    assert marks == set("ISRL")


@pytest.mark.parametrize("format", ["pbn", "lin"])
def test_endplay_reads_what_we_write(format):
    parser = pytest.importorskip(f"endplay.parsers.{format}", reason="scripts/install-endplay adds it")
    rng = random.Random(1)
    records = [Record.of(random_game(rng)) for _ in range(30)] + [one(PBN), one(LIN), *list(loads(MATCH))[:2]]
    for ours, theirs in zip(records, parser.loads(dumps(records, format)), strict=True):
        assert (theirs.board_num, theirs.deal.to_pbn()) == (ours.number, str(ours.deal))
        assert len(theirs.auction) == len(ours.calls)
        cards = [card.suit.name[0].upper() + card.rank.abbr for card in theirs.play]
        assert cards == [str(move.action) for move in ours.cards]
        if ours.contract and (format == "pbn" or ours.claim):  # In LIN, endplay miscounts a whole play.
            assert theirs.contract.level + 6 + theirs.contract.result == ours.tricks


@pytest.mark.parametrize("start", [PBN, LIN, "https://x/handviewer.html?n=", "board,deal\n"], ids=range(4))
@pytest.mark.parametrize(
    "piece", ["{", '[a "x]', '"', " ", "[A", "\n", "a=", "(", "mb|p|", "=1=", ",", "1C ", "{a}\n\n"]
)
def test_long_runs_of_one_thing_take_no_longer_than_their_length(start, piece):
    """Were the cost to grow with the square, this would not end."""
    for record in loads(start + piece * (60_000 // len(piece))):
        assert all(problem.line for problem in record.problems)


@pytest.mark.parametrize(
    ("sample", "huge"),
    [
        (PBN + "\n", changed(PBN, "[Board", "{" + "x" * 3_000_000 + "}\n[Board") + "\n"),
        (LIN, LIN + "nt|" + "x" * 1_100_000 + "|\n"),
        (dumps(one(LIN), "jsonl"), '{"board": "' + "x" * 3_000_000 + '"}\n'),
    ],
    ids=["pbn", "lin", "jsonl"],
)
def test_a_record_past_the_limit_is_refused_by_name_and_hides_no_other(sample, huge):
    first, refused, last = loads((sample + huge + sample).encode())
    assert "limit of 1 MB" in refused.problems[0].text()
    assert first == last == one(sample)


class Endless(io.RawIOBase):
    def __init__(self, sample):
        self.sample = sample.encode()

    def read(self, size):
        return self.sample * (size // len(self.sample))


@pytest.mark.parametrize("sample", [changed(PBN, "[Board", "{%s}[Board") + "\n", LIN + "nt|%s|\n"], ids=["pbn", "lin"])
def test_reading_is_lazy_and_memory_flat(sample):
    sample %= "x" * 20_000
    records = read(Endless(sample))
    tracemalloc.start()
    (last,) = itertools.islice(records, 1000, 1001)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (last.score_ns, last.problems, last.line) == (420, (), 1000 * sample.count("\n") + 1)
    assert peak < 15e6  # Of 20 MB read.


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_an_accent_far_into_a_file(encoding):
    plain = changed(PBN, "[Board", "{%s}[Board" % ("x" * 300_000)).replace("à", "a").replace("è", "e") + "\n"
    assert list(loads((plain * 4 + PBN).encode(encoding)))[-1] == one(PBN)


@pytest.mark.parametrize(
    "content",
    [
        b"Dear partner,\nhello",
        bytes(range(256)) * 9,
        b'[Event "x"]\n[White "y"]\n\n1. e4 e5',
        b"a,b\n1,2\n",
        b'{"a": 1}',
    ],
    ids=range(5),
)
def test_what_is_no_bridge_file(content):
    with pytest.raises(SmazzataError, match="is not a bridge file"):
        list(loads(content))


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-A1", "@SUM(1)", "'quoted"])
def test_no_cell_that_a_spreadsheet_would_run(name):
    text = dumps(replace(one(PBN), tricks=9).with_tags(North=name), "csv")
    (row,) = csv.DictReader(io.StringIO(text))
    assert (row["north"], row["score_ns"]) == (f"'{name}", "-50")
    assert one(text).players[Seat.NORTH] == name


@pytest.mark.parametrize("name", ["a;=1+1;", "a\t@SUM(1)", 'a; "=1"', "a\n=1+1", "a;'b"])
@pytest.mark.parametrize("separator", ";\t")
def test_nor_when_it_is_set_to_another_separator(name, separator):
    text = dumps(one(PBN).with_tags(North=name), "csv")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
    assert not any(cell.lstrip(' "').startswith(("=", "@")) for cell in cells)
    assert one(text).players[Seat.NORTH] == name


def test_a_csv_as_a_spreadsheet_saves_it():
    rows = list(csv.reader(io.StringIO(dumps(one(LIN), "csv"))))
    text = io.StringIO()
    headings, row = (
        [name.title().replace("_", " ") for name in rows[0]],
        [cell.replace("420", "420,0") for cell in rows[1]],
    )
    csv.writer(text, delimiter=";").writerows([["Our evening"], [], headings[::-1], [""] * 9, row[::-1]])
    record = one(text.getvalue().encode("cp1252"))
    assert (facts(record), record.line, record.problems) == (facts(one(LIN)), 5, ())


def test_numbers_as_pandas_writes_them():
    text = dumps(one(LIN), "jsonl").replace(": 10,", ": 10.0,").replace('"board": 1,', '"board": 1.0,')
    assert (one(text), one(text).problems) == (one(LIN), ())


def test_a_json_line_that_is_no_record_hides_no_other():
    line = dumps(one(LIN), "jsonl")
    assert [found(record.problems) for record in loads(line + "[1]\n\n" + line[:50] + "\n" + line)] == [
        [], [("json", 2, None)], [("json", 4, None)], [],
    ]  # fmt: skip


def test_json_as_other_programs_write_it():
    line = dumps(next(loads(MATCH)), "jsonl")
    assert one(changed(line, '"after": 5', '"after": 5.0')) == one(line)
    assert [bool(record.problems) for record in loads("// boards\n" + line)] == [True, False]
    assert one(changed(line, '"calls": ', '"calls": 3, "x": ')).problems[0].text() == "3 is not a value for “calls”."
    with pytest.raises(SmazzataError, match="JSON array"):
        one(f"[{line}]")


def test_a_row_has_plain_values_and_its_text_as_it_is():
    row = one(LIN).with_tags(North="=1+1").row()
    assert list(row) == dumps([], "csv").strip().split(",")
    assert {type(cell) for cell in row.values()} == {str, int, type(None)}
    assert (row["north"], row["dealer"], row["lead"], row["score_ns"], row["event"]) == ("=1+1", "N", "CQ", 420, None)


def test_what_a_format_cannot_hold_is_said():
    record = one(changed(PBN, "1S ", "1S! {why} ") + '[MyTable "A"]\n1\n')
    losses = {format: [str(loss) for loss in dump(io.StringIO(), [record], format).losses] for format in FORMATS}
    assert losses["pbn"] == losses["jsonl"] == []
    assert losses["lin"][0] == "Left out: the tags Event and MyTable."
    assert "In 1 record, annotations of calls or cards are left out." in losses["lin"]
    assert "In 1 record, comments and chat are left out." in losses["csv"]


def test_a_write_that_fails_leaves_the_old_file(tmp_path):
    def failing():
        yield one(LIN)
        raise KeyboardInterrupt

    path = tmp_path / "boards.PBN"
    assert write(path, [one(PBN)]).records == 1
    with pytest.raises(KeyboardInterrupt):
        write(path, failing())
    assert (list(read(path)), list(tmp_path.iterdir())) == ([one(PBN)], [path])
