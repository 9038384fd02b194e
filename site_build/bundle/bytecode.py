"""Python and templates, compiled for the browser. Only a file that changed is compiled again."""

import sys
import zipfile
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import jinja2

from rules_py.web import rendering
from rules_py.web.boot import TEMPLATES
from site_build.bundle.cache import Files, cached_each, digest, zipped
from site_build.bundle.tools import SCRIPTS, log, pyodide_info, run, run_in_pyodide

COMPILE = SCRIPTS / "compile.py"
# No docstrings, and no columns in tracebacks: together they are a large part of the download.
SETTINGS = {"PYTHONOPTIMIZE": "2", "PYTHONNODEBUGRANGES": "1", "PYTHONHASHSEED": "0"}


def compiler() -> str:
    """Choose the compiler.

    Bytecode must come from the minor version of Python that Pyodide runs.
    """
    same_python = pyodide_info()["python"].startswith("{}.{}.".format(*sys.version_info))
    return "pyodide-build" if same_python and find_spec("pyodide_build") else "pyodide"


def bytecode(sources: Files) -> dict[str, bytes]:
    """Each source's bytecode, under a name that ends in `.pyc`."""
    recipe = digest({f"{pyodide_info()} {SETTINGS}": COMPILE.read_bytes()})
    compiled = cached_each(f"bytecode-{compiler()}-{recipe}", sources, _compiled)
    return {f"{name}c": pyc for name, pyc in compiled.items()}


def _compiled(sources: Files) -> Files:
    log.info("Compiling %d of the engine's files with %s", len(sources), compiler())
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "code.zip").write_bytes(zipped(sources))
        if compiler() == "pyodide-build":
            command = sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", folder
            run(*command, cwd=folder, env=SETTINGS)
        else:
            run_in_pyodide(COMPILE, folder, env=SETTINGS)
        with zipfile.ZipFile(folder / "code.zip") as archive:
            compiled = {name: archive.read(f"{name}c") for name in sources}
    # The header holds a time, which would give every build a new name.
    return {name: pyc[:4] + bytes(12) + pyc[16:] for name, pyc in compiled.items()}


def templates_as_python(templates: Files) -> dict[str, bytes]:
    """The modules that Jinja's `ModuleLoader` looks for in place of `templates`."""

    def translate(sources: Files) -> Files:
        return {
            name: rendering.environment.compile(
                source.decode(), name, name, raw=True, defer_init=True
            ).encode()
            for name, source in sources.items()
        }

    modules = cached_each(f"templates-{_template_recipe()}", templates, translate)
    return {
        f"{TEMPLATES}/{jinja2.ModuleLoader.get_module_filename(name)}": module
        for name, module in modules.items()
    }


def keep_compiled_templates() -> None:
    """Spare each later command from compiling the templates with which it draws the pages."""
    names = f"rollbook-{_template_recipe()}-%s"
    rendering.environment.bytecode_cache = jinja2.FileSystemBytecodeCache(pattern=names)


def _template_recipe() -> str:
    return digest({jinja2.__version__: Path(rendering.__file__).read_bytes()})
