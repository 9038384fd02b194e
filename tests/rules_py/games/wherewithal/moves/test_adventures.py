from copy import deepcopy

import pytest

from rules_py.compendium import Compendium
from tests.support import Page, game_data

HEIST = {
    "title": "The Heist",
    "opponents": {
        "guard": {
            "name": "Vault guard",
            "abilities": [{"name": "Pike", "die": 6}, {"name": "Ears", "die": 9}],
        }
    },
    "contests": {
        "door": {
            "title": "The door",
            "stakes": "Getting in unheard",
            "against": [{"who": "guard", "abilities": ["Ears"]}, {"who": "river"}],
        }
    },
}


def games_with(**adventures):
    data = deepcopy(game_data("wherewithal"))
    data["rules"]["adventures"] = adventures
    return Compendium({"wherewithal": data})


@pytest.fixture
def table():
    return Page("wherewithal/table", games=games_with(heist=HEIST)).do("start", sample=True)


def first_hero(table):
    return table.records[f"table/{table.route}"]["party"][0]


def test_the_sample_party_has_the_first_adventure_behind_a_curtain(table):
    assert "Vault guard" not in table.do("set", panel="cast").text
    assert "Vault guard Pike d6, Ears d9" in table.do("set", curtain="adventure").text
    assert "Gate guard" in table.text


def test_a_prepared_contest_is_set_up_in_one_tap(table):
    table.do("set_up_prepared", contest="door", who=first_hero(table))
    table.do("pick_ability", who=first_hero(table), ability=0, rolled=True)
    table.do("roll_set_up", faces="1 9 10 12")
    assert "At stake: Getting in unheard" in table.announcement
    assert "1 on a d8 (lowest), 9 on a d9 (botch), 10 on a d10, 12 on a d12" in table.announcement


def test_a_prepared_contest_rolls_only_the_ability_that_is_ticked(table):
    table.do("set_up_prepared", contest="door", who=first_hero(table))
    table.do("pick_ability", who=first_hero(table), ability=1, rolled=True)
    assert "in this order: d10, d9, d10, d12." in table.text


def test_an_adventures_npc_can_be_changed_and_leaves_with_it(table):
    table.do("save_person", key="heist-guard", name="Vault guard", dice="Ears d4")
    assert (
        "d20, d4, d10, d12"
        in table.do("set_up_prepared", contest="door", who=first_hero(table)).text
    )
    table.do("remove_person", key="heist-guard").do("load_adventure", adventure="")
    assert "Vault guard" not in table.text
    assert "no such contest" in table.refused("set_up_prepared", contest="door")


def test_a_table_plays_on_in_an_edition_without_its_adventure(table):
    table.do("set_up_prepared", contest="door", who=first_hero(table))
    page = Page("wherewithal/table", table.route, table.records, games_with())
    assert "against Vault guard and River in flood" in page.do("roll_set_up").announcement
    assert "Adventure" not in page.do("set", panel="cast").text


@pytest.mark.parametrize(
    ("against", "words"),
    [
        ([], "needs an NPC or an obstacle"),
        ([{"who": "gaurd"}], "Did you mean “guard”?"),
        ([{"who": "guard", "abilities": ["Halberd"]}], "is not one of Pike, Ears"),
    ],
)
def test_a_prepared_contest_is_checked(against, words):
    heist = {**HEIST, "contests": {"door": {"title": "The door", "against": against}}}
    [flaw] = games_with(heist=heist).edition("wherewithal").rules.flaws()
    assert flaw.path[:4] == ("adventures", "heist", "contests", "door")
    assert words in flaw.cause
