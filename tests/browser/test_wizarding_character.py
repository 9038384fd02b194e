"""A Wizarding apprentice, from the builder to the sheet and onto paper."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader


def printed(visitor, size):
    pages = PdfReader(BytesIO(visitor.page.pdf(format=size))).pages
    return [page.extract_text() for page in pages]


def test_building_an_apprentice_and_playing_from_the_sheet(visitor):
    visitor.open("wizarding/builder/").fill("Name", "Zoë 龍 🦉").assert_accessible()
    visitor.main.get_by_role("radio", name="12").check()
    for label in ("Charm", "Confidence", "Green magic", "White magic"):
        visitor.tap(f"Raise {label}").tap(f"Raise {label}")
    visitor.sees("Needs a teacher")
    visitor.reload().sees("Ready to play")
    expect(visitor.box("Name")).to_have_value("Zoë 龍 🦉")

    visitor.follow("Open the sheet").tap("d6").tap("Charm 3d6").hears("Zoë 龍 🦉 rolls Charm")
    visitor.tap("Undo").tap("Declare trouble").tap("Red token").hears("d4")
    visitor.sees("a stroke of luck")
    visitor.assert_accessible()
    visitor.tap("End the Session").tap("A guess matched").tap("Raise Purple magic", exact=False)
    expect(visitor.reload().button("Purple and Silver magic 1d4")).to_be_visible()
    visitor.assert_accessible()


@pytest.mark.parametrize("size", ["A4", "Letter"])
def test_the_printed_sheet_is_one_page_and_loses_no_words(visitor, size):
    visitor.open("wizarding/paper/")
    assert len(printed(visitor, size)) == 1
    visitor.open("wizarding/builder/").tap("Surprise me").follow("Print").assert_accessible()
    assert len(printed(visitor, size)) == 1
    visitor.open("wizarding/builder/").fill("Portrait", "so very long " * 115 + "omega")
    assert "omega" in "".join(printed(visitor.follow("Print"), size))


def test_the_rulebooks_widgets_answer(visitor):
    visitor.open("wizarding/trouble/").tap("Raise Red tokens").hears("A stroke of luck")
    visitor.open("wizarding/apprentices/").tap("Raise Green magic").hears("Silver magic 1")
    visitor.open("wizarding/growing/").main.get_by_label("To level").select_option("4")
    visitor.hears("7 XP")
    visitor.open("wizarding/rolling/").tap("Cast a spell").hears("you cast a spell of 2d12")
    visitor.open("wizarding/odds/").main.get_by_label("Confidence", exact=True).select_option("3")
    visitor.hears("out of control 93.8%")
