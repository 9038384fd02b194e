import shutil
import sys

import pytest

import rules_py.games
from rules_py.web.rendering import environment
from tests.editing import RELEASED, House


@pytest.fixture
def released(tmp_path, monkeypatch):
    """The released edition's bundled games, with no extras in Wizarding, and the manual's Nerve."""
    # Python imports a game once, so no other test's Nerve may be met here, or left behind.
    monkeypatch.setattr(rules_py.games, "__path__", rules_py.games.__path__[:1])
    sys.modules.pop("rules_py.games.nerve", None)
    house = House(tmp_path / "released", RELEASED)
    house.keep_only("wizarding", "wherewithal")
    house.add_the_manuals_game()
    for extra in ("docs", "games/wizarding/adventures", "games/wizarding/pictures"):
        shutil.rmtree(house.folder / extra)
    for chapter in ("07-institute", "08-scene", "09-grounds"):
        (house.folder / f"games/wizarding/book/{chapter}.yaml").unlink()
    yield house
    sys.modules.pop("rules_py.games.nerve", None)
    environment.cache.clear()
