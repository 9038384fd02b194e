"""Links, QR codes and files, from one browser to another."""

import json
from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support import GAMES

NAME = "Zoë 龍 🦉"


@pytest.fixture(params=GAMES)
def sender(request, visitor):
    return (
        visitor.open(f"{request.param}/builder/").tap("Surprise me").fill("Name", NAME).tap("Share")
    )


def test_a_qr_code_holds_the_link_and_the_link_the_whole_character(sender, new_visitor):
    sender.assert_accessible()
    picture = sender.page.get_by_role("img", name="QR code").screenshot()
    link = zxingcpp.read_barcode(Image.open(BytesIO(picture))).text
    assert link == sender.box("Link").input_value()

    receiver = new_visitor().open(link[:-5])
    receiver.sees("incomplete link")
    receiver.open(link).sees(NAME)
    assert receiver.records() == {}
    receiver.assert_accessible()
    receiver.tap("Add to my characters")
    assert receiver.records("character/") == sender.records("character/")
    assert "#" not in receiver.page.url


def test_a_file_saved_again_in_an_editor_gives_the_same_character(sender, new_visitor):
    name, file = sender.download("Download a file")
    assert name == f"{NAME}.rollbook.json"
    edited = json.dumps(json.loads(file), indent=4, ensure_ascii=False).replace("\n", "\r\n")
    receiver = new_visitor().open("characters/").choose_file(edited.encode("utf-16"))
    assert receiver.tap("Confirm import").records("character/") == sender.records("character/")


def test_pasted_text_of_a_known_character_shows_what_differs_and_updates_it(visitor):
    visitor.open("wizarding/builder/").fill("Name", "Before").tap("Share")
    link = visitor.box("Link").input_value()
    visitor.fill("Name", "After").open("characters/")
    visitor.fill("Or paste a link or its text", f"> {link[:70]}\r\n> {link[70:]}.").tap("Preview")
    visitor.sees("Name: After → Before")
    visitor.assert_accessible()
    visitor.page.get_by_role("radio", name="Update the one here").check()
    visitor.tap("Confirm import").sees("Updated Before")
    assert [each["name"] for each in visitor.records("character/").values()] == ["Before"]


def test_a_received_character_is_seated_from_the_outcome_and_its_link_makes_no_twin(
    visitor, new_visitor
):
    link = visitor.open("wizarding/builder/").fill("Name", "Ada").tap("Share").box("Link")
    link = link.input_value()
    gm = new_visitor().open("wizarding/table/").tap("Start with a sample party").open(link)
    gm.tap("Add to my characters")
    expect(gm.main.get_by_text("Added Ada.")).to_be_in_viewport()
    gm.assert_accessible()
    gm.tap("Seat Ada at Sample party").sees("Ada sits at Sample party")
    (table,) = gm.records("table/").values()
    assert len(table["party"]) == len(gm.records("character/")) == 5
    gm.open(link).sees("already here")
    expect(gm.button("Add to my characters")).to_be_hidden()


def test_a_file_that_is_too_new_or_too_large_is_refused_and_nothing_changes(visitor, tmp_path):
    visitor.open("characters/").choose_file(b'{"rollbook": "save", "format": 99}').hears(
        "format 99"
    )
    with (tmp_path / "huge.json").open("wb") as huge:
        huge.truncate(50_000_001)
    visitor.page.get_by_label("Import", exact=True).set_input_files(huge.name)
    visitor.hears("limit of 50 MB")
    assert visitor.records() == {}


def test_text_past_the_limit_is_refused_and_stays_in_its_box(visitor):
    visitor.open("wizarding/builder/").fill("Notes", "x" * 10_001).hears("limit of 10,000")
    expect(visitor.box("Notes")).to_have_value("x" * 10_001)
