from urllib.parse import quote, quote_plus

import pytest

from smazzata import Deal, Seat, Vulnerability
from smazzata.formats import Chat, dumps, link, loads
from tests.formats.samples import DEAL, LIN, MATCH, MD, ORDINARY, PBN, changed, found, one

VIEWER = "https://www.bridgebase.com/tools/handviewer.html"
SEVEN_SPADES = f"md|3{MD}|sv|o|mb|7S|mb|p|mb|p|mb|p|pc|H2|pc|D2|"


@pytest.mark.parametrize(("digit", "dealer"), ["1S", "2W", "3N", "4E"])
def test_dealer_and_order_of_hands(digit, dealer):
    record = one(f"md|{digit}{MD}|")
    assert (str(record.dealer), record.deal) == (dealer, Deal.parse(DEAL))


@pytest.mark.parametrize("end", ["", ",", ",SHDC"])
def test_the_fourth_hand_may_be_left_out(end):
    assert one(f"md|3{MD.rpartition(',')[0]}{end}|") == one(f"md|3{MD}|")


def test_a_result_is_unknown_until_a_claim():
    record = one(SEVEN_SPADES)
    assert (str(record.contract), record.declarer, record.tricks, record.score_ns) == ("7S", Seat.NORTH, None, None)
    claimed = one(SEVEN_SPADES + "mc|13|")
    assert (claimed.score_ns, claimed.game.score_ns, claimed.problems) == (1510, 1510, ())


def test_eight_names_chat_and_a_zero():
    record = one("pn|a,b,c,d,e,f,g,h|" + SEVEN_SPADES.replace("sv|o", "sv|0").replace("pc|D2", "nt|x | y|pg||pc|D2"))
    assert (record.players[Seat.WEST], record.vulnerability) == ("b", Vulnerability.NONE)
    assert (len(record.cards), record.chat, record.problems) == (2, (Chat(5, "x"),), ())


def test_what_is_taken_back_and_a_claim_that_is_refused():
    assert one(changed(LIN, "pc|CK|", "pc|C3|pc|C6|up|2|pc|CK|").replace("mb|4S|", "mb|3S|ub|1|mb|4S|")) == one(LIN)
    assert one(LIN + "pc|SA|").tricks is None


def test_the_same_board_as_in_pbn():
    lin, pbn = one(LIN), one(PBN)
    assert (lin.summary(), lin.calls, lin.cards) == (pbn.summary(), pbn.calls, pbn.cards[:8])


@pytest.mark.parametrize(
    "saved",
    [
        LIN.encode("cp1252"),
        LIN.encode("utf-16"),
        LIN.replace("\n", "\r\n\r\n"),
        LIN.replace("mb|", "MB|").replace("ST92HT4", "s1092h104"),
        LIN.replace("mc|10|", "mc|10").replace("pg||\n", "pg|\n"),
        LIN.replace("mb|1S|mb|p|mb|2S!|", "mb|1Sp2S!|"),
        quote(LIN.replace("\n", "")),
        f"{VIEWER}?bbo=y&lin={quote(LIN)}",
        f"{VIEWER}?lin={quote_plus(LIN)}&x=1",
        f"{VIEWER}?lin={quote(LIN, encoding='cp1252')}",
        f"Look at this: {VIEWER}?lin={LIN.replace(chr(10), '')}",
    ],
    ids=range(11),
)
def test_as_people_save_and_paste_it(saved):
    assert one(saved) == one(LIN)
    assert one(saved).problems == ()


def test_boards_one_after_another_keep_their_own_names_and_numbers():
    second = LIN.replace("Sud", "Other").replace("Board 1", "Board 17")
    for text in (LIN + second, (LIN + second).replace("\n", "")):
        assert [(one.number, one.players[Seat.SOUTH]) for one in loads(text)] == [(1, "Sud"), (17, "Other")]


def test_a_match():
    records = list(loads(MATCH))
    assert [(one.number, one.room, one.players[Seat.NORTH], one.score_ns) for one in records] == [
        (5, "Open", "n1", 2210), (5, "Closed", "n2", 2470), (6, "Open", "n1", 0), (6, "Closed", "n2", 200),
    ]  # fmt: skip
    assert records[3].deal is None  # Only the header has this table.
    tags = records[0].tags
    assert (tags["Event"], tags["HomeTeam"], tags["HomeCarryOver"], tags["Scoring"]) == (
        "Coppa, finale",
        "Rossi",
        "12",
        "IMP",
    )
    assert not any(record.problems for record in records)


def test_a_match_survives_being_written():
    records = list(loads(MATCH.replace("Coppa,", "Coppa") + LIN.replace("pn|", "vg||pn|")))
    assert list(loads(dumps(records, "lin"))) == records


@pytest.mark.parametrize(
    ("new", "problem"),
    [("7SN-1", ("claim", 5, "79A")), ("7HN=", ("contract", 2, "22")), ("7SS=", ("declarer", 2, "22"))],
)
def test_a_header_that_contradicts_its_board(new, problem):
    assert found(next(loads(changed(MATCH, "7SN=", new))).problems) == [problem]


def test_a_link_that_gives_each_hand():
    record = one(
        f"{VIEWER}?n=c6dA2sAKQ743hQJ62&s=s1092h104dk1054c9742&e=s6ha83dq873cqj1085&d=n&v=-&b=1&nn=A%20B"
        "&a=1sp2s!(6-9)p{two\nlines & more}4sppp&p=CQC2CKC6CAS3C5C4&c=10"
    )
    assert (record.summary(), record.calls, record.cards) == (one(LIN).summary(), one(LIN).calls, one(LIN).cards)
    assert (record.players, record.chat) == ({Seat.NORTH: "A B"}, (Chat(4, "two\nlines & more"),))
    assert str(record.deal) == ORDINARY


@pytest.mark.parametrize(("given", "contract"), [("-4sn", "4S"), ("-4SXN", "4SX"), ("-3nnxx", "3NTXX")])
def test_a_link_that_gives_the_contract_in_place_of_the_auction(given, contract):
    record = one(f"{VIEWER}?n=sAKQ743hQJ62dA2c6&s=sT92hT4dKT54c9742&e=s6hA83dQ873cQJT85&b=1&a={given}&p=CQC2&c=10")
    assert (str(record.contract), record.declarer, record.tricks) == (contract, Seat.NORTH, 10)
    assert (record.calls, record.cards, record.problems) == ((), one(LIN).cards[:2], ())


def test_a_heading_numbers_the_board_where_qx_only_counts_the_tables():
    table = LIN.replace("Board 1", "Board 17")
    records = loads(f"vg|Pairs,,P,1,2,,,,|rs|4SN=,,4SN-1,|\nqx|o1|{table}qx|o2|{table.replace('mc|10', 'mc|9')}")
    assert [(record.number, record.score_ns, record.problems) for record in records] == [(17, 420, ()), (17, -50, ())]
    assert one(changed(LIN, "Board 1", "3NT or 4S?")).number is None


def test_the_calls_after_one_that_cannot_be_read_are_kept():
    record = one(changed(LIN, "2S!", "2Z"))
    assert (len(record.calls), len(record.problems) > 0) == (2, True)
    assert "{Auction: 4S}" in dumps(record)


def test_a_link_without_the_board_says_so():
    assert found(one(f"{VIEWER}?bbo=y&myhand=M-1-2").problems) == [("empty_link", 1, None)]


def test_writing_a_link():
    assert link(one(LIN)).startswith(f"{VIEWER}?lin=")
    assert one(link(one(LIN))) == one(LIN)


def test_names_cannot_break_out_of_their_pair():
    back = one(dumps(one(LIN).with_tags(South="Rossi, A.|mc|0|"), "lin"))
    assert (back.players[Seat.SOUTH], back.players[Seat.WEST], back.tricks) == ("Rossi A./mc/0/", "Ovest", 10)


def test_an_x_is_the_lowest_spot_card_that_nobody_holds():
    record = one(f"{VIEWER}?n=sAKxxh2&s=sQ3xhX")
    assert (str(record.deal), record.comments) == ("N:AK54.2.. - Q32.3.. -", {"Deal": ("Deal: sQ3xhX,,sAKxxh2,",)})
    assert found(one(f"{VIEWER}?n=sxxxxx&s=s9xxx").problems) == [("too_many_spots", 1, None)]
