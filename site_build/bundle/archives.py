"""What the worker loads: a trimmed standard library, the engine, and extras for later."""

import json
import re
import sys
import zipfile
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import ModuleLoader

from rules_py.errors import Refusal
from rules_py.web.rendering import environment, template_folder
from site_build.bundle.cache import Files, cached, digest, files_in, write_files
from site_build.bundle.tools import PACKAGE, log, node_modules, run, run_in_pyodide

LIBRARIES = ("icepool", "jinja2", "markupsafe", "segno")
HERE = Path(__file__).parent
STAND_INS = files_in(HERE / "stand_ins", "**/*.py")
# Where the worker looks for compiled templates inside app.zip.
TEMPLATES = "compiled_templates"


def pyodide_info() -> dict[str, str]:
    lock = json.loads((node_modules() / "pyodide" / "pyodide-lock.json").read_text("utf-8"))
    info: dict[str, str] = lock["info"]
    return info


def compiler() -> str:
    """What makes the bytecode. It must be the minor version of Python that Pyodide runs."""
    same_python = pyodide_info()["python"].startswith("{}.{}.".format(*sys.version_info))
    return "pyodide-build" if same_python and find_spec("pyodide_build") else "pyodide"


def archives(games: Iterable[str]) -> Path:
    """The folder that holds `stdlib.zip`, `app.zip` and `extras.zip`."""
    code, templates = _engine_sources(list(games))
    recipe = files_in(HERE, "**/*.py") | files_in(PACKAGE / "npm", "package-lock.json")

    def make(folder: Path) -> None:
        log.info("Tracing the engine's imports, and compiling it with %s", compiler())
        stdlib = _standard_library()
        first, everything = _traced(stdlib, code, recipe)
        _write_zip(folder / "stdlib.zip", _only(first, stdlib))
        _write_zip(folder / "app.zip", _only(first, code) | _compiled_templates(templates))
        _write_zip(folder / "extras.zip", _only(everything - first, {**stdlib, **code}))
        _compile(folder)

    return cached("archives", f"{compiler()}-{digest(code, templates, recipe)}", make)


def _package_folder(name: str) -> Path:
    spec = find_spec(name)
    if spec is None or not spec.submodule_search_locations:
        raise Refusal(f"The Python package {name} is missing. Install Rollbook again.")
    return Path(spec.submodule_search_locations[0])


def _engine_sources(games: list[str]) -> tuple[Files, Files]:
    """The Python files and the widget templates that the browser needs."""
    core = files_in(_package_folder("rules_py"), "**/*.py", "rules_py/")
    code = {
        name: source
        for name, source in core.items()
        if not name.startswith("rules_py/games/") or name.count("/") == 2
    }
    for package in (*LIBRARIES, *(f"rules_py.games.{game}" for game in games)):
        code |= files_in(_package_folder(package), "**/*.py", package.replace(".", "/") + "/")
    code |= _only(set(code), STAND_INS)
    templates = files_in(Path(template_folder("")), "*.html")
    for game in games:
        templates |= files_in(Path(template_folder(game)), "*.html", f"{game}/")
        templates.pop(f"{game}/figures.html", None)  # drawn during the build alone
    return code, templates


def _standard_library() -> Files:
    with zipfile.ZipFile(node_modules() / "pyodide" / "python_stdlib.zip") as stock:
        names = (name for name in stock.namelist() if not name.startswith("asyncio/"))
        files = {name: stock.read(name) for name in names}
    return files | {name: it for name, it in STAND_INS.items() if not name.startswith(LIBRARIES)}


def _traced(stdlib: Files, code: Files, recipe: Files) -> list[set[str]]:
    """The files that the engine can come to import: without the extra libraries, and with."""

    def trace(folder: Path) -> None:
        with TemporaryDirectory() as scratch:
            work = Path(scratch)
            write_files(work / "app", code)
            _write_zip(work / "stdlib.zip", stdlib, zipfile.ZIP_STORED)
            run_in_pyodide(HERE / "trace.py", work, work / "stdlib.zip")
            write_files(folder, files_in(work, "*.txt"))

    folder = cached("trace", digest(code, recipe), trace)
    listings = (
        (folder / name).read_text("utf-8").splitlines() for name in ("first.txt", "all.txt")
    )
    return [{re.split(r"\.zip/|/work/app/", row)[-1] for row in rows} for rows in listings]


def _only(names: set[str], files: Files) -> dict[str, bytes]:
    return {name: content for name, content in files.items() if name in names}


def _compiled_templates(templates: Files) -> dict[str, bytes]:
    return {
        f"{TEMPLATES}/{ModuleLoader.get_module_filename(name)}": environment.compile(
            source.decode(), name, name, raw=True, defer_init=True
        ).encode()
        for name, source in templates.items()
    }


def _compile(folder: Path) -> None:
    """Turn each archive in `folder` into bytecode, without docstrings."""
    if compiler() == "pyodide-build":
        command = sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", folder
        run(*command, cwd=folder, env={"PYTHONOPTIMIZE": "2", "PYTHONHASHSEED": "0"})
    else:
        run_in_pyodide(HERE / "compile.py", folder)
    for archive in folder.glob("*.zip"):
        with zipfile.ZipFile(archive) as compiled:
            files = {name: compiled.read(name) for name in compiled.namelist()}
        # The header holds a time, which would give every build a new name.
        _write_zip(archive, {name: pyc[:4] + bytes(12) + pyc[16:] for name, pyc in files.items()})


def _write_zip(path: Path, files: Files, method: int = zipfile.ZIP_DEFLATED) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], method, 9)
