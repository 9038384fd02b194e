"""A player's phone between sessions, and what reaches the table when the GM is back."""

import json

import pytest

from rules_py.live.limits import MAX_WAITING
from tests.live import HOST
from tests.rules_py.live.test_crossing import button_args, evening, table_of
from tests.support import stored

NEXT_WEEK = "2030-01-09T03:04:05Z"


def leaves(phone, who):
    phone.is_away = True
    return phone.show("sheet", who)


def returns(phone):
    phone.is_away, phone.now = False, NEXT_WEEK
    return phone.greet()


def writes(phone, who, field, value):
    phone.open(f"{phone.table.game}/builder", who).do("write", field=field, value=value)


def agreed(gm, phone, who):
    assert phone.records[f"character/{who}"] == gm.records[f"character/{who}"]
    return gm.records[f"character/{who}"]


def in_trash(page):
    return str(stored(page.records, "trashed"))


def test_xp_spent_and_words_written_reach_the_table_on_top_of_what_it_gave():
    gm, _, (wren, _), (hers, _) = evening("wizarding")
    gm.do("correct_character", who=wren, xp=3).do("end_session")
    leaves(hers, wren).do("spend_xp", who=wren, key="charm")
    assert "1 XP" in hers.text
    assert "costs 3 XP" in hers.refused("spend_xp", who=wren, key="charm")
    writes(hers, wren, "notes", "Owes Kip a pie")
    gm.do("judge_guesses", who=wren, matched=True).do("start_session")
    character = agreed(gm, returns(hers), wren)
    assert (character["xp"], character["raises"]) == (2, {"charm": 1})
    assert character["notes"] == "Owes Kip a pie"
    assert "asks you" not in gm.text
    assert "Undo takes back: Wren Okafor raises Charm. (Done while the GM was away.)" in gm.text
    assert agreed(gm.do("undo"), hers, wren)["notes"] == "Owes Kip a pie"


def test_xp_is_spent_in_mid_session_only_once_the_gm_has_closed_the_table():
    gm, _, (wren, _), (hers, _) = evening("wizarding")
    gm.do("correct_character", who=wren, xp=2)
    assert "when a Session ends" in leaves(hers, wren).refused("spend_xp", who=wren, key="charm")
    returns(hers)
    gm.do("close_to_players")
    hers.do("spend_xp", who=wren, key="charm")
    gm.do("open_to_players")
    assert agreed(gm, hers.greet(), wren)["xp"] == 0


def test_spending_that_the_table_can_no_longer_afford_is_refused_and_the_player_is_told():
    gm, _, (wren, _), (hers, _) = evening("wizarding")
    gm.do("correct_character", who=wren, xp=2).do("end_session")
    leaves(hers, wren).do("spend_xp", who=wren, key="charm")
    gm.do("correct_character", who=wren, xp=1)
    assert agreed(gm, returns(hers), wren)["raises"] == {}
    assert "This did not reach the table" in hers.show("sheet", wren).text


def test_a_long_queue_arrives_whole():
    gm, _, (mara, _), (hers, _) = evening("wherewithal")
    leaves(hers, mara)
    for number in range(MAX_WAITING + 4):
        hers.do("learn_ability", who=mara, name=f"Lore {number}", die=20)
    assert agreed(gm, returns(hers), mara)["abilities"][-1]["name"] == f"Lore {MAX_WAITING + 3}"


@pytest.mark.parametrize(
    ("choice", "kept"), [("phone", "Mine"), ("table", "The GM’s"), ("both", "The GM’s\nMine")]
)
def test_only_a_clash_asks_and_about_that_field_alone(choice, kept):
    gm, _, (wren, _), (hers, _) = evening("wizarding")
    leaves(hers, wren)
    writes(hers, wren, "notes", "Mine")
    writes(hers, wren, "portrait", "Taller now")
    gm.open("wizarding/builder", wren).do("write", field="notes", value="The GM’s")
    returns(hers)
    assert gm.records[f"character/{wren}"]["portrait"] == "Taller now"
    assert hers.text.count("do you want to keep?") == 1
    assert "on this phone and at the table. Which notes do you want to keep?" in hers.text
    hers.do("keep_words", **button_args(hers, "keep_words") | {"choice": choice})
    assert agreed(gm, hers, wren)["notes"] == kept
    assert all(each in kept + in_trash(hers) for each in ("Mine", "The GM’s"))


def test_words_that_are_edited_again_before_the_answer_are_no_clash():
    gm, live, (wren, _), (hers, _) = evening("wizarding")
    live.holding = True
    for text in ("One", "Two"):
        writes(hers, wren, "notes", text)
        hers.greet()
    live.release_held()
    assert agreed(gm, hers, wren)["notes"] == "Two"


@pytest.mark.parametrize("choice", ["mine", "the table's"])
def test_a_change_of_numbers_in_the_builder_needs_the_gm_and_costs_nothing_else(choice):
    gm, _, (wren, tobias), (hers, his) = evening("wizarding")
    before = gm.records[f"character/{wren}"]["age"]
    hers.open("wizarding/builder", wren).do("choose_age", age=13)
    gm.do("correct_character", who=wren, xp=2)
    his.do("cast_spell", who=tobias, target="purple", intent="silver", supervised=True)
    assert f"Age: {before} → 13" in hers.text
    if choice == "mine":
        hers.do("offer_my_version", visit=HOST)
        gm.do("take_their_version", **button_args(gm, "take_their_version"))
        assert (agreed(gm, hers, wren)["age"], agreed(gm, hers, wren)["xp"]) == (13, 2)
        assert "The GM takes the changes" in gm.do("undo").announcement
    else:
        assert "'age': 13" in in_trash(hers.do("take_tables_version", visit=HOST))
    assert (agreed(gm, hers, wren)["age"], agreed(gm, hers, wren)["xp"]) == (before, 2)


def test_numbers_cannot_be_sent_as_words():
    gm, live, (wren, _), (hers, _) = evening("wizarding")
    live.holding = True
    writes(hers, wren, "notes", "x")
    ask = json.loads(hers.greet().live["send"])
    ask["intents"][0] |= {"name": "xp", "args": {"xp": 99}}
    live.deliver(hers.key, HOST, json.dumps(ask))
    assert gm.records[f"character/{wren}"]["xp"] == 0


def test_the_phone_keeps_one_copy_from_before_each_sitting_and_of_words_that_are_replaced():
    gm, _, (wren, _), (hers, _) = evening("wizarding")
    for xp in (1, 2, 3):
        gm.do("correct_character", who=wren, xp=xp)
    assert len(stored(hers.records, "trash")) == 1
    writes(hers, wren, "notes", "Mine")
    hers.greet()
    gm.open("wizarding/builder", wren).do("write", field="notes", value="")
    gm.do("next_scene")
    assert (agreed(gm, hers, wren)["notes"], "Mine" in in_trash(hers)) == ("", True)


def test_a_host_cannot_put_a_character_on_a_phone_that_did_not_knock_for_it():
    gm, live, _, _ = evening("wizarding")
    screen = live.join()
    gm.records[f"live/host/{gm.route}"]["guests"][screen.key]["who"] = table_of(gm)["party"][2]
    gm.do("next_scene")
    assert "Roll for" in screen.text
    assert stored(screen.records, "character") == []


@pytest.mark.parametrize(
    ("game", "move", "args"),
    [
        ("wizarding", "roll_action", {"ability": "charm", "faces": "1 1"}),
        ("wherewithal", "roll_ability", {"ability": 0}),
        ("starter", "make_roll", {"roll": "risk", "stat": "dash", "faces": "1 1"}),
    ],
)
def test_with_the_gm_out_of_reach_a_sheet_rolls_and_changes_nothing(game, move, args):
    _, live, (who, _), (phone, _) = evening(game)
    before = live.game_records
    assert f'data-action="{move}"' in leaves(phone, who).html
    held = dict(phone.records)
    assert "Away from the table" in phone.do(move, who=who, **args).announcement
    assert "Away from the table" in phone.text
    assert phone.records == held
    returns(phone)
    assert live.game_records == before


def test_a_sheet_on_a_phone_is_the_seat():
    gm, _, (wren, tobias), (hers, _) = evening("wizarding")
    gm.do("declare_trouble", who=tobias, token="red")
    assert "Playing at Sample party" in hers.show("sheet", wren).text
    assert "Charm 2d10" in hers.text
    hers.do("roll_action", who=wren, ability="charm")
    assert "Wren Okafor rolls Charm" in gm.text
    assert "Only the GM" in hers.refused("end_session")


def test_closing_warns_while_a_phone_has_yet_to_receive_something():
    gm, _, (wren, _), (hers, _) = evening("wizarding")
    hers.is_away = True
    gm.do("correct_character", who=wren, xp=1).do("set", inviting=True).do("close_to_players")
    assert "Wren Okafor has not received the latest" in gm.text
    returns(hers)
    assert "Every phone has received everything" in gm.do("refresh").text
    assert "The table is closed" in gm.do("close_to_players").announcement
