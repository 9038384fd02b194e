"""All the games that one site publishes."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from rules_py.errors import Refusal
from rules_py.shapes import decode

if TYPE_CHECKING:
    from rules_py.editions import Edition


class Compendium:
    """Editions by game id. Each is imported and decoded when first asked for."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._data = data
        self._editions: dict[str, Edition] = {}

    @property
    def names(self) -> dict[str, str]:
        return {game: data["rules"]["name"] for game, data in self._data.items()}

    def edition(self, game: str) -> "Edition":
        if game not in self._data:
            raise Refusal(f"This edition has no game called “{game[:40]}”.")
        if game not in self._editions:
            # Imported late, since a roll in the tray needs nothing of what a game is.
            from rules_py.editions import Edition, StorySection, load_game

            data = self._data[game]
            loaded = load_game(data["code"])
            rules = decode(loaded.rules, data["rules"])
            stories = {
                adventure: {id: StorySection(**each) for id, each in sections.items()}
                for adventure, sections in data["stories"].items()
            }
            links, briefs = data["links"], data["briefs"]
            self._editions[game] = Edition(game, loaded, rules, links, briefs, stories)
        return self._editions[game]
