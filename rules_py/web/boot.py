"""Starts the engine inside the worker."""

import gc
import json
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from os.path import exists

from rules_py.editions import Compendium
from rules_py.web.handler import answer, handle
from rules_py.web.protocol import Request
from rules_py.web.rendering import use_compiled_templates


class _ExtrasWanted(BaseException):
    """Not an ImportError, because libraries catch those."""


class _Extras:
    """Finds modules in the archive of libraries that few visits need: odds and QR codes."""

    def __init__(self, archive: str) -> None:
        self._archive = archive

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if not exists(self._archive):  # noqa: PTH110 - pathlib is slow to import
            raise _ExtrasWanted
        return PathFinder.find_spec(name, ["/".join([self._archive, *name.split(".")[:-1]])])


def warm_up(data: str, templates: str) -> None:
    """Import the games and draw their widgets once, before a snapshot is taken.

    No die is rolled from anything that a snapshot holds: each request brings its own seed.
    """
    use_compiled_templates(templates)
    compendium = Compendium(json.loads(data))
    answer(compendium, Request(widget="roll", action="roll", args={"expression": "2d6kh1"}))
    answer(compendium, Request(widget="characters"))
    for game in compendium.names:
        for widget in compendium.edition(game).game.widgets:
            if widget.page:
                answer(compendium, Request(widget=f"{game}/{widget.name}"))


def start(data: str, templates: str, extras: str) -> Callable[[str], str | None]:
    """`handle`, bound to the site's data. It gives None when the worker must fetch `extras`."""
    use_compiled_templates(templates)
    compendium = Compendium(json.loads(data))
    finder = _Extras(extras)
    gc.enable()

    def handle_here(request: str) -> str | None:
        sys.meta_path.append(finder)
        try:
            return handle(compendium, request)
        except _ExtrasWanted:
            return None
        finally:
            sys.meta_path.remove(finder)

    return handle_here
