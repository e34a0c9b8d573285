"""Other programs' sessions, scored from their raw results and compared with what they published."""

import csv
import json
import re
from collections import Counter
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from smazzata import formats
from smazzata.formats.events import differences, read_events
from smazzata.tournament import Event, Line, Settings, score
from smazzata.tournament.notation import filled
from tests.support import SHARED


def session(shared, name):
    [loaded] = read_events(shared / "data" / "sessions" / name)
    assert loaded.problems == ()
    return loaded


def assert_ranking(results, published, tolerance=0.0051):
    """`published` has each pair's total, percentage and place, or None."""
    assert {one.pair for one in results.ranking} == set(published)
    for one in results.ranking:
        total, percent, place = published[one.pair]
        assert total is None or abs(one.total - float(total)) <= tolerance, one
        assert percent is None or abs(one.percent - float(percent)) <= tolerance, one
        assert place is None or one.rank == int(place.rstrip("=")), one


def usebio_ranking(shared, name):
    pairs = ElementTree.parse(shared / "data" / "sessions" / name).iter("PAIR")
    return {one.findtext("PAIR_NUMBER"): [*map(one.findtext, ("TOTAL_SCORE", "PERCENTAGE", "PLACE"))] for one in pairs}


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("butler_mitchell", Settings("butler", 2)),
        ("cross_imp_howell", Settings("cross-imps")),
        ("mp_pairs_howell", Settings(neuberg="totals")),
        ("mp_pairs_mitchell_03", Settings(winners=2)),
    ],
)
def test_compscore(shared, name, settings):
    loaded = session(shared, f"usebio-compscore-{name}.xml")
    results = score(loaded.event)
    assert loaded.event.settings == settings
    assert len(loaded.published) == len(loaded.event.lines)
    assert differences(results, loaded.published) == []
    assert_ranking(results, usebio_ranking(shared, f"usebio-compscore-{name}.xml"))


@pytest.mark.parametrize("name", ["mp_pairs_mitchell_02", "mp_pairs_mitchell_adjusted_02"])
def test_compscore_where_a_director_changed_points_and_the_file_does_not_say_so(shared, name):
    loaded = session(shared, f"usebio-compscore-{name}.xml")
    # Pair 1NS got other points than its scores earn: an average, 23 and 11 for an "A5050", and two points moved.
    given = {(1, "1NS"): "A5050"} if name.endswith("mitchell_02") else {}
    given[3, "1NS"] = "57.5%/27.5%"
    lines = (filled(one, given[key]) if (key := (one.board, one.ns)) in given else one for one in loaded.event.lines)
    event = replace(loaded.event, lines=tuple(lines))
    [(moved, theirs)] = differences(score(event), loaded.published)
    assert (moved.line.board, moved.line.ns, theirs.ns - moved.ns, theirs.ew - moved.ew) == (4, "1NS", 2, -2)
    results = score(replace(event, penalties={moved.line.ns: -5, moved.line.ew: 5}))
    published = usebio_ranking(shared, f"usebio-compscore-{name}.xml")
    if "adjusted" in name:
        assert_ranking(results, published)
        return
    # The earlier file's totals are not even those of its own lines, which are rounded to a tenth.
    added = Counter()
    for line in event.lines:
        added.update(dict(zip(line.pairs, loaded.published[line.board, line.ns], strict=False)))
    assert max(abs(added[one.pair] - one.total) for one in results.ranking) < 0.2
    assert sum(abs(added[pair] - float(total)) > 0.2 for pair, (total, _, _) in published.items()) > 30


def test_ruter(shared):
    loaded = session(shared, "ruter-butler-ruter71.pbn")
    results, records = score(loaded.event), list(formats.read(shared / "data/sessions/ruter-butler-ruter71.pbn"))
    assert (loaded.event.settings, len(loaded.published)) == (Settings("butler"), 168)
    assert differences(results, loaded.published) == []
    for record in records:
        assert results.travellers[record.number].datum == int(record.tables["ScoreTable"].rows[0]["ButlerDatum"])
    rows = records[0].tables["TotalScoreTable"].rows
    assert_ranking(results, {row["PairId"]: (row["TotalScoreIMP"], None, row["Rank"]) for row in rows})


def test_jfr(shared):
    loaded = session(shared, "jfr-kops-PCH1003-travellers.csv")
    assert loaded.event.settings == Settings()
    assert len(loaded.published) == 572
    assert differences(score(loaded.event), loaded.published) == []
    # It rounds the points of its two Neuberg boards to a tenth before it adds them up.
    rows = csv.DictReader((shared / "data/sessions/jfr-kops-PCH1003-ranking.csv").read_text().splitlines())
    assert_ranking(score(loaded.event), {row["pair"]: (None, row["pct"], row["place"]) for row in rows}, 0.01)


def test_jfr_as_pbn_has_the_same_scores_at_the_same_tables(shared):
    pbn, sheet = (session(shared, f"jfr-kops-PCH1003{end}").event for end in (".pbn", "-travellers.csv"))
    assert sorted((one.board, one.score_ns) for one in pbn.lines) == sorted(
        (one.board, one.score_ns) for one in sheet.lines if not one.awards
    )


def test_bridgewebs(shared):
    results = score(session(shared, "bridgewebs-ledbury_20131120_1.pbn").event)
    assert [one.ns for one in results.travellers[1].lines] == [0, 6, 6, 16, 6, 6, 16, 6, 16, 12]
    assert [one.line.score_ns for one in results.travellers[2].lines[-2:]] == [-200, -510]


def test_acbl(shared):
    [section] = json.loads((shared / "data/sessions/acbl-club-1430335.json").read_text())["sessions"][0]["sections"]
    rows = [(board["board_number"], row) for board in section["boards"] for row in board["board_results"]]
    lines = (
        Line(int(board), f"{row['ns_pair']}NS", f"{row['ew_pair']}EW", int(row["ns_score"])) for board, row in rows
    )
    results = score(Event(tuple(lines), Settings(winners=2, factor="event")))
    ours = {(one.line.board, one.line.ns): one.ns for board in results.travellers.values() for one in board.lines}
    assert ours == {(int(board), f"{row['ns_pair']}NS"): 2 * float(row["ns_match_points"]) for board, row in rows}
    published = {}
    for pair in section["pair_summaries"]:
        places = [one["rank"] for one in pair["strat_place"] if (one["type"], one["strat_number"]) == ("Section", 1)]
        published[pair["pair_number"] + pair["direction"]] = (
            2 * float(pair["score"]),
            pair["percentage"],
            *places,
            None,
        )[:3]
    # Its totals are rounded to a hundredth at one a win, and its percentages worked out from those.
    assert_ranking(results, published, 0.0101)


def test_realbridge_has_many_matches_in_one_file(shared):
    path = shared / "data/pbn-games/realbridge-example2.pbn"
    [loaded] = read_events(path)
    travellers = score(loaded.event).travellers
    ours = {(board, one.line.ns): one.ns for board, traveller in travellers.items() for one in traveller.lines}
    theirs = {(one.number, one.tags["HomeTeam"]): int(one.tags["ScoreIMP"].split()[1]) for one in formats.read(path)}
    assert ours == theirs | {(20, "TURKEY"): None}  # The file lacks the other table's record of that board.


def vugraph_totals():
    sources = SHARED / "data" / "SOURCES.tsv"
    text = sources.read_text(encoding="utf-8") if sources.exists() else ""
    return re.findall(r"^(lin-vugraph/\S+)\t.*opens at (\d+)-(\d+) IMPs.*gives exactly that total", text, re.MULTILINE)


@pytest.mark.parametrize(("name", "home", "away"), vugraph_totals())
def test_vugraph_matches_give_the_totals_with_which_the_next_segment_opens(shared, name, home, away):
    [loaded] = read_events(shared / "data" / name)
    totals = {one.pair: one.total for one in score(loaded.event).ranking}
    assert [totals[team] for team in loaded.event.entrants] == [int(home), int(away)]
