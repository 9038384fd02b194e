"""Which files the engine loads, found by running it in real Pyodide."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from site_build.bundle.cache import Files, cached, digest, write_files, zipped
from site_build.bundle.tools import SCRIPTS, log, run_in_pyodide

OUTSIDE_IMPORT = re.compile(rb"^ *(?:from|import) (?!rules_py|macros)([\w.]+)", re.MULTILINE)


def ever_loaded(stdlib: Files, code: Files, recipe: Files) -> list[set[str]]:
    """List the sources that the engine can ever import, in three stages.

    The stages are the engine alone, then with the extra libraries, and then with the Workshop too.
    """

    def trace(folder: Path) -> None:
        log.info("Tracing the engine's imports")
        app = {f"app/{name}": source for name, source in code.items()}
        (folder / "loaded.txt").write_text(_printed("trace_engine.py", stdlib, app), "utf-8")

    # Tracing is slow, so the result is kept until the engine imports something new from outside.
    imports = {
        f"{file.startswith('macros/')} {name.decode()}": b""
        for file, source in code.items()
        for name in OUTSIDE_IMPORT.findall(source)
    }
    folder = cached("trace", digest(imports, recipe), trace)
    return [_names(stage) for stage in (folder / "loaded.txt").read_text("utf-8").split("AND THEN")]


def loaded_by_first_roll(stdlib: Files, app: Files) -> set[str]:
    """Of these compiled files, those that starting and rolling load."""

    def trace(folder: Path) -> None:
        printed = _printed("trace_first_roll.py", stdlib, {"app.zip": zipped(app)})
        (folder / "loaded.txt").write_text(printed, "utf-8")

    script = {"script": (SCRIPTS / "trace_first_roll.py").read_bytes()}
    folder = cached("first-roll", digest(stdlib, app, script), trace)
    return _names((folder / "loaded.txt").read_text("utf-8"))


def _printed(script: str, stdlib: Files, files: Files) -> str:
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        write_files(work, {**files, "stdlib.zip": zipped(stdlib)})
        return run_in_pyodide(SCRIPTS / script, work, work / "stdlib.zip")


def _names(paths: str) -> set[str]:
    return {re.split(r"\.zip/|/work/app/", path)[-1] for path in paths.splitlines()}
