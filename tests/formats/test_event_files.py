import json
import random
import re
from dataclasses import replace
from fractions import Fraction

import pytest

from smazzata import Board, SmazzataError, formats
from smazzata.formats.events import EVENT_FORMATS, dump_results, load_events
from smazzata.formats.events.report import Report
from smazzata.formats.events.summary import summary
from smazzata.tournament import Entrant, Event, Line, Settings, score
from smazzata.tournament.notation import filled
from tests.support import ORDINARY


def loaded(content, notation="en"):
    [found] = load_events(content, notation)
    return found


def scores(content, notation="en"):
    found = loaded(content, notation)
    assert found.problems == ()
    return [line.score_ns for line in found.event.lines]


def usebio(body, kind="MP_PAIRS"):
    return f'<?xml version="1.0"?><USEBIO><EVENT EVENT_TYPE="{kind}">{body}</EVENT></USEBIO>'


def traveller(*lines):
    cells = "<NS_PAIR_NUMBER>{}</NS_PAIR_NUMBER><EW_PAIR_NUMBER>{}</EW_PAIR_NUMBER><SCORE>{}</SCORE>"
    rows = "".join(f"<TRAVELLER_LINE>{cells.format(*line)}</TRAVELLER_LINE>" for line in lines)
    return f"<BOARD><BOARD_NUMBER>1</BOARD_NUMBER>{rows}</BOARD>"


def test_travellers_as_other_programs_spell_them():
    rows = ["1NS,1EW,3N,N,9", "(A) 7 NS,(A) 7 EW,3SD,S,8", "3NS,3EW,5Dx,W,9", "4NS,4EW,A6040,,"]
    event = loaded("Board,NS,EW,Contract,Declarer,Tricks\n" + "".join(f"1,{row}\n" for row in rows)).event
    lines = summary(score(event))["boards"][0]["lines"]
    assert [(line["ns"], line["contract"], line["score_ns"]) for line in lines] == [
        *(("1NS", "3NT", 400), ("(A) 7 NS", "3SX", -100), ("3NS", "5DX", 300), ("4NS", None, None))
    ]
    assert (lines[3]["ns_percent"], lines[3]["ew_percent"], event.settings.winners) == (60, 40, 2)


ITALIAN = (
    "Torneo del martedì;;;;;;\r\n\r\nBoard;Coppia N-S;Coppia E-O;Contratto;Dich.;Attacco;Risultato\r\n"
    "1;1;2;4C;O;QK;=\r\n;3;4;3SA;N;;1\r\n;5;6;2Px;E;F10;-2\r\n;7;8;passo;;;\r\n"
)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
def test_an_italian_spreadsheet(encoding):
    assert scores(ITALIAN.encode(encoding), "it") == [-420, 430, 300, 0]
    assert loaded(ITALIAN.encode(encoding), "it").event.title == "Torneo del martedì"


def test_letters_are_never_guessed():
    found = loaded(ITALIAN)
    assert [problem.line for problem in found.problems] == [4, 5, 6]
    assert "English letters" in found.problems[1].text()


@pytest.mark.parametrize(
    ("columns", "rows", "expected"),
    [
        ("Score", ["1.430", "−620", "(100)", "420.0"], [1430, -620, -100, 420]),
        ("Score NS;Score EW", ["420;", ";50", ";-100", "0;110"], [420, -50, -100, -110]),
        ("Score NS;Score EW", ["420;-420", "-50;50"], [420, -50]),
        ("Contract", ["4SN+1", "3NT W 9", "Pass"], [450, -400, 0]),
        ("Contract;By;Result", ["4S;N;10", "1C;N;3"], [420, -200]),
        ("Contract;By;Result", ["4S;N;1", "3NT;N;0", "1C;N;-1"], [450, 400, -50]),
        ("Contract;By;Result", ["2S;N;3", "3NT;N;3", "1C;N;-1"], [140, 400, -50]),
        ("Contract;By;Vul", ["4S+1;N;All"], [650]),
    ],
)
def test_the_ways_to_give_a_result(columns, rows, expected):
    lines = (f"1;{at};{at + 10};{row}\n" for at, row in enumerate(rows, 1))
    assert scores(f"Board;NS;EW;{columns}\n" + "".join(lines)) == expected


def test_a_bad_line_is_reported_and_the_others_are_scored():
    found = loaded(
        "board,ns,ew,contract,by,tricks,score\n1,1,2,4S,N,14,\n1,3,4,4S,N,10,620\n1,3,6,,,,50\n1,7,,,,,50\n1,9,10,,,,50\n"
    )
    assert [(problem.line, problem.message.fields["what"].code.rpartition(".")[2]) for problem in found.problems] == [
        *((2, "tricks"), (3, "score_differs"), (4, "twice"), (5, "no_pairs"))
    ]
    assert [line.score_ns for line in found.event.lines] == [620, 50]


def test_a_mitchell_with_the_same_numbers_in_both_directions():
    ranking = summary(score(loaded(usebio(traveller((1, 1, 420), (2, 2, 50)))).event))["ranking"]
    assert [(one["direction"], one["pair"], one["percent"]) for one in ranking] == [
        *(("NS", "1", 100), ("NS", "2", 0), ("EW", "2", 100), ("EW", "1", 0))
    ]


def test_sections_are_one_field_and_sessions_are_events():
    sections = "".join(
        f'<SECTION SECTION_ID="{id}">{traveller((1, 2, points))}</SECTION>' for id, points in (("A", 420), ("B", 50))
    )
    first, _ = load_events(usebio(f"<SESSION>{sections}</SESSION>" * 2))
    assert {one.pair: one.percent for one in score(first.event).ranking} == {"A 1": 100, "B 2": 100, "A 2": 0, "B 1": 0}


def test_a_two_room_match_in_pbn():
    tags = '[Board "1"]\n[Vulnerable "None"]\n[HomeTeam "Roma"]\n[VisitTeam "Bari"]\n[Room "{}"]\n'
    tags += '[Declarer "N"]\n[Contract "{}"]\n[Result "10"]\n\n'
    results = score(loaded(tags.format("Closed", "2S") + tags.format("Open", "4S")).event)
    assert [(one.pair, one.total) for one in results.ranking] == [("Roma", 6), ("Bari", 0)]


def awkward_event(method):
    texts = ["4S N 10 HK", "A+/A-", "620@1&-100@2", "Pass", "-110", "420/-50", "NP", "55%/45%"]
    lines = [filled(Line(1, f"{at}", f"{at + 10}"), text) for at, text in enumerate(texts, 1)]
    lines += [filled(Line(2, f"{at}", f"{at + 10}", version=at // 7), f"2H S {at + 3}") for at in range(1, 9)]
    entrants = {"1": Entrant(('=Zoë "Z" <a>', "D'Amico"))}
    return Event(tuple(lines), Settings(method, 2), entrants, {}, {"2": Fraction(10)}, {1: Board(1, ORDINARY)}, "A & B")


@pytest.mark.parametrize("format", EVENT_FORMATS)
@pytest.mark.parametrize("method", ["matchpoints", "butler", "cross-imps"])
def test_what_is_written_scores_the_same_when_read(format, method):
    results = score(awkward_event(method))
    found = loaded(dump_results(results, format).encode())
    assert found.problems == ()
    assert score(found.event).ranking == results.ranking
    assert found.event.entrants["1"].names == results.event.entrants["1"].names


def test_no_formula_begins_where_a_spreadsheet_splits_at_semicolons():
    entrants = {"1": Entrant(("Eva;=1+1", "Zoë"))}
    sheet = dump_results(score(replace(awkward_event("matchpoints"), entrants=entrants)), "csv")
    assert ";=" not in sheet
    assert loaded(sheet).event.entrants["1"].names == entrants["1"].names


@pytest.mark.parametrize("format", EVENT_FORMATS)
def test_a_round_robin_scores_the_same_when_read(format):
    meetings = [
        (1, "1", "2", 620),
        (1, "2", "1", 170),
        (2, "1", "3", 50),
        (2, "3", "1", 400),
        (3, "2", "3", 0),
        (3, "3", "2", 90),
    ]
    results = score(
        Event(tuple(Line(round, ns, ew, points, round=round) for round, ns, ew, points in meetings), Settings("teams"))
    )
    assert score(loaded(dump_results(results, format)).event).ranking == results.ranking


def test_the_pbn_that_is_written_meets_the_standard():
    results = score(replace(awkward_event("matchpoints"), date="2027-01-05"))
    assert [record.problems for record in formats.loads(dump_results(results, "pbn"), strict=True)] == [(), ()]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "empty"),
        ("Dear members", "not USEBIO"),
        ("<html></html>", "not USEBIO"),
        (usebio(traveller((1, 2, 50)))[:-20], "cut short"),
        ('<!DOCTYPE USEBIO [<!ENTITY a "b">]><USEBIO>&a;</USEBIO>', "entities"),
        (usebio("", "INDIVIDUAL"), "INDIVIDUAL"),
        (usebio("<BOARD>" * 2000 + "</BOARD>" * 2000), "no results"),
        ("board,ns,ew\n1,1,2\n", "Contract column"),
        (formats.dumps(Board(1, ORDINARY)), "no results"),
        ("board,ns,ew,score\n" + "".join(f"{board},1,2,50\n" for board in range(1, 130)), "128 boards"),
        ("board,ns,ew,score\n" + "".join(f"1,{at},E{at},50\n" for at in range(501)), "500 tables"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_scored_says_why(content, words):
    with pytest.raises(SmazzataError, match=words):
        load_events(content)


def score_table(*rows, columns="PairId_NS;PairId_EW;Score_NS", section=""):
    tags = '[Event "Tuesday"]\n[Board "1"]\n' + (f'[Section "{section}"]\n' if section else "")
    return f'{tags}[ScoreTable "{columns}"]\n' + "".join(f"{row}\n" for row in rows) + "\n"


def test_pairs_with_no_number_are_compared_with_and_not_ranked():
    found = loaded(score_table("1 2 420", "??? 4 450", "5 ??? 480", "? ? 510"))
    percentages = {one.pair: one.percent for one in score(found.event).ranking}
    assert (found.problems, percentages) == ((), {"1": 0, "2": 100, "4": Fraction(200, 3), "5": Fraction(200, 3)})


def test_each_sections_score_table_counts_and_a_repeated_one_counts_once():
    first, second = score_table("1 3 420", "2 4 450", section="A"), score_table("1 3 -50", "2 4 480", section="B")
    assert scores(first + first + second) == [420, 450, -50, 480]
    assert [line.ns for line in loaded(first + second).event.lines] == ["A 1", "A 2", "B 1", "B 2"]


def test_a_table_of_frequencies_is_named_once_for_what_it_is():
    [problem] = loaded(score_table("420 5", "450 2", columns="Score_NS;Multiplicity")).problems
    assert "not by which pairs" in problem.text("en")


def test_imps_are_cross_imps_where_that_explains_the_files_points():
    rows = ("1 4 620 11", "2 5 -100 -9.5", "3 6 170 -1.5")
    found = loaded(score_table(*rows, columns="PairId_NS;PairId_EW;Score_NS;IMP_NS"))
    assert found.event.settings.method == "cross-imps"


@pytest.mark.parametrize(
    "sheet",
    [
        "Board,NS,EW,Contract,By,Result,NS,EW,NS,EW\n1,1,4,4S,N,=,420,,2,0\n1,2,5,4S,N,-1,,50,0,2",
        "Board,Pair NS,Pair EW,NS,EW\n1,1,4,420,\n1,2,5,,50",
        "Board,NS,EW,Contract,By,Result,NS,EW\n1,1,4,4S,N,=,2,0\n1,2,5,4S,N,-1,0,2",
        "Board,NS,EW,Contract,By,Result,NS,EW\n1,1,4,4S,N,=,420,0\n1,2,5,4S,N,-1,0,50",
        "Mano;NS;EO;Contratto;Da;Prese;Punti NS;Punti EO\n1;1;4;4S;N;10;3,50;0,50\n1;2;5;4S;N;9;1;3",
        "Mano;NS;EO;Punteggio;Punti NS;Punti EO\n1;1;4;420;3;1\n1;2;5;-50;1;3",
    ],
)
def test_headings_that_stand_twice_are_told_apart(sheet):
    found = loaded(sheet)
    lines = [(*line.pairs, line.score_ns, line.awards) for line in found.event.lines]
    assert (found.problems, lines) == ((), [("1", "4", 420, None), ("2", "5", -50, None)])


def test_sections_of_a_sheet_may_use_the_same_numbers():
    event = loaded("Section,Board,NS,EW,Score\nA,1,1,3,420\n,1,2,4,450\nB,1,1,3,-50\n,1,2,4,480").event
    assert [line.ns for line in event.lines] == ["A 1", "A 2", "B 1", "B 2"]


SPLINTERS = [
    *("", "0", "-", "?", "=", "²", "٣", "1e9", "9" * 5000, "-0", "129", "0%", "NP", "A+", "Pass", "620@0", "0/0"),
    *(
        ",",
        ";",
        '"',
        "\n",
        "\r",
        "\x00",
        "\x0c",
        "\u2028",
        "<",
        "&",
        "{",
        "[",
        "NS",
        "teams",
        "butler",
        "board-a-match",
    ),
]


def mangled(text, chance):
    """Mostly a value at a time, so that the file can still be opened."""
    words = re.split(r'(</?\w+>|[,"\s]+)', text)
    values = [at for at, word in enumerate(words) if at % 2 == 0 and word]
    for at in chance.sample(values, chance.randint(1, 4)):
        words[at] = chance.choice([chance.choice(SPLINTERS), words[chance.choice(values)], words[at] * 2])
    lines = "".join(words).splitlines(keepends=True)
    at = chance.randrange(len(lines))
    lines[at : at + 1] = lines[at : at + 1] * chance.choice([0, 1, 1, 1, 2])
    return "".join(lines)[: None if chance.random() < 0.95 else chance.randrange(len(text))]


@pytest.mark.parametrize("format", EVENT_FORMATS)
def test_a_mangled_file_is_scored_and_written_or_else_refused_in_words(format):
    chance, read = random.Random(format), 0
    events = [awkward_event(method) for method in ("matchpoints", "butler", "cross-imps")]
    match = tuple(filled(Line(1, *teams), text) for teams, text in (("12", "4S N 10"), ("21", "A+/A-"), ("34", "50")))
    samples = [dump_results(score(event), format) for event in (*events, Event(match, Settings("teams")))]
    for _ in range(120):
        try:
            found = load_events(mangled(chance.choice(samples), chance))
        except SmazzataError as error:
            error.message.text("it")  # Which fails if the words or their fields are missing.
            continue
        for event, problems, _ in found:
            results = score(event)
            assert all(problem.text("it") for problem in problems)
            json.dumps(summary(results), allow_nan=False)
            assert all(map(str, Report(results, "it").rankings()))
            dump_results(results, chance.choice(EVENT_FORMATS))
        read += 1
    assert read > 40
