import sys

import pytest

import rules_py.games
from rules_py.web.rendering import environment
from tests.editing import RELEASED, House


@pytest.fixture
def released(tmp_path, monkeypatch):
    """What the first release's `rollbook init` wrote, with the game of its manual, Nerve."""
    # Python imports a game once, so no other test's Nerve may be met here, or left behind.
    monkeypatch.setattr(rules_py.games, "__path__", rules_py.games.__path__[:1])
    sys.modules.pop("rules_py.games.nerve", None)
    yield House(tmp_path / "released", RELEASED)
    sys.modules.pop("rules_py.games.nerve", None)
    environment.cache.clear()
