import pytest

from smazzata import Auction, Call, Card, IllegalAction, Seat
from smazzata.cards import BIDS
from tests.support import game_after

CALLS = ["Pass", "X", "XX", *map(str, BIDS)]


def naive_legal(calls):
    """The rules as a beginner's book has them, on plain strings."""
    if len(calls) > 3 and calls[-3:] == ["Pass"] * 3:
        return set()
    bids = [call for call in calls if call[0].isdigit()]
    legal = {"Pass", *CALLS[CALLS.index(bids[-1]) + 1 if bids else 3 :]}
    for back in (1, 3):
        if len(calls) >= back and all(call == "Pass" for call in calls[len(calls) - back + 1 :]):
            legal |= {"X"} if calls[-back][0].isdigit() else {"XX"} if calls[-back] == "X" else set()
    return legal


def test_every_short_auction_against_a_naive_enumerator():
    seen, waiting = 0, [Auction.start(Seat.NORTH)]
    while waiting:
        auction = waiting.pop()
        calls = [str(call) for call in auction]
        assert {str(call) for call in auction.legal_calls()} == naive_legal(calls)
        seen += 1
        waiting += [auction.apply(call) for call in auction.legal_calls() if not call.is_bid or call in BIDS[-2:]]
    assert seen == 4 * 22**2 + (4 * 22**2 - 1) // 3  # The known counts of open and finished auctions, for two bids.


@pytest.mark.parametrize(
    ("before", "call", "law"),
    [
        ("1S", "1H", "18D"),
        ("1S", "1S", "18D"),
        ("", "X", "19A1"),
        ("1S P", "X", "19A1"),
        ("1S X P", "X", "19A1"),
        ("1S", "XX", "19B1"),
        ("1S X P", "XX", "19B1"),
        ("1S X XX", "XX", "19B1"),
        ("", "8S", "38A"),
        ("1S P P P", "2S", "39A"),
        ("P P P P", "P", "39A"),
    ],
)
def test_an_illegal_call_is_refused_with_its_law_and_changes_nothing(before, call, law):
    game = game_after(before)
    with pytest.raises(IllegalAction) as refusal:
        game.apply(Call.parse(call))
    assert refusal.value.law == law
    assert f"(Law {law})" in str(refusal.value)
    assert game == game_after(before)


@pytest.mark.parametrize(
    ("calls", "contract", "declarer"),
    [
        ("1H X 2H P P P", "2H", "N"),
        ("1H P 1S P 2S P 3S P 4S P P P", "4S", "S"),
        ("1H 2H P 4H X P P P", "4HX", "E"),
        ("1NT P P X P P XX P P P", "1NTXX", "N"),
        ("P P P 1C P P P", "1C", "W"),
    ],
)
def test_the_first_to_name_the_strain_declares_and_their_left_hand_opponent_leads(calls, contract, declarer):
    game = game_after(calls)
    assert (str(game.contract), str(game.declarer), game.turn) == (contract, declarer, game.declarer.lho)


def test_three_opening_passes_do_not_end_the_auction_but_four_do():
    assert game_after("P P P").turn is Seat.WEST
    game = game_after("P P P P")
    assert (game.is_over, game.contract, game.declarer, game.score_ns, game.legal_actions()) == (
        True,
        None,
        None,
        0,
        (),
    )


def test_no_card_before_the_auction_is_over():
    with pytest.raises(IllegalAction, match="41A"):
        game_after("1S").apply(Card.parse("S6"))
