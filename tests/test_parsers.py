"""Seeded fuzzing of what people type: values, a hand's description, a bidding system. Files are in formats/."""

import random
import re
from functools import partial

import pytest

from smazzata import Board, Deal, Game, Seat, SmazzataError
from smazzata.analysis.dealer import Constraint, Dealer
from smazzata.analysis.dealer.phrases import parse_constraint
from smazzata.cards import Call, Card, Contract, Hand, Layout, Rank, Side, Strain, Suit, Vulnerability
from smazzata.game import Auction
from smazzata.robots import Robot, System, convention_card, meanings
from smazzata.robots.bidding.system import FOLDER
from tests.formats.samples import ORDINARY, mangled

ROUNDS = 400
NOTATIONS = ("en", "it")
VALUES = {
    Call: "1NT 3SA Pass passo XX 4♥ 9C",
    Card: "SA h10 ♦Q PR",
    Contract: "4SX 3ntxx 5♦* 3SD 1SA",
    Hand: "AKQ743.QJ62.A2.6 A10.-.RDF.",
    Rank: "10 A D",
    Seat: "N west Ovest",
    Side: "N/S EO",
    Strain: "NT senza ♠",
    Suit: "S cuori",
    Vulnerability: "None tutti E-W",
}
PHRASES = (
    "15-17 balanced, no 5-card major",
    "5+ spades or hearts, at most 7 points",
    "da 12 a 14, quinta nobile, singolo a fiori",
    "5-4 majors or 4=4=4=1; ace of clubs",
    "♠AK ♦10 semi-balanced less than 9",
    "AK..Q. 4, 5 o 6 quadri, senza vuoto o singolo",
    "5431 more than 3 diamonds singleton king of hearts",
)


def outcome(parse, text):
    """What it reads as; or None, for a refusal that can be said in both languages."""
    try:
        return parse(text)
    except SmazzataError as error:
        said = [error.message.text(language) for language in NOTATIONS]
    assert all(0 < len(sentence) < 400 for sentence in said), text
    return None


def shuffled(samples, rng):
    """Some words of one sample give way to words of the others."""
    words = re.findall(r"\w+|\W", rng.choice(samples))
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(words) + 1)
        words[at : at + rng.randint(0, 1)] = [rng.choice(re.findall(r"\w+ ?|\W", rng.choice(samples)))]
    return "".join(words)


def spoilt(samples, rng):
    return shuffled(samples, rng) if rng.random() < 0.6 else mangled(rng.choice(samples), rng)


@pytest.mark.parametrize("notation", NOTATIONS)
@pytest.mark.parametrize("kind", [*VALUES, Layout, Deal], ids=lambda kind: kind.__name__)
def test_a_value_is_refused_or_reads_back(kind, notation):
    rng = random.Random(notation)
    samples = VALUES[kind].split() if kind in VALUES else [ORDINARY, "W:AQ... - 54... K6..."]
    read = [outcome(partial(kind.parse, notation=notation), spoilt(samples, rng)) for _ in range(ROUNDS)]
    values = [value for value in read if value is not None]
    assert 0 < len(values) < ROUNDS
    assert [kind.parse(str(value)) for value in values] == values


@pytest.mark.parametrize("notation", NOTATIONS)
def test_auctions_and_results(notation):
    rng = random.Random(notation)
    auction = partial(Auction.parse, Seat.NORTH, notation=notation)
    auctions = [outcome(auction, spoilt(["1♠ P 2♥ X XX P P P", "P 1NT 7♣"], rng)) for _ in range(ROUNDS)]
    assert {type(found) for found in auctions} == {Auction, type(None)}
    tricks = {outcome(Contract.parse("4S").parse_tricks, spoilt(["10", "=", "+1", "−2"], rng)) for _ in range(ROUNDS)}
    assert {None} < tricks <= {None, *range(14)}


@pytest.mark.parametrize("notation", NOTATIONS)
def test_a_description_is_refused_or_met(notation):
    rng = random.Random(notation)
    read = [outcome(partial(parse_constraint, notation=notation), spoilt(PHRASES, rng)) for _ in range(ROUNDS)]
    asked = [found for found in read if isinstance(found, Constraint)]
    assert ROUNDS / 50 < len(asked) < ROUNDS
    for constraint in asked[: ROUNDS // 40]:
        deal = outcome(lambda north: Dealer(north).deal(rng), constraint)
        assert deal is None or deal[Seat.NORTH] in constraint


def test_a_system_is_refused_or_can_be_bid(tmp_path):
    rng, path = random.Random(1), tmp_path / "mine.txt"
    lines = [line for file in sorted(FOLDER.glob("*.txt")) for line in file.read_text("utf-8").splitlines() if line]
    sound = 0
    for _ in range(ROUNDS):
        at = rng.randrange(len(lines))
        heading = next((line for line in lines[at::-1] if line.startswith(("after", "opening"))), "opening")
        changed = [heading, re.sub(r", if (not )?[\w-]+(?=,|$)", "", lines[at])]
        which = rng.random() < 0.7
        changed[which] = spoilt([changed[which]] * 3 + rng.sample(lines, 1), rng)
        text = "\n".join([*changed, "opening", "1NT notrump_1 hcp 11+", "Pass no_opening otherwise"])
        path.write_text(text, "utf-8", "replace")
        if system := outcome(System.read, path):
            sound += 1
            assert all(line.text("it") for _, card in convention_card(system) for line in card), text
            game, robot = Game.start(Board(1, Deal.random(rng))), Robot(system, level="quick")
            for _ in range(3):
                game = game.apply(robot.choose(view := game.view(game.actor)))
            assert all(
                said.message.text()
                for said in meanings(view.auction, view.conditions, view.vulnerability, (system, system))
            )
    assert ROUNDS / 50 < sound < ROUNDS
