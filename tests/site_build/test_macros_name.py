"""An author's own `macros.py`, beside Rollbook's package of the same name."""

import re
import subprocess
import sys

import pytest

from site_build.cli.new_game import start_game
from tests.hosting import CHECKOUT
from tests.markdown_sites import start_site, write

HOOK = """\
import macros

def on_page_markdown(markdown, **_):
    return markdown.replace("WEATHER", macros.WEATHER)
"""


def python(*arguments, cwd):
    """Python puts `cwd` first on its path, so the author's module is found before Rollbook's."""
    command = sys.executable, *arguments
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_hook_gets_the_authors_module_and_the_build_gets_rollbooks(tmp_path):
    start_site(tmp_path, {"index.md": "It is WEATHER."}, "relays: []")
    start_game(tmp_path, "mine")
    write(tmp_path, {"hook.py": HOOK, "macros.py": "WEATHER = 'raining frogs'"})
    with (tmp_path / "mkdocs.yml").open("a", encoding="utf-8") as config:
        config.write("hooks: [hook.py]\n")
    python("-m", "mkdocs", "build", cwd=tmp_path)
    assert "It is raining frogs." in (tmp_path / "site/index.html").read_text("utf-8")
    (styles,) = tmp_path.glob("site/assets/fixed/book.*.css")
    assert "tabbed-labels" in styles.read_text("utf-8"), "a hook may draw any of Material's parts"
    assert "<input" in (tmp_path / "site/mine/workshop/index.html").read_text("utf-8")


@pytest.mark.parametrize("first", ["", "import macros; ", "import macros.weather; "])
def test_an_authors_package_can_be_imported_before_the_plugin_or_after_it(tmp_path, first):
    """The mkdocs-macros plugin imports its `module_name` in this way."""
    write(tmp_path, {"macros/__init__.py": "", "macros/weather.py": "TODAY = 'fog'"})
    plugin = "from site_build.plugin import RollbookPlugin; RollbookPlugin(); "
    last = "import macros.weather; print(macros.weather.TODAY)"
    assert python("-c", first + plugin + last, cwd=tmp_path) == "fog\n"


@pytest.mark.parametrize("first", ["", "import macros.pages; "])
def test_an_authors_module_that_has_the_name_of_one_of_rollbooks_stops_the_build(tmp_path, first):
    start_site(tmp_path, {"index.md": "It is WEATHER."}, "relays: []")
    write(tmp_path, {"macros/__init__.py": "", "macros/pages.py": "", "macros/weather.py": ""})
    with pytest.raises(AssertionError, match=r"called macros\.pages too") as stopped:
        python("-c", f"{first}from mkdocs.__main__ import cli; cli(['build'])", cwd=tmp_path)
    assert "weather" not in str(stopped.value)


def test_no_source_imports_the_package_by_its_bare_name():
    bare = re.compile(r"^ *(import macros\b|from macros import)", re.M)
    files = [it for folder in ("macros", "site_build") for it in (CHECKOUT / folder).rglob("*.py")]
    assert len(files) > 50
    assert [file for file in files if bare.search(file.read_text("utf-8"))] == []
