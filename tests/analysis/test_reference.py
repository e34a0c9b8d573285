"""The answers of other solvers, on full deals."""

import re
from typing import NamedTuple

from smazzata import Card, Deal, Seat
from smazzata.analysis import Position, Table, card_values_all, par, solve_all, trace
from smazzata.cards import SEATS, SUITS, Strain, Vulnerability

STRAINS = [*(suit.strain for suit in SUITS), Strain.NOTRUMP]


class Entry(NamedTuple):
    opening: Position
    dealer: Seat
    vulnerability: Vulnerability
    fields: dict[str, str]


def table_of(text):
    cells = [int(cell) for cell in text.split()]
    return Table(tuple(cells[4 * STRAINS.index(strain) + seat] for strain in Strain for seat in range(4)))


def entries(path):
    """The distinct entries of one of DDS's lists."""
    for text in dict.fromkeys(path.read_text().split("PBN ")[1:]):
        head, *lines = text.strip().splitlines()
        dealer, vulnerable, strain, leader = map(int, head.split()[:4])
        opening = Position(Deal.parse(head.split('"')[1]), STRAINS[strain], SEATS[leader])
        vulnerability = Vulnerability(("None", "All", "NS", "EW")[vulnerable])
        yield Entry(opening, SEATS[dealer], vulnerability, dict(line.split(" ", 1) for line in lines))


def test_every_cell_of_a_thousand_random_deals(shared):
    lines = [line.split("\t") for line in (shared / "data/dds/random-1000.tsv").read_text().splitlines()]
    assert list(solve_all(Deal.parse(deal) for deal, _ in lines)) == [table_of(cells) for _, cells in lines]


def test_the_tables_of_real_deals_and_of_the_slowest(shared):
    listed = [*entries(shared / "data/dds/list300.txt"), *entries(shared / "data/dds/largest.txt")]
    assert len(listed) > 240
    tables = solve_all(entry.opening.layout for entry in listed)
    assert list(tables) == [table_of(entry.fields["TABLE"]) for entry in listed]


def test_the_value_of_every_opening_lead(shared):
    listed = list(entries(shared / "data/dds/list300.txt"))
    for entry, values in zip(listed, card_values_all(entry.opening for entry in listed), strict=True):
        size, *numbers = map(int, entry.fields["FUT"].split())
        suits, ranks, equals, tricks = (numbers[start : start + size] for start in range(0, 4 * size, size))
        assert values == {
            Card(SUITS[suit], rank): value
            for suit, top, others, value in zip(suits, ranks, equals, tricks, strict=True)
            for rank in range(2, 15)
            if rank == top or others >> rank & 1
        }


def test_the_value_after_every_card_of_a_play(shared):
    for entry in entries(shared / "data/dds/list300.txt"):
        play = [Card.parse(card) for card in re.findall("[SHDC].", entry.fields["PLAY"])]
        size, *expected = map(int, entry.fields["TRACE"].split())
        assert trace(entry.opening, play, entry.opening.leader.rho.side)[:size] == expected


def test_par_and_all_its_contracts(shared):
    for entry in entries(shared / "data/dds/list300.txt"):
        score, *contracts = re.findall('"(.*?)"', entry.fields["PAR2"])
        ours = par(table_of(entry.fields["TABLE"]), entry.dealer, entry.vulnerability)
        spelled = {
            f"{str(each.contract).replace('NT', 'N').replace('X', '*')}-{each.by}{each.result.strip('=')}"
            for each in ours.contracts
        }
        assert (ours.score_ns, spelled) == (int(score), set(contracts))
