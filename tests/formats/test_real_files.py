"""Files from other programs, against the answers that they publish."""

import csv
import re
from collections import Counter

import pytest

from smazzata.formats import dumps, loads, read
from tests.support import SHARED

DATA = SHARED / "data"
PBN = sorted(path for path in DATA.glob("*/*") if path.suffix.lower() == ".pbn" and "errors" not in path.name)

# Files whose own auction or play contradicts their contract, declarer or result; and in how many records.
FAULTY = {"euro1999-A1A13737.PBN": 1, "bermuda_bowl_2011.pbn": 15}


@pytest.mark.parametrize("path", PBN, ids=lambda path: path.name)
def test_pbn(path):
    records = list(read(path))
    deals = len(re.findall(r'^\[Deal "[NESW]:', path.read_text("latin-1"), re.MULTILINE))
    assert deals <= sum(record.deal is not None for record in records) <= deals + 1
    assert sum(bool(record.problems) for record in records) == FAULTY.get(path.name, 0)
    for record in records:
        assert record.published_score_ns in (None, record.score_ns)
    sample = records[:40]
    assert list(loads(dumps(sample, "jsonl"))) == sample
    for record, back in zip(sample, loads(dumps(sample)), strict=True):
        assert (back.summary(), back.calls, back.cards) == (record.summary(), record.calls, record.cards)


def test_every_result_in_a_vugraph_header_is_reproduced_or_reported(shared):
    outcomes = Counter()
    for path in sorted((DATA / "lin-vugraph").iterdir()):
        text = path.read_text("utf-8")
        header = re.search(r"rs\|[^|]*\|", text)[0]
        records = list(loads(text))
        assert sum(record.result is not None for record in records) >= len(re.findall("[=+-]|PASS", header))
        for stated, replayed in zip(records, loads(text.replace(header, "")), strict=False):
            if replayed.result is not None:
                agrees = replayed.result == stated.result
                outcomes[agrees] += 1
                assert agrees or stated.problems, (path.name, stated.line)
    assert outcomes[True] > 4500
    assert outcomes[False] < 100


def test_single_boards_and_links(shared):
    for path in (*(DATA / "lin-single").iterdir(), *(DATA / "handviewer").glob("*.txt")):
        records = list(read(path))
        text = path.read_text("utf-8")
        assert len(records) == text.count("md|") + text.count("handviewer.html")
        assert all(record.board and not record.problems for record in records), path.name


def test_a_bbo_traveller(shared):
    path = DATA / "handviewer" / "bbo-traveller-2026.csv"
    rows = list(csv.DictReader(path.read_text("utf-8").splitlines()))
    scores = [(record.score_ns, -int(row["points"])) for record, row in zip(read(path), rows, strict=True)]
    # The other four have a made-up auction, no claim, or a claim that is not the result that BBO gave.
    assert sum(ours == published for ours, published in scores) == 27


def test_the_revokes_of_the_1999_european_championship(shared):
    records = [record for path in DATA.glob("pbn-games/euro1999*") for record in read(path)]
    revoked = [record for record in records if any("R" in move.marks for move in record.cards)]
    assert len(revoked) >= 6
    for record in revoked:
        assert {noted.law[:2] for noted in record.irregularities} >= {"61", "64"}
        assert (record.problems, record.game.score_ns) == ((), record.published_score_ns), record.line


@pytest.mark.parametrize(
    ("name", "sound", "lax"),
    [
        (
            "errors_10",
            {1, 61},
            {*range(3, 9), 16, 18, 20, 21, *range(24, 28), 31, *range(68, 72)},
        ),  # An unknown tag is allowed, and so is game 61's result.
        ("errors_20", {20}, {1, 2, 12, *range(14, 19)}),  # Its brace closes the comment that game 19 opens.
        ("errors_21", set(), set()),
    ],
)
def test_the_conformance_files_get_their_errors(shared, name, sound, lax):
    """The `lax` games can be understood, and depart from the standard only in their form."""
    path = DATA / "pbn-conformance" / f"pbnj-{name}.pbn"
    starts = [line for line, text in enumerate(path.read_bytes().split(b"\n"), 1) if text.startswith(b"% =====")]
    for strict, passed in ((True, sound), (False, sound | lax)):
        lines = [problem.line for record in read(path, strict=strict) for problem in record.problems]
        faulty = {sum(start <= line for start in starts) for line in lines}
        assert set(range(1, len(starts) + 1)) - faulty == passed


@pytest.mark.parametrize("version", ["10", "20", "21"])
def test_the_correct_conformance_files_get_none(shared, version):
    records = list(read(DATA / "pbn-conformance" / f"pbnj-correct_{version}.pbn", strict=True))
    assert records
    assert not any(record.problems for record in records)
