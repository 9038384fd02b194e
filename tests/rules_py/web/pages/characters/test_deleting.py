"""Deleted and replaced things come back whole."""

import json

import pytest

from tests.support import library, stored, upload


def backup(records):
    return library(records).do("back_up").reply["download"]["text"]


def taken_in(records, text, **choices):
    return (
        library(records).do("preview_file", file=upload(text)).do("confirm_import", choice=choices)
    )


def notes(records, id):
    return [line["text"] for line in stored(records, f"journal/{id}") if line["kind"] == "note"]


def entries(records):
    return sorted(key.removeprefix("trash/") for key in records if key.startswith("trash/"))


def party(table):
    return table.records[f"table/{table.route}"]["party"]


@pytest.fixture
def table():
    return library().open("wizarding/table").do("start", sample=True)


@pytest.fixture
def builder():
    return library().open("wizarding/builder").do("surprise").do("write", field="name", value="Ada")


def test_a_deleted_table_keeps_its_journal_and_its_undo_through_an_import(table):
    records, text = table.records, backup(table.records)
    table.do("take_note", text="Written later").do("rename_table", name="Renamed")
    library(records).do("delete", kind="table", id=table.route)
    page = taken_in(records, text).do("restore", id=table.route)
    assert "Renamed is back, beside the other version" in page.text
    (restored,) = (body["id"] for body in stored(records, "table") if body["id"] != table.route)
    assert (notes(records, table.route), notes(records, restored)) == ([], ["Written later"])
    table.open("wizarding/table", restored).do("undo")
    assert records[f"table/{restored}"]["name"] == "Sample party"


def test_two_deleted_versions_of_one_character_both_wait(builder):
    records, text = builder.records, backup(builder.records)
    builder.do("write", field="name", value="Ada the Older")
    library(records).do("delete", kind="character", id=builder.route)
    page = taken_in(records, text).do("delete", kind="character", id=builder.route)
    for entry in entries(records):
        page.do("restore", id=entry)
    assert sorted(it["name"] for it in stored(records, "character")) == ["Ada", "Ada the Older"]


def test_a_replaced_character_comes_back_with_its_sheet(builder):
    records, who = builder.records, builder.route
    sheet = builder.open("wizarding/sheet", who).do("take_note", text="Early")
    text = backup(records)
    sheet.do("note_things", who=who, things=["moths", "b", "c"])
    sheet.do("declare_trouble", who=who, token="red")
    seat = records[f"sheet/{who}"]["seats"][who]
    page = taken_in(records, text, **{who: "update"})
    assert "moths" not in json.dumps(records[f"sheet/{who}"])
    assert "A character, replaced" in page.text
    page.do("restore", id=who)
    (restored,) = (body for body in stored(records, "sheet") if body["id"] != who)
    assert restored["seats"] == {restored["id"]: seat}
    assert notes(records, restored["id"]) == ["Early"]


def test_undoing_a_deletion_gives_the_very_seat_back(table):
    who = party(table)[1]
    before = table.do("declare_trouble", who=who, token="red").records[f"table/{table.route}"]
    page = library(table.records).do("delete", kind="character", id=who, sure=True)
    assert page.do("restore", id=who).records[f"table/{table.route}"] == before


def test_a_character_restored_after_more_play_sits_down_again(table):
    who = party(table)[1]
    page = library(table.records).do("delete", kind="character", id=who, sure=True)
    table.do("next_scene")
    page.do("restore", id=who)
    assert (party(table)[1], table.records[f"table/{table.route}"]["scene"]) == (who, 2)


def test_a_seat_waits_while_its_table_is_deleted_too(table):
    who = party(table)[1]
    page = library(table.records).do("delete", kind="character", id=who, sure=True)
    page.do("delete", kind="table", id=table.route)
    page.do("restore", id=who).do("restore", id=table.route)
    assert who in party(table)


def test_restoring_or_erasing_twice_is_refused(builder):
    page = library(builder.records).do("delete", kind="character", id=builder.route)
    assert 'data-ask="Erase Ada for good?' in page.html
    page.do("restore", id=builder.route)
    for action in ("restore", "erase"):
        assert "no longer among the deleted" in page.refused(action, id=builder.route)


def test_what_format_1_left_under_a_deleted_id_survives_an_import_of_that_id(table):
    records, id = table.records, table.route
    text = backup(records)
    body = table.do("take_note", text="Left behind").records.pop(f"table/{id}")
    records[f"trash/{id}"] = {"format": 1, "kind": "table", "name": "T", "when": "", "body": body}
    assert "Set aside" not in library(records).text
    assert "Left behind" not in backup(records)
    taken_in(records, text).do("restore", id=id)
    kept = sorted(notes(records, each["id"]) for each in stored(records, "table"))
    assert kept == [[], ["Left behind"]]


@pytest.mark.parametrize("how", ["deleted", "replaced"])
def test_a_tables_live_keys_go_nowhere_and_end_with_it(table, how):
    records, id = table.records, table.route
    records |= {f"live/host/{id}": {"key": "hush"}, f"live/host/{id}/seats": {"key": "hush"}}
    text = backup(records)
    assert "hush" not in text + table.do("download_table", secrets=True).reply["download"]["text"]
    table.do("take_note", text="Later")
    if how == "deleted":
        library(records).do("delete", kind="table", id=id)
    else:
        taken_in(records, text, **{id: "update"})
    assert "hush" not in json.dumps(records)


def test_changes_that_another_tab_saved_over_come_back_with_their_journal(table):
    records = table.do("take_note", text="Shared").records
    failing = library(dict(records)).open("wizarding/table", table.route)
    records["aside/a"] = {"unsaved": failing.do("take_note", text="Unsaved").reply["writes"]}
    table.do("take_note", text="Saved over").do("take_note", text="And more")
    library(records).do("restore_set_aside", key="aside/a")
    assert sorted(notes(records, each["id"]) for each in stored(records, "table")) == [
        ["Shared", "Saved over", "And more"],
        ["Shared", "Unsaved"],
    ]


def test_a_record_that_format_1_set_aside_can_be_restored_once_it_is_readable(builder):
    (body,) = stored(builder.records, "character")
    page = library({"aside/a": body}).do("restore_set_aside", key="aside/a")
    assert page.records == {f"character/{body['id']}": body}


def test_erasing_an_unreadable_sheet_leaves_its_character(builder):
    key = f"sheet/{builder.route}"
    builder.open("wizarding/sheet", builder.route).do("take_note", text="Gone").records[key] = "?"
    page = library(builder.records)
    assert "Gone" in page.do("download_set_aside", key=key).reply["download"]["text"]
    page.do("erase_set_aside", key=key)
    assert "Set aside" not in page.text
    assert "Ada" in page.text
