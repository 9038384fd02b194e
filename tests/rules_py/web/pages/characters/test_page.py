import json
import re

import pytest

from tests.support import library, stored, upload

SECRET = "afraid of the moths"


def names(page):
    return sorted(body["name"] for body in stored(page.records, "character"))


def documents(records):
    kept = ("character", "table", "sheet", "journal")
    return {key: body for key, body in records.items() if key.startswith(kept)}


def taken_in(page, text, **choices):
    return page.do("preview_file", file=upload(text)).do("confirm_import", choice=choices)


@pytest.fixture
def builder():
    return library().open("wizarding/builder").do("surprise").do("write", field="name", value="Ada")


@pytest.fixture
def table():
    table = library().open("wizarding/table").do("start", sample=True)
    who = table.records[f"table/{table.route}"]["party"][0]
    return table.do("note_things", who=who, things=[SECRET, "b", "c"]).do(
        "declare_trouble", who=who, token="red"
    )


def test_a_backup_restores_everything_after_a_wipe(table):
    who = table.open("wherewithal/builder").do("surprise").route
    table.open("wherewithal/sheet", who).do("take_note", text="On my own phone")
    page = library(table.records).do("back_up")
    assert "secrets included" in page.announcement
    assert "Last backup: 2030-01-02" in page.text
    restored = taken_in(library(), page.reply["download"]["text"])
    assert documents(restored.records) == documents(table.records)
    assert restored.open("wizarding/table", table.route).do("next_scene").refusal is None


def test_importing_what_is_already_here_changes_nothing(table):
    page = library(table.records)
    text = page.do("back_up").reply["download"]["text"]
    before = dict(page.records)
    assert "already here" in page.do("preview_file", file=upload(text)).text
    assert page.do("confirm_import").records == before


def test_a_changed_character_shows_what_differs_and_keeps_both_unless_told(builder):
    text = builder.do("download").reply["download"]["text"]
    builder.do("write", field="name", value="Ada the Older")
    page = library(builder.records).do("preview_file", file=upload(text))
    assert "Name: Ada the Older → Ada" in page.text
    assert names(page.do("confirm_import")) == ["Ada", "Ada the Older"]


def test_an_update_can_be_taken_back(builder):
    text = builder.do("download").reply["download"]["text"]
    builder.do("write", field="name", value="Ada the Older")
    page = taken_in(library(builder.records), text, **{builder.route: "update"})
    assert names(page) == ["Ada"]
    (replaced,) = (key for key in page.records if key.startswith("trash/"))
    assert names(page.do("restore", id=replaced.removeprefix("trash/"))) == ["Ada", "Ada the Older"]


def test_a_table_kept_twice_follows_the_character_that_was_kept_twice(table):
    text = table.do("download_table", secrets=True).reply["download"]["text"]
    who = table.records[f"table/{table.route}"]["party"][0]
    table.do("next_scene").open("wizarding/builder", who).do("write", field="name", value="Changed")
    records = taken_in(library(table.records), text).records
    (copy,) = (each for each in stored(records, "table") if each["id"] != table.route)
    assert records[f"character/{copy['party'][0]}"]["name"] == "Wren Okafor"
    assert copy["seats"][copy["party"][0]]["tokens"]["red"] == 1


def test_a_tables_file_holds_secrets_only_when_asked(table):
    assert SECRET in table.do("download_table", secrets=True).reply["download"]["text"]
    assert SECRET not in table.do("download_table", secrets=False).reply["download"]["text"]
    assert SECRET not in table.do("download_journal").reply["download"]["text"]


def test_an_update_from_a_file_without_secrets_keeps_those_here(table):
    text = table.do("download_table", secrets=False).reply["download"]["text"]
    table.do("next_scene")
    body = taken_in(library(table.records), text, **{table.route: "update"}).records[
        f"table/{table.route}"
    ]
    assert body["scene"] == 1
    assert SECRET in json.dumps(body)


def test_one_bad_character_stops_the_whole_import(table):
    file = json.loads(library(table.records).do("back_up").reply["download"]["text"])
    file["characters"][3]["xp"] = "lots"
    assert "Character 4" in library().refused("preview_file", file=upload(json.dumps(file)))


def test_a_character_of_another_edition_opens_whole_with_its_problems(builder):
    file = json.loads(builder.do("download").reply["download"]["text"])
    file["characters"][0]["ability_points"]["luck"] = 9
    page = taken_in(library(), json.dumps(file))
    assert stored(page.records, "character") == file["characters"]
    assert "luck" in page.open("wizarding/builder", builder.route).text


def test_a_link_is_previewed_and_then_added(builder):
    code = builder.do("share").html.split("characters/#")[1].split('"')[0]
    page = library(route=code)
    assert "Ada" in page.text
    assert "Add to my characters" in page.text
    assert page.records == {}
    assert stored(page.do("confirm_import").records, "character") == stored(
        builder.records, "character"
    )
    assert "Ada" in library().do("preview_text", text=f"[Look](https://x.test/#{code})").text
    assert "incomplete link" in library(route=code[:-5]).text


def test_a_tables_options_reach_a_players_builder(table):
    table.do("choose_option", option="black_at_creation", choice="allowed").do(
        "set", panel="settings"
    )
    code = table.html.split("builder/#")[1].split('"')[0]
    assert library().do("preview_text", text=code).reply["go"].endswith(f"builder/#{code}")
    player = library().open("wizarding/builder", code).do("surprise")
    assert stored(player.records, "character")[0]["options"]["black_at_creation"] == "allowed"


def test_copying_and_deleting_and_taking_it_back(builder):
    page = library(builder.records).do("copy", id=builder.route)
    assert names(page) == ["Ada", "Ada (copy)"]
    assert names(page.do("delete", kind="character", id=builder.route)) == ["Ada (copy)"]
    assert names(page.do("restore", id=builder.route)) == ["Ada", "Ada (copy)"]


def test_deleting_a_seated_character_names_its_table_first(table):
    who = table.records[f"table/{table.route}"]["party"][1]
    page = library(table.records).do("delete", kind="character", id=who)
    assert "sits at Sample party" in page.text
    assert f"character/{who}" in page.records
    page.do("delete", kind="character", id=who, sure=True)
    assert who not in page.records[f"table/{table.route}"]["party"]


def test_erasing_a_deleted_table_leaves_none_of_its_records(table):
    page = (
        library(table.records)
        .do("delete", kind="table", id=table.route)
        .do("erase", id=table.route)
    )
    assert [key for key in page.records if table.route in key] == []


@pytest.mark.parametrize("garbage", ["text", [1], {"format": 99}, {"format": 1, "game": "chess"}])
def test_an_unreadable_record_is_set_aside_and_the_rest_opens(table, garbage):
    key = "character/" + table.records[f"table/{table.route}"]["party"][0]
    table.records[key] = garbage
    page = library(table.records)
    assert "Set aside" in page.text
    assert "Tobias Quill" in page.text
    assert json.loads(page.do("download_set_aside", key=key).reply["download"]["text"]) == garbage
    assert "Tobias Quill" in table.do("next_scene").text
    restored = taken_in(library(), page.do("back_up").reply["download"]["text"])
    assert restored.records[key] == garbage


def test_a_players_text_stays_text_in_every_widget(table):
    markup = '<img src=x onerror="alert(1)">{{ 7*7 }}'
    who = table.records[f"table/{table.route}"]["party"][0]
    builder = table.open("wizarding/builder", who).do("write", field="name", value=markup)
    table.do("rename_table", name=markup).do("take_note", text=markup)
    drawn = [
        table.do("set", panel=panel).html for panel in ("play", "party", "journal", "settings")
    ]
    drawn += [table.open(f"wizarding/{name}", who).html for name in ("sheet", "paper")]
    for html in (*drawn, builder.do("share").html, library(table.records).html):
        assert "<img" not in html
        assert "&lt;img src=x" in html


def test_a_long_list_has_tables_first_then_each_game_and_a_filter():
    page = library()
    for game, name in (("wizarding", "Mondays"), ("wherewithal", "Fen"), ("wizarding", "Fridays")):
        page.open(f"{game}/table").do("start", name=name, sample=True)
    order = ["Tables", "New Wizarding", "At Mondays (4)", "New Wherewithal", "At Fen (4)"]
    assert sorted(order, key=page.do("refresh").text.index) == order
    assert " open>" not in page.html
    page.do("set", wanted="ines FRI")
    assert re.findall(r"<b>([^<]*)</b></a>", page.html) == ["Inés Marlowe"]
    assert " open>" in page.html
    assert "Nothing here has that name" in page.do("set", wanted="zzz").text
