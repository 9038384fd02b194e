"""Stands in for `pyodide._package_loader`. The engine installs no packages."""

from collections import UserString

# Held for the sake of snapshots, as in webloop.py.
from pyodide_js import loadedPackages  # type: ignore[import-not-found]  # noqa: F401

# Pyodide calls `__str__` on these, so they must reach JavaScript as objects.
SITE_PACKAGES = UserString("/lib/site-packages")
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    pass
