"""The archives that the worker loads: two for the first roll, and parts that it fetches later."""

import gzip
import json
import re
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path

from macros.game_code import bundled_ids
from macros.workshop.shipped import WorkshopSource
from rules_py.errors import Refusal
from rules_py.web.boot import SHARED, WORKSHOP
from rules_py.web.rendering import package_templates, template_folder
from site_build import macros_name
from site_build.bundle.bytecode import bytecode, compiler, templates_as_python
from site_build.bundle.cache import Files, cached, digest, files_in, write_files, zipped
from site_build.bundle.tools import PACKAGE, node_modules
from site_build.bundle.tracing import ever_loaded, loaded_by_first_roll

# Each package that is shipped, and the distribution that it comes from.
LIBRARIES = {
    **{name: name for name in ("icepool", "jinja2", "markupsafe", "segno", "mdurl", "pathspec")},
    "markdown_it": "markdown-it-py",
    "mdit_py_plugins": "mdit-py-plugins",
    "yaml": "pyyaml",
}
OWN_IMPORT = re.compile(r"^ *from (macros[\w.]*) import (.*)", re.MULTILINE)
HERE = Path(__file__).parent
STAND_INS = files_in(HERE / "stand_ins", "**/*.py")
# Code that many visits never need. Each part lists the prefixes of its files' names.
SIDE_PARTS = {
    "live.zip": (
        "rules_py/live/",
        *(
            f"rules_py/web/live/{it}"
            for it in ("host/", "guest/", "handover/", "records.", "versions.")
        ),
    ),
    "exchange.zip": ("rules_py/saves/exchange/", "rules_py/web/pages/characters/"),
}


def archives(games: Mapping[str, Sequence[str]]) -> Path:
    """The folder of gzipped archives, with `contents.json`, which says what each part holds.

    `games` gives the folders of `rules_py.games` whose code each game runs.
    """
    own = {folder: _game_sources(folder) for folders in games.values() for folder in folders}
    parts = {game: [f"game-{each}.zip" for each in folders] for game, folders in games.items()}
    core = {
        name: source
        for name, source in _package_sources("rules_py").items()
        if not name.startswith("rules_py/games/") or name.count("/") == 2
    }
    core |= files_in(Path(template_folder("")), "*.html")
    workshop = _workshop_sources()
    libraries = {name: it for each in LIBRARIES for name, it in _package_sources(each).items()}
    libraries |= _only(libraries, STAND_INS)
    recipe = files_in(HERE, "**/*.py") | files_in(PACKAGE / "npm", "package-lock.json")

    def make(folder: Path) -> None:
        made = _divided(core, own, workshop, libraries, recipe)
        # Zips are stored, and gzipped whole: that is smaller, and the browser does the unpacking.
        write_files(
            folder, {name: gzip.compress(zipped(it), 6, mtime=0) for name, it in made.items()}
        )
        del made["stdlib.zip"], made["app.zip"]
        modules = {part: sorted(map(_module_path, files)) for part, files in made.items()}
        contents = json.dumps({"games": parts, "modules": modules})
        (folder / "contents.json").write_text(contents, "utf-8")

    key = digest(core, workshop, libraries, recipe, {json.dumps(parts): b""}, *own.values())
    return cached("archives", f"{compiler()}-{key}", make)


def _divided(
    core: Files, games: dict[str, Files], workshop: Files, libraries: Files, recipe: Files
) -> dict[str, Files]:
    """Each archive's compiled files. Of the libraries, only what the engine can load is shipped."""
    stdlib = _standard_library()
    sources = {
        name: it for files in (core, workshop, *games.values()) for name, it in files.items()
    }
    code = {name: it for name, it in sources.items() if name.endswith(".py")}
    usual, with_extras, everything = ever_loaded(stdlib, {**libraries, **code}, recipe)
    measures = ("rules_py/measures.", *(f"rules_py/games/{it}/measures/" for it in bundled_ids()))
    late = {it for it in sources if it.startswith(measures) or it.endswith("/figures.html")}

    groups = {
        "stdlib": _only(usual, stdlib),
        "app": _only(usual, libraries) | _as_python(_only(core.keys() - late, core)),
        "extras.zip": _only(with_extras - usual, {**stdlib, **libraries}),
        WORKSHOP: _only(everything - with_extras, {**stdlib, **libraries})
        | _as_python(_only({*workshop, *late}, sources)),
        **{
            f"game-{game}.zip": _as_python(_only(it.keys() - late, it))
            for game, it in games.items()
        },
    }
    compiled = bytecode({name: it for files in groups.values() for name, it in files.items()})
    parts = {part: _only([f"{it}c" for it in files], compiled) for part, files in groups.items()}

    library, app = parts.pop("stdlib"), parts.pop("app")
    first = loaded_by_first_roll(library, app)
    later = _only({*library, *app} - first, compiled)
    for part, beginnings in SIDE_PARTS.items():
        if names := [name for name in later if name.startswith(beginnings)]:
            parts[part] = {name: later.pop(name) for name in names}
    return {
        "stdlib.zip": _only(first, library),
        "app.zip": _only(first, app),
        SHARED: later,
        **parts,
    }


def _package_sources(name: str) -> dict[str, bytes]:
    spec = find_spec(name)
    if spec is None or not spec.submodule_search_locations:
        raise Refusal(f"The Python package {name} is missing. Install Rollbook again.")
    folder = Path(spec.submodule_search_locations[0])
    return files_in(folder, "**/*.py", name.replace(".", "/") + "/")


def _game_sources(game: str) -> Files:
    templates = files_in(Path(template_folder(game)), "*.html", f"{game}/")
    return _package_sources(f"rules_py.games.{game}") | templates


def _workshop_sources() -> Files:
    """The Workshop, and all of the build's code that it imports."""
    everything, found = files_in(macros_name.FOLDER, "**/*.py", "macros/"), dict[str, bytes]()
    waiting = [WorkshopSource.workshop_code]
    while waiting:
        path = (module := waiting.pop()).replace(".", "/")
        for name in ({f"{path}.py", f"{path}/__init__.py"} & everything.keys()) - found.keys():
            found[name] = everything[name]
            waiting.append(module.rpartition(".")[0])
            for source, names in OWN_IMPORT.findall(found[name].decode()):
                waiting += [source, *(f"{source}.{each}" for each in names.split(", "))]
    for package in ("macros", "macros.workshop"):
        found |= files_in(Path(package_templates(package)), "*.html", f"{package}:")
    return found


def _standard_library() -> Files:
    with zipfile.ZipFile(node_modules() / "pyodide" / "python_stdlib.zip") as stock:
        names = (name for name in stock.namelist() if not name.startswith("asyncio/"))
        files = {name: stock.read(name) for name in names}
    return files | {
        name: it for name, it in STAND_INS.items() if not name.startswith(tuple(LIBRARIES))
    }


def _as_python(sources: Files) -> dict[str, bytes]:
    templates = {name: it for name, it in sources.items() if name.endswith(".html")}
    return _only(sources.keys() - templates.keys(), sources) | templates_as_python(templates)


def _only(names: Iterable[str], files: Files) -> dict[str, bytes]:
    return {name: files[name] for name in names if name in files}


def _module_path(file: str) -> str:
    return file.removesuffix(".pyc").removesuffix("/__init__")
