"""Starts the engine inside the worker, with only what the first roll needs.

The rest of the code, and each game's data, are parts that the worker puts in `PARTS` when asked.
"""

import gc
import json
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder
from os.path import exists
from typing import Any

from rules_py.compendium import Compendium
from rules_py.web.handler import answer, handle
from rules_py.web.protocol import Request
from rules_py.web.rendering import use_compiled_templates

PARTS = "/parts"
TEMPLATES = "compiled_templates"
# Any request that needs a part needs this one too, so the two are fetched together.
SHARED = "shared.zip"
WORKSHOP = "workshop.zip"


class _Wanted(BaseException):
    """Raised with the names of parts to fetch.

    It is no ImportError, because libraries catch those.
    """


def _paths(*parts: str) -> list[str]:
    paths = [f"{PARTS}/{part}" for part in parts]
    if not all(map(exists, paths)):
        raise _Wanted(*parts, SHARED)
    return paths


class _GameData(Mapping[str, Any]):
    """Each game's data, from a JSON file. `games` lists the parts that hold each game's code."""

    def __init__(self, prefix: str, games: Mapping[str, list[str]]) -> None:
        self._prefix = prefix
        self._games = games
        self._read: dict[str, Any] = {}

    def __getitem__(self, game: str) -> Any:
        if game not in self._read and game in self._games:
            data, *_code = _paths(f"{self._prefix}-{game}.json", *self._games[game])
            with open(data, "rb") as file:  # noqa: PTH123 - pathlib is slow to import
                self._read[game] = json.load(file)
        return self._read[game]

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)


class _Finder:
    """Finds a module in whichever part holds it, since one package may be spread over several."""

    def __init__(self, modules: Mapping[str, list[str]], on_import: Callable[[], object]) -> None:
        self._parts = {module: part for part, held in modules.items() for module in held}
        self._on_import = on_import

    def find_spec(self, name: str, path: Any, target: object = None) -> ModuleSpec | None:
        self._on_import()
        # Look the module up by its parent's folder, because Jinja makes up the parent's name for a
        # template.
        folder = next(iter(path or ()), "").partition(".zip/")[2]
        part = self._parts.get(f"{folder}/{name.rpartition('.')[2]}".lstrip("/"))
        return PathFinder.find_spec(name, [f"{_paths(part)[0]}/{folder}"]) if part else None


@contextmanager
def _finding(finder: _Finder) -> Iterator[None]:
    """Install the finder for one block only, so that a snapshot holds nothing of this worker."""
    sys.meta_path.insert(0, finder)
    try:
        yield
    finally:
        sys.meta_path.remove(finder)


def _opened(contents: str, on_import: Callable[[], object]) -> tuple[Compendium, _Finder]:
    use_compiled_templates(f"{__file__.partition('/rules_py/')[0]}/{TEMPLATES}")
    listed = json.loads(contents)
    games = _GameData("game", listed["games"])
    sources = _GameData("workshop", {game: [WORKSHOP] for game in games})
    return Compendium(games, sources), _Finder(listed["modules"], on_import)


def warm_up(contents: str) -> None:
    """Import the games and draw their widgets once, before a snapshot is taken.

    No die is rolled from anything that a snapshot holds: each request brings its own seed.
    """
    compendium, finder = _opened(contents, lambda: None)
    with _finding(finder):
        answer(compendium, Request(widget="roll", action="roll", args={"expression": "2d6kh1"}))
        answer(compendium, Request(widget="characters"))
        for game in compendium.names:
            for widget in compendium.edition(game).game.widgets:
                if widget.page:
                    answer(compendium, Request(widget=f"{game}/{widget.name}"))


def start(contents: str, on_import: Callable[[], object]) -> Callable[[str], bytes]:
    """Return `handle`, bound to this site.

    Its reply may be `{"wanted": [...]}`, and the worker must then fetch those parts and ask again.
    `contents` lists each game's parts, and each part's modules. `on_import` tells the page that a
    long run of imports is not a hang.
    """
    compendium, finder = _opened(contents, on_import)
    gc.freeze()  # the first collection would walk all that starting made, and free nothing
    gc.set_threshold(50_000)  # the worker collects between taps, so only long work reaches this
    gc.enable()

    def handle_here(request: str) -> bytes:
        with _finding(finder):
            try:
                reply = handle(compendium, request)
            except _Wanted as wanted:
                reply = json.dumps({"wanted": wanted.args})
        return reply.encode()  # Pyodide would copy a text to JavaScript one character at a time

    return handle_here
