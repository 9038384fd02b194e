"""Pictures, notebooks and whispers, as files, links, backups and the trash keep them."""

import json
import re

import pytest

from tests.pictures import chosen, pictures_in
from tests.rules_py.live.test_crossing import evening
from tests.support import GAMES, Page, library, stored, upload


def with_portrait(game="wizarding", records=None, seed=1):
    builder = Page(f"{game}/builder", "new", records).do("surprise")
    return builder.do("set_picture", picture=chosen(seed))


def downloaded(page):
    return page.reply["download"]["text"]


def imported(text, records=None):
    return library(records).do("preview_file", file=upload(text)).do("confirm_import").records


@pytest.mark.parametrize("game", [*GAMES, "starter"])
def test_a_portrait_is_on_the_builder_the_sheet_and_the_paper(game):
    builder = with_portrait(game).do("write", field="name", value="Ada")
    (name,) = pictures_in(builder.records)
    for widget in ("builder", "sheet", "paper"):
        page = builder.open(f"{game}/{widget}", builder.route)
        assert f'data-picture="{name}" alt="Ada"' in page.html
        assert not any(query.startswith("picture/") for query in page.reads)


def test_a_picture_is_stored_once_and_in_no_undo_step():
    builder = with_portrait()
    with_portrait(records=builder.records)
    holders = [key for key, it in builder.records.items() if chosen(1)["base64"] in str(it)]
    assert holders == [f"picture/{pictures_in(builder.records)[0]}"]
    assert "data-picture" not in builder.do("undo").html
    assert "data-picture" in builder.do("redo").html


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (upload("%PDF-1.7"), "not a picture"),
        (upload(""), "not a picture"),
        (chosen(1, 11_000), "11 KB"),
    ],
    ids=["a document", "unreadable", "too large"],
)
def test_what_is_no_small_picture_is_refused(file, message):
    assert message in Page("wizarding/builder").refused("set_picture", picture=file)


def test_a_file_and_a_backup_hold_the_picture_and_a_link_says_that_it_does_not():
    builder = with_portrait()
    for text in (
        downloaded(builder.do("download")),
        downloaded(library(builder.records).do("back_up")),
    ):
        assert pictures_in(imported(text)) == pictures_in(builder.records)
    assert "this link leaves it out" in builder.do("share").text


def test_a_damaged_picture_in_a_file_is_named():
    file = json.loads(downloaded(with_portrait().do("download")))
    file["pictures"] = dict.fromkeys(file["pictures"], chosen(2)["base64"])
    assert "is damaged" in library().refused("preview_file", file=upload(json.dumps(file)))


def test_the_trash_keeps_a_picture_until_the_last_who_has_it_is_erased():
    first = with_portrait()
    second = with_portrait(records=first.records)
    page = library(first.records)
    for each, left in ((first, 1), (second, 0)):
        page.do("delete", kind="character", id=each.route)
        assert len(pictures_in(page.records)) == 1
        assert len(pictures_in(page.do("erase", id=each.route).records)) == left


def test_a_table_without_secrets_has_no_hidden_picture_whisper_or_note():
    gm, _, (wren, _), _ = evening("wizarding")
    for seed, later in ((1, False), (2, True)):
        gm.do("choose_handouts_picture", picture=chosen(seed))
        gm.do("hand_out", picture_id=gm.view["handouts_picture"], later=later)
    gm.do("whisper_to_player", who=wren, text="HUSH").type("write_private_note", text="HUSH")
    public, whole = (downloaded(gm.do("download_table", secrets=it)) for it in (False, True))
    assert "HUSH" not in public
    assert len(json.loads(public)["pictures"]) == 1
    elsewhere = imported(whole)
    assert len(pictures_in(elsewhere)) == 2
    assert stored(elsewhere, "whisper") == stored(gm.records, "whisper") != []


def test_whispers_follow_their_characters_into_a_copy_and_come_back_from_the_trash():
    gm, _, (wren, _), _ = evening("wizarding")
    gm.do("whisper_to_player", who=wren, text="HUSH")
    page = library(gm.records).do("delete", kind="table", id=gm.route)
    assert stored(page.records, "whisper") == []
    page.do("restore", id=gm.route).do("copy_table", id=gm.route)
    seats = {(it["id"], it["party"][0]) for it in stored(page.records, "table")}
    keys = [key for key in page.records if key.startswith("whisper/")]
    assert {tuple(key.split("/")[1:3]) for key in keys} == seats
    assert len(keys) == 2


def test_a_notebook_leaves_its_device_only_in_a_backup():
    builder = Page("wizarding/builder").do("surprise")
    sheet = builder.open("wizarding/sheet", builder.route)
    sheet.type("write_notebook", who=sheet.route, text="MINE " * 4000)
    assert "MINE" not in downloaded(sheet.do("download"))
    assert "MINE" not in str(stored(sheet.records, "character"))
    elsewhere = imported(downloaded(library(sheet.records).do("back_up")))
    assert "MINE" in Page("wizarding/sheet", sheet.route, elsewhere).html
    assert "100,000" in sheet.refused("write_notebook", who=sheet.route, text="x" * 100_001)


def test_the_chronicle_downloads_with_the_pictures_that_everyone_was_shown():
    gm, *_ = evening("wizarding")
    for seed, later in ((1, False), (2, True), (3, False)):
        gm.do("choose_handouts_picture", picture=chosen(seed))
        gm.do("hand_out", picture_id=gm.view["handouts_picture"], later=later)
    text = downloaded(gm.do("undo").do("download_journal"))
    (name,) = re.findall(r"^!\[.+\]\[(.+)\]$", text, re.M)
    assert text.count("base64") == 1
    assert text.endswith(f"\n\n[{name}]: data:image/jpeg;base64,{chosen(1)['base64']}\n")
    del gm.records[f"picture/{name}"]
    text = downloaded(gm.do("download_journal", story_only=True))
    assert "Its picture has not reached this device." in text
    assert name not in text
