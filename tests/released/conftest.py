import pytest

from tests.editing import RELEASED, House


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The released edition, as today's code reads it."""
    return House(tmp_path_factory.mktemp("released"), RELEASED).read()
