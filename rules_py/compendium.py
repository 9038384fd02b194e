"""All the games that one site publishes."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from rules_py.errors import Refusal
from rules_py.shapes import decode

if TYPE_CHECKING:
    from rules_py.editions import Edition


class Compendium:
    """Editions by game id. Each is imported and decoded when first asked for.

    `sources` has each game as its author wrote it, from which house rules make other editions.
    """

    def __init__(self, data: Mapping[str, Any], sources: Mapping[str, Any] | None = None) -> None:
        self._data = data
        self.sources = {} if sources is None else sources
        self._editions: dict[str, Edition] = {}
        self.house_editions: dict[tuple[str, str, str], Edition] = {}
        """A cache of the last few editions under house rules, by game, checksum and name."""

    @property
    def names(self) -> dict[str, str]:
        return {game: data["rules"]["name"] for game, data in self._data.items()}

    def edition(self, game: str) -> "Edition":
        if game not in self._data:
            raise Refusal(f"This edition has no game called “{game[:40]}”.")
        if game not in self._editions:
            self._editions[game] = read_edition(game, self._data[game])
        return self._editions[game]


def read_edition(game: str, data: Mapping[str, Any]) -> "Edition":
    # These are imported late, because a roll in the dice tray needs no game.
    from rules_py.editions import Edition, StorySection, load_game

    loaded = load_game(data["code"])
    stories = {
        adventure: {id: StorySection(**each) for id, each in sections.items()}
        for adventure, sections in data["stories"].items()
    }
    rules = decode(loaded.rules, data["rules"])
    return Edition(game, loaded, rules, data["links"], data["briefs"], stories, data["workshop"])
