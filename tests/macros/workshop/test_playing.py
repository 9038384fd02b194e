"""The builder, the sheets and the table under house rules."""

import pytest

from macros.workshop import widgets
from rules_py import limits
from tests.live import Device, LiveTable
from tests.macros.workshop.working import Workshop
from tests.support import IN_FORCE, Page, library, stored, upload

EPIC = {"creation.points": 90, "pool.name": "Grit", "options.sorcery.default": "normal"}


@pytest.fixture
def shop():
    return Workshop("wherewithal").change(EPIC).type("rename", name="Epic").do("use")


def notice(page):
    return page.records.get(IN_FORCE, {}).get("wherewithal", {}).get("notice")


def back_to_the_edition(page):
    del page.records[IN_FORCE]


def test_the_tools_follow_the_set_in_force_and_each_edit_to_it(shop):
    builder = shop.open("wherewithal/builder").do("take_ready_made", sample="ysolde")
    assert "42 of 90 points left" in builder.text
    assert "Grit" in builder.open("wherewithal/sheet", builder.route).text
    assert "Grit" in builder.open("wherewithal/paper", builder.route).text
    assert "42 points saved" in library(shop.records).text
    shop.change({"creation.points": 100})
    assert "52 of 100 points left" in builder.do("refresh").text


def test_a_stored_book_spares_the_engine_the_workshops_code(shop, monkeypatch):
    shop.book()
    shop.compendium.house_editions.clear()
    monkeypatch.delattr(widgets, "edition_data")
    assert "of 90 points" in shop.open("wherewithal/builder").text


def test_a_character_from_other_rules_is_repriced_and_changed_only_when_asked():
    builder = Page("wherewithal/builder").do("take_ready_made", sample="ysolde")
    (before,) = stored(builder.records, "character")
    Workshop("wherewithal", records=builder.records).change(EPIC).do("use")
    assert (
        "was built under the edition’s rules, and has not been changed"
        in builder.do("refresh").text
    )
    assert "42 points saved" in builder.text
    assert "was built under" in builder.open("wherewithal/sheet", builder.route).text
    assert stored(builder.records, "character") == [before]

    assert "was built under" not in builder.do("rebuild").text
    assert "42 of 90 points left" in builder.text
    back_to_the_edition(builder)
    assert "was built under “Our house rules”" in builder.do("refresh").text
    builder.do("undo")
    assert stored(builder.records, "character") == [before]


def test_a_table_keeps_its_rules_whatever_the_device_does(shop):
    table = shop.open("wherewithal/table").do("start", sample=True)
    shop.change({"pool.name": "Nerve"}).do("delete")
    back_to_the_edition(shop)
    assert "The table plays “Epic”." in table.do("refresh").text
    assert "Grit" in table.text
    assert "built under" not in table.text
    assert notice(table) == "House rules for Wherewithal: “Epic”, from the table “Sample party”."

    file = table.do("download_table", secrets=False).reply["download"]["text"]
    elsewhere = library().do("preview_file", file=upload(file)).do("confirm_import")
    assert "Grit" in elsewhere.open("wherewithal/table", table.route).text


def test_a_table_under_the_editions_rules_stays_so_until_the_gm_says():
    table = Page("wherewithal/table").do("start", sample=True)
    shop = Workshop("wherewithal", records=table.records).change(EPIC).do("use")
    assert "This table plays under the edition’s rules." in table.do("refresh").text
    assert "Grit" not in table.text
    who = stored(table.records, "table")[0]["party"][0]
    assert "Grit" not in table.open("wherewithal/paper", who).text

    assert "Play them at Sample party" in shop.text.partition("What matters most")[0]
    shop.do("play_at", table=table.route)
    assert "built under other rules" in table.do("refresh").text
    assert "Grit" in table.open("wherewithal/sheet", who).text
    assert stored(table.records, "table")[0]["options"]["sorcery"] == "normal"
    assert "Grit" not in table.do("play_under", id="").text
    assert stored(table.records, "table")[0]["options"]["sorcery"] == "dearer"
    assert "Grit" in table.do("undo").text


def test_the_dice_are_read_by_the_tables_rules():
    shop = Workshop("wizarding").change({"trouble_on": "any", "dice.0": 20}).do("use")
    table = shop.open("wizarding/table").do("start", sample=True)
    wren = stored(table.records, "table")[0]["party"][0]
    table.do("roll_action", who=wren, ability="cleverness", faces="1 17 9")
    assert table.announcement.startswith("Trouble")


def test_an_options_link_offers_to_put_its_options_into_the_book():
    table = (
        Page("wherewithal/table").do("start").do("choose_option", option="sorcery", choice="normal")
    )
    code = table.do("set", panel="settings").html.split("/builder/#")[1].partition('"')[0]
    builder = Page("wherewithal/builder", code)
    assert "Sorcery costs: The normal price" in builder.text
    assert "Use these rules" not in builder.do("use_linked_options").text
    book = Workshop("wherewithal", records=builder.records).book()
    assert "Sorcery costs the normal price" in book["wherewithal/characters/"]["html"]


def live_table(shop):
    return LiveTable(Device("wherewithal/table", records=shop.records).do("start", sample=True))


def test_a_guest_gets_the_tables_rules_at_the_door_and_they_beat_their_own(shop):
    table = live_table(shop)
    own = Workshop("wherewithal").change({"pool.name": "Moxie"}).do("use")
    phone = table.phone(own.records)
    assert "of 90 points" in phone.open("wherewithal/builder").text
    phone.do("knock", seat=table.seat_of("Mara Quill"))
    table.gm.do("let_in", guest=phone.key)
    assert "Grit" in phone.text
    assert "Moxie" not in phone.text
    assert "Only the GM" in phone.refused("change_house_rules", house_rules=None, options={})

    table.gm.do("play_under", id="")
    assert "Grit" not in phone.text
    assert "Moxie" not in phone.text
    assert "Moxie" in phone.open("wherewithal/builder").text


def test_those_who_are_reading_the_book_follow_a_live_table_to_its_first_set():
    table = LiveTable(Device("wherewithal/table").do("start", sample=True))
    phone = table.join("Mara Quill").show("live_guest", "")
    shop = Workshop("wherewithal", records=table.gm.records).change(EPIC)
    shop.do("play_at", table=table.gm.route)
    table.exchange()
    assert "from the table “Sample party”" in notice(shop)
    assert notice(phone) == notice(shop)

    back_to_the_edition(phone)
    table.gm.do("rename_table", name="Tuesday")
    assert notice(phone) is None


def test_a_guest_takes_no_set_that_is_past_the_limits(shop, monkeypatch):
    table = live_table(shop)
    table.holding = True
    phone = table.phone()
    table.deliver(*table.channel.pop())
    monkeypatch.setattr("rules_py.house_rules.MAX_CHANGES", len(EPIC) - 1)
    table.deliver(*table.channel.pop())
    assert notice(phone) is None
    monkeypatch.setattr("rules_py.house_rules.MAX_CHANGES", limits.MAX_CHANGES)
    table.release_held()
    assert "“Epic”" in notice(phone.greet())
