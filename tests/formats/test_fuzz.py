"""Whatever a file holds, reading it ends; and what was read can be checked, replayed, drawn and written."""

import csv
import io
import json
import random

import pytest

from smazzata import SmazzataError
from smazzata.formats import FORMATS, dumps, loads
from smazzata.formats.jsonl import from_json
from tests.formats.samples import LIN, MATCH, ORDINARY, PBN, changed, mangled, one, sloppy_game

ROUNDS = 150
BY_HAND = (
    "https://www.bridgebase.com/tools/handviewer.html?n=sAKQ743hQJ62dA2c6&s=sT92hT4dKT54c9742&e=sxhAxxdQxxxcQJTxx"
    "&d=n&v=-&b=1&nn=A%20B&a=1sp2s!(6-9)p{said}4sppp&p=CQC2CKC6&c=10"
)
ANNOTATED = changed(PBN, "1S ", "1S! {why} ") + '[ScoreTable "+Score_NS\\4R;Contract;Declarer;Result"]\n420 4S N 10\n'
ODD_JSON = [None, True, -1, 0, 14, 10**30, 1.5, float("inf"), "", "?", "^", "X", "W", "}", [], [[]], {}, {"A": {}}]


def deals_in(records):
    return [record.deal for record in records if record.deal]


def assert_sound(texts):
    faulty = 0
    for text in texts:
        try:
            records = list(loads(text.encode(errors="replace"), strict=True))
        except SmazzataError:
            continue
        for record in records:
            faulty += bool(record.problems)
            findings = record.problems + record.irregularities
            assert all(noted.text(language) for noted in findings for language in ("en", "it")), text
            assert record.game is None or record.game.board == record.board, text
            assert isinstance(record.diagram(), str), text
            assert from_json(dumps(record, "jsonl")).moves == record.moves, text  # As the study page keeps it.
        written = {format: dumps(records, format).encode() for format in FORMATS}
        for format in ("pbn", "jsonl", "csv") if records else ():
            assert deals_in(loads(written[format])) == deals_in(records), text
    assert faulty > ROUNDS / 10


@pytest.mark.parametrize("format", FORMATS)
def test_mangled_text(format):
    rng = random.Random(format)
    samples = [dumps([one(PBN), one(LIN), *loads(MATCH), sloppy_game(rng)], format)]
    others = {"pbn": [PBN, ANNOTATED], "lin": [LIN, MATCH], "links": [BY_HAND, f"{ORDINARY}\n" * 2, BY_HAND]}
    samples += others.get(format, [dumps(one(ANNOTATED), format)] * 2)
    assert_sound(mangled(rng.choice(samples), rng) for _ in range(ROUNDS))


def places(value):
    for key in value if isinstance(value, dict) else range(min(3, len(value))):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def test_json_with_values_of_the_wrong_kind():
    rng = random.Random(1)
    samples = dumps([one(ANNOTATED), *loads(MATCH), sloppy_game(rng)], "jsonl").splitlines()

    def spoilt():
        line = json.loads(rng.choice(samples))
        for holder, key in rng.sample(list(places(line)), rng.randint(1, 3)):
            holder[key] = rng.choice(ODD_JSON)
        return json.dumps(line)

    assert_sound(spoilt() for _ in range(ROUNDS))


def test_csv_with_cells_in_the_wrong_places():
    rng = random.Random(1)
    headings, *rows = csv.reader(io.StringIO(dumps([one(PBN), *loads(MATCH), sloppy_game(rng)], "csv")))

    def spoilt():
        table, text = [headings.copy(), rng.choice(rows).copy()], io.StringIO()
        for _ in range(rng.randint(1, 6)):
            cell = rng.choice(["", "link", BY_HAND, rng.choice(headings), *rng.sample(rng.choice(rows), 4)])
            table[rng.random() < 0.8][rng.randrange(len(headings))] = cell
        csv.writer(text).writerows(table)
        return text.getvalue()

    assert_sound(spoilt() for _ in range(ROUNDS))
