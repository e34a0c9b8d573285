"""What the pages that teach say, against the figures that any rule book gives and against the engine."""

import re

import pytest

from smazzata import Call, Contract, Deal, IllegalAction, Seat
from smazzata.cards import BIDS, PACK, Doubling, Side, Strain
from smazzata.game import Auction
from smazzata.learn import examples, score_table
from smazzata.learn.conventions import NAMES, conventions
from smazzata.robots import SYSTEMS
from smazzata.scoring import Chicago, Duplicate, Result, Rubber
from smazzata.words import LANGUAGES, catalogue, say
from tests.support import game_after

FIGURES = score_table.figures()


def rule(key, language="en"):
    return say(f"rules.{key}", language, **FIGURES)


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("key", "figures"),
    [
        ("players.p2", [52, 10, 2]),
        ("dealing.p2", [13]),
        ("auction.i1", [1, 7, 3]),
        ("auction.p2", [1, 1, 2, 1, 35, 1, 7]),
        ("score.p1", [20, 30, 40, 30]),
        ("score.p2", [100, 3, 4, 4, 5, 5, 300, 500, 50]),
        ("score.p3", [500, 750, 1000, 1500]),
        ("score.p4", [50, 100]),
        ("score.p5", [50, 100]),
        ("forms.i1", [100, 700, 500]),
        ("forms.i2", [300, 500]),
        ("faq.cards.a", [13, 52]),
        ("faq.laws.a", [2017, 2024]),
    ],
)
def test_the_figures_in_the_rules(key, figures, language):
    assert numbers(rule(key, language)) == figures


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_renders_and_the_common_questions_are_all_answered(language):
    texts = {code: say(code, language, **FIGURES) for code in catalogue(language, "rules")}
    for name in ("basics", "cards", "all_pass", "lower_suit", "revoke", "lead", "laws"):
        assert texts[f"rules.faq.{name}.q"].endswith("?")
        assert len(texts[f"rules.faq.{name}.a"]) > 60


def test_the_pack_and_the_ladder():
    assert len(PACK) == 52
    assert list(map(len, Deal.random(1))) == [13] * 4
    assert (len(BIDS), str(BIDS[0]), str(BIDS[-1])) == (35, "1C", "7NT")
    assert Contract.parse("3H").target == 9
    assert FIGURES["games"] == ["3NT", "4H", "4S", "5C", "5D"]


def test_a_lower_suit_needs_a_higher_level():
    legal = set(map(str, Auction.parse(Seat.NORTH, "1S").legal_calls()))
    assert {"1NT", "2C", "2H"} <= legal
    assert "1H" not in legal


@pytest.mark.parametrize("calls", ["1H P 1S P 2S P 3S P 4S P P P", "1H P 1S P 4S P P P"])
def test_south_declares_for_having_named_spades_first_and_west_leads(calls):
    game = game_after(calls)
    assert (str(game.contract), game.declarer, game.turn) == ("4S", Seat.SOUTH, Seat.WEST)


def test_after_a_pass_out_nobody_scores_and_each_form_has_its_own_dealer():
    sheets = [sheet.after(Result()) for sheet in (Rubber(), Chicago(), Duplicate.numbered(2))]
    assert [sheet.entries for sheet in sheets] == [()] * 3
    assert [sheet.dealer for sheet in sheets[:2]] == [Seat.EAST, Seat.NORTH]
    assert game_after("P P P P").score_ns == 0


def test_a_double_multiplies_the_trick_points_and_overtricks_make_no_game():
    assert [Contract(2, Strain.CLUBS, doubling).trick_points for doubling in Doubling] == [40, 80, 160]
    assert Contract.parse("3H").score(10) == 170


def test_a_rubber_can_end_in_two_deals_and_a_chicago_takes_four():
    game = Result(Contract.parse("4S"), Seat.NORTH, 10)
    assert [Rubber(results=(game,) * deals).is_over for deals in (1, 2)] == [False, True]
    assert Side.NS in Rubber(results=(game,)).vulnerability
    assert [Chicago(results=(game,) * deals).is_over for deals in (3, 4)] == [False, True]


def test_the_bonuses_of_rubber_and_chicago():
    names = ("unfinished_game", "unfinished_part_score", "four_honours", "five_honours", "four_aces", "last_part_score")
    assert [FIGURES[name] for name in names] == [300, 100, 100, 150, 150, 100]


def totals(row):
    return [cell["total"] for cell in row["cells"]]


def test_the_scoring_table():
    plain, vulnerable = score_table.table(False), score_table.table(True)
    assert totals(plain["made"][10]) == [420, 590, 880]
    assert totals(vulnerable["made"][-1]) == [2220, 2490, 2980]
    assert [row["cells"] for row in vulnerable["overtricks"]] == [[20, 200, 400], [30, 200, 400], [30, 200, 400]]
    assert [totals(row)[1] for row in plain["undertricks"][:5]] == [-100, -300, -500, -800, -1100]
    assert totals(vulnerable["undertricks"][-1]) == [-1300, -3800, -7600]
    assert score_table.imp_scale()[:3] + score_table.imp_scale()[23:] == [20, 50, 90, 4000]


def test_every_score_is_the_sum_of_its_parts():
    contracts = [Contract(bid.level, bid.strain, doubling) for bid in BIDS for doubling in Doubling]
    for contract, tricks, vulnerable in ((at, won, vul) for at in contracts for won in range(14) for vul in (0, 1)):
        score = score_table.itemised(contract, tricks, bool(vulnerable))
        assert sum(part["points"] for part in score["parts"]) == abs(score["total"])


def test_the_auction_to_continue_refuses_with_the_law_and_names_declarer_at_the_end():
    with pytest.raises(IllegalAction, match="18D"):
        examples.auction_so_far([Call.parse("1S"), Call.parse("1H")])
    ended = examples.auction_so_far(list(game_after("1H P 1S P 4S P P P").auction))
    assert [said["fields"].get("seat") for said in ended["said"]] == [None, "S", "W"]


def test_the_trick_to_win_can_be_won_and_can_be_lost():
    for seed in range(50):
        example = examples.trick_to_win(seed)
        winners = {verdict["winner"] for verdict in example["verdicts"].values()} - {None}
        assert example["exhibit"]["seat"] in winners
        assert len(winners) > 1


def test_each_system_has_its_own_conventions_and_none_is_left_without_one():
    played = {system: {convention.name for convention in conventions(system)} for system in SYSTEMS}
    assert set().union(*played.values()) == set(NAMES)
    assert "ace_ask" in played["sayc"] - played["two-over-one"]
    assert "jacoby" in played["two-over-one"] - played["quinta-nobile"]
    assert [len(conventions(system)[0].replies) for system in ("sayc", "quinta-nobile")] == [3, 4]
    assert {f"learn.conventions.about.{name}.text" for name in NAMES} <= set(catalogue("it", "learn"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_glossary_has_over_a_hundred_different_terms(language):
    names = [text for code, text in catalogue(language, "glossary").items() if code.endswith(".name")]
    assert len(set(names)) == len(names) > 100
