import ast

import pytest

from macros.public_names import public_modules, public_templates
from tests.hosting import CHECKOUT
from tests.support import GAMES

RELEASED = {
    "rules_py.game": "Game",
    "rules_py.rules": "Rules Samples Named Option needed known",
    "rules_py.state": "Character Table Problem SECRET",
    "rules_py.moves": "Play Outcome",
    "rules_py.journal": "Line Face Change",
    "rules_py.shapes": "Count Between Flaw",
    "rules_py.errors": "Refusal",
    "rules_py.dice.rollers": "Roller RandomRoller ScriptedRoller",
    "rules_py.web.widget": "Widget Call",
    "rules_py.web.builder": "builder_widget",
    "rules_py.web.sheet": "sheet_widget paper_widget",
    "rules_py.web.table": "table_widget",
}
PUBLIC = {(part.title, each.name) for part in public_modules() for each in part.names}


def test_what_was_released_is_still_public():
    assert {
        (module, name) for module, names in RELEASED.items() for name in names.split()
    } <= PUBLIC


def names_imported(file):
    """Of a module that is imported whole, they are the names that are used."""
    nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
    attributes = [it for it in nodes if isinstance(it, ast.Attribute)]
    for node in (it for it in nodes if isinstance(it, ast.ImportFrom)):
        for name in (alias.name for alias in node.names):
            if (CHECKOUT / node.module.replace(".", "/") / f"{name}.py").exists():
                used = (it.attr for it in attributes if getattr(it.value, "id", "") == name)
                yield from ((f"{node.module}.{name}", each) for each in used)
            else:
                yield node.module, name


@pytest.mark.parametrize("game", GAMES)
def test_a_bundled_game_imports_only_public_names(game):
    imported = {
        (module, name)
        for file in (CHECKOUT / "rules_py/games" / game).rglob("*.py")
        for module, name in names_imported(file)
        if module.startswith("rules_py.") and not module.startswith(f"rules_py.games.{game}")
    }
    assert imported - PUBLIC == set()


def test_every_public_name_and_macro_says_what_it_is():
    names = [each for part in public_modules() + public_templates() for each in part.names]
    assert {"Chart", "chart", "button", "kit_game", "marked"} <= {each.name for each in names}
    assert [each.name for each in names if not each.doc.strip()] == []
