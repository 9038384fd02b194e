"""A game in Python that has a name which Rollbook has since taken."""

import shutil
from dataclasses import fields, make_dataclass, replace

import pytest

from macros.core_names import taken_names
from rules_py.editions import load_game
from rules_py.rules import Adventure, Rules


@pytest.mark.parametrize("part", ["rules", "table", "character"])
def test_every_name_of_the_core_is_guarded(part):
    game = load_game("wizarding")
    core = getattr(game, part).__mro__[-2]
    names = {each.name for each in fields(core)} | {it for it in vars(core) if it[0] != "_"}
    assert len(names) > 4
    for name in names:
        own = make_dataclass("Own", [(name, list[float])], bases=(core,), frozen=True, kw_only=True)
        assert list(taken_names(replace(game, **{part: own}))) == [(own, name)]


def test_a_field_called_oracles_is_named_with_its_line(released):
    old = "    die: Count"
    line = released.edit("nerve/__init__.py", old, f"    oracles: dict[str, list[str]]\n{old}")
    released.edit("nerve/rules.yaml", "die: 6", "die: 6\noracles: {dares: [Sing, Jump]}")
    (finding,) = released.findings()
    assert finding.startswith(f"nerve/__init__.py:{line}: error: Rollbook uses the name “oracles”")
    assert "Rename it in NerveRules" in finding


def test_an_adventures_cast_of_another_shape_is_named():
    game, settings = load_game("wizarding"), {"frozen": True, "kw_only": True}
    own = make_dataclass("Own", [("cast", tuple[str, ...])], bases=(Adventure,), **settings)
    rules = make_dataclass("Mine", [("adventures", dict[str, own])], bases=(Rules,), **settings)
    assert list(taken_names(replace(game, rules=rules))) == [(own, "cast")]


@pytest.mark.parametrize("name", ["kit", "dice"])
def test_a_folder_with_one_of_the_sites_names_is_told_how_to_move(released, name):
    shutil.move(released.folder / "games/nerve", released.folder / "games" / name)
    (finding,) = released.findings()
    assert finding.startswith(f"{name}:1: error: the name “{name}” is taken")
    assert f"Rename this folder, and change “{name}/”" in finding
