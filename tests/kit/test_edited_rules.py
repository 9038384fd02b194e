"""An author edits the rules. Saved characters keep their values, or are told."""

import re

from tests.kit.playing import edited, sample_table
from tests.support import Page


def after(gm, edit, widget="sheet", route=""):
    route = route or gm.records[f"table/{gm.route}"]["party"][0]
    return Page(f"starter/{widget}", route, gm.records, edited("starter", edit))


def renaming(part, old, new):
    def edit(rules):
        rules[part][new] = rules[part].pop(old)
        rules["rolls"], rules["actions"] = {}, {}
        for each in (*rules["gear"]["items"].values(), *rules["playbooks"].values()):
            each.pop("adds", None)
            each.get("lists", {}).get("knacks", {}).get("items", {}).pop("mule", None)

    return edit


def test_a_numbers_new_start_changes_nobodys_coins():
    gm, _ = sample_table("starter")
    ready = gm.open("starter/builder").do("take_ready_made", sample="tuck").route
    typed = gm.open("starter/builder", "new").type("write", field="name", value="Pip").route
    for who in ("", ready, typed):
        sheet = after(gm, lambda rules: rules["numbers"]["coin"].update(start=9), route=who)
        assert "Coin − 2 +" in sheet.text


def test_choices_that_are_put_in_another_order_change_nobodys_own():
    gm, (vesna, _) = sample_table("heist")
    site = edited("heist", lambda rules: rules["fields"]["cover"]["choice"].reverse())
    html = Page("heist/sheet", vesna, gm.records, site).html
    assert re.search(r'<option value="intact"[^>]* selected', html)


def test_a_renamed_stat_block_is_told_to_the_gm_and_its_wounds_are_kept():
    gm, _ = sample_table("dungeon")
    gm.do("take_npc", ready="eel").do("make_roll", who="eel", roll="take_a_hit", ask={"damage": 2})
    site = edited("dungeon", lambda rules: rules["npcs"].update(conger=rules["npcs"].pop("eel")))
    later = Page("dungeon/table", gm.route, gm.records, site)
    assert "Organ eel. These rules no longer have “eel”" in later.do("set", curtain="foes").text
    assert "Guard − 3/5" in gm.do("set", curtain="foes").text


def test_a_learned_item_that_moves_to_another_playbook_still_counts():
    def move(rules):
        own, other = (
            rules["playbooks"][it]["lists"]["knacks"]["items"] for it in ("roofer", "lamplighter")
        )
        other["crow"] = own.pop("crow")

    gm, (tuck, _) = sample_table("starter")
    gm.do("step_track", who=tuck, key="xp", by=4).do(
        "buy_advance", who=tuck, advance="learn", choice="crow"
    )
    text = after(gm, move).text
    assert ("Crow’s eye" in text, "Wits +2" in text) == (True, True)


def test_a_renamed_playbook_is_told_and_choosing_it_doubles_no_gear():
    gm, (_, odile) = sample_table("starter")
    edit = renaming("playbooks", "lamplighter", "linkboy")
    for page in (after(gm, edit, route=odile), after(gm, edit, "table", gm.route)):
        assert "Odile. These rules no longer have “lamplighter”" in page.text
    before = gm.records[f"character/{odile}"]
    after(gm, edit, "builder", odile).do("choose_playbook", playbook="linkboy")
    assert gm.records[f"character/{odile}"] == {**before, "playbook": "linkboy"}


def test_a_renamed_track_or_clock_is_told_and_its_marks_are_kept():
    gm, (tuck, _) = sample_table("starter")
    gm.do("step_track", who=tuck, key="harm", by=3).do("tick_clock", key="dawn", by=2)
    assert "no longer have “harm”" in after(gm, renaming("tracks", "harm", "hurt")).text
    table = after(gm, renaming("clocks", "dawn", "sunrise"), "table", gm.route)
    assert "This table. These rules no longer have “dawn”" in table.text
    assert ("Harm 3/4" in gm.do("refresh").text, "2/8" in gm.text) == (True, True)
    assert "These rules no" not in table.do("drop_strays", who="").text


def test_a_track_that_shrinks_keeps_its_marks_and_says_so():
    gm, (tuck, _) = sample_table("starter")
    gm.do("step_track", who=tuck, key="harm", by=3)

    def shrink(rules):
        rules["tracks"]["harm"]["size"] = "1"

    for page in (after(gm, shrink), after(gm, shrink, "table", gm.route)):
        assert "It has 2 more marks than it has room for." in page.text
    after(gm, shrink).do("make_roll", who=tuck, roll="face", faces="1 1")
    assert "Harm 3/4" in gm.do("refresh").text


def test_a_saved_character_survives_an_overhaul_and_its_undoing():
    def overhaul(rules):
        rules["playbooks"]["roofer"]["lists"]["knacks"]["items"].pop("cat")
        rules["gear"]["items"].pop("crowbar")
        rules["stats"]["luck"] = {"name": "Luck"}
        rules["stats_by"]["array"].append(1)

    gm, (tuck, _) = sample_table("starter")
    before, later = gm.records[f"character/{tuck}"], after(gm, overhaul)
    assert "Knacks: pick 1 more" in later.text
    later.do("make_roll", who=tuck, roll="risk", stat="luck", faces="6 6")
    builder = later.open("starter/builder", tuck)
    assert "no longer have “cat” and “crowbar”" in builder.text
    assert gm.records[f"character/{tuck}"] == before
    assert "Cat’s feet" in gm.do("refresh").text
    assert "no longer have" not in builder.do("drop_strays").text


def test_a_choice_that_is_open_when_its_roll_is_removed_can_be_let_pass():
    gm, (vesna, _) = sample_table("heist")
    gm.do("make_roll", who=vesna, roll="act", stat="sneak", faces="1 2 3")
    site = edited("heist", lambda rules: (rules["rolls"].pop("act"), rules.pop("sheet")))
    later = Page("heist/table", gm.route, gm.records, site)
    assert "rules have changed" in later.refused("answer_offer", who=vesna, choice="push")
    assert "Push your luck" not in later.do("answer_offer", who=vesna).html.partition("rb-dock")[0]
