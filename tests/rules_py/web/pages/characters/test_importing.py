"""Backups between editions, odd files, and what the preview says."""

import json

import pytest

from rules_py.saves.exchange import files, packing
from tests.support import GAMES, Page, compendium, library, stored, upload


def backup(page, **args):
    return page.do("back_up", **args).reply["download"]["text"]


def taken_in(page, text, **choices):
    return page.do("preview_file", file=upload(text)).do("confirm_import", choice=choices)


def work(records):
    return {key: body for key, body in records.items() if not key.startswith("setting/")}


def file_of(**parts):
    return json.dumps({"rollbook": "save", "format": 1, **parts})


def character(id, name):
    return {"format": 1, "game": "wizarding", "id": id, "name": name}


def code_of(builder):
    return builder.do("share").html.split("characters/#")[1].split('"')[0]


def rename_at(builder, now, name):
    builder.send(action="write", args={"field": "name", "value": name}, now=now)


@pytest.fixture
def two_games():
    page = library()
    for game in GAMES:
        page.open(f"{game}/table").do("start", sample=True).do("take_note", text=f"Of {game}")
    return page


@pytest.fixture
def builder():
    return library().open("wizarding/builder").do("surprise").do("write", field="name", value="Ada")


def test_a_game_passes_whole_through_an_edition_that_lacks_it(two_games):
    lesser = Page("characters", games=compendium("wizarding"))
    lesser.do("preview_file", file=upload(backup(two_games)))
    assert "no game called “wherewithal”" in lesser.text
    lesser.do("confirm_import")
    assert "Added 4 characters and 1 table. Set aside 5 things" in lesser.text
    back = taken_in(library(), backup(lesser))
    assert work(back.records) == work(two_games.records)
    assert "Set aside" not in back.text


def test_a_journal_line_that_cannot_be_read_travels_as_it_is(two_games):
    key = min(key for key in two_games.records if key.startswith("journal/"))
    two_games.records[key] = {"format": 99, "words": "from the future"}
    page = library().do("preview_file", file=upload(backup(two_games)))
    assert "Line 1 of its journal cannot be read" in page.text
    assert page.do("confirm_import").records[key] == two_games.records[key]


def test_a_sheet_without_a_party_is_its_characters():
    sheet = {"format": 1, "game": "wizarding", "id": "c1"}
    page = taken_in(library(), file_of(characters=[character("c1", "Ada")], sheets=[sheet]))
    assert "Ada" in page.open("wizarding/sheet", "c1").do("take_note", text="It works").text
    assert page.records["sheet/c1"]["party"] == ["c1"]


def test_a_journal_with_no_owner_is_set_aside_and_backed_up():
    text = file_of(journals={"t1": [{"format": 1, "text": "An orphan"}]})
    page = library().do("preview_file", file=upload(text))
    assert "will be set aside" in page.text
    assert "it belongs to is missing" in page.do("confirm_import").text
    assert "An orphan" in backup(page)


def test_keeping_both_leaves_a_name_that_equals_an_id():
    table = {"format": 1, "game": "wizarding", "id": "t1", "name": "ada", "party": ["ada"]}
    page = taken_in(library(), file_of(characters=[character("ada", "Ada")], tables=[table]))
    taken_in(page, file_of(characters=[character("ada", "ada")], tables=[{**table, "scene": 2}]))
    (copy,) = (body for body in stored(page.records, "table") if body["id"] != "t1")
    assert (copy["name"], page.records[f"character/{copy['party'][0]}"]["name"]) == (
        "ada (2)",
        "ada",
    )


def test_a_backup_mends_a_record_that_cannot_be_read(builder):
    key, text = f"character/{builder.route}", backup(library(builder.records))
    builder.records[key] = "garbage"
    page = library(builder.records).do("preview_file", file=upload(text))
    assert "The character here cannot be read" in page.text
    page.do("confirm_import", choice={builder.route: "update"})
    assert page.records[key]["name"] == "Ada"


class TestPastTheLimit:
    @pytest.fixture
    def limit(self, monkeypatch):
        def set_to(size):
            for module in (files, packing):
                monkeypatch.setattr(module, "MAX_FILE_BYTES", size)

        return set_to

    def test_a_backup_comes_in_files_that_can_each_be_imported(self, two_games, limit):
        limit(len(backup(library(dict(two_games.records)))) * 2 // 3)
        first = backup(two_games)
        assert "Download file 2 of 2" in two_games.text
        assert "No backup yet" in two_games.text
        restored = taken_in(taken_in(library(), first), backup(two_games, part=2))
        assert work(restored.records) == work(two_games.records)
        assert "Last backup" in two_games.text

    def test_one_table_that_no_file_can_hold_is_warned_of(self, limit):
        table = library().open("wizarding/table").do("start")
        table.do("take_note", text="long " * 2000)
        limit(9000)
        assert "could not be imported" in table.refused("download_table", secrets=True)
        assert "Rollbook cannot import it" in library(table.records).do("back_up").text


def test_the_preview_says_which_character_is_newer_by_the_local_clock(builder):
    gm = library(route=code_of(builder)).do("confirm_import")
    old = code_of(builder)
    rename_at(builder, "2030-01-05T23:30:00.000Z", "Ada the Older")
    new = code_of(builder)
    page = library(gm.records, new).send(action="refresh", utc_offset=60)
    assert "An update to a character" in page.text
    assert "This version is newer" in page.text
    assert "last changed 2030-01-06 00:30, and the one here 2030-01-02 04:04" in page.text
    assert (
        "Updated Ada the Older." in page.do("confirm_import", choice={builder.route: "update"}).text
    )
    assert "The one here is newer" in library(gm.records, old).text


def test_an_undo_makes_a_character_newer_than_a_link_that_was_sent_before_it(builder):
    rename_at(builder, "2030-01-05T12:00:00Z", "Ada the Older")
    sent = code_of(builder)
    assert builder.send(action="undo", now="2030-01-06T12:00:00Z").refusal is None
    assert "The one here is newer" in library(builder.records, sent).text


def test_the_same_moment_in_another_time_zone_is_no_newer(builder):
    file = json.loads(builder.do("download").reply["download"]["text"])
    file["characters"][0]["name"] = "Edited"
    file["changed"][builder.route] = "2030-01-02T08:34:05+05:30"
    page = library(builder.records).do("preview_file", file=upload(json.dumps(file)))
    assert "Name: Ada → Edited" in page.text
    assert "newer" not in page.text


def test_a_journal_that_carries_on_tells_the_newer_table():
    table = library().open("wizarding/table").do("start", sample=True)
    text = backup(library(table.records))
    table.do("take_note", text="Later")
    page = library(table.records).do("preview_file", file=upload(text))
    assert "The one here is newer" in page.text
    assert "The journal gets 1 line shorter" in page.text


def test_a_backup_is_dated_by_the_local_clock(builder):
    page = library(builder.records).send(action="back_up", utc_offset=-300)
    assert page.reply["download"]["name"] == "Backup 2030-01-01.rollbook.json"
    assert "Last backup: 2030-01-01" in page.text


@pytest.mark.parametrize("table_was", ["kept beside the other before", "updated"])
def test_a_backup_taken_in_again_makes_no_twin_of_a_table_whose_character_has_one(table_was):
    table = library().open("wizarding/table").do("start", sample=True)
    text, who = backup(library(table.records)), table.records[f"table/{table.route}"]["party"][0]
    page = library(table.do("take_note", text="Later").records)
    if table_was != "updated":
        taken_in(page, text)
    table.open("wizarding/builder", who).do("write", field="name", value="Renamed")
    taken_in(page, text, **{table.route: "update" if table_was == "updated" else "both"})
    once = work(page.records)
    assert work(taken_in(page, text).records) == once


def test_opening_one_link_twice_makes_no_twin(builder):
    code = code_of(builder)
    builder.do("write", field="name", value="Ada the Older")
    library(builder.records, code).do("confirm_import")
    again = library(builder.records, code)
    assert "already here" in again.text
    assert len(stored(again.do("confirm_import").records, "character")) == 2


def test_a_received_character_can_be_seated_at_a_table_of_its_game(builder, two_games):
    page = library(two_games.records, code_of(builder)).do("confirm_import")
    assert page.text.count("Seat Ada at Sample party") == 1
    (table,) = (it["id"] for it in stored(page.records, "table") if it["game"] == "wizarding")
    page.do("seat", who=builder.route, table=table)
    assert page.records[f"table/{table}"]["party"][-1] == builder.route
    assert "Ada sits at Sample party. Open Ada Go to Sample party" in page.text


def test_many_journals_take_no_more_trips_than_one():
    def trips(count):
        ids = [f"t{number}" for number in range(count)]
        tables = [{"format": 1, "game": "wizarding", "id": id} for id in ids]
        text = file_of(tables=tables, journals={id: [{"format": 1, "text": "a"}] for id in ids})
        page = taken_in(library(), text)
        page.do("preview_file", file=upload(text.replace('"text": "a"', '"text": "b"')))
        return page.trips, page.do("confirm_import", choice=dict.fromkeys(ids, "update")).trips

    assert trips(20) == trips(1)


def with_named_rolls(**rolls):
    page = library()
    for name, expression in rolls.items():
        page.open("roll").do("keep_roll", name=name, expression=expression)
    return page


def named_rolls(page):
    return {it["name"]: it["expression"] for it in page.records["setting/kept-rolls"]["rolls"]}


def test_a_backup_brings_named_rolls_beside_those_that_are_here():
    text = backup(with_named_rolls(Sword="d8", Bow="d6", Sling="d4"))
    here = with_named_rolls(Sword="d10", Bow="d6").do("preview_file", file=upload(text))
    assert "3 named rolls for the dice tray Sword, Bow, Sling" in here.text
    assert here.do("confirm_import").announcement == "Added 2 named rolls to the dice tray."
    assert named_rolls(here) == {
        "Sword": "d10 # Sword",
        "Bow": "d6 # Bow",
        "Sword (2)": "d8 # Sword",
        "Sling": "d4 # Sling",
    }
    assert taken_in(here, text).announcement == "All of that was already here."


def test_a_full_tray_loses_no_roll_to_an_import():
    here = with_named_rolls(**{f"Spell {number}": "d6" for number in range(24)})
    taken_in(here, backup(with_named_rolls(Sword="d8")))
    assert "Sword" in here.open("roll").text
    assert "Forget one first" in here.open("roll").refused("keep_roll", name="Axe", expression="d6")
    assert len(named_rolls(taken_in(library(), backup(here)))) == 25


def test_a_file_with_too_many_named_rolls_is_refused_whole():
    rolls = {f"Spell {number}": f"d6 + {number}" for number in range(201)}
    text = file_of(characters=[character("ada", "Ada")], kept_rolls=rolls)
    page = library().do("preview_file", file=upload(text))
    assert "over 200 named rolls" in page.refused("confirm_import")
    assert page.records == {}
