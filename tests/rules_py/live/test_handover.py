"""The GM moves a table to another device. The browser tests check the deeds' signatures."""

import re
from copy import deepcopy

import pytest

from rules_py.web.live.handover import handing_over
from tests.live import HOST, Device, LiveTable
from tests.rules_py.live.test_crossing import evening
from tests.support import Page, stored

HEIR = "cd" * 32


class Move:
    """A phone that has scanned the code on `live`'s device."""

    def __init__(self, live, records=None, key=HEIR):
        self.live, self.key = live, key
        if not live.gm.records[f"live/host/{live.gm.route}"]["handover"]:
            live.gm.do("begin_move")
        self.link = re.search(r'/table/#(move[^"]+)', live.gm.do("refresh").html)
        self.page = Device(live.gm.widget, self.link[1], records, live.gm.compendium)
        self.wire = Device(
            f"{live.game}/live_heir", live.address, self.page.records, live.gm.compendium
        )
        self.wire.do("start_wire", release="1")

    def round(self, lost=False):
        args = {"release": "1", "address": self.live.address}
        arrived = [{"sender": self.key, "text": self.wire.do("exchange").live["send"]}]
        told = self.live.wire.do("exchange", arrived=arrived, **args).live
        if told.get("sign"):
            self.live.wire.do("exchange", deed=str(told["sign"]), **args)
        if not lost and self.key in told.get("send", {}):
            self.wire.do("exchange", arrived=[told["send"][self.key]])
        return self.page.do("refresh")

    def confirm(self):
        self.round()
        self.live.gm.do("confirm_move", heir=self.key)
        return self

    def finish(self):
        for _ in range(40):
            if self.round().route == self.live.gm.route:
                return self.round()  # in which the old device hears that the table has arrived
        return self.page


@pytest.fixture(autouse=True)
def small_pages(monkeypatch):
    monkeypatch.setattr(handing_over, "PAGE_LENGTH", 3000)


def game_records(page):
    kinds = ("table", "character", "journal", "step", "ledger")
    return [stored(page.records, kind) for kind in kinds]


def hosts(page):
    wire = Device("wizarding/live_host", page.route, deepcopy(page.records))
    told = wire.do("exchange", release="1", address=HOST, roll_call=True).live
    return bool(told.get("guests"))


def test_the_table_arrives_whole_and_its_players_play_on():
    gm, live, (wren, _), (hers, _) = evening("wizarding")
    hers.do("roll_action", who=wren, ability="charm")
    invitation, move = live.link, Move(live)
    assert "Sample party" in move.round().text
    assert "Thirteenth" not in str(move.page.records)
    phone = move.confirm().finish()
    assert (phone.route, game_records(phone)) == (gm.route, game_records(gm))
    assert gm.records[f"live/host/{gm.route}"]["secret"] not in str(phone.records)
    assert "only for reading" in gm.refused("next_scene")
    assert "only for reading" in gm.refused("open_to_players")
    assert (hosts(gm), hosts(phone)) == (False, True)

    after = LiveTable(Page(phone.widget, phone.route, phone.records), address=HEIR)
    after.phones, hers.table = {hers.key: hers}, after
    hers.greet().do("cast_spell", who=wren, target="purple", intent="silver")
    assert "Wren Okafor casts" in after.gm.text
    assert after.link == invitation


def test_a_tap_that_is_made_during_the_move_counts_once_on_the_new_device():
    gm, live, (wren, _), (hers, _) = evening("wizarding")
    move = Move(live).confirm()
    hers.do("roll_action", who=wren, ability="charm")
    assert "is moving" in gm.refused("next_scene")
    gm.open("wizarding/builder", wren).do("write", field="notes", value="Late words")
    phone = move.finish()
    after = LiveTable(Page(phone.widget, phone.route, phone.records), address=HEIR)
    after.phones, hers.table = {hers.key: hers}, after
    hers.greet().greet()
    assert str(stored(phone.records, "journal")).count("rolls Charm") == 1
    assert phone.records[f"character/{wren}"]["notes"] == "Late words"


@pytest.mark.parametrize("rounds", range(7))
def test_a_move_that_is_cut_short_loses_nothing_and_never_leaves_two_hosts(rounds):
    gm, live, _, _ = evening("wizarding")
    before, move = deepcopy(game_records(gm)), Move(live).confirm()
    for _ in range(rounds):
        move.round()
    move.round(lost=True)
    assert game_records(gm) == before
    assert hosts(gm) + hosts(move.page) <= 1
    if gm.attempt("cancel_move").refusal:
        assert game_records(move.finish()) == before
    else:
        assert "no longer works" in move.round().text
        assert stored(move.page.records, "table") == []
        gm.do("next_scene")


def test_only_the_first_device_to_scan_is_paired_and_it_gets_nothing_unconfirmed():
    gm, live, _, _ = evening("wizarding")
    first, second = Move(live), Move(live, key="ef" * 32)
    first.finish()
    assert stored(first.page.records, "table") == []
    assert "no longer works" in second.round().text
    gm.refused("confirm_move", heir=second.key)


def test_the_table_moves_back_and_the_old_copy_goes_into_the_trash():
    gm, live, _, _ = evening("wizarding")
    phone = Move(live).confirm().finish()
    after = LiveTable(Page(phone.widget, phone.route, phone.records), address=HEIR)
    after.gm.do("next_scene")
    laptop = Move(after, gm.records, key="ef" * 32).confirm().finish()
    assert "Scene 2" in laptop.text
    assert [each["name"] for each in stored(laptop.records, "trash")] == ["Sample party"]
    assert len(laptop.records[f"live/host/{gm.route}"]["deeds"]) == 2


def test_if_the_new_device_is_lost_the_copy_can_be_played_under_a_new_invitation():
    gm, live, _, _ = evening("wizarding")
    old = gm.records[f"live/host/{gm.route}"]["secret"]
    Move(live).confirm().finish()
    gm.do("keep_copy").do("next_scene").do("open_to_players")
    assert old not in str(gm.records)
