"""Who gets in, with which character, and what each device keeps."""

import re

import pytest

from rules_py.live.limits import MAX_GUESTS
from rules_py.live.room import device_name
from tests.live import HOST, Device, LiveTable
from tests.rules_py.games.wizarding.playing import sample_table
from tests.support import library, stored, upload

WREN = "Wren Okafor"


@pytest.fixture
def table():
    return LiveTable(sample_table()[0])


def with_own_character(table):
    """A phone at the door, and the id of a character that was made on it."""
    builder = Device("wizarding/builder").do("surprise").do("write", field="name", value="Pip")
    return table.phone(builder.records), builder.route


def test_a_character_from_a_phone_is_seated_and_keeps_what_it_earns(table):
    phone, pip = with_own_character(table)
    assert "Join as Pip" in phone.text
    phone.do("knock", character=pip)
    assert "Let Pip in" in table.gm.do("set", panel="journal").text
    assert f"character/{pip}" not in table.gm.records
    table.gm.do("let_in", guest=phone.key).do("correct_character", who=pip, xp=3)
    assert phone.do("leave_table").records[f"character/{pip}"]["xp"] == 3


def test_the_door_links_to_a_builder_under_the_tables_options(table):
    table.gm.do("choose_option", option="black_at_creation", choice="allowed")
    phone = table.phone()
    builder = phone.open("wizarding/builder", re.search(r'builder/#([^"]+)', phone.html)[1])
    (made,) = stored(builder.do("surprise").records, "character")
    assert made["options"]["black_at_creation"] == "allowed"


def test_nobody_sees_the_table_before_they_are_let_in(table):
    phone = table.phone().do("knock", seat=table.seat_of(WREN))
    assert "beekeeper" not in table.heard(phone)
    assert "not at this table" in phone.refused("next_scene")


def test_a_spectator_watches_and_cannot_act(table):
    screen = table.join()
    table.gm.do("next_scene")
    assert "Scene 2" in screen.text
    assert "You are watching" in screen.refused("roll_action", who=table.seat_of(WREN))


def test_a_renewed_invitation_keeps_those_in_and_turns_the_old_link_away(table):
    wren, old = table.join(WREN), table.link
    table.gm.do("renew_invitation").do("next_scene")
    assert "Scene 2" in wren.text
    assert "has been replaced" in table.phone(link=old).text


def test_a_removed_device_hears_no_more(table):
    wren = table.join(WREN)
    table.gm.do("send_away", guest=wren.key).do("take_note", text="Afterwards")
    assert "Afterwards" not in table.heard(wren)


def test_a_table_that_opens_again_brings_everyone_back(table):
    wren = table.join(WREN)
    table.gm.do("close_to_players")
    assert "closed the table" in wren.text
    table.gm.do("open_to_players")
    wren.do("roll_action", who=table.seat_of(WREN), ability="charm")
    assert "Wren Okafor rolls Charm" in table.gm.text


def test_a_seat_has_one_phone(table):
    first, second = table.join(WREN), table.join(WREN)
    assert "Roll for Wren" in second.text
    assert "Roll for Wren" not in first.text


def test_a_table_has_only_so_many_devices(table):
    for _ in range(MAX_GUESTS):
        table.join()
    late = table.phone().do("knock")
    assert f"up to {MAX_GUESTS} devices" in table.gm.refused("let_in", guest=late.key)


def test_no_key_is_in_a_backup_so_there_is_never_a_second_host(table):
    wren = table.join(WREN)
    for device in (table.gm, wren):
        secrets = [body["secret"] for body in stored(device.records, "live") if "secret" in body]
        backup = library(device.records).do("back_up").reply["download"]["text"]
        assert secrets
        assert not any(secret in backup for secret in secrets)
        other = library().do("preview_file", file=upload(backup)).do("confirm_import")
        assert stored(other.records, "live") == []


def test_another_release_is_told_so_and_changes_nothing(table):
    phone = table.phone(release="2")
    assert phone.live["heard"] == "other release"
    phone.do("knock")
    assert "Let a spectator in" not in table.gm.text


def test_a_character_that_is_built_for_the_table_leads_back_to_its_door(table):
    phone = table.phone(Device("wizarding/builder").do("take_ready_made", sample="kip").records)
    builder = phone.open("wizarding/builder", re.search(r'builder/#([^"]+)', phone.html)[1])
    builder.do("surprise").do("write", field="name", value="Zed")
    assert re.search(rf'primary" href="[^"]*/join/#{phone.route}">Play<', builder.html)
    assert (
        re.findall(r'primary rb-typed"[^>]*>([^<]+)', phone.do("refresh").html)[0] == "Join as Zed"
    )


def test_a_player_on_a_new_phone_finds_their_seat_and_gets_it_in_one_tap(table):
    old, who = table.join(WREN), table.seat_of(WREN)
    old.is_away = True
    new = table.phone()
    assert "This browser has no Wizarding characters" in new.text
    assert f'/join/#{table.link}">Copy the invitation' in new.html
    assert "Played from another phone" in new.text
    new.do("knock", seat=who)
    assert "and is not connected" in table.gm.text
    assert "changed its request" not in table.gm.html
    table.gm.do("let_in", guest=new.key)
    assert new.records[f"character/{who}"]["name"] == WREN


def test_two_knocks_for_one_seat_are_told_apart_on_every_screen():
    assert device_name("00" * 32) != device_name("0100" + "00" * 30)
    table = LiveTable(sample_table()[0])
    phone = table.phone().do("knock", seat=table.seat_of(WREN))
    assert f"sees this device as {device_name(phone.key)}" in phone.text
    assert f"A device called {device_name(phone.key)} is at the door" in table.gm.text


def test_an_unseated_player_is_told_and_can_ask_for_another_seat(table):
    phone = table.join(WREN)
    table.gm.do("unseat", who=table.seat_of(WREN))
    assert "only watching" in phone.announcement
    assert "taken your character from the table" in phone.text
    phone.do("set", choosing=True).do("knock", seat=table.seat_of("Kip Haldane"))
    table.gm.do("let_in", guest=phone.key)
    assert "Roll for Kip" in phone.text


def test_a_deleted_table_says_so_and_frees_the_sheet(table):
    phone, who = table.join(WREN), table.seat_of(WREN)
    table.holding = True
    phone.type("note_things", who=who, things=["Unsent"])
    table.channel.clear()
    library(table.gm.records).do("delete", kind="table", id=table.gm.route)
    table.holding = False
    table.wire.attempt("exchange", release="1", address=HOST)
    table.deliver(HOST, phone.key, table.wire.live["farewell"])
    assert "The GM has deleted this table" in phone.text
    assert "Unsent" in phone.text
    assert "Playing at" not in phone.show("sheet", who).text
