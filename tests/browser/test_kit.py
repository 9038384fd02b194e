"""A site of games in YAML alone."""

import pytest
from playwright.sync_api import expect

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
def go_to_ground(play, who: str, nights: int):
    play, lines = marked(play, "stress", -nights, who)
    return play, [Line("A quiet spell."), *lines]


GAME = kit_game([go_to_ground])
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


def roll(visitor, name, faces):
    if not visitor.box("Faces rolled").is_visible():
        visitor.press(visitor.main.get_by_text("Use real dice"))
    return visitor.fill("Faces rolled", faces).tap(name, exact=False)


def test_a_rolled_character_shops_in_a_long_catalogue_plays_and_prints(visitor):
    visitor.open("dungeon/builder/").fill("Name", "Pip").tap("Deserter")
    roll(visitor, "Roll the stats", "4 4 4 3 3 3 5 5 5 1 6 6 6 1")
    visitor.hears("Might 12, Grace 9, Will 15")
    visitor.fill("Find in Pack", "ware 321").tap("Raise Ware 321").assert_accessible()
    visitor.follow("Play")
    for name in ("Attack with Cutlass d8", "Save with Grace 9", "Lower Guard"):
        expect(visitor.button(name)).to_be_in_viewport(ratio=1)
    roll(visitor, "Save with Grace", "10").hears("Failed")
    visitor.tap("Set Ship’s biscuit’s Uses to 0").reload().sees("Ware 321")
    visitor.tap("Add to Pack").fill("Write your own", "A <rare> reliquary").assert_accessible()
    visitor.fill("Damage", "d4").tap("Add it").tap("A <rare> reliquary: Attack d4").hears("on d4")
    (page,) = printed(visitor.follow("Print"), "Letter")
    assert "Ware 321" in page
    assert "A <rare> reliquary" in page


def test_a_pool_game_with_a_push_and_a_move_in_python(new_visitor):
    gm = new_visitor(viewport=DESKTOP).open("heist/table/").tap("Start with a sample party")
    gm.main.get_by_label("Extra dice").select_option("-1")
    roll(gm, "Make a move with Sneak", "2 3").hears("Trouble")
    expect(gm.main.get_by_label("Extra dice")).to_have_value("0")
    gm.assert_accessible()
    gm.tap("Keep this roll").hears("Alarm goes from 0 to 2")
    gm.tap("Set Stress to 3").fill("Nights", "1").tap("Go to ground").hears("from 3 to 2")
    gm.tap("GM").press(gm.main.get_by_text("Counters and clocks"))
    gm.fill("A new clock or counter", "The vault").fill("Ticks, for a clock", "4")
    gm.tap("Put it on the table").tap("Raise The vault").sees("1/4")
    gm.tap("NPCs").tap("Show the cast").assert_accessible()


def test_a_fight_is_played_live(people):
    gm = people.open_table("dungeon")
    edda = people.join("Edda")
    edda.press(edda.main.get_by_text("Change by more than 1"))
    edda.main.get_by_label("What", exact=True).select_option("silver")
    edda.fill("By", "5").tap("Change")
    gm.shows("Silver goes from 10 to 15")
    expect(edda.box("By")).to_have_value("")

    gm.tap("Bestiary").tap("Bring it in: Organ eel").tap("Bestiary")
    edda.shows("It lives in the longest pipe")
    edda.main.get_by_label("Target").select_option(label="Organ eel")
    edda.settle().tap("Attack with Cutlass d8")
    gm.shows("Target: Organ eel")
    expect(edda.main).not_to_contain_text("Guard goes from 5")
    gm.tap("The NPCs").main.get_by_label("Target").select_option(label="Edda")
    roll(gm.settle(), "Organ eel: Bite", "4")
    edda.shows("Guard goes from 5 to 3")
    edda.tap("More for Crowbar").tap("Hand it to Finn")
    gm.shows("Crowbar")
    edda.assert_accessible()
    gm.assert_accessible()


def test_the_book_is_searched_and_accessible(visitor):
    visitor.open("starter/").assert_accessible()
    for page in ("making/", "rolls/", "gear/", "bestiary/", "odds/", "reference/", "paper/"):
        visitor.turn_to(f"dungeon/{page}").assert_accessible()
    visitor.turn_to("starter/rolls/")
    expect(visitor.search("how do I face the dead")).to_contain_text("2d6 + Nerve")


def test_nothing_is_lost_left_over_or_done_twice(visitor):
    """test_guarantees.py tries the controls that every game has."""
    try_each_shape(visitor, "starter/table/", ["starter/builder", "starter/table"])
