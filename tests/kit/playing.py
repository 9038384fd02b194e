"""Games in YAML alone, for tests."""

import re
import shutil
from copy import deepcopy
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from macros.site import Site
from rules_py.compendium import Compendium
from tests.editing import pages_of, text_of
from tests.hosting import CHECKOUT
from tests.support import YAML_GAMES, Page, game_data

COVER = 'name: Mine\ntagline: A test.\naccent: {light: "#25652f", dark: "#8fd196"}\n'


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
    """The dungeon game's gear comes to over 500 items."""
    wares = (f"    ware_{n}: {{name: Ware {n}, about: Lot {n % 9}.}}\n" for n in range(497))
    house.edit("dungeon/rules.yaml", "    rope:", "".join(wares) + "    rope:")


class Written:
    """The game `mine`, read as `rollbook check` reads it. `rules` has no cover."""

    def __init__(self, rules, **files):
        with TemporaryDirectory() as games:
            for name, text in {"rules.yaml": COVER + rules, **files}.items():
                file = Path(games, "mine", name if "." in name else f"{name}.yaml")
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(text, "utf-8")
            self.site = Site(Path(games))
        self.findings = [str(each).partition(": ")[2] for each in sorted(self.site.report.findings)]

    @property
    def edition(self):
        assert not self.site.report.errors, self.findings
        return self.site.compendium.edition("mine")

    def page(self, address):
        return text_of(self.html(address))

    def html(self, address):
        assert self.edition
        return pages_of(self.site, "mine")[address]

    def table(self, **party):
        """A table of characters with these names and stored fields. Their ids are their names."""
        assert self.edition
        gm = Table("mine/table", games=self.site.compendium).do("start")
        for name, fields in (party or {"ada": {}}).items():
            stamp = {"format": 3, "game": "mine", "game_version": 2}
            gm.records[f"character/{name}"] = {**stamp, "id": name, "name": name.title(), **fields}
            gm.do("seat", who=name)
        return gm.do("set", panel="play")


class Table(Page):
    def roll(self, roll, faces="", who="ada", **more):
        """What is said of one tap, which is one undo step."""
        steps = self._steps()
        self.do("make_roll", who=who, roll=roll, faces=faces, **more)
        assert self._steps() == steps + 1
        return self.announcement

    def said(self, action, /, who="ada", **args):
        return self.do(action, who=who, **args).announcement

    def write(self, of, name, who="ada", **values):
        """The key of the new entry."""
        self.do("write_entry", who=who, of=of, values={"name": name, **values})
        entries = self.records[f"character/{who}"]["entries"]
        return next(key for key, each in entries.items() if each["name"] == name)

    def bring_in(self, npc, **more):
        """Its key in the cast."""
        self.do("take_npc", ready=npc, **{"shown": True, **more})
        return list(self.records[f"table/{self.route}"]["tabletop"]["cast"])[-1]

    def _steps(self):
        return self.records[f"ledger/{self.route}"]["done"]


@cache
def recipe(heading):
    """The game under a heading of the manual's recipes, which has no error and no warning."""
    page = (CHECKOUT / "docs/manual/yaml-recipes.md").read_text("utf-8")
    section = page.partition(f"\n## {heading}")[2].partition("\n## ")[0]
    files = dict(re.findall(r"(?:^`(\S+)`\n\n)?^```yaml\n(.*?)^```", section, re.M | re.S))
    game = Written(files.pop(""), **files)
    assert game.findings == []
    return game
