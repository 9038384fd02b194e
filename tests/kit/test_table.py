import json
import re

from tests.kit.playing import edited, sample_table
from tests.live import LiveTable
from tests.support import Page, cast_of, stored, upload


def test_players_act_for_themselves_and_for_what_they_share():
    gm, (tuck, odile) = sample_table("starter")
    live = LiveTable(gm)
    his, hers = live.join("Tuck"), live.join("Odile")
    his.do("make_roll", who=tuck, roll="face")
    assert "Tuck, Face the dead" in hers.text
    assert "Lamp oil goes from" in hers.do("step_shared_track", key="oil", by=-1).text
    assert "your own character" in his.refused("set_condition", who=odile, key="winded", has=True)
    for move in ("tick_clock", "step_shared_track"):
        assert "Only the GM" in his.refused(move, key="dawn", by=1)
    his.type("write_text", who=tuck, key="look", value="A new hat")
    assert gm.records[f"character/{tuck}"]["texts"] == {"look": "A new hat"}


def test_declared_clocks_stand_in_one_list_with_the_gms():
    gm, _ = sample_table("starter")
    gm.do("add_counter", name="The hounds", size=4).do("tick_clock", key="dawn", by=8)
    (glance,) = re.findall(r'<ul class="rb-counters".*?</ul>', gm.html, re.S)
    assert re.findall(r'aria-label="Raise ([^"]*)"', glance) == ["Dawn", "Lamp oil", "The hounds"]
    assert (glance.count("rb-dial"), "The sun is up" in glance) == (2, True)
    phone = LiveTable(gm).join("Tuck")
    assert ("Raise Lamp oil" in phone.html, "Raise Dawn" in phone.html) == (True, False)


def test_a_tap_on_a_box_never_overwrites_what_someone_else_has_marked():
    gm, (tuck, _) = sample_table("starter")
    live = LiveTable(gm)
    his = live.join("Tuck")
    live.holding = True
    for box in (1, 2):
        his.do("mark_to", who=tuck, key="harm", to=box, was=0)
    live.release_held()
    assert gm.records[f"character/{tuck}"]["marks"] == {"harm": 2}
    gm.do("step_track", who=tuck, key="harm", by=2)
    assert "has just changed to 4" in his.refused("mark_to", who=tuck, key="harm", to=3, was=2)


def test_a_price_that_changed_under_a_tap_is_not_paid():
    site = edited(
        "starter", lambda rules: rules["actions"]["pie"].update(pay={"coin": "1 + @harm"})
    )
    gm, (tuck, _) = sample_table("starter", site)
    live = LiveTable(gm)
    his = live.join("Tuck")
    live.holding = True
    his.do("make_roll", who=tuck, roll="pie")
    gm.do("step_track", who=tuck, key="harm", by=1)
    live.release_held()
    assert "prices have just changed" in live.heard(his)
    assert gm.records[f"character/{tuck}"]["numbers"] == {"coin": 2}


def test_a_player_pushes_their_own_roll_once():
    gm, (vesna, _) = sample_table("heist")
    live = LiveTable(gm)
    hers, his = live.join("Vesna"), live.join("Ruy")
    gm.do("make_roll", who=vesna, roll="act", stat="sneak", faces="2 2 2")
    assert ("Keep this roll" in hers.text, "Keep this roll" in his.text) == (True, False)
    (offer,) = gm.records[f"table/{gm.route}"]["offers"]
    push = {"who": vesna, "offer": offer, "choice": "push"}
    assert "your own character" in his.refused("answer_offer", **push)
    seen = hers.sight
    assert "Stress goes from 0 to 1" in hers.do("answer_offer", **push).text
    hers.sight = seen
    hers.refused("answer_offer", **push)


def test_xp_is_spent_and_loot_is_written_while_the_gm_is_away():
    gm, (tuck, _) = sample_table("starter")
    live = LiveTable(gm.do("step_track", who=tuck, key="xp", by=6))
    his = live.join("Tuck")
    his.is_away = True
    his.show("sheet", tuck).do("buy_advance", who=tuck, advance="improve", choice="grit")
    for name in ("A key", "A feather"):
        his.do("write_entry", who=tuck, of="Gear", values={"name": name, "load": "0"})
    assert ("Grit +1" in his.text, "A key" in his.text) == (True, True)
    his.is_away = False
    his.greet()
    assert gm.records[f"character/{tuck}"] == his.records[f"character/{tuck}"]
    assert len(gm.records[f"character/{tuck}"]["entries"]) == 2


def test_an_item_shows_its_uses_and_is_handed_over_with_them():
    gm, (edda, finn, _) = sample_table("dungeon")
    hers = LiveTable(gm).join("Edda")
    assert (
        "Uses goes from 2 to 1" in hers.do("make_roll", who=edda, roll="eat", pick="biscuit").text
    )
    assert "Hand it to Finn" in hers.do("set", opened="entry Gear-biscuit").text
    hers.do("hand_over", who=edda, entry="Gear-biscuit", to=finn)
    assert "Edda hands Ship’s biscuit to Finn." in hers.text
    assert gm.records[f"character/{edda}"]["entries"] == {}
    assert "Uses 1/2" in gm.do("set", spotlight=finn).text
    gm.do("carry", who=finn, item="net", by=4)
    assert "Finn has no room" in hers.refused("hand_over", who=edda, entry="Gear-cutlass", to=finn)
    gm.do("undo").do("undo")
    assert gm.records[f"character/{edda}"]["entries"]["Gear-biscuit"]["marks"] == {"uses": 1}


def test_of_several_alike_one_is_in_use():
    gm, (edda, finn, _) = sample_table("dungeon")
    biscuit = {"who": edda, "entry": "Gear-biscuit"}
    gm.do("step_track", key="uses", by=-1, **biscuit).do("carry", who=edda, item="biscuit", by=2)
    gm.do("hand_over", to=finn, **biscuit)
    assert (gm.records[f"character/{finn}"]["gear"]["biscuit"], "Uses 1/2" in gm.text) == (1, True)
    assert "Uses 2/2" in gm.do("count_entry", by=-1, **biscuit).text


def test_players_hear_of_an_npc_only_once_introduced_and_never_the_secret():
    gm, _ = sample_table("starter")
    live = LiveTable(gm)
    his = live.join("Tuck")
    (key,) = cast_of(gm.do("take_npc", ready="tollman"))
    gm.do("mark_person", key=key, by=1).do("undo").do("redo")
    assert "Tollman" not in live.heard(his)
    assert "daughter" not in gm.do("set", panel="cast").text
    assert "news of his daughter" in gm.do("set", curtain="cast").text
    gm.do("reveal_person", key=key)
    assert "People you have met The Tollman. He keeps a bridge" in his.text
    assert "daughter" not in live.heard(his)


def with_a_giant(rules):
    numbers = {"stats": {"might": "7717", "armor": "1"}, "tracks": {"guard": "4747"}}
    rules["npcs"]["eel"] |= numbers
    rules["rolls"]["aim"] = {
        "name": "Aim",
        "ask": {"target": "target"},
        "dice": "d20 + @target.might",
        "outcomes": {"hit": {"name": "Hit"}},
        "after": {"again": {"name": "Again", "reroll": "@dice"}},
    }


def test_players_never_receive_an_npcs_numbers_until_the_gm_shows_them():
    gm, (edda, *_) = sample_table("dungeon", edited("dungeon", with_a_giant))
    live = LiveTable(gm)
    hers = live.join("Edda")
    (eel,) = cast_of(gm.do("take_npc", ready="eel"))
    gm.do("make_roll", who=eel, roll="bite", target=edda, faces="3")
    assert ("Someone unseen, Bite" in hers.text, "eel" in live.heard(hers)) == (True, False)
    hers.refused("make_roll", who=edda, roll="attack", pick="cutlass", target=eel)
    gm.do("reveal_person", key=eel).do("make_roll", who=eel, roll="save", stat="might")
    gm.do("step_track", who=eel, key="guard", by=-1)
    hers.refused("make_roll", who=eel, roll="bite")
    hers.do("make_roll", who=edda, roll="aim", target=eel).do(
        "answer_offer", who=edda, choice="again"
    )
    hers.do("make_roll", who=edda, roll="attack", pick="cutlass", target=eel)
    gm.do("save_numbers", key=eel, values={"might": "7718"}).do("download_table", secrets=False)
    sheet = gm.open("dungeon/sheet", edda)
    for text in (live.heard(hers), gm.reply["download"]["text"], sheet.html):
        assert not re.search(r"\b(47[34]\d|77[123]\d)\b", text)
    gm.do("show_numbers", key=eel)
    assert "Might 7718" in hers.text
    gm.do("reveal_person", key=eel, shown=False)
    assert "7718" not in hers.html


def test_the_gm_runs_several_of_a_kind_from_behind_the_curtain():
    gm, _ = sample_table("dungeon")
    for face in "14":
        gm.do("take_npc", ready="monk", shown=True, faces=face)
    assert gm.announcement == "Drowned monk 2 appears."
    assert "Cold hands" not in gm.text
    assert (
        "Drowned monk Guard − 1/1 + Cold hands Drowned monk 2 Guard − 4/4"
        in gm.do("set", curtain="foes").text
    )
    first, _ = cast_of(gm)
    assert "Save with Will 14" in gm.do("set", foe=first).text
    gm.do("remove_person", key=first)
    assert len(gm.records[f"table/{gm.route}"]["foes"]) == 1


def test_someone_new_is_given_numbers():
    gm, (edda, *_) = sample_table("dungeon")
    (key,) = cast_of(gm.do("save_person", name="The cook"))
    attack = {"who": edda, "roll": "attack", "pick": "cutlass", "target": key, "faces": "2"}
    assert "The GM says what that does" in gm.do("make_roll", **attack).announcement
    gm.do("save_numbers", key=key, values={"guard": "5", "might": "9", "silver": ""})
    assert "Guard − 3/5" in gm.do("make_roll", **attack).do("set", curtain="foes").text


def test_a_fight_travels_in_a_file_and_a_written_item_in_a_link():
    gm, (edda, *_) = sample_table("dungeon")
    gm.do("take_npc", ready="crab").do(
        "write_entry", who=edda, of="Gear", values={"name": "Pearl", "worth": 40}
    )
    file = gm.do("download_table", secrets=True).reply["download"]["text"]
    other = (
        Page("characters", games=gm.compendium)
        .do("preview_file", file=upload(file))
        .do("confirm_import")
    )
    assert stored(other.records, "table") == stored(gm.records, "table")
    link = re.search(r'value="[^"#]*#(rb1[^"]*)"', gm.open("dungeon/sheet", edda).do("share").html)[
        1
    ]
    third = Page("characters", link, games=gm.compendium).do("confirm_import")
    assert stored(third.records, "character") == [gm.records[f"character/{edda}"]]


def test_an_import_tells_each_change_by_its_label():
    gm, (_, odile) = sample_table("starter")
    here = Page("characters", records=json.loads(json.dumps(gm.records)), games=gm.compendium)
    gm.do("change_number", who=odile, key="coin", by=-1).do("step_track", who=odile, key="xp", by=3)
    gm.do("buy_advance", who=odile, advance="learn", choice="keys")
    file = gm.open("starter/sheet", odile).do("download").reply["download"]["text"]
    text = here.do("preview_file", file=upload(file)).text
    assert "Every key is added to Knacks Coin goes from 4 to 3" in text


def test_an_npcs_line_shows_the_track_that_its_wounds_have_reached():
    gm, _ = sample_table("dungeon")
    gm.do("take_npc", ready="eel").do("set", curtain="foes")
    for damage, line in ((4, "Guard − 1/5"), (2, "Might − 12/13"), (20, "Might − 0/13")):
        gm.do("make_roll", who="eel", roll="take_a_hit", ask={"damage": damage})
        assert line in gm.text


def test_an_action_on_a_friend_is_not_offered_to_a_character_who_is_alone():
    gm, _ = sample_table("dungeon")
    who, bandaged = next(
        (each["id"], each) for each in stored(gm.records, "character") if "bandages" in str(each)
    )
    assert "Bandage someone" in gm.open("dungeon/sheet", who).text
    alone = Page("dungeon/sheet", who, {f"character/{who}": bandaged})
    assert "Bandages" in alone.text
    assert "Bandage someone" not in alone.text
