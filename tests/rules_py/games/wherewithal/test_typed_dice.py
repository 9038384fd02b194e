import pytest

from rules_py.errors import Refusal
from rules_py.games.wherewithal.state import Ability, Opponent
from rules_py.games.wherewithal.typed_dice import read_dice, written_dice

SPEAR, TWO = [("Spear", 8)], [("", 12), ("", 12)]


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("Spear d8, Keen eyes D10.", [*SPEAR, ("Keen eyes", 10)]),
        ("Spear d8 and Net d10", [*SPEAR, ("Net", 10)]),
        ("d8 Spear, d10 Net", [*SPEAR, ("Net", 10)]),
        (" 2d12 + d4", [*TWO, ("", 4)]),
        ("d8 d12", [("", 8), ("", 12)]),
        ("d8 2 d12", [("", 8), *TWO]),
        ("Sword: d6; 龍 d8", [("Sword", 6), ("龍", 8)]),
        ("Spear (long) d8", [("Spear (long)", 8)]),
        ("Guard 2 (d8)", [("Guard 2", 8)]),
        ("Claws (2 d10)", [("Claws", 10)] * 2),
        *((text, SPEAR) for text in ("Spear (d8)", "Spear(d8)", "Spear [1d8]", "Spear - d8")),
        *((text, SPEAR) for text in ("Spear, d8", "d8 (Spear)", "Spear\N{NO-BREAK SPACE}d 8")),
        *((text, TWO) for text in ("2 d12", "2 x d12", "2×D12", "d12 x2", "2 d12s", "two d12s")),
    ],
)
def test_dice_as_a_gm_types_them(text, dice):
    assert [(each.name, each.die) for each in read_dice(text)] == dice


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Spear d8, Shield", "“Shield” needs a die"),
        ("Shield, Spear d8", "“Shield” needs a die"),
        ("Spear d8 Shield", "“Shield” needs a die"),
        ("Spear d8+1", "Nothing is added"),
        ("d1", "2 to 100 sides"),
        ("999999d6", "1 to 40 dice"),
    ],
)
def test_unreadable_dice_say_why(text, words):
    with pytest.raises(Refusal, match=words):
        read_dice(text)


@pytest.mark.parametrize("name", ["Guard 2", "Number two", "Long " * 30 + "spear"])
def test_a_name_is_read_back_as_it_was_written(name):
    abilities = (Ability(name=name, die=8),)
    assert read_dice(written_dice(Opponent(name="Ogre", abilities=abilities))) == abilities
