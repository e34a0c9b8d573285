import pytest
from pydantic import ValidationError

from smazzata.cards import Impossible
from smazzata.live import Forbidden, Stale
from smazzata.live.pad import PAD, Setup
from tests.server import Server

NAMES = ["Anna", "Bruno", "Carla", "Dario"]


def written(text, **more):
    """Such as "4S N 10", or "" for a deal passed out."""
    return dict(zip(("contract", "declarer", "tricks"), text.split(), strict=False)) | more


class Kitchen:
    def __init__(self, *deals, **terms):
        self.pad = PAD.open(Setup(names=NAMES, terms=terms))
        self.enter(*deals)

    def do(self, type, **fields):
        command = PAD.commands.validate_python({"type": type, **fields})
        PAD.check(self.pad, "anna", self.pad.revision, command, set())
        self.pad = PAD.after(self.pad, "anna", command)

    def change(self, type, index, match=None, **fields):
        match = len(self.pad.matches) - 1 if match is None else match
        self.do(type, match=match, index=index, edition=self.pad.matches[match].edition, **fields)

    def enter(self, *deals, **more):
        for deal in deals:
            self.change("enter", len(self.now["deals"]), deal=written(deal, **more))

    @property
    def view(self):
        return PAD.view(self.pad, "anna", set())

    @property
    def now(self):
        return self.view["matches"][-1]

    @property
    def totals(self):
        return [player["total"] for player in self.view["players"]]


def test_a_rubber_with_part_scores_a_penalty_and_honours():
    kitchen = Kitchen("2H N 9", "", "4SX E 8")
    assert kitchen.now["coming"] == {"number": 4, "dealer": "W", "vulnerability": "None"}
    assert kitchen.now["part_scores"] == {"NS": 60, "EW": 0}
    kitchen.enter("1NT S 7", honours={"side": "EW", "points": 150})
    assert kitchen.now["coming"] == {"number": 5, "dealer": "N", "vulnerability": "NS"}
    kitchen.enter("6D N 12")
    assert [deal["points"]["NS"] for deal in kitchen.now["deals"]] == [90, 0, 300, 40, 120 + 750 + 700]
    assert (kitchen.now["totals"], kitchen.now["over"]) == ({"NS": 2000, "EW": 150}, True)
    assert kitchen.totals == [1850, -1850, 1850, -1850]
    with pytest.raises(Impossible, match="over"):
        kitchen.enter("1C N 7")


def test_a_chicago_deals_again_after_a_pass_out_and_ends_after_four():
    kitchen = Kitchen("4H N 10", "", form="chicago", first_dealer="S")
    assert kitchen.now["coming"] == {"number": 2, "dealer": "W", "vulnerability": "EW"}
    kitchen.enter("3NT E 9", "1C N 6", "2S N 8")
    assert (kitchen.now["totals"], kitchen.now["over"]) == ({"NS": 420 + 160, "EW": 600 + 100}, True)


def test_correcting_an_early_deal_changes_the_vulnerability_and_so_the_later_penalty():
    kitchen = Kitchen("3S N 10", "4HX S 8")
    assert kitchen.now["totals"] == {"NS": 120, "EW": 300}
    kitchen.change("correct", 0, deal=written("4S N 10"))
    assert kitchen.now["totals"] == {"NS": 120, "EW": 500}


def test_a_forgotten_deal_is_inserted_and_one_written_twice_removed():
    kitchen = Kitchen("1C N 7", "1S N 7", "1S N 7")
    kitchen.change("remove", 2)
    kitchen.change("enter", 1, deal=written("1H E 7"))
    assert [deal["contract"] for deal in kitchen.now["deals"]] == ["1C", "1H", "1S"]


def test_deals_after_an_end_that_a_correction_brings_forward_are_never_lost():
    kitchen = Kitchen("4S N 10", "3H N 10", "3NT E 9")
    before = kitchen.now["totals"]
    kitchen.change("correct", 1, deal=written("4H N 10"))
    assert kitchen.now["totals"] == {"NS": 940, "EW": 0}
    assert [deal["markings"] is None for deal in kitchen.now["deals"]] == [False, False, True]
    kitchen.change("correct", 1, deal=written("3H N 10"))
    assert kitchen.now["totals"] == before
    kitchen.change("correct", 1, deal=written("4H N 10"))
    kitchen.do("begin", match=1, terms={"first_dealer": kitchen.now["next_dealer"]})
    assert [len(match["deals"]) for match in kitchen.view["matches"]] == [2, 1]
    assert kitchen.now["coming"] == {"number": 2, "dealer": "W", "vulnerability": "EW"}


def rounds(kitchen):
    return [[deal["contract"] for deal in match["deals"]] for match in kitchen.view["matches"]]


@pytest.mark.parametrize(("wrong", "right"), [("4H", "3H"), ("3H", "4H")])
def test_two_rounds_rejoined_after_a_correction_score_as_if_nothing_had_been_wrong(wrong, right):
    def evening(second):
        kitchen = Kitchen()
        for deal in ("4S N 10", f"{second} N 10", "3NT E 9", "4S S 10", "2CX W 6"):
            if kitchen.now["over"]:
                kitchen.do("begin", match=1, terms={"first_dealer": kitchen.now["next_dealer"]})
            kitchen.enter(deal)
        return kitchen

    kitchen, faultless = evening(wrong), evening(right)
    with pytest.raises(Forbidden):
        kitchen.do("rejoin")
    kitchen.change("correct", 1, match=0, deal=written(f"{right} N 10"))
    assert kitchen.totals != faultless.totals
    kitchen.do("rejoin")
    assert rounds(kitchen) == rounds(faultless)
    assert (kitchen.totals, kitchen.now["coming"]) == (faultless.totals, faultless.now["coming"])


def test_a_reopened_rubber_is_taken_up_again_unless_new_partners_have_played():
    kitchen = Kitchen("4S N 10", "4H N 10")
    kitchen.do("begin", match=1, terms={"seating": [0, 2, 3, 1]})
    kitchen.change("correct", 1, match=0, deal=written("3H N 10"))
    kitchen.enter("1C N 7")
    assert not kitchen.view["may_rejoin"]
    kitchen.change("remove", 0)
    kitchen.do("rejoin")
    assert rounds(kitchen) == [["4S", "3H"]]
    assert kitchen.now["coming"] == {"number": 3, "dealer": "S", "vulnerability": "NS"}


def test_each_player_keeps_a_running_total_as_partners_change():
    kitchen = Kitchen("4S N 10", "4S N 10")
    kitchen.do("begin", match=1, terms={"seating": [0, 2, 3, 1]})
    kitchen.enter("3NT E 9")
    assert kitchen.totals == [940 - 100, -940 + 100, 940 + 100, -940 - 100]
    kitchen.change("correct", 1, match=0, deal=written("2S N 8"))
    assert kitchen.view["players"][0]["won"] == [120 + 60 + 300 + 100, -100]


def test_a_rubber_is_stopped_with_its_bonuses_and_taken_up_again():
    kitchen = Kitchen("4S N 10", "2C E 8")
    with pytest.raises(Forbidden):
        kitchen.do("begin", match=1, terms={})
    kitchen.do("stop")
    assert kitchen.now["totals"] == {"NS": 420, "EW": 140}
    kitchen.do("stop", stopped=False)
    assert kitchen.now["totals"] == {"NS": 120, "EW": 40}


def test_the_terms_and_the_names_can_be_put_right():
    kitchen = Kitchen("4S N 10")
    kitchen.do("amend", match=0, terms={"form": "chicago", "first_dealer": "W"}, names=["A", "B", "C", "D"])
    assert (kitchen.now["totals"]["NS"], kitchen.now["coming"]["dealer"], kitchen.view["names"][0]) == (420, "N", "A")


def test_a_deal_written_on_two_phones_at_once_is_scored_once():
    kitchen = Kitchen()
    kitchen.do("enter", match=0, index=0, edition=0, deal=written("4S N 10"))
    for late in ({"type": "enter", "deal": written("4S N 10")}, {"type": "remove"}):
        with pytest.raises(Stale):
            kitchen.do(match=0, index=0, edition=0, **late)
    assert len(kitchen.now["deals"]) == 1


@pytest.mark.parametrize(
    "deal", [written("4S N 14"), written("4S"), written("3NT N 9", honours={"side": "NS", "points": 100})]
)
def test_an_impossible_deal_is_refused(deal):
    with pytest.raises(Impossible):
        Kitchen().change("enter", 0, deal=deal)


@pytest.mark.parametrize("bad", [{"names": ["Ada", "ada", "B", "C"]}, {"terms": {"seating": [0, 0, 1, 2]}}])
def test_four_different_players_are_needed(bad):
    with pytest.raises(ValidationError):
        Setup(**{"names": NAMES} | bad)


def test_a_pad_is_shared_by_its_link_and_survives_a_restart(tmp_path):
    with Server(tmp_path) as server:
        room = server.request("POST", "/api/pads", json={"names": NAMES}).json()
        with server.client(room["id"], room["token"]) as owner, server.client(room["id"]) as friend:
            friend.do("enter", match=0, index=0, edition=0, deal=written("4S N 11"))
            seen = owner.until(lambda view: view["players"][0]["total"] == 150)
        server.kill()
        server.start()
        with server.client(room["id"]) as again:
            assert again.view == seen
