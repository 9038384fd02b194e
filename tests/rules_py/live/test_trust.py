"""What the host does with messages that an honest phone would never send, or sends late."""

import json

import pytest

from rules_py.live.limits import MAX_ASK_BYTES
from tests.live import HOST, LiveTable
from tests.rules_py.games.wizarding.playing import sample_table
from tests.support import played_once


@played_once
def with_wren():
    return LiveTable(sample_table()[0]).join("Wren Okafor")


@pytest.fixture
def wren():
    return with_wren()


@pytest.fixture
def table(wren):
    return wren.table


@pytest.fixture
def roll(table):
    return {"who": table.seat_of("Wren Okafor"), "ability": "charm"}


def held_back(table, phone, **roll):
    """The message of a tap, which has not been delivered."""
    table.holding = True
    phone.do("roll_action", **roll)
    table.holding = False
    return table.channel.pop()[2]


def rolls(table):
    return str(table.game_records.values()).count("'text': 'Wren Okafor rolls")


def test_a_guest_acts_for_nobody_else_and_makes_no_gms_move(table, wren, roll):
    other = {**roll, "who": table.seat_of("Kip Haldane")}
    assert "your own character" in wren.refused("roll_action", **other)
    assert "Only the GM" in wren.refused("next_scene")
    assert "Only the GM" in wren.refused("undo")


def test_faces_count_only_where_the_gm_allows_them_and_are_marked(table, wren, roll):
    ask = json.loads(held_back(table, wren, **roll))
    ask["intents"][0]["faces"] = "12 12"
    table.deliver(wren.key, HOST, json.dumps(ask))
    assert (rolls(table), "rolls every die" in wren.announcement) == (0, True)
    table.gm.do("allow_real_dice", allowed=True)
    assert "Real dice, entered by Wren" in wren.do("roll_action", faces="3 4", **roll).text


def test_a_message_counts_once_and_only_from_its_signer(table, wren, roll):
    kip, text = table.join("Kip Haldane"), held_back(table, wren, **roll)
    table.deliver(kip.key, HOST, text)
    assert rolls(table) == 0
    for _ in range(3):
        table.deliver(wren.key, HOST, text)
    assert rolls(table) == 1


def test_a_tap_that_the_gm_has_overtaken_visibly_does_nothing(table, wren, roll):
    text = held_back(table, wren, **roll)
    table.gm.do("next_scene")
    table.deliver(wren.key, HOST, text)
    assert (rolls(table), "nothing was rolled" in wren.announcement) == (0, True)


def test_a_tap_that_waited_too_long_visibly_does_nothing(table, wren, roll):
    held_back(table, wren, **roll)
    wren.now = table.wire.now = "2030-01-02T03:09:05Z"
    wren.greet()
    assert (rolls(table), "nothing was done" in wren.announcement) == (0, True)


def test_a_message_that_a_relay_held_for_two_hours_does_nothing(table, wren, roll):
    text = held_back(table, wren, **roll)
    table.wire.now = "2030-01-02T05:04:05Z"
    table.deliver(wren.key, HOST, text)
    assert (rolls(table), "took over 60 seconds" in wren.announcement) == (0, True)


@pytest.mark.parametrize("clock", ["2030-01-02T01:00:00Z", "2030-01-02T09:00:00Z"])
def test_a_phone_whose_clock_is_wrong_is_timed_by_the_hosts(table, wren, roll, clock):
    wren.now = clock
    wren.do("start_wire", release="1").greet().do("roll_action", **roll)
    text = held_back(table, wren, **roll)
    table.wire.now = "2030-01-02T03:06:05Z"
    table.deliver(wren.key, HOST, text)
    assert rolls(table) == 1


def test_a_second_tap_while_the_first_is_on_its_way_counts_once_and_leaves_no_message(
    table, wren, roll
):
    table.holding = True
    wren.do("roll_action", **roll).do("roll_action", **roll)
    assert "Waiting for the GM’s device" in wren.text
    table.release_held()
    assert (rolls(table), "Waiting for" in wren.text) == (1, False)


@pytest.mark.parametrize(
    "text", ["", "{", "[]", "null", '{"release": 1}', "[" * 5000, "x" * (MAX_ASK_BYTES + 1), 7]
)
def test_an_unreadable_message_is_dropped_at_either_end(table, wren, roll, text):
    before = table.game_records, wren.html
    table.deliver(wren.key, HOST, text)
    table.deliver(HOST, wren.key, text)
    assert (table.game_records, wren.html) == before
    wren.do("roll_action", **roll)
    assert rolls(table) == 1


def test_a_guests_words_stay_words(table):
    phone = table.phone()
    pip = phone.open("wizarding/builder").do("write", field="name", value="<blink>").route
    phone.do("knock", character=pip)
    assert "&lt;blink&gt;" in table.gm.html
    screen = table.join()
    table.gm.do("let_in", guest=phone.key)
    assert "<blink>" not in table.gm.html + phone.html + screen.html


def test_what_a_guest_is_sent_does_not_grow_with_the_campaign(table):
    def first_sight():
        return max(map(len, table.heard(table.join()).splitlines()))

    for scenes in (20, 200):
        tab = table.gm.open(table.gm.widget, table.gm.route)  # its moves wait for one exchange
        for _ in range(scenes):
            tab.do("next_scene")
        assert first_sight() < 8000
