import json
import re
from random import Random

import pytest

from rules_py.web.handler import handle
from tests.support import GAMES, Page, compendium, stored


@pytest.fixture(params=GAMES)
def builder(request):
    return Page(f"{request.param}/builder")


def test_nothing_is_stored_until_the_first_edit(builder):
    assert builder.records == {}
    builder.do("write", field="name", value="Ada")
    assert builder.records[f"character/{builder.route}"]["name"] == "Ada"


def test_a_bare_address_resumes_the_last_draft_and_offers_a_new_one(builder):
    builder.do("write", field="name", value="Ada")
    later = builder.open(builder.widget)
    assert later.route == builder.route
    later.do("start_new").do("write", field="name", value="Bea")
    assert len(stored(later.records, "character")) == 2


def test_an_unreadable_last_draft_does_not_block_a_new_one(builder):
    builder.do("write", field="name", value="Ada").records[f"character/{builder.route}"] = "?"
    assert builder.open(builder.widget).do("surprise").route != builder.route
    assert builder.records[f"character/{builder.route}"] == "?"


def test_an_address_from_another_device_says_so(builder):
    assert "not on this device" in builder.open(builder.widget, "elsewhere1").text
    assert "not on this device" not in builder.open(builder.widget, "new").text


def test_a_surprise_replaces_an_untouched_surprise_and_never_work(builder):
    builder.do("surprise").do("surprise")
    assert len(stored(builder.records, "character")) == 1
    builder.do("write", field="name", value="Mine").do("surprise")
    assert "Mine" in [each["name"] for each in stored(builder.records, "character")]


def test_a_field_past_the_limit_is_refused_and_the_old_text_stays(builder):
    builder.do("write", field="notes", value="Short")
    assert "limit of 10,000" in builder.refused("write", field="notes", value="x" * 10_001)


def test_a_character_too_long_for_a_qr_code_says_so(builder):
    assert "QR code of the link" in builder.do("surprise").do("share").html
    builder.do("write", field="notes", value=Random(1).randbytes(4000).hex())
    assert "too long for a QR code" in builder.text


def test_the_same_seed_gives_the_same_faces_and_another_seed_others():
    def rolled(seed):
        request = {
            "widget": "roll",
            "action": "roll",
            "args": {"expression": "10d100"},
            "seed": seed,
        }
        return json.loads(handle(compendium(), json.dumps(request)))["announcement"]

    assert rolled("a") == rolled("a") != rolled("b")


def test_taps_and_typing_are_undone_in_turn_and_undo_says_which():
    builder = Page("wherewithal/builder").do("take_ready_made", sample="mara")
    before = stored(builder.records, "character")
    builder.send(action="remove_ability", args={"at": 0}, label="Remove Climbing")
    assert "Undo takes back: your tap on “Remove Climbing”" in builder.text
    for text in ("M", "Mine"):
        builder.send(
            action="write", args={"field": "notes", "value": text}, typed_in="notes", label="Notes"
        )
    assert "Undo takes back: your typing in “Notes”" in builder.text
    after = stored(builder.records, "character")
    builder = builder.open(builder.widget, builder.route)
    assert stored(builder.do("undo").do("undo").records, "character") == before
    assert "nothing to undo" in builder.refused("undo")
    assert stored(builder.do("redo").do("redo").records, "character") == after


def test_the_builders_undo_never_erases_what_was_done_in_play():
    builder = Page("wherewithal/builder").do("take_ready_made", sample="mara")
    builder.do("step_die", at=3, by=-1)
    builder.open("wherewithal/sheet", builder.route).do(
        "improve_ability", who=builder.route, at=3, die=11
    )
    assert "would erase a later edit" in builder.refused("undo")


def test_the_options_of_the_gms_link_hold_for_each_new_character():
    table = Page("wherewithal/table").do("start")
    table.do("choose_option", option="prices", choice="steeper").do("set", panel="settings")
    builder = Page("wherewithal/builder", re.search(r"builder/#(rb1[^\"]+)", table.html)[1])
    builder.do("take_ready_made", sample="mara").do("start_new")
    builder.do("write", field="name", value="Ada").do("start_new").do("surprise")
    prices = [each["options"]["prices"] for each in stored(builder.records, "character")]
    assert prices == ["steeper"] * 3


def test_a_sheet_follows_the_options_that_the_builder_changes():
    builder = Page("wherewithal/builder").do("take_ready_made", sample="mara")
    sheet = builder.open("wherewithal/sheet", builder.route)
    sheet.do("choose_option", option="rerolls", choice="own")
    builder.do("choose_option", option="prices", choice="steeper")
    sheet.do("take_note", text="Dawn.")
    options = sheet.records[f"sheet/{sheet.route}"]["options"]
    assert (options["prices"], options["rerolls"]) == ("steeper", "own")
    assert 'data-args="{&#34;option&#34;: &#34;rerolls&#34;}"' in sheet.html
    assert 'data-args="{&#34;option&#34;: &#34;prices&#34;}"' not in sheet.html


@pytest.mark.parametrize("use", ["share", "download", "sheet", "paper"])
def test_a_ready_made_character_that_was_used_stays_when_another_is_taken(use):
    builder = Page("starter/builder").do("take_ready_made", sample="tuck")
    tuck = builder.route
    builder.do(use) if use in ("share", "download") else builder.open(f"starter/{use}", tuck)
    builder.do("take_ready_made", sample="odile")
    assert builder.records[f"character/{tuck}"]["name"] == "Tuck"
    assert builder.records[f"character/{builder.route}"]["name"] == "Odile"


def test_no_id_is_used_for_a_second_character(builder):
    assert len({builder.do("surprise").route for _ in range(3)}) == 3


def test_a_printed_sheet_says_when_its_character_is_not_here():
    assert "not on this device" in Page("wizarding/paper", "elsewhere1").text
    assert "not on this device" not in Page("wizarding/paper", "blank").text
