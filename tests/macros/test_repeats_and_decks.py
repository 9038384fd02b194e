"""Random tables that roll on themselves, and those that are drawn from without repeats."""

from collections import Counter
from random import Random

import pytest

from macros.oracles.compiling import compile_oracle
from macros.oracles.lookups import loop_flaws
from macros.oracles.written import Written
from rules_py.compendium import Compendium
from rules_py.dice.rollers import RandomRoller, ScriptedRoller
from rules_py.oracles.rolling import consult
from rules_py.shapes import encode
from tests.support import Page, game_data, stored


def table(*rows, **more):
    return compile_oracle(Written(title="Loot", rows=list(rows), **more))


def rolled(oracles, *faces):
    roller = ScriptedRoller(faces)
    answer = consult(oracles, "loot", roller)
    roller.finish()
    return answer.text


def in_a_book(oracle):
    page = Page("oracle")
    page.view = {"id": "loot", "tables": encode({"loot": oracle})}
    return page.do("refresh")


def test_a_table_rolls_on_itself_to_a_depth_of_two():
    oracles = {"loot": table("gold", "gems", "[[loot]] and [[loot]]")}
    assert list(loop_flaws(oracles)) == []
    assert rolled(oracles, 3, 1, 2) == "gold and gems"
    # The third and fourth 3 come too deep, and are rolled again.
    assert rolled(oracles, 3, 3, 3, 3, 1, 2, 2) == "gold and gems and gems"


def test_tables_that_lead_to_each_other_come_to_an_end():
    oracles = {"loot": table("gold", "[[box]] [[box]]"), "box": table("a box of [[loot]]")}
    assert list(loop_flaws(oracles)) == []
    roller = RandomRoller(Random(1))
    golds = {consult(oracles, "loot", roller).text.count("gold") for _ in range(200)}
    assert golds == {1, 2, 3, 4}


@pytest.mark.parametrize(
    ("words", "faces", "more"),
    [
        ("Roll twice", (1, 2), " → “gold” and “gems”"),
        ("Roll twice more on this table. Both occur.", (2, 2), " → “gems” and “gems”"),
        ("Roll twice, ignoring further 3s", (3, 1, 2), " → “gold” and “gems”"),
        ("Roll again and apply that result but make it worse.", (1,), " → “gold”"),
        ("Roll three times", (1, 1, 2), " → “gold”, “gold” and “gems”"),
        ("Roll twice on the Magic table", (), ""),
        ("Roll twice for damage", (), ""),
        ("Roll twice. Take the higher.", (), ""),
        ("Roll again tomorrow", (), ""),
    ],
)
def test_a_row_may_ask_in_words_for_more_rolls_on_its_own_table(words, faces, more):
    assert rolled({"loot": table("gold", "gems", words)}, 3, *faces) == words + more


def test_a_deck_gives_each_row_once_by_its_weight_and_then_starts_again():
    oracles = {"loot": table("a", {"weight": 8, "text": "b"}, "c", deck=True)}
    roller, drawn, texts = RandomRoller(Random(2)), {}, ""
    for _ in range(300):
        answer = consult(oracles, "loot", roller, drawn=drawn)
        drawn, texts = answer.drawn, texts + answer.text
    assert {"".join(sorted(texts[at : at + 3])) for at in range(0, 300, 3)} == {"abc"}
    assert 70 < Counter(texts[::3])["b"] < 90


def test_any_table_in_a_book_can_be_drawn_from_and_reshuffled():
    page = in_a_book(table("gold", "gems"))
    assert "Reshuffle" not in page.do("roll", faces="1").text
    assert "1 of 2 left" in page.do("roll", faces="1", no_repeats=True).text
    assert "drawn already" in page.refused("roll", faces="1", no_repeats=True)
    assert page.do("roll", no_repeats=True).announcement == "Loot, rolled 2: gems"
    assert "%" not in page.text
    assert "Tap Reshuffle" in page.refused("roll", no_repeats=True)
    assert "1 of 2 left" in page.do("reshuffle").do("roll", no_repeats=True).text


def test_a_page_keeps_nothing_of_a_table_but_a_deck_that_is_in_use():
    def kept():
        return {key: it for key, it in page.view.items() if key not in page.reply["fleeting"]}

    page = in_a_book(table("gold", "gems")).do("roll")
    assert kept() == {}
    page.do("roll", no_repeats=True)
    page.view = kept()
    assert "1 of 2 left" in page.do("refresh").text
    assert "gems" in page.do("reshuffle").text
    assert kept() == {}


def at_a_table(oracles):
    data = game_data("starter")
    data = {
        **data,
        "rules": {**data["rules"], "oracles": data["rules"]["oracles"] | encode(oracles)},
    }
    return Page("starter/table", games=Compendium({"starter": data})).do("start", sample=True)


def test_at_a_table_a_deck_is_saved_in_private_and_can_be_undone():
    page = at_a_table({"loot": table("gold", "gems", "a map", deck=True)})
    journal, draw = stored(page.records, "journal"), {"table": "loot", "spot": "oracles"}
    page.do("roll_oracle", **draw, faces="1").do("roll_oracle", **draw, faces="2")
    later = page.open("starter/table", page.route)
    assert "1 of 3 left" in later.text
    assert "drawn already" in later.refused("roll_oracle", **draw, faces="1")
    assert stored(page.records, "journal") == journal

    assert "gems" in page.text
    assert ("2 of 3 left" in page.do("undo").text, "gems" in page.text) == (True, False)
    assert "of 3 left" not in page.do("reshuffle_oracle", **draw).text
    assert "2 of 3 left" in page.do("undo").text


def test_the_gm_can_draw_from_any_table_without_repeats():
    page = at_a_table({"loot": table("gold", "gems")})
    draw = {"table": "loot", "spot": "oracles", "no_repeats": True}
    drawn = {page.do("roll_oracle", **draw).announcement[-4:] for _ in range(2)}
    assert drawn == {"gold", "gems"}
    assert "Tap Reshuffle" in page.refused("roll_oracle", **draw)
