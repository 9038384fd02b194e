"""Keeps Rollbook's package `macros` and an author's own `macros.py` out of each other's way.

Authors often give that name to a hook's helper, or to the module of the mkdocs-macros plugin. So
Rollbook imports its own package by its folder, and gives the name back before any of the author's
code runs. From then on `from macros.site import Site` still works, but `import macros` does not
give Rollbook's package.
"""

import sys
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType

NAME = "macros"
FOLDER = Path(__file__).parents[1] / NAME

# The author's modules, if another plugin had already imported them.
_displaced: dict[str, ModuleType] = {}


def borrow() -> None:
    """Make `macros` mean Rollbook's package, whatever comes first on Python's path."""
    if _is_ours():
        return
    for name in [each for each in sys.modules if each.partition(".")[0] == NAME]:
        _displaced[name] = sys.modules.pop(name)
    spec = spec_from_loader(NAME, SourceFileLoader(NAME, str(FOLDER / "__init__.py")))
    assert spec
    sys.modules[NAME] = module_from_spec(spec)


def give_back() -> None:
    """Free the name. Each module of the package is imported first, while it can still be found."""
    if _is_ours():
        for module in sorted(_modules_in(FOLDER)):
            import_module(f"{NAME}.{module}")
        del sys.modules[NAME]
        sys.modules.update({**_displaced, **sys.modules})


def namesakes_in(project: Path) -> list[str]:
    """The author's modules that cannot be imported, since Python has one `macros.pages` at most."""
    theirs = project / NAME
    shared = _modules_in(theirs) & _modules_in(FOLDER)
    return [] if theirs.resolve() == FOLDER.resolve() else [f"{NAME}.{it}" for it in sorted(shared)]


def _modules_in(folder: Path) -> set[str]:
    return {module.name for module in iter_modules([str(folder)])}


def _is_ours() -> bool:
    return str(FOLDER) in getattr(sys.modules.get(NAME), "__path__", ())
