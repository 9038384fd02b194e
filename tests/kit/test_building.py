from random import Random

import pytest

from rules_py.games.kit.surprise import surprise
from tests.kit.playing import edited, sample_table
from tests.support import YAML_GAMES, Page, edition, stored


def builder(game):
    return Page(f"{game}/builder").type("write", field="name", value="Pip")


def character(page):
    return stored(page.records, "character")[0]


@pytest.mark.parametrize("game", YAML_GAMES)
def test_every_surprise_is_legal(game):
    made = [surprise(edition(game).rules, {}, Random(seed)) for seed in range(100)]
    assert [each for each in made if edition(game).problems(each)] == []
    assert len({str(each.stats) for each in made}) > 1


def test_points_have_a_budget_and_a_cap_that_counts_the_playbooks_start():
    page = builder("heist").do("choose_playbook", playbook="shadow")
    page.do("spend_point", key="sneak", by=1)
    assert "no higher than 2" in page.refused("spend_point", key="sneak", by=1)
    assert "no points to take back" in page.refused("spend_point", key="talk", by=-1)
    assert "Spend 2 more points" in page.text
    assert "Sneak 2 25.0% 44.4% 30.6%" in page.text
    page.do("spend_point", key="talk", by=2)
    assert "No points are left" in page.refused("spend_point", key="break_in", by=1)
    assert "Ready to play" in page.text
    assert "Talk can hold 0 to 1 point" in page.do("choose_playbook", playbook="face").text


def test_placing_a_value_that_is_taken_swaps_the_two():
    page = builder("watch").do("place_value", key="eyes", value="4")
    assert "Place 2 among your stats" in page.text
    page.do("place_value", key="hands", value="2").do("place_value", key="hands", value="4")
    assert character(page)["stats"] == {"eyes": 2, "hands": 4}
    page.refused("place_value", key="eyes", value="3")


def test_stats_are_rolled_in_order_and_with_real_dice():
    page = builder("barrow")
    assert "Roll 3d6 for Might, Grace and Will" in page.text
    page.do("roll_stats", faces="6 6 6 1 1 1 2 3 4")
    assert character(page)["stats"] == {"might": 18, "grace": 3, "will": 9}
    assert "Ready to play" in page.text


def test_a_number_is_kept_while_it_is_half_typed():
    page = builder("watch").type("set_number", key="age", value="4")
    assert "Age goes from 16 to 80." in page.text
    assert "Age goes from" not in page.type("set_number", key="age", value="45").text


def test_picks_stop_at_their_number_and_a_single_choice_is_replaced():
    page = builder("heist").do("choose_playbook", playbook="face")
    for item in ("count", "clerk"):
        page.do("pick", list_id="covers", item=item, picked=True)
    assert page.announcement == "Face · Sneak 0, Talk 1, Break in 1"
    assert "Put one back" in page.refused("pick", list_id="covers", item="cook", picked=True)
    page = builder("starter")
    for item in ("wharves", "belfries"):
        page.do("pick", list_id="district", item=item, picked=True)
    assert character(page)["picks"] == {"district": ["belfries"]}


def test_a_playbooks_gear_comes_and_goes_with_it_and_the_load_has_a_limit():
    page = builder("starter").do("choose_playbook", playbook="roofer").do("pack", item="coat", by=1)
    page.do("choose_playbook", playbook="lamplighter")
    assert character(page)["gear"] == {"coat": 1, "lantern": 1}
    assert "would take Load to 5, and the limit is 4" in page.refused("pack", item="crowbar", by=1)


def test_advances_have_their_price_and_their_cap():
    gm, (edda, _) = sample_table("barrow")
    train = {"who": edda, "advance": "train"}
    assert "costs 12 Gold, and Edda has 10" in gm.refused("buy_advance", choice="might", **train)
    assert "Will 8. Gold: 10 to 3" in gm.do("buy_advance", choice="will", **train).announcement
    gm.do("change_by", who=edda, key="gold", by=200)
    for _ in range(6):
        gm.do("buy_advance", choice="might", **train)
    gm.refused("buy_advance", choice="might", **train)
    assert "Ready to play" in gm.open("barrow/builder", edda).text


def test_a_learned_pick_is_paid_from_a_track_and_counts():
    gm, (tuck, _) = sample_table("starter")
    gm.do("step_track", who=tuck, key="xp", by=4)
    gm.do("buy_advance", who=tuck, advance="learn", choice="crow")
    assert "XP: 4 to 1" in gm.announcement
    assert "Wits +2" in gm.text
    gm.refused("buy_advance", who=tuck, advance="learn", choice="seance")


def test_a_saved_character_survives_an_authors_edits_and_their_undoing():
    def overhaul(rules):
        rules["playbooks"]["roofer"]["lists"]["knacks"]["items"].pop("cat")
        rules["gear"]["items"].pop("crowbar")
        rules["stats"]["luck"] = {"name": "Luck"}
        rules["stats_by"]["array"].append(1)
        rules["tracks"]["harm"]["size"] = "1"

    gm, (tuck, _) = sample_table("starter")
    before = gm.do("step_track", who=tuck, key="harm", by=3).records[f"character/{tuck}"]
    later = Page("starter/sheet", tuck, gm.records, edited("starter", overhaul))
    assert "Knacks: pick 1 more" in later.text
    later.do("make_roll", who=tuck, roll="risk", stat="luck", faces="6 6")
    builder = later.open("starter/builder", tuck)
    assert "no longer have “crowbar” and “cat”" in builder.text
    assert gm.records[f"character/{tuck}"] == before
    assert "Cat’s feet" in gm.do("refresh").text
    assert "no longer have" not in builder.do("drop_strays").text


def test_a_long_catalogue_shows_a_page_and_is_found_in_without_accents():
    wares = {f"ware_{n}": {"name": f"Ware {n}"} for n in range(497)}
    site = edited("barrow", lambda rules: rules["gear"]["items"].update(wares))
    page = Page("barrow/builder", games=site).do("roll_stats", faces="6 " * 9)
    assert page.html.count('aria-label="Raise') == 12
    assert "Ware 496" in page.do("set", find_gear="496").do("pack", item="ware_496", by=1).text
    page.do("set", find_gear="EPEE weap")
    assert ("Épée" in page.text, "Ware 496" in page.text, "Mail" in page.text) == (
        True,
        True,
        False,
    )
