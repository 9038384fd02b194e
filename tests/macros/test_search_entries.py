"""Each chapter, tool and heading can be found, even one with no text of its own."""

from macros.loading import load_folder
from macros.pages import game_pages
from macros.reading.report import Report
from macros.search.entries import game_entries
from tests.support import YAML_GAMES


def test_every_page_and_section_of_a_game_has_an_entry():
    folder = load_folder(YAML_GAMES["starter"], Report())
    pages = game_pages(folder)
    entries = {each.address: each for each in game_entries(folder, pages)}
    wanted = [page.address for page in pages if page.kind != "adventure"]
    wanted += [f"{page.address}#{anchor}" for page in pages for anchor in page.outline]
    assert [each for each in wanted if each not in entries] == []
    assert entries["courier/making/"].title == "Making a character"
    assert entries["courier/making/"].brief
