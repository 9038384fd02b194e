"""What the architecture page and the manual promise about the code."""

import re
from importlib import import_module

import pytest

from rules_py import limits
from site_build.bundle.in_pyodide.trace_engine import imported_anywhere
from tests.hosting import CHECKOUT
from tests.support import GAMES


def importers(folder, *modules):
    return {
        file.relative_to(CHECKOUT).as_posix()
        for file in (CHECKOUT / folder).rglob("*.py")
        for name in imported_anywhere(file.read_text("utf-8"))
        if any(f"{name}.".startswith(f"{module}.") for module in modules)
    }


def manual(page):
    return (CHECKOUT / "docs/manual" / page).read_text("utf-8")


def test_imports_run_one_way():
    assert importers("rules_py", "macros", "site_build", "yaml", "markdown", "pydantic") == set()
    assert importers("macros", "site_build") == set()


def test_mkdocs_stays_at_the_edge():
    found = (
        importers(folder, "mkdocs", "material") for folder in ("rules_py", "macros", "site_build")
    )
    assert set().union(*found) == {"site_build/plugin.py", "site_build/mkdocs_runner.py"}


@pytest.mark.parametrize("game", GAMES)
def test_only_a_games_own_folder_imports_it(game):
    for folder in ("rules_py", "macros", "site_build"):
        for file in importers(folder, f"rules_py.games.{game}"):
            assert file.startswith(f"rules_py/games/{game}/")


def test_the_shell_names_no_game():
    for script in (CHECKOUT / "docs/assets/scripts").rglob("*.js"):
        assert not re.search("|".join(GAMES), script.read_text("utf-8"), re.I), script


def test_the_manual_states_the_limits_that_the_code_has():
    page = manual("keeping.md")
    assert f"| {limits.MAX_FILE_BYTES // 10**6} MB |" in page
    assert f"| {limits.MAX_LINK_BYTES // 10**6} MB |" in page
    assert f"| {limits.MAX_TEXT:,} characters |" in page
    assert f"| {limits.MAX_DEPTH} levels |" in page
    assert f"{limits.UNDO_DEPTH} moves" in manual("playing.md")


def test_every_public_name_exists():
    rows = re.findall(r"^\| `(rules_py[\w.]+)` \| (.*) \|$", manual("new-game.md"), re.M)
    assert len(rows) > 10
    for module, names in rows:
        assert set(re.findall(r"`(\w+)`", names)) <= set(dir(import_module(module)))


def test_lock_files_name_no_registry():
    for lock in ("package-lock.json", "site_build/npm/package-lock.json"):
        assert '"resolved"' not in (CHECKOUT / lock).read_text("utf-8")
