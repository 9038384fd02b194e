from dataclasses import replace

import pytest

from rules_py.dice.rollers import ScriptedRoller
from rules_py.errors import Refusal
from rules_py.journal import Line
from rules_py.moves import GM, SPECTATOR, Actor, Player, move
from rules_py.playing import make_move, new_play
from tests.support import edition


def by_the_gm(play):
    return play, [Line("Done.")]


@move(by=Player("who"))
def for_oneself(play, who: str):
    return play, [Line(f"{play.actor.who or 'The GM'} for {who}.")]


@move(by=Player(lambda play: play.table.party[0]))
def by_the_first(play):
    return play, [Line("Done.")]


@move(by=Player())
def by_any_player(play):
    return play, [Line(f"Rolled {play.roller.roll(6)}.")]


def opening(play, sample):
    return play.with_table(name="Opened"), [Line(f"Sample: {sample}.")]


@pytest.fixture
def game():
    bundled = edition("wizarding")
    moves = [by_the_gm, for_oneself, by_the_first, by_any_player]
    return replace(bundled, game=replace(bundled.game, moves=moves, opening=opening))


@pytest.fixture
def play(game):
    party = [game.game.character(id=who) for who in ("ada", "bea")]
    play, lines = new_play(game, party, {}, ScriptedRoller([4]), sample=True)
    assert (play.table.name, play.table.party) == ("Opened", ("ada", "bea"))
    assert lines == [Line("Sample: True.")]
    return play


@pytest.mark.parametrize(
    ("name", "allowed"),
    [
        ("by_the_gm", []),
        ("rename_table", []),
        ("for_oneself", ["bea"]),
        ("by_the_first", ["ada"]),
        ("by_any_player", ["ada", "bea"]),
    ],
)
@pytest.mark.parametrize("actor", [GM, SPECTATOR, Actor("ada"), Actor("bea"), Actor("unseated")])
def test_a_move_is_for_the_gm_and_the_player_that_it_names(game, play, name, allowed, actor):
    args = {"who": "bea", "name": "Ours"}
    if actor == GM or actor.who in allowed:
        after, lines = make_move(game, play, name, args, actor)
        assert lines
        assert after.actor == GM
    else:
        with pytest.raises(Refusal, match=r"Only the GM|only for your own character"):
            make_move(game, play, name, args, actor)


def test_a_move_knows_who_makes_it(game, play):
    assert make_move(game, play, "for_oneself", {"who": "ada"}, Actor("ada"))[1][0].text == (
        "ada for ada."
    )


def test_real_dice_serve_one_move(game, play):
    play, first = make_move(game, play, "by_any_player", {}, roller=ScriptedRoller([2]))
    _, second = make_move(game, play, "by_any_player", {})
    assert first + second == [Line("Rolled 2."), Line("Rolled 4.")]


def test_an_unknown_move_is_refused_with_the_nearest(game, play):
    with pytest.raises(Refusal, match="Did you mean “for_oneself”"):
        make_move(game, play, "for_onself", {})
