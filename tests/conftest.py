import fcntl
import gc
import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import rules_py.games
from rules_py.web.rendering import environment
from site_build.bundle.bytecode import keep_compiled_templates
from tests.editing import House
from tests.hosting import CHECKOUT, build
from tests.properties.depth import DEPTH
from tests.released.frozen import build_edition

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60 * DEPTH,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# Collect garbage less often than Python 3.11 does, but while it is still in the processor's cache.
gc.set_threshold(3000, 10, 100)
keep_compiled_templates()
environment.auto_reload = False  # as in the browser, or each `include` would look at its file


# The slowest go first, so that no worker is left alone with one of them at the end. The very
# first needs no site, and so does not wait for its build.
SLOWEST_FIRST = (
    "properties/test_live",
    "in_pyodide",
    "test_guarantees",
    "test_offline",
    "browser",
    "site_build",
    "properties",
    "released",
    "macros",
)


def pytest_collection_modifyitems(items):
    def rank(item):
        return next(at for at, part in enumerate((*SLOWEST_FIRST, "")) if part in item.nodeid)

    items.sort(key=rank)
    gc.freeze()  # what has been imported stays to the end


def authors_games():
    """Those that have been imported from outside the checkout."""
    imported = (each for each in vars(rules_py.games).values() if hasattr(each, "__path__"))
    folders = (Path(each.__path__[0]) for each in imported)
    return {each.name for each in folders if not each.is_relative_to(CHECKOUT)}


def forget_authors_games():
    """Python imports a game once, so one test's folder must not stand in for another's."""
    folders, earlier = list(rules_py.games.__path__), authors_games()
    yield
    for game in authors_games() - earlier:
        for name in [it for it in sys.modules if f"{it}.".startswith(f"rules_py.games.{game}.")]:
            del sys.modules[name]
        delattr(rules_py.games, game)
        for key in [it for it in environment.cache if it[1].startswith(f"{game}/")]:
            del environment.cache[key]
    rules_py.games.__path__[:] = folders


after_each_test = pytest.fixture(autouse=True)(forget_authors_games)
after_each_module = pytest.fixture(autouse=True, scope="module")(forget_authors_games)


@pytest.fixture(scope="session")
def made_once(tmp_path_factory, worker_id):
    """`made_once(name, make)` is a folder that `make` has filled, once for all workers."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent

    def folder_of(name, make):
        folder, done = shared / name, shared / f"{name}.done"
        with (shared / f"{name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not done.exists():
                make(folder)
                done.touch()
        return folder

    return folder_of


@pytest.fixture(scope="session")
def built_site(made_once):
    """The bundled compendium, built for a sub-path. $ROLLBOOK_SITE names one already built."""
    given = os.environ.get("ROLLBOOK_SITE")
    return Path(given) if given else made_once("site", build)


@pytest.fixture(scope="session")
def released_site(made_once):
    """The house edition that the last release made, built with today's code."""
    return made_once("released", build_edition)


@pytest.fixture
def house(tmp_path):
    return House(tmp_path / "house")
