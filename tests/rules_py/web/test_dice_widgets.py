import json
import re
from html import unescape

import pytest

from rules_py.compendium import Compendium
from rules_py.web.dice_widgets import MOST_RECENT, RECENT_KEY
from rules_py.web.handler import handle


class Shown:
    """A widget of no one game, with what the page would keep between its requests."""

    def __init__(self, widget, route="", record=None):
        self.request = {"widget": widget, "route": route, "view": {}, "base": "/games/"}
        self.record = record
        self.act("refresh")

    def act(self, action, seed=0, **args):
        records = {RECENT_KEY: {RECENT_KEY: self.record}}
        request = {**self.request, "action": action, "args": args, "records": records, "seed": seed}
        reply = json.loads(handle(Compendium({}), json.dumps(request)))
        self.request.update(view=reply["view"], route=reply["route"])
        self.record = reply["writes"].get(RECENT_KEY, self.record)
        self.html, self.announcement = reply["html"], reply["announcement"]
        self.text = " ".join(unescape(re.sub(r"<[^>]+>", " ", self.html)).split())
        return self


def rolled(expression, faces=""):
    return Shown("roll").act("roll", expression=expression, faces=faces)


def test_a_roll_is_announced_with_its_total_and_what_was_understood():
    assert rolled("4d6kh3", "1 5 3 6").announcement == (
        "Total 14. Roll four d6, keep the highest three. Rolled 1 (dropped), 5, 3, 6."
    )


def test_each_die_says_what_became_of_it():
    shown = rolled("3d6ro1!dl1>=5+2 [Might]", "1 5 2 6 3")
    assert re.findall(r'role="img" aria-label="([^"]*)"', shown.html) == [
        "6, re-rolled from 1, exploded, counted",
        "3",
        "5, counted",
        "2, dropped",
    ]
    assert "4 Might roll three d6" in shown.text
    assert "2+2 = 4" in shown.text


def test_a_result_stays_as_it_fell_when_drawn_again():
    shown = rolled("20d20!")
    assert shown.html == shown.act("refresh", seed=1).html


def test_a_thousand_dice_stay_light():
    shown = rolled("1000d6dl10")
    assert shown.html.count("<") < 150
    assert shown.text.count("(dropped)") == 10
    assert len(shown.announcement) < 100


def test_a_result_links_to_its_own_odds():
    (route,) = re.findall(r'href="/games/dice/#([^"]*)"', rolled("2D6 + 1 # a&b").html)
    assert "2d6+1 roll two d6 plus 1 Mean 8.00" in Shown("odds", route).text


def test_a_mistake_is_marked_and_nothing_typed_is_lost():
    shown = rolled("2d6 r1", "3 4")
    assert "2d6 <mark>r</mark>1" in shown.html
    assert shown.announcement.startswith("At character 5: ")
    assert 'value="2d6 r1"' in shown.html
    assert 'value="3 4"' in shown.html
    assert shown.record is None


def test_real_dice_are_asked_for_one_more_face():
    shown = rolled("2d6!", "6 ?")
    assert shown.announcement.startswith("A die exploded.")
    so_far = shown.request["view"]["faces"]
    assert re.fullmatch("6 [1-5] ", so_far)
    shown.act("roll", expression="2d6!", faces=so_far + "2")
    assert shown.announcement.startswith(f"Total {8 + int(so_far[2])}.")
    assert shown.request["view"]["faces"] == ""


@pytest.mark.parametrize("expression", ["d6 # <img src=x>", "<img src=x>", "d6 [\ud83e"])
def test_typed_text_stays_text(expression):
    assert "<img" not in rolled(expression).html
    assert "<img" not in Shown("odds").act("look_up", roll=expression, total=expression).html


def test_recent_rolls_are_bounded_and_keep_their_places():
    shown = Shown("roll")
    for number in [*range(20), 15]:
        shown.act("roll", expression=f"d1+{number}")
    kept = [entry["expression"] for entry in shown.record["rolls"]]
    assert kept == [f"d1+{19 - i}" for i in range(MOST_RECENT)]
    assert "d1+19 → 20" in Shown("roll", record=shown.record).text


@pytest.mark.parametrize("record", ["d6", {"rolls": 3}, {"rolls": [None, {"total": 1}]}])
def test_a_damaged_list_of_recent_rolls_does_not_stop_a_roll(record):
    shown = Shown("roll", record=record).act("roll", expression="d1")
    assert shown.record == {"rolls": [{"expression": "d1", "total": "1"}]}


def test_odds_open_on_an_example():
    shown = Shown("odds")
    assert "Mean 12.24 Spread (σ) 2.85 Range 3 to 18" in shown.text
    assert "18 1.6% 1.6% 100.0%" in shown.text
    assert "dice notation" not in shown.html.lower()


def test_two_rolls_are_compared_and_the_address_brings_the_view_back():
    shown = Shown("odds").act("look_up", roll="d6+0 #&", against="d4", total="４", chart="least")
    assert "d6+0 is higher 58.3% of the time and d4 25.0% . They tie 16.7%" in shown.text
    assert "Exactly 4 16.7% At least 4 50.0% At most 4 66.7%" in shown.text
    assert "Chance of rolling at least each total" in shown.text
    assert "Mean 3.50. At least 4: 50.0%." in shown.announcement
    assert Shown("odds", shown.request["route"]).html == shown.html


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
    assert expected in Shown("odds", route).text
