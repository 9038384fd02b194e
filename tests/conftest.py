import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.editing import House
from tests.hosting import build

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
def built_site(tmp_path_factory):
    """The bundled compendium, built for a sub-path. $ROLLBOOK_SITE names one already built."""
    given = os.environ.get("ROLLBOOK_SITE")
    return Path(given) if given else build(tmp_path_factory.mktemp("site"))


@pytest.fixture
def house(tmp_path):
    return House(tmp_path / "house")
