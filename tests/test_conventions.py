"""What the architecture page and the manual promise about the code."""

import re
import tomllib
from functools import cache

import pytest

from rules_py import limits
from rules_py.live import limits as live
from site_build.bundle.in_pyodide.trace_engine import imported_anywhere
from tests.hosting import CHECKOUT
from tests.support import GAMES


@cache
def imports_of(file):
    return imported_anywhere(file.read_text("utf-8"))


def importers(folder, *modules):
    return {
        file.relative_to(CHECKOUT).as_posix()
        for file in (CHECKOUT / folder).rglob("*.py")
        for name in imports_of(file)
        if any(f"{name}.".startswith(f"{module}.") for module in modules)
    }


def manual(page):
    return (CHECKOUT / "docs/manual" / page).read_text("utf-8")


def test_the_engine_imports_no_build_tool():
    assert importers("rules_py", "yaml", "markdown", "pydantic") == set()


def test_mkdocs_stays_at_the_edge():
    found = (
        importers(folder, "mkdocs", "material") for folder in ("rules_py", "macros", "site_build")
    )
    assert set().union(*found) == {
        "site_build/plugin.py",
        "site_build/mkdocs_pages.py",
        "site_build/cli/mkdocs_runner.py",
    }


def test_the_markdown_reader_could_run_in_the_browser():
    files = (CHECKOUT / "macros/markdown").glob("*.py")
    imported = {name for file in files for name in imports_of(file)}
    may_use = (
        r"macros\.markdown\b|rules_py\.dice|markdown_it|mdit_py_plugins"
        r"|(collections|dataclasses|functools|html|itertools|re|unicodedata|urllib\.parse|zlib)\b"
    )
    assert len(imported) > 15
    assert [name for name in imported if not re.match(may_use, name)] == []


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
    assert f"| {limits.MAX_KEPT_ROLLS}, or {limits.MAX_IMPORTED_ROLLS} " in page
    assert f"{limits.UNDO_DEPTH} moves" in manual("live.md")


def test_the_manual_states_a_live_tables_limits():
    page = manual("keeping.md") + manual("hosting.md")
    counts = (live.MAX_GUESTS, live.MAX_KNOCKING, live.MAX_WAITING)
    sizes = (f"{each // 1000} KB" for each in (live.MAX_ASK_BYTES, live.MAX_UPDATE_BYTES))
    assert [each for each in (*counts, *sizes) if f"| {each} |" not in page] == []
    assert f"{live.MAX_SECONDS_LATE} seconds" in page


@pytest.mark.parametrize(
    "page", ["playing", "live", "campaign", "keeping", "wizarding-table", "wherewithal-table"]
)
def test_each_control_that_the_manual_names_in_bold_is_on_some_screen(page):
    folders = ("rules_py", "macros", "site_build/theme", "docs/assets/scripts")
    files = (it for folder in folders for it in (CHECKOUT / folder).rglob("*"))
    source = "".join(it.read_text("utf-8") for it in files if it.suffix in (".html", ".py", ".js"))
    names = re.findall(r"\*\*(.+?)\*\*", " ".join(manual(f"{page}.md").split()))
    assert names
    assert [each for each in names if each not in source] == []


def test_lock_files_name_no_registry():
    for lock in ("package-lock.json", "site_build/npm/package-lock.json"):
        assert '"resolved"' not in (CHECKOUT / lock).read_text("utf-8")


def test_make_installs_one_exact_version_of_each_dependency():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = project["dependencies"] + project["optional-dependencies"]["dev"]
    pinned = re.findall(r"^([\w-]+)==", (CHECKOUT / "constraints.txt").read_text("utf-8"), re.M)
    assert {re.match(r"[\w-]+", each)[0] for each in wanted} - set(pinned) == set()
