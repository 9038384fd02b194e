import fcntl
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.editing import House
from tests.hosting import build
from tests.released.frozen import build_edition

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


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
