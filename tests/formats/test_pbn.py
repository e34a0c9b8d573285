import pytest

from smazzata import Board, Contract, Deal, Seat, SmazzataError, Strain, Vulnerability
from smazzata.formats import Record, Table, dumps, loads
from tests.formats.samples import DEAL, ORDINARY, PBN, changed, found, one
from tests.support import game_after


def test_a_whole_game():
    record = one(PBN)
    assert record.summary() == {
        "board": 1, "deal": ORDINARY, "contract": "4S", "declarer": "N", "tricks": 10, "score_ns": 420,
    }  # fmt: skip
    assert record.players == {Seat.NORTH: "Nord d'Ivrèa"}
    assert [(move.alert, move.note) for move in record.calls[1:3]] == [(False, ""), (True, "6-9")]
    assert " ".join(str(move.action) for move in record.cards[:8]) == "CQ C2 CK C6 CA S3 C5 C4"
    assert record.problems == ()
    assert (record.game.is_over, record.game.score_ns) == (True, 420)


def test_unknown_values_are_no_pass_out():
    record = one(f'[Deal "{DEAL}"]\n[Contract "?"]\n[Declarer "?"]\n[Result "?"]\n')
    assert (record.contract, record.passed_out, record.score_ns, record.problems) == (None, False, None, ())
    assert record.board.deal == Deal.parse(DEAL)


def test_inheritance_with_nothing_before_it_a_byte_order_mark_and_a_lone_comment():
    record = one(f'\ufeff[Section "#"]\n{{a comment}}\n[Deal "{DEAL}"]\n'.encode())
    assert (record.tags, record.comments, record.problems) == ({"Section": ""}, {"Section": ("a comment",)}, ())


def test_inheritance():
    games = ['[Event "##Cup"][Site "Roma"]', '[Site "#"]', '[Event "Plate"]', '[Site "#"]']
    records = loads("\n\n".join(f'[Board "1"]{tags}[Deal "{DEAL}"]' for tags in games))
    assert [(record.tags["Event"], record.tags.get("Site")) for record in records] == [
        ("Cup", "Roma"), ("Cup", "Roma"), ("Plate", None), ("Plate", "Roma"),
    ]  # fmt: skip


def test_an_old_files_second_table_inherits_the_deal_of_its_own_board_only():
    text = f'{PBN}\n[Board "1"]\n[Deal "#"]\n\n[Board "2"]\n[Deal "#"]\n'
    _, same, other = loads(text)
    assert (str(same.deal), same.problems, found(other.problems)) == (ORDINARY, (), [("inherited", 34, None)])
    assert found(list(loads(text, strict=True))[1].problems) == [("inherited", 31, None)]


def test_a_bare_auction_tag_does_not_hide_the_real_one():
    record = one(changed(PBN, "[Declarer", '[Auction "N"]\n[Declarer'))
    assert (record, record.problems) == (one(PBN), ())


@pytest.mark.parametrize(
    ("again", "problems"),
    [
        ('[Result "9"]', [("repeated", 29, None)]),
        ('[Auction "N"] 4S AP', [("repeated", 29, None)]),
        ('[Result "10"][Contract "4s"][Declarer "?"][North "Other"]', []),
    ],
)
def test_a_repeated_tag_may_not_contradict_the_first(again, problems):
    record = one(PBN + again)
    assert (record.score_ns, len(record.calls), found(record.problems)) == (420, 8, problems)


def test_a_result_alone_is_another_table_of_the_same_board_and_is_written_in_full():
    _, second = loads(PBN + '\n[Declarer "S"]\n[Contract "3NT"]\n[Result "7"]\n')
    assert (second.number, str(second.deal), second.score_ns, second.players) == (1, ORDINARY, -100, {})
    assert one(dumps(second)) == second


@pytest.mark.parametrize(
    "saved",
    [
        PBN.encode("utf-8-sig"),
        PBN.encode("cp1252"),
        PBN.encode("utf-16"),
        PBN.encode("utf-16-le"),
        PBN.replace("\n", "\r\n").encode(),
        PBN.replace("\n", "\r").encode(),
        PBN.replace("\n", "\r\r\n").encode(),
        PBN.replace("\n", "\n\n").encode(),
        PBN.replace("\n", " \t\n  ").encode(),
        PBN.replace("T92.T4", "1092.104").replace("HT", "H10").encode(),
        PBN.replace("Pass", "pass").replace("CQ", "cq").replace(ORDINARY, ORDINARY.lower()).encode(),
        PBN.replace("[Deal ", "[deal ").replace("]\n[", "] [").encode(),
        PBN.replace("4S Pass Pass Pass", "4S AP").replace('"10"', '"EW 3"').encode(),
        PBN.replace('[Auction "N"]\n', '[Auction "W"]\n- ').encode(),
        f"<PBN>\n{PBN}</PBN>\n\x1a".encode(),
    ],
    ids=range(15),
)
def test_as_people_save_it(saved):
    records = list(loads(saved))
    assert records == [one(PBN)]
    assert records[0].problems == ()


@pytest.mark.parametrize("between", ["", "\ufeff", "\n\n\n"])
def test_joined_files(between):
    assert list(loads(between.join([PBN] * 3))) == [one(PBN)] * 3


def test_annotations_are_written_in_export_order():
    record = one(changed(changed(PBN, "1S ", "1S !! =1= $25 {why} "), "CQ", "CQ?"))
    assert (record.calls[0].glyphs, record.calls[0].comments, record.cards[0].glyphs) == ((3, 25), ("why",), (8,))
    assert "1S =1= $3 $25\r\n{why}" in dumps(record)
    assert one(dumps(record)) == record


def test_unknown_tags_tables_and_comments_survive():
    text = changed(PBN, "[Board", '{two\n\n%lines}\n[Mine "a \\"b\\" \\\\"] ; to } the end\n%Margins 1\n[Board')
    record = one(text + '[MyTable "Id\\3R;Name"]\n1 "A; B"\n2 -\n')
    assert record.tags["Mine"] == 'a "b" \\'
    assert record.comments == {"Event": ("two\n\n%lines",), "Mine": ("to } the end",), "%": ("Margins 1",)}
    assert record.tables["MyTable"].rows == [{"Id": "1", "Name": "A; B"}, {"Id": "2", "Name": "-"}]
    assert one(dumps(record), strict=True) == record


def test_partial_deal_and_partial_play():
    text = changed(PBN, ORDINARY, "N:AKQ743.QJ62.A2.6 - T92.T4.KT54.9742 -")
    record = one(text[: text.index("S6 S2")] + "- - - SA\n*\n")
    assert (record.board, record.game, len(record.cards), record.problems) == (None, None, 9, ())
    assert record.summary()["deal"] == "N:AKQ743.QJ62.A2.6 - T92.T4.KT54.9742 -"


def test_an_end_position():
    record = one('[Deal "N:AK... 32... 54... 76..."]\n[Contract "NT"]\n[Play "W"]\nS7 SA S2 S4\n')
    assert (record.ending, record.contract, record.problems) == (Strain.NOTRUMP, None, ())
    assert one(dumps(record)) == record


def test_a_game_to_be_continued_has_no_score_yet():
    record = one(PBN[: PBN.index("C5 C4")].replace('[Score "NS 420"]\n', "").replace('"10"', '"0"') + "- - + -\n")
    assert (record.unfinished, record.score_ns, record.problems, record.game.turn) == (True, None, (), Seat.WEST)


def test_export_format():
    text = dumps(one(PBN))
    names = [line[1:].split()[0] for line in text.split("\r\n") if line.startswith("[")]
    assert " ".join(names) == (
        "Event Site Date Board West North East South Dealer Vulnerable Deal Scoring Declarer Contract Result "
        "Score Auction Note Play"
    )
    assert text.startswith("% PBN 2.1\r\n% EXPORT\r\n")
    assert "\n" not in text.replace("\r\n", "")
    assert '[Deal "E:6.A83' in dumps(Board(2, Deal.parse(ORDINARY)))


def test_writing_a_pass_out():
    text = dumps(game_after("P P P P"))
    assert '[Declarer ""]\r\n[Contract "Pass"]\r\n[Result ""]' in text
    assert one(text).score_ns == 0


def test_text_cannot_break_out_of_its_tag_or_overrun_its_line():
    long = 'x"\\' * 200
    record = Record.of(Board(1, Deal.parse(DEAL)), tags={"Event": '"]\n[Board "9', "Site": "#", "Stage": long})
    text = dumps(record)
    back = one(text, strict=True)
    assert (back.number, back.tags["Event"], back.tags["Site"], back.problems) == (1, '"] [Board "9', "#", ())
    assert "".join(back.comments["Stage"]).replace("\n", "") == long
    with pytest.raises(SmazzataError, match="cannot name a tag"):
        dumps(record.with_tags(**{"a b": ""}))


def test_adding_a_table():
    table = Table.of(["Declarer", "Denomination\\2R", "Result\\2R"], [("N", "S", 10), ("N", "NT", 7)])
    text = dumps(one(PBN).with_tables(OptimumResultTable=table).with_tags(OptimumScore="NS 420"))
    assert '[OptimumResultTable "Declarer;Denomination\\2R;Result\\2R"]\r\nN  S 10\r\nN NT  7\r\n' in text


def test_travellers_spellings():
    record = one('[Board "2"][Contract "3SD"][Declarer "n"][Result "-1"]')
    assert (record.contract, record.vulnerability, record.score_ns) == (Contract.parse("3SX"), Vulnerability.NS, -200)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("[Board", "{never closed\n[Board", ("unclosed_comment", 2, None)),
        ("[Board", "what is this\n[Board", ("stray_text", 2, None)),
        ('città"]', "città]", ("tag_value", 1, None)),
        ("2S =1=", "2S =2=", ("no_note", 12, None)),
        ("2S =1=", "2S =1= $7", ("annotation", 12, None)),
        ("4S Pass", "4Z Pass", ("en", 13, None)),
        ('[Board "1"]', '[Board "0"]', ("board", 2, None)),
        ("AKQ743", "AKQ746", ("in_two_hands", 6, "1A")),
    ],
)
def test_a_bad_record_does_not_hide_the_next(old, new, problem):
    bad, good = loads(changed(PBN, old, new) + "\n" + changed(PBN, "[Auction", "{fine}\n[Auction"))
    assert found(bad.problems) == [problem]
    assert (good.score_ns, good.problems) == (420, ())


def test_what_cannot_be_read_is_kept_as_a_comment():
    record = one(changed(PBN, "AKQ743", "AKQ746"))
    assert (record.deal, record.score_ns) == (None, 420)
    assert "AKQ746" in dumps(record)


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('"Torneo di città"', "Torneo", "quotes"),
        ("[Board", '[Date "2-Aug-2023"]\n[Board', "value"),
        ('[Dealer "N"]\n', "", "needs"),
        ("[North", '[North "x"]\n[North', "repeated"),
        ("di città", "di\tcittà", "character"),
        ("città", "a" * 250, "long_line"),
        ("[Event", '% EXPORT\n[Room "Open"][Event', "export"),
    ],
)
def test_departures_are_problems_only_when_strict(old, new, code):
    text = changed(PBN, old, new)
    assert one(text).problems == ()
    assert [problem.code for problem in one(text, strict=True).problems] == [f"formats.strict.{code}"]


def test_text_after_a_note_does_not_take_the_place_of_the_auction_that_follows():
    record = one(changed(PBN, "[Auction", '[Note "2:early"]\nstray\n[Auction'))
    assert (record.calls, record.tables) == (one(PBN).calls, {})
    assert found(record.problems) == [("stray_text", 12, None)]
