import pytest

from rules_py.games.wizarding.tokens import endings, leaders, tally
from tests.rules_py.games.wizarding.playing import RULES


@pytest.mark.parametrize(
    ("counts", "usual", "strict"),
    [
        ((0, 0, 0), (), ()),
        ((2, 2, 2), (), ()),
        ((2, 1, 1), ("black",), ("black",)),
        ((0, 1, 0), ("red",), ("red",)),
        ((2, 2, 3), ("white",), ("white",)),
        ((2, 2, 1), (), ("black", "red")),
        ((0, 1, 1), (), ("red", "white")),
    ],
)
def test_which_tokens_lead(counts, usual, strict):
    held = dict(zip(("black", "red", "white"), counts, strict=True))
    assert leaders(RULES, {}, held) == usual
    assert leaders(RULES, {"balanced_means": "all_equal"}, held) == strict


def test_the_player_tells_balanced_and_black_endings_and_the_gm_the_others():
    hands = [(), ("black",), ("red",), ("white",)]
    assert [endings(RULES, hand)[0].narrator for hand in hands] == ["player", "player", "gm", "gm"]


def test_tokens_from_another_edition_do_not_count():
    assert leaders(RULES, {}, {"gold": 5, "red": 1}) == ("red",)
    assert tally(RULES, {"gold": 5, "red": 1, "black": 2}) == "2 Black tokens, 1 Red token"
