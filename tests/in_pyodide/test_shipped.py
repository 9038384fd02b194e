"""The engine's tests again, in real Pyodide, on the very archives that the site serves."""

import re
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

from rules_py.errors import Refusal
from site_build.bundle.tools import node_modules, run_in_pyodide
from tests.hosting import CHECKOUT

PYTEST = ("pytest", "_pytest", "pluggy", "iniconfig", "packaging", "pygments")
COMPILED = shutil.ignore_patterns("__pycache__")


@pytest.fixture
def work(built_site, tmp_path):
    for name in ("stdlib.zip", "app.zip", "extras.zip", "data.json"):
        shutil.copy(
            next(built_site.glob("assets/fixed/" + name.replace(".", ".*."))), tmp_path / name
        )
    shutil.copy(node_modules() / "pyodide/python_stdlib.zip", tmp_path / "whole_library.zip")
    for package in PYTEST:
        folder = Path(find_spec(package).origin).parent
        shutil.copytree(folder, tmp_path / "harness" / package, ignore=COMPILED)
    shutil.copy(find_spec("py").origin, tmp_path / "harness")
    (tmp_path / "harness/tests").mkdir()
    return tmp_path


def run_pytest(work):
    return run_in_pyodide(Path(__file__).with_name("inside.py"), work, work / "stdlib.zip")


def test_the_rules_hold_in_pyodide(work):
    for name in ("rules_py", "frozen"):
        shutil.copytree(CHECKOUT / "tests" / name, work / "harness/tests" / name, ignore=COMPILED)
    for name in ("__init__.py", "support.py"):
        shutil.copy(CHECKOUT / "tests" / name, work / "harness/tests")
    summary = run_pytest(work).splitlines()[-1]
    assert int(re.match(r"(\d+) passed", summary)[1]) > 400, summary


def test_the_guard_catches_an_import_that_is_not_shipped(work):
    (work / "harness/tests/test_stray.py").write_text(
        "from rules_py import errors\ndef test_stray(): exec('import wave', vars(errors))"
    )
    with pytest.raises(Refusal, match="imports wave, which is not shipped"):
        run_pytest(work)
