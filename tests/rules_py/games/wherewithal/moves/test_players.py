"""What a player may do, and what they may see."""

import json

import pytest

from rules_py.moves import Actor, declared_of
from rules_py.shapes import encode
from rules_py.visibility import seen_by
from tests.rules_py.games.wherewithal.sample_game import EDITION, Game

OWN_MOVES = {
    "pick_ability": {"ability": 1, "rolled": True},
    "pick_descriptor": {"descriptor": 0},
    "pick_improved": {"improved": 0},
    "say_ready": {},
    "ask_to_roll": {"ability": 0},
    "stop_asking": {},
    "throw_dice": {},
    "reroll": {"side": 0, "at": 0},
    "pass_on_rerolls": {},
    "ask_for_points": {"source": "refreshment"},
    "drop_request": {"source": "refreshment"},
    "improve_ability": {"at": 0, "die": 7},
    "learn_ability": {"name": "Lore", "die": 14},
}


def test_every_other_move_is_the_gms():
    assert {each.__name__ for each in EDITION.game.moves if declared_of(each).by} == set(OWN_MOVES)


@pytest.mark.parametrize("move", OWN_MOVES)
def test_a_player_does_not_act_for_another(move):
    game = Game().do("start_set_up", who="mara")
    refusal = game.refused(move, player="tam", who="mara", payer="mara", **OWN_MOVES[move])
    assert "only for your own" in refusal.message


def test_a_player_picks_only_in_a_contest_that_they_are_in():
    game = Game()
    assert "No contest is being" in game.refused("say_ready", player="tam", who="tam").message
    game.do("start_set_up", who="mara")
    assert "not put Tam Okoro" in game.refused("say_ready", player="tam", who="tam").message


@pytest.mark.parametrize(
    ("move", "args"),
    [
        ("pick_ability", {"ability": 99, "rolled": True}),
        ("pick_descriptor", {"descriptor": 99}),
        ("pick_improved", {"improved": 3}),
    ],
)
def test_a_pick_that_is_not_on_the_sheet_is_refused(move, args):
    game = Game().do("start_set_up", who="mara")
    game.refused(move, player="mara", who="mara", **args)
    assert game.do("roll_set_up", 1, 1).dice == [[20], [12]]


def seen(game):
    return json.dumps(encode(seen_by(game.play.table, Actor("mara")))) + game.said


def test_an_npc_is_secret_until_shown_and_its_note_and_other_dice_stay_so():
    game = Game().do(
        "save_person", key="own_1", name="Zog", dice="Club d6, Stench d77", secret="Is the heir"
    )
    assert "Zog" not in seen(game)
    game.do("start_set_up", who="mara", opponent="own_1").do("enter", side=1, pick="saved:captain")
    game.do("enter", side=1, pick="npc").do("name_entrant", side=1, at=2, text="Lurker")
    assert not [word for word in ("Zog", "own_1", "captain", "Lurker") if word in seen(game)]

    assert "Zog" in seen(game.do("show_entrant", side=1, at=0, shown=True))
    assert "Zog" not in seen(game.do("show_entrant", side=1, at=0, shown=False))
    game.do("roll_set_up", 1, 2, 3, 4)
    assert "Lurker" in seen(game)
    game.do("write_narration", narration="He confesses")
    assert not [word for word in ("Stench", "77", "heir", "confesses") if word in seen(game)]
