"""A site of games in YAML alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.live import gathering
from tests.browser.test_paper import printed
from tests.browser.trials import try_each_shape
from tests.browser.visitor import DESKTOP
from tests.editing import House
from tests.hosting import build
from tests.kit.playing import add_games, fill_the_catalogue
from tests.support import YAML_GAMES

OWN_MOVES = """
from rules_py.games.kit import kit_game, marked
from rules_py.journal import Line
from rules_py.moves import Player, move


@move(by=Player("who"))
def lie_low(play, who: str, nights: int):
    play, lines = marked(play, "stress", -nights, who)
    return play, [Line("A quiet spell."), *lines]


GAME = kit_game([lie_low])
"""


@pytest.fixture(scope="module")
def built_site(made_once):
    def make(folder):
        house = House(folder / "house")
        house.keep_only()
        add_games(house, *YAML_GAMES)
        fill_the_catalogue(house)
        house.write("games/heist/__init__.py", OWN_MOVES)
        build(folder / "site", house.folder)

    return made_once("kit", make) / "site"


@pytest.fixture
def warm_start():
    return None


def roll(visitor, name, faces):
    if not visitor.box("Faces rolled").is_visible():
        visitor.press(visitor.main.get_by_text("Use real dice"))
    return visitor.fill("Faces rolled", faces).tap(name, exact=False)


def test_a_rolled_character_shops_in_a_long_catalogue_plays_and_prints(visitor):
    visitor.open("barrow/builder/").fill("Name", "Pip")
    roll(visitor, "Roll the stats", "4 4 4 3 3 3 5 5 5").hears("Might 12, Grace 9, Will 15")
    visitor.fill("Find in Pack", "ware 321").tap("Raise Ware 321").assert_accessible()
    roll(visitor.follow("Play"), "Save with Grace", "10 3").hears("Life goes from 8 to 5")
    visitor.tap("Train").tap("Buy Grace 10 for 9 Gold").reload().sees("Ware 321")
    visitor.tap("Add to Pack").assert_accessible()
    (page,) = printed(visitor.follow("Print"), "Letter")
    assert "Ware 321" in page


def test_a_pool_game_with_a_move_in_python(new_visitor):
    gm = new_visitor(viewport=DESKTOP).open("heist/table/").tap("Start with a sample party")
    gm.main.get_by_label("Extra dice").select_option("1")
    roll(gm, "Act with Sneak", "1 2 3").hears("Alarm goes from 0 to 2")
    expect(gm.main.get_by_label("Extra dice")).to_have_value("0")
    gm.fill("Nights", "1").tap("Lie low").hears("Stress goes from 1 to 0")
    gm.tap("GM").press(gm.main.get_by_text("Counters and clocks"))
    gm.fill("A new clock or counter", "The vault").fill("Ticks, for a clock", "4")
    gm.tap("Put it on the table").tap("Raise The vault").sees("1/4")
    gm.tap("NPCs").tap("Show the cast").assert_accessible()


def test_a_game_that_counts_successes_is_played_live(browser, built_site, tmp_path):
    with gathering(browser, built_site, tmp_path / "site") as people:
        gm = people.open_table("watch")
        ada = people.join("Ada")
        ada.press(ada.main.get_by_text("Change by more than 1")).fill("By", "5").tap("Change")
        gm.shows("Age goes from 30 to 35")
        expect(ada.box("By")).to_have_value("")
        ada.tap("Tired").tap("Keep watch")
        gm.shows("on 3d10>=8")
        gm.tap("NPCs").tap("Show the cast").tap("Add The pedlar").tap("Introduce The pedlar")
        ada.shows("She has come a long way")
        ada.assert_accessible()


def test_the_book_is_searched_and_accessible(visitor):
    visitor.open("starter/").assert_accessible()
    for page in ("making/", "rolls/", "gear/", "odds/", "reference/", "paper/"):
        visitor.turn_to(f"starter/{page}").assert_accessible()
    expect(visitor.search("how do I face the dead")).to_contain_text("2d6 + Nerve")


def test_nothing_is_lost_left_over_or_done_twice(visitor):
    try_each_shape(visitor, "starter/table/", ["starter/builder", "starter/table"])
