"""What the worker loads: a trimmed standard library, the engine, and extras for later."""

import re
import zipfile
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from rules_py.errors import Refusal
from rules_py.web.rendering import template_folder
from site_build.bundle.bytecode import bytecode, compiler, templates_as_python
from site_build.bundle.cache import Files, cached, digest, files_in, write_files, zipped
from site_build.bundle.tools import PACKAGE, log, node_modules, run_in_pyodide

LIBRARIES = ("icepool", "jinja2", "markupsafe", "segno")
HERE = Path(__file__).parent
STAND_INS = files_in(HERE / "stand_ins", "**/*.py")
IMPORT = re.compile(r"^ *(?:from|import) (?!rules_py)([\w.]+)", re.MULTILINE)


def archives(games: Iterable[str]) -> Path:
    """The folder that holds `stdlib.zip`, `app.zip` and `extras.zip`."""
    code, templates = _engine_sources(list(games))
    recipe = files_in(HERE, "**/*.py") | files_in(PACKAGE / "npm", "package-lock.json")

    def make(folder: Path) -> None:
        stdlib = _standard_library()
        first, everything = _traced(stdlib, code, recipe)
        contents = {
            "stdlib": _only(first, stdlib),
            "app": _only(first, code) | templates_as_python(templates),
            "extras": _only(everything - first, {**stdlib, **code}),
        }
        compiled = bytecode({name: it for files in contents.values() for name, it in files.items()})
        for archive, files in contents.items():
            (folder / f"{archive}.zip").write_bytes(
                zipped({f"{it}c": compiled[it] for it in files})
            )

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
        log.info("Tracing the engine's imports")
        with TemporaryDirectory() as scratch:
            work = Path(scratch)
            write_files(work / "app", code)
            (work / "stdlib.zip").write_bytes(zipped(stdlib, zipfile.ZIP_STORED))
            run_in_pyodide(HERE / "trace.py", work, work / "stdlib.zip")
            write_files(folder, files_in(work, "*.txt"))

    imports = {name for source in code.values() for name in IMPORT.findall(source.decode())}
    folder = cached("trace", digest(dict.fromkeys([*code, *imports], b""), recipe), trace)
    listings = (
        (folder / name).read_text("utf-8").splitlines() for name in ("first.txt", "all.txt")
    )
    return [{re.split(r"\.zip/|/work/app/", row)[-1] for row in rows} for rows in listings]


def _only(names: set[str], files: Files) -> dict[str, bytes]:
    return {name: content for name, content in files.items() if name in names}
