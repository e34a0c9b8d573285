"""What replaying a record shows."""

import pytest

from smazzata import Call, Card, Seat
from smazzata.formats import Record, dumps
from smazzata.scoring import Average
from tests.formats.samples import DEAL, LIN, PBN, changed, found, one
from tests.support import game_after


@pytest.mark.parametrize(
    ("old", "new", "problems"),
    [
        ("AKQ743", "AKQ74", [("hand_size", 6, "14")]),
        ("1S Pass", "1S 1H", [("illegal_call", 12, "18D")]),
        ("2S =1=", "X", [("illegal_call", 12, "19A1")]),
        ("1S Pass", "1S XX", [("illegal_call", 12, "19B1")]),
        ("4S Pass", "8S Pass", [("illegal_call", 13, "38A")]),
        ("Pass Pass Pass", "Pass Pass Pass Pass", [("illegal_call", 13, "39A")]),
        ('[Dealer "N"]', '[Dealer "W"]', [("call_out_of_turn", 12, "29A")]),
        ("4S Pass", "^I 4S Pass", [("not_insufficient", 13, "18C")]),
        ('[Contract "4S"]', '[Contract "4H"]', [("contract", 8, "22")]),
        ('[Declarer "N"]', '[Declarer "S"]', [("declarer", 7, "22")]),
        ('[Declarer "N"]', '[Declarer "^N"]', [("not_swapped", 7, "22")]),
        ('"10"]\n[Score "NS 420', '"11"]\n[Score "NS 450', [("tricks", 9, "79A")]),
        ('"10"', '"14"', [("tricks", 9, None)]),
        ("NS 420", "EW 420", [("score", 10, "77")]),
        ("NS 420", "NS 420 EW 420", [("score", 10, "77")]),
        ("NS 420", "plenty", [("points", 10, None)]),
        ("C5 C4", "C9 C4", [("not_held", 17, "44B")]),
        ("C5 C4", "CQ C4", [("played_twice", 17, "44B")]),
        ("C5 C4", "^R C5 C4", [("no_revoke", 17, "61A")]),
    ],
)
def test_problems(old, new, problems):
    record = one(changed(PBN, old, new))
    assert found(record.problems) == problems
    assert all(problem.text("en") != problem.text("it") for problem in record.problems)


def test_a_result_that_declares_its_difference():
    record = one(changed(PBN, '"10"]\n[Score "NS 420', '"^11"]\n[Score "NS 450'))
    assert (record.problems, record.score_ns, found(record.irregularities)) == ((), 450, [("adjusted", 9, "79A")])
    assert record.game.score_ns == 450


def test_a_claim_of_tricks_already_lost():
    assert found(one(changed(LIN, "mc|10", "mc|13")).problems) == [("tricks_range", 5, "79A")]


@pytest.mark.parametrize(
    ("more", "codes"),
    [
        *((f'[OptimumScore "{par}"]', []) for par in ("NS 420", "EW 2C; -90", "4S-NS +420", "0", "?", "Pass")),
        *((f'[OptimumScore "{par}"]', ["points"]) for par in ("420", "EW")),
        ('[ScoreRubberHistory "NS 0 / 60 EW 0 / 0"]', []),
        ('[ScoreRubberHistory "NS 0 / 120 EW 0 / 0"]', ["rubber"]),
        ('[TotalScoreTable "-Rank;+TotalMP"] 1 60 2 40', []),
        ('[TotalScoreTable "-Rank;+TotalMP"] 1 40 2 60', ["table_order"]),
    ],
)
def test_other_tags_that_are_unreadable_or_contradictory(more, codes):
    assert [code for code, _, _ in found(one(PBN + more).problems)] == codes


def test_a_result_with_nobody_to_declare():
    assert found(one('[Declarer ""]\n[Result "9"]').problems) == [("no_declarer", 2, None)]
    assert one('[Declarer ""]\n[Result "0"]').problems == one('[Declarer "?"]\n[Result "9"]').problems == ()


def test_a_travellers_scores():
    table = '[ScoreTable "Contract;Declarer;Result;Score_NS;Score_EW"]\n3N N 9 400 -\n3SD W 8 - 100\n- - - A60 A40\n'
    (problem,) = one(PBN + table).problems
    assert problem.text() == "Row 2 of the ScoreTable gives North-South -100, but its result is worth 100. (Law 77)"


def bidding(calls, declarer=""):
    return one(f'[Dealer "N"][Deal "{DEAL}"][Declarer "{declarer}"][Auction "N"] {calls}')


def test_an_insufficient_bid_that_was_accepted():
    record = bidding("1S ^I 1H AP")
    assert (record.problems, found(record.irregularities)) == ((), [("insufficient", 1, "27A1")])
    assert (str(record.game.contract), record.game.declarer) == ("1H", Seat.EAST)


def test_a_call_out_of_turn_that_was_accepted():
    record = bidding("1S ^S 2D AP")
    assert (record.problems, found(record.irregularities)) == ((), [("call_out_of_turn", 1, "29A")])
    assert (str(record.game.contract), record.game.declarer) == ("2D", Seat.SOUTH)


def test_declarer_and_dummy_swapped():
    record = bidding('1S AP [Play "W"] CA S2 H2 D2 *', "^S")
    assert (record.problems, found(record.irregularities)) == ((), [("swapped", 1, "54A")])
    assert (record.declarer, record.game.declarer, len(record.game.finished_tricks)) == (Seat.SOUTH, Seat.SOUTH, 1)


def revoked(result, mark="^R "):
    """East discards on the second club, and follows suit to a later diamond instead. It wins nothing."""
    text = changed(changed(PBN, "C5 C4", f"{mark}D8 C4"), "D8 DT", "C5 DT")
    return one(changed(text, '[Result "10"]\n[Score "NS 420"]', f'[Result "{result}"]\n'))


@pytest.mark.parametrize(("result", "code"), [(11, "made"), (10, "due"), ("^11", "made")])
def test_a_result_may_include_the_transfer_for_a_revoke(result, code):
    record = revoked(result)
    assert (record.problems, found(record.irregularities)) == ((), [("revoke", 17, "61A"), (code, 17, "64A2")])
    assert record.game.tricks == record.tricks


def test_a_result_that_no_transfer_explains():
    assert found(revoked(12).problems) == [("neither", 9, "64A")]


@pytest.mark.parametrize(("result", "problems"), [(10, []), (3, []), (2, [("neither", 9, "64A")])])
def test_a_play_that_stops_at_the_revoke_still_bounds_the_result(result, problems):
    """Declarer has won five tricks of eight, and so cannot end with fewer than three."""
    text = changed(PBN[: PBN.index("CT S9")], '[Result "10"]\n[Score "NS 420"]', f'[Result "{result}"]\n')
    record = one(changed(text, "D7 DK D9 D2", "^R CJ DK - -\n*"))
    assert found(record.problems) == problems


def test_a_revoke_that_is_not_marked_is_a_problem():
    assert found(revoked(10, mark="").problems) == [("revoke", 17, "61A")]


def test_our_irregular_game_survives_export():
    game = game_after("1S").record(Seat.EAST, Call.parse("1H")).record(Seat.WEST, Call.parse("2C"))
    for call in ("4S", "P", "P", "P"):
        game = game.apply(Call.parse(call))
    for seat, card in zip("WNESNESW", ("CA", "C6", "D3", "C2", "SA", "S6", "S2", "S5"), strict=True):
        game = game.record(Seat.parse(seat), Card.parse(card))
    game = game.claim(Seat.NORTH, 9).answer_claim(Seat.EAST, True).answer_claim(Seat.WEST, True)
    game = game.call_director()
    while game.pending:
        game = game.decide("no")
    text = dumps(game)
    assert "1S ^I 1H ^S 2C\r\n" in text
    assert "^R D3 C2 ^L CA C6\r\nS6 S2 S5 ^L SA\r\n*" in text
    assert '[Result "^11"]' in text
    back = one(text, strict=True)
    assert back.problems == ()
    assert (back.game.auction, back.game.finished_tricks) == (game.auction, game.finished_tricks)
    assert (back.score_ns, back.game.score_ns) == (450, 450)


def test_an_inadmissible_double_that_nobody_noticed_is_written_as_a_comment():
    game = game_after("1S P").record(Seat.SOUTH, Call.parse("X"))
    for _ in range(3):
        game = game.apply(Call.parse("P"))
    record = one(dumps(game))
    assert (record.contract, record.problems) == (game.contract, ())
    assert "Law 36" in record.comments["Result"][0]


@pytest.mark.parametrize(
    ("before", "after"), [("1S P P", "P P P"), ("1S", "P P P"), ("1S 2C P P", "P P 3H P P P"), ("P P", "P P")]
)
def test_an_inadmissible_redouble_neither_ends_the_written_auction_nor_prolongs_it(before, after):
    game = game_after(before)
    game = game.record(game.turn, Call.parse("XX"))
    for call in after.split():
        game = game.apply(Call.parse(call))
    record = one(dumps(game))
    assert (record.problems, record.passed_out) == ((), False)
    assert (record.game.contract, record.game.declarer, record.game.turn) == (game.contract, game.declarer, game.turn)


def test_an_artificial_score_is_no_pass_out():
    record = one(dumps(game_after("1S P").adjust(Average.PLUS)))
    assert (record.passed_out, record.score_ns, record.tags["ScorePercentage"]) == (False, None, "NS 60 EW 40")
    assert record.problems == ()


def test_a_contract_without_its_auction_can_still_be_replayed():
    record = one(PBN[: PBN.index("[Auction")] + PBN[PBN.index("[Play") :])
    assert (record.calls, record.game.score_ns) == ((), 420)
    assert Record.of(record.game).cards == record.cards
