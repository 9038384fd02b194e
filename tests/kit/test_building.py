from random import Random

import pytest

from rules_py.games.kit.surprise import surprise
from tests.kit.playing import Written, edited, sample_table
from tests.support import YAML_GAMES, Page, edition, stored


def builder(game):
    return Page(f"{game}/builder").type("write", field="name", value="Pip")


def character(page):
    return stored(page.records, "character")[0]


@pytest.mark.parametrize("game", YAML_GAMES)
def test_every_surprise_is_legal_and_has_only_the_gear_that_it_starts_with(game):
    rules = edition(game).rules
    made = [surprise(rules, {}, Random(seed)) for seed in range(100)]
    assert [each for each in made if edition(game).problems(each)] == []
    assert len({str(each.stats) for each in made}) > 1
    for each in made:
        assert sorted(each.gear) == sorted((*rules.playbooks[each.playbook].gear, *each.drawn))


def test_points_have_a_budget_and_a_cap_that_counts_the_playbooks_start():
    page = builder("heist").do("choose_playbook", playbook="shadow")
    page.do("pick", list_id="tricks", item="cool", picked=True).do("spend_point", key="sneak", by=2)
    assert "no higher than 3" in page.refused("spend_point", key="sneak", by=1)
    assert "no points to take back" in page.refused("spend_point", key="talk", by=-1)
    assert "Spend 2 more points" in page.text
    assert "Sneak 3 7.4% 34.7% 45.4% 12.5%" in page.text
    page.do("spend_point", key="talk", by=2)
    assert "No points are left" in page.refused("spend_point", key="tinker", by=1)
    assert "Ready to play" in page.text
    page.do("spend_point", key="sneak", by=-1).do("spend_point", key="talk", by=1)
    assert "Talk can hold 0 to 2 points" in page.do("choose_playbook", playbook="face").text


def test_placing_a_value_that_is_taken_swaps_the_two():
    page = builder("starter").do("place_value", key="dash", value="2")
    assert "Place +1, +0 and −1 among your stats" in page.text
    page.do("place_value", key="wits", value="1").do("place_value", key="wits", value="2")
    assert character(page)["stats"] == {"dash": 1, "wits": 2}
    page.refused("place_value", key="dash", value="3")


def test_rolling_again_takes_back_the_gear_and_the_swap_of_the_last_roll():
    page = builder("dungeon").do("choose_playbook", playbook="wrecker")
    page.do("roll_stats", faces="6 6 6 1 1 1 2 3 4  1  1 1 1  1").do(
        "swap_stats", one="will", other="might"
    )
    assert character(page)["stats"] == {"might": 9, "grace": 3, "will": 18, "guard": 3}
    assert ("Ready to play" in page.text, "crowbar" in character(page)["gear"]) == (True, True)
    page.do("roll_stats", faces="1 " * 13 + "2").do("swap_stats", one="will", other="might")
    assert {"crowbar", "chalk"} & character(page)["gear"].keys() == {"chalk"}


def test_a_playbook_with_another_die_rolls_only_that_again():
    game = Written("""
stats: {str: {name: STR}}
stats_by: {dice: 3d6}
tracks: {hp: {name: HP, size: {rolled: d8}}}
playbooks: {fighter: {name: Fighter}, mage: {name: Mage, fields: {hp: d4}}}
rolls: {}
""")
    page = Page("mine/builder", games=game.site.compendium).do(
        "choose_playbook", playbook="fighter"
    )
    page.do("roll_stats", faces="3 3 3 8").do("choose_playbook", playbook="mage")
    assert "Roll d4 for HP." in page.text
    assert character(page.do("roll_stats", faces="2"))["stats"] == {"str": 9, "hp": 2}


def test_a_number_is_kept_while_it_is_half_typed():
    page = builder("starter").type("set_number", key="coin", value="-4")
    assert "Coin goes from 0 to 9999." in page.text
    assert "Coin goes from" not in page.type("set_number", key="coin", value="45").text


def test_a_playbook_changes_a_number_only_while_that_is_at_its_start():
    page = builder("starter").do("choose_playbook", playbook="lamplighter")
    assert character(page)["numbers"] == {"coin": 4}
    assert character(page.do("choose_playbook", playbook="roofer"))["numbers"] == {"coin": 2}
    page.type("set_number", key="coin", value="7").do("choose_playbook", playbook="lamplighter")
    assert character(page)["numbers"] == {"coin": 7}


def test_picks_stop_at_their_number_and_a_single_choice_is_replaced():
    page = builder("starter")
    for item in ("wharves", "belfries"):
        page.do("pick", list_id="district", item=item, picked=True)
    assert character(page)["picks"] == {"district": ["belfries"]}
    site = edited("starter", lambda rules: rules["lists"]["district"].update(pick=2))
    page = Page("starter/builder", page.route, page.records, site)
    page.do("pick", list_id="district", item="wharves", picked=True)
    assert "Put one back" in page.refused("pick", list_id="district", item="underway", picked=True)


def test_a_playbooks_gear_comes_and_goes_with_it_and_the_load_has_a_limit():
    page = builder("starter").do("choose_playbook", playbook="roofer").do("pack", item="coat", by=1)
    page.do("choose_playbook", playbook="lamplighter")
    assert character(page)["gear"] == {"coat": 1, "lantern": 1}
    assert "would take Load to 5, and the limit is 4" in page.refused("pack", item="crowbar", by=1)


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"name": " "}, "Write a name first."),
        ({"name": "Axe", "damage": "sharp"}, "Damage needs dice, such as d8."),
        ({"name": "Axe", "damage": "3x d6"}, "cannot be repeated"),
        ({"name": "Axe", "armor": "1.5"}, "Armor needs a whole number"),
        ({"name": "Axe", "load": "heavy"}, "Slots needs a number"),
        ({"name": "Axe", "load": "11"}, "the limit is 10"),
        ({"name": "A" * 101}, "100 characters"),
    ],
)
def test_an_entry_that_cannot_be_written_says_why(values, cause):
    assert cause in builder("dungeon").refused("write_entry", of="Gear", values=values)


def test_an_entry_is_written_changed_and_removed():
    page = builder("dungeon").do(
        "write_entry", of="Gear", values={"name": "Oil", "load": "0,5", "uses": 3}
    )
    (key,) = character(page)["entries"]
    page.do("write_entry", of="Gear", entry=key, values={"name": "Lamp oil", "uses": 4})
    assert "Lamp oil Slots 0.5 Uses 4" in page.text
    assert character(page.do("remove_entry", entry=key))["entries"] == {}


def test_advances_have_their_price_and_their_cap():
    gm, (edda, *_) = sample_table("dungeon")
    train = {"who": edda, "advance": "train"}
    assert "costs 60 Silver, and Edda has 10" in gm.refused("buy_advance", choice="might", **train)
    gm.do("change_number", who=edda, key="silver", by=900).do(
        "step_track", who=edda, key="might", by=-5
    )
    said = gm.do("buy_advance", choice="might", **train).announcement
    assert said.endswith("Silver goes from 910 to 850. Edda’s Might is now 8 of 13.")
    for _ in range(5):
        gm.do("buy_advance", choice="might", **train)
    gm.refused("buy_advance", choice="might", **train)
    assert "Ready to play" in gm.open("dungeon/builder", edda).text


def test_a_learned_pick_is_paid_from_a_track_counts_and_shows_in_the_builder():
    gm, (tuck, _) = sample_table("starter")
    gm.do("step_track", who=tuck, key="xp", by=4)
    assert "Buy Crow’s eye for 3 XP" in gm.do("set", opened="advance-learn").html
    gm.do("buy_advance", who=tuck, advance="learn", choice="crow")
    assert "XP goes from 4 to 1 of 6. Tuck gains Crow’s eye." in gm.announcement
    assert "Wits +2" in gm.text
    gm.refused("buy_advance", who=tuck, advance="learn", choice="seance")
    assert (
        "Crow’s eye You see it coming. +1 Wits learned in play"
        in gm.open("starter/builder", tuck).text
    )


def test_a_long_catalogue_shows_a_page_and_is_found_in_without_accents():
    wares = {f"ware_{n}": {"name": f"Ware {n}"} for n in range(497)}
    wares["sword"] = {"name": "Épée", "tags": ["weapon"]}
    site = edited("dungeon", lambda rules: rules["gear"]["items"].update(wares))
    page = Page("dungeon/builder", games=site).do("set")
    assert page.html.count('aria-label="Raise') == 12
    assert "Ware 496" in page.do("set", find_gear="496").do("pack", item="ware_496", by=1).text
    text = page.do("set", find_gear="EPEE weap").text
    assert ("Épée" in text, "Ware 496" in text, "Cutlass" in text) == (True, True, False)


def test_starting_gear_may_have_uneven_chances():
    game = Written("""
gear: {items: {mail: {name: Mail}}, rolled: [{nothing: 3, mail: 1}]}
rolls: {luck: {name: Luck, dice: d6}}
""")
    assert "nothing (1–3) or Mail (4)." in game.page("gear/")
    builder = Page("mine/builder", games=game.site.compendium)
    for face, gear in (("4", {"mail": 1}), ("3", {})):
        builder.do("roll_stats", faces=face)
        assert stored(builder.records, "character")[0]["gear"] == gear
