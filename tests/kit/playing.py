"""Games in YAML alone, for tests."""

import shutil
from copy import deepcopy

from rules_py.compendium import Compendium
from tests.support import YAML_GAMES, Page, game_data


def sample_table(game, games=None):
    """A table's page, and the ids of its party."""
    page = Page(f"{game}/table", games=games).do("start", sample=True)
    return page, page.records[f"table/{page.route}"]["party"]


def edited(game, edit):
    """A site on which `edit` has changed the game's rules."""
    data = deepcopy(game_data(game))
    edit(data["rules"])
    return Compendium({game: data})


def add_games(house, *games):
    for game in games:
        shutil.copytree(YAML_GAMES[game], house.folder / "games" / game)


def fill_the_catalogue(house):
    """Barrow's gear comes to 500 items."""
    wares = (f"    ware_{n}: {{name: Ware {n}, about: Lot {n % 9}.}}\n" for n in range(497))
    house.edit("barrow/rules.yaml", "    torch:", "".join(wares) + "    torch:")
