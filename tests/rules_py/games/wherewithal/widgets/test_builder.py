from tests.rules_py.games.wherewithal.sample_game import (
    EDITION,
)
from tests.support import Page


def test_the_builder_prices_each_choice_and_shows_its_odds():
    page = Page("wherewithal/builder").do("add_ability", name="Hexes")
    assert "69 of 75 points left" in page.text
    assert "Win 45.8%" in page.text
    page.do("step_die", at=0, by=1).do("mark_sorcery", at=0, sorcery=True)
    assert "55 of 75 points left" in page.text
    assert "Win 50.0%" in page.text
    assert "75 of 75 points left" in page.do("remove_ability", at=0).text


def test_a_weakness_opens_another_descriptor():
    page = Page("wherewithal/builder").do("choose_option", option="dice", choice="usual")
    assert "Descriptor 7" not in page.do("add_ability").text
    assert "Descriptor 7" in page.do("step_die", at=0, by=-1).text
    assert "no worse die" in page.refused("step_die", at=0, by=-1)


def test_suggested_descriptors_fill_the_gaps():
    page = Page("wherewithal/builder").do("write_descriptor", at=1, value="Sly")
    page.do("take_descriptor", name="Brave").do("take_descriptor", name="Loyal")
    assert page.records[f"character/{page.route}"]["descriptors"] == ["Brave", "Sly", "Loyal"]


def test_the_printed_sheet_quotes_the_books_own_rules():
    assert EDITION.briefs["botch"] in Page("wherewithal/paper").text
