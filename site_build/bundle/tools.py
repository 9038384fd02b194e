"""Node, npm, and the packages that come from them."""

import json
import logging
import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from rules_py.errors import Refusal
from site_build.bundle.cache import cached, digest, files_in, write_files

PACKAGE = Path(__file__).parents[1]
SCRIPTS = PACKAGE / "bundle" / "in_pyodide"
OLDEST_NODE = 20

log = logging.getLogger("mkdocs.plugins.rollbook")


def run(*command: str | Path, cwd: Path, env: Mapping[str, str] | None = None) -> str:
    done = subprocess.run(
        command, cwd=cwd, env={**os.environ, **(env or {})}, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        said = "\n".join((done.stdout + done.stderr).splitlines()[-30:])
        raise Refusal(f"{' '.join(Path(part).name for part in command[:2])} failed:\n{said}")
    return done.stdout


def program(name: str) -> str:
    found = shutil.which(name)
    if found is None:
        raise Refusal(f"{name} was not found. Install Node.js {OLDEST_NODE} or later, with npm.")
    return found


def node_modules() -> Path:
    """The packages of the lock file, installed once."""
    manifest = files_in(PACKAGE / "npm", "package*.json")

    def install(folder: Path) -> None:
        version = run(program("node"), "--version", cwd=folder).strip()
        if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
            raise Refusal(f"Node.js {OLDEST_NODE} or later is needed, and this is {version}.")
        log.info("Installing Pyodide, fonts and scripts from npm")
        write_files(folder, manifest)
        run(program("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)

    return cached("npm", digest(manifest), install) / "node_modules"


def pyodide_info() -> dict[str, str]:
    lock = json.loads((node_modules() / "pyodide" / "pyodide-lock.json").read_text("utf-8"))
    info: dict[str, str] = lock["info"]
    return info


def run_in_pyodide(
    script: Path, folder: Path, *stdlib: Path, env: Mapping[str, str] | None = None
) -> str:
    """Run a Python script inside Pyodide, with `folder` as its working directory."""
    runner = PACKAGE / "node" / "pyodide.mjs"
    settings = json.dumps({"PYTHONHASHSEED": "0", **(env or {})})
    runtime = node_modules() / "pyodide"
    return run(program("node"), runner, runtime, script, settings, *stdlib, cwd=folder)
