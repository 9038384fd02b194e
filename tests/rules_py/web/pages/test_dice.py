import json
import re
from html import unescape

import pytest

from rules_py.dice.notation.parser import parse
from rules_py.web.pages.dice.saved_rolls import MAX_RECENT, RECENT_KEY
from tests.support import Page


def rolled(expression, faces=""):
    return Page("roll").do("roll", expression=expression, faces=faces)


def test_a_roll_is_announced_with_its_total_and_what_was_understood():
    assert rolled("4d6kh3", "1 5 3 6").announcement == (
        "Total 14. Roll four d6, keep the highest three. Rolled 1 (dropped), 5, 3, 6."
    )


def test_each_die_says_what_became_of_it():
    page = rolled("3d6ro1!dl1>=5+2 [Might]", "1 5 2 6 3")
    assert re.findall(r'role="img" aria-label="([^"]*)"', page.html) == [
        "6, re-rolled from 1, exploded, counted",
        "3",
        "5, counted",
        "2, dropped",
    ]
    assert "4 Might roll three d6" in page.text
    assert "2+2 = 4" in page.text


def test_a_floor_and_a_cap_hold_each_die():
    assert rolled("3d6min2max5", "1 6 3").announcement.endswith(
        "Rolled 2 (raised from 1), 5 (lowered from 6), 3."
    )


def test_a_repeated_roll_gives_each_total_and_can_be_copied():
    page = rolled("2#3d6dl1+1 [Wits]", "1 2 3 6 5 4")
    assert page.announcement.startswith("Totals 6 and 12. Two times over, roll three d6")
    lines = "Wits: 3d6dl1+1 [1 (dropped), 2, 3] = 6\nWits: 3d6dl1+1 [6, 5, 4 (dropped)] = 12"
    assert f'data-copy="{lines}"' in page.html
    assert "each of the two rolls" in Page("odds").do("look_up", roll="2#3d6").text


def test_a_typed_d66_is_one_die_and_offers_its_digits():
    page = rolled("d66", "20")
    assert "one die with 66 sides" in page.announcement
    assert "d6*10+d6" in page.html
    assert rolled("d6*10+d6", "3 5").announcement.startswith(
        "Total 35. Roll two d6 as the digits of one number."
    )
    assert "Read it as digits" in Page("odds", "roll=d666").text


def test_each_result_is_a_new_element_so_that_its_dice_tumble():
    page = rolled("d1")
    assert page.html != page.do("roll", expression="d1").html


def test_a_result_stays_as_it_fell_when_drawn_again():
    page = rolled("20d20!")
    assert page.html == page.do("refresh").html


def test_a_thousand_dice_stay_light():
    page = rolled("1000d6dl10")
    assert page.html.count("<") < 150
    assert page.text.count("(dropped)") == 10
    assert len(page.announcement) < 100


def test_a_result_links_to_its_own_odds():
    (route,) = re.findall(r'/games/dice/#([^"]*)"', rolled("2D6 + 1 # a&b").html)
    assert "2d6+1 roll two d6 plus 1 Mean 8.00" in Page("odds", route).text


def test_a_mistake_is_marked_and_nothing_typed_is_lost():
    page = rolled("2d6 r1", "3 4")
    assert "2d6 <mark>r</mark>1" in page.html
    assert page.announcement.startswith("At character 5: ")
    assert 'value="2d6 r1"' in page.html
    assert 'value="3 4"' in page.html
    assert not page.records


def test_real_dice_are_asked_for_one_more_face():
    page = rolled("d4+d6!", "? 6")
    assert page.announcement.startswith("A die exploded.")
    so_far = page.view["faces"]
    assert re.fullmatch("[1-4] 6 ", so_far)
    page.do("roll", expression="d4+d6!", faces=so_far + "2")
    assert page.announcement.startswith(f"Total {int(so_far[0]) + 8}.")
    assert page.view["faces"] == ""


@pytest.mark.parametrize("expression", ["d6 # <img src=x>", "<img src=x>", "d6 [\ud83e"])
def test_typed_text_stays_text(expression):
    assert "<img" not in rolled(expression).html
    assert "<img" not in Page("odds").do("look_up", roll=expression, total=expression).html


def test_recent_rolls_are_bounded_and_keep_their_places():
    page = Page("roll")
    for number in [*range(20), 15]:
        page.do("roll", expression=f"d1+{number}")
    kept = [entry["expression"] for entry in page.records[RECENT_KEY]["rolls"]]
    assert kept == [f"d1+{19 - i}" for i in range(MAX_RECENT)]
    assert "d1+19 → 20" in page.open("roll").text


@pytest.mark.parametrize("record", ["d6", {"rolls": 3}, {"rolls": [None, {"total": 1}]}])
def test_a_damaged_list_of_recent_rolls_does_not_stop_a_roll(record):
    page = Page("roll", records={RECENT_KEY: record}).do("roll", expression="d1")
    assert page.records[RECENT_KEY] == {"rolls": [{"expression": "d1", "total": "1"}]}


def test_odds_open_on_an_example():
    page = Page("odds")
    assert "Mean 12.24 Spread (σ) 2.85 Range 3 to 18" in page.text
    assert "18 1.6% 1.6% 100.0%" in page.text
    assert "dice notation" not in page.html.lower()


def test_two_rolls_are_compared_and_the_address_brings_the_view_back():
    page = Page("odds").do("look_up", roll="d6+0 #&", against="d4", total="４", chart="least")
    assert "d6+0 is higher 58.3% of the time and d4 25.0% . They tie 16.7%" in page.text
    assert "Exactly 4 16.7% At least 4 50.0% At most 4 66.7%" in page.text
    assert "Chance of rolling at least each total" in page.text
    assert "Mean 3.50. At least 4: 50.0%." in page.announcement
    assert Page("odds", page.route).html == page.html


@pytest.mark.parametrize(
    ("route", "expected"),
    [
        ("roll=2d6+3", "Mean 10.00"),
        ("a-heading", "Mean 12.24"),
        ("roll=d6!&chart=pie", "1 in 60,466,176"),
        ("roll=7", "7 100.0% 100.0% 100.0%"),
        ("roll=d10000", "9901 to 10000 1.0% 1.0% 100.0%"),
        ("roll=d6&total=x", "must be a whole number"),
        ("roll=%ff", "not dice notation"),
        ("roll=100d100", "The roll itself still works"),
        ("roll=d6&against=2d6%3E%3D7", "{2d6}>=7"),
    ],
)
def test_any_address_is_answered(route, expected):
    assert expected in Page("odds", route).text


def test_a_roll_is_kept_under_a_name_until_it_is_forgotten():
    tray = Page("roll").do("keep_roll", name=" Fire  bolt ", expression="2d6 + 3 # old label")
    args = re.search(r'kept-1"[^>]* data-args="([^"]*)"', tray.open("roll").html)[1]
    tray.do("roll", **json.loads(unescape(args)), faces="1 2")
    assert "6 Fire bolt" in tray.text
    assert "Recent rolls" not in tray.text
    assert "Forget that one" in tray.refused("keep_roll", name="Fire bolt", expression="d4")
    assert (
        "Fire bolt"
        not in tray.do("forget_roll", name="Fire bolt").open("roll").html.split("Recent")[0]
    )


@pytest.mark.parametrize("name", ["", "x" * 31])
def test_a_kept_roll_needs_a_name_that_fits_its_button(name):
    assert "name of up to 30" in Page("roll").refused("keep_roll", name=name, expression="d6")


@pytest.mark.parametrize("name", ["d20 attack", "Axe [two hands]", "#1 <b>", "2 swords", "剣"])
@pytest.mark.parametrize("expression", ["6", "3x 4d6kh3", "d%"])
def test_a_name_never_changes_what_is_rolled(name, expression):
    tray = Page("roll").attempt("keep_roll", name=name, expression=expression)
    if not tray.refusal:
        (kept,) = tray.records["setting/kept-rolls"]["rolls"]
        assert parse(kept["expression"]) == parse(expression)._replace(label=name)
    else:
        assert "read as dice" in tray.announcement
