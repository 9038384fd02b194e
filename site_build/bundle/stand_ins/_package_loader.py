"""Stands in for `pyodide._package_loader`. The engine installs no packages."""

from collections import UserString

# Pyodide calls `__str__` on these, so they must reach JavaScript as objects.
SITE_PACKAGES = UserString("/lib/site-packages")
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    pass
