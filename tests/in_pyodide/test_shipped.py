"""The engine's tests again, in real Pyodide, on the very bytecode that the site serves."""

import gzip
import io
import json
import re
import shutil
import zipfile
from importlib.util import find_spec
from pathlib import Path

import pytest

from site_build.bundle.cache import write_files, zipped
from site_build.bundle.tools import node_modules, run_in_pyodide
from tests.hosting import CHECKOUT

PYTEST = ("pytest", "_pytest", "pluggy", "iniconfig", "packaging", "pygments")
ENGINE = ("rules_py/", "compiled_templates/", "jinja2/", "markupsafe/")
COMPILED = shutil.ignore_patterns("__pycache__")


def regrouped(folder):
    """The site's bytecode, with the engine apart from the libraries, so that the guard can tell."""
    archives = {"stdlib.zip": {}, "app.zip": {}, "extras.zip": {}}
    for pack in folder.glob("*.pack"):
        with zipfile.ZipFile(io.BytesIO(gzip.decompress(pack.read_bytes()))) as archive:
            for name in archive.namelist():
                library = "stdlib.zip" if pack.name.startswith("stdlib.") else "extras.zip"
                archives["app.zip" if name.startswith(ENGINE) else library][name] = archive.read(
                    name
                )
    data = {
        file.name.removeprefix("game-").partition(".")[0]: json.loads(file.read_bytes())
        for pattern in ("game-*.json", "workshop-*.json")
        for file in folder.glob(pattern)
    }
    zips = {name: zipped(files) for name, files in archives.items()}
    return {**zips, "data.json": json.dumps(data).encode()}


@pytest.fixture
def work(built_site, tmp_path):
    write_files(tmp_path, regrouped(built_site / "assets/fixed"))
    shutil.copy(node_modules() / "pyodide/python_stdlib.zip", tmp_path / "whole_library.zip")
    for package in PYTEST:
        folder = Path(find_spec(package).origin).parent
        shutil.copytree(folder, tmp_path / "harness" / package, ignore=COMPILED)
    shutil.copy(find_spec("py").origin, tmp_path / "harness")
    (tmp_path / "harness/tests").mkdir()
    return tmp_path


def test_the_rules_hold_in_pyodide(work):
    for name in ("rules_py", "frozen"):
        shutil.copytree(CHECKOUT / "tests" / name, work / "harness/tests" / name, ignore=COMPILED)
    for name in ("__init__.py", "support.py", "controls.py", "live.py", "pictures.py"):
        shutil.copy(CHECKOUT / "tests" / name, work / "harness/tests")
    said = run_in_pyodide(Path(__file__).with_name("inside.py"), work, work / "stdlib.zip")
    assert int(re.match(r"(\d+) passed", said.splitlines()[-1])[1]) > 400, said
