import pytest

from tests.rules_py.games.wherewithal.sample_game import (
    Game,
)


@pytest.mark.parametrize(
    ("move", "refreshment", "before", "after"),
    [
        ("take_refreshment", "points", 0, 1),
        ("take_refreshment", "points", 6, 7),
        ("take_refreshment", "points", 7, 7),
        ("take_refreshment", "points", 9, 9),
        ("take_refreshment", "full", 1, 7),
        ("take_refreshment", "full", 9, 9),
        ("meet_minor_motive", "points", 0, 2),
        ("meet_minor_motive", "points", 11, 13),
        ("meet_major_motive", "points", 0, 10),
        ("meet_major_motive", "points", 12, 12),
    ],
)
def test_regaining(move, refreshment, before, after):
    game = Game(refreshment=refreshment)
    assert game.pool() == 7
    if before != 7:
        game.do("correct_pool", who="mara", points=before)
    assert game.do(move, who="mara").pool() == after


def test_a_player_asks_and_the_gm_grants_once():
    game = Game().do("ask_for_points", player="mara", who="mara", source="minor_motive")
    assert game.pool() == 7
    assert "already" in game.refused("ask_for_points", who="mara", source="minor_motive").message
    assert game.do("grant_points", who="mara", source="minor_motive").pool() == 9
    assert "answered" in game.refused("grant_points", who="mara", source="minor_motive").message


def test_giving_the_points_unasked_answers_only_that_request():
    game = Game().do("ask_for_points", who="mara", source="major_motive")
    game.do("ask_for_points", who="mara", source="refreshment").do("meet_major_motive", who="mara")
    assert [each.source for each in game.play.table.claims] == ["refreshment"]


@pytest.mark.parametrize(("player", "words"), [(None, "not yet"), ("tam", "stops asking")])
def test_a_request_is_refused_or_taken_back(player, words):
    game = Game().do("ask_for_points", who="tam", source="major_motive")
    assert words in game.do("drop_request", player=player, who="tam", source="major_motive").said
    assert (game.pool("tam"), game.play.table.claims) == (7, ())
