"""A player asks for a contest, the GM picks the opposition, and the player throws."""

import pytest

from tests.live import LiveTable
from tests.rules_py.games.wherewithal.sample_game import Game, sample_table


def asked(*asks):
    game = Game().do("load_adventure", adventure="dry_by_morning")
    for who, ability in asks:
        game.do("ask_to_roll", player=who, who=who, ability=ability)
    return game


@pytest.mark.parametrize(
    ("move", "args", "theirs"),
    [
        ("start_set_up", {"against": 8}, [8]),
        ("start_set_up", {"opponent": "captain"}, [6]),
        ("set_up_prepared", {"contest": "hounds"}, [8, 8]),
    ],
)
def test_whoever_asked_faces_what_the_gm_picks_and_throws(move, args, theirs):
    game = asked(("mara", 0), ("mara", 1)).do(move, who="tam", **args)
    assert game.play.table.asking == ()
    game.do("throw_dice", 1, *theirs, player="mara", who="mara", descriptor=0)
    assert game.dice == [[9], theirs]
    assert "Mara Quill (Fast talk + Reckless) against" in game.said


def test_the_dice_land_when_the_last_ally_has_thrown():
    game = asked(("mara", 0), ("osric", None)).do("start_set_up", against=12)
    assert game.do("throw_dice", player="mara", who="mara").play.table.contest is None
    assert game.do("throw_dice", 1, 2, 3, player="osric", who="osric").dice == [[8, 20], [12]]


def test_a_latecomer_joins_with_the_die_that_they_tapped():
    game = asked(("mara", 0)).do("start_set_up", against=12)
    game.do("ask_to_roll", player="osric", who="osric", ability=0)
    game.do("enter", side=0, pick="character:osric")
    assert game.play.table.asking == ()
    assert game.do("roll_set_up", 1, 2, 3).dice == [[8, 6], [12]]


def test_nobody_throws_while_the_gm_is_still_setting_up():
    game = asked(("mara", 0)).do("start_set_up")
    assert "still setting" in game.refused("throw_dice", player="mara", who="mara").message
    game.do("let_players_throw", allowed=True)
    assert game.do("throw_dice", 1, 2, player="mara", who="mara").dice == [[8], [12]]


def test_a_second_ability_waits_for_the_gm():
    game = asked(("mara", 0)).do("start_set_up", against=12)
    game.do("pick_ability", player="mara", who="mara", ability=1, rolled=True)
    game.refused("throw_dice", player="mara", who="mara")
    game.do("let_players_throw", allowed=True)
    assert game.do("throw_dice", 1, 2, 3, player="mara", who="mara").dice == [[8, 10], [12]]


def test_the_player_is_told_when_the_gm_says_no():
    assert "no contest for Mara" in asked(("mara", 0)).do("stop_asking", who="mara").said
    game = asked(("mara", 0)).do("stop_asking", player="mara", who="mara")
    assert (game.said, game.play.table.asking) == ("", ())


def test_namesakes_are_counted_and_each_botch_has_its_own_sentence():
    hound = {"kind": "saved", "who": "hound", "abilities": [0]}
    sides = [[{"who": "mara"}, {"who": "tam"}], [hound, hound], [{"who": "osric"}]]
    assert (
        "Something extra goes wrong for Mara Quill and Tam Okoro. "
        "Something goes wrong for Fen hound × 2 too."
    ) in Game().do("roll_contest", 9, 9, 8, 8, 1, sides=sides).do("settle").said


@pytest.fixture
def live():
    gm, (mara, *_) = sample_table()
    table = LiveTable(gm)
    return gm, table, table.join("Mara Quill").do("ask_to_roll", who=mara, ability=1), mara


def test_at_a_live_table_the_opposition_is_secret_until_the_throw(live):
    gm, table, phone, mara = live
    assert "Mara Quill wants to roll a d10 (Fast talk)" in gm.do("set", panel="journal").text
    assert "Pike" not in gm.html
    gm.do("set_up_prepared", contest="hearing")
    assert "Grice" not in table.heard(phone)
    assert "Guildmaster Grice" in phone.do("throw_dice", who=mara).text


def test_a_throw_is_refused_if_the_gm_has_added_to_the_contest_meanwhile(live):
    gm, table, phone, mara = live
    gm.do("start_set_up", against=12)
    table.holding = True
    gm.do("enter", side=1, pick="advantage")
    phone.attempt("throw_dice", who=mara)
    table.release_held()
    assert gm.records[f"table/{gm.route}"]["contest"] is None
    assert "Open contest" in phone.do("throw_dice", who=mara).text


def test_a_player_with_real_dice_types_only_their_own_face(live):
    gm, _, phone, mara = live
    gm.do("allow_real_dice", allowed=True).do("start_set_up", against=12)
    phone.send(action="throw_dice", args={"who": mara, "faces": "7"})
    assert gm.records[f"table/{gm.route}"]["contest"]["sides"][0]["dice"][0]["faces"] == [7]
