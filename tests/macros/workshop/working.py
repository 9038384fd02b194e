"""A GM in the Workshop, without a browser."""

import io
import re
import zipfile
from base64 import b64decode
from functools import reduce
from html import unescape
from random import Random

from macros.workshop.game_copy import copy_of
from rules_py.house_rules import HouseRules
from rules_py.saves.documents import Document
from rules_py.saves.exchange.links import house_rules_code
from tests.support import Page, edition


class Workshop(Page):
    def __init__(self, game, route="", records=None, games=None):
        super().__init__(f"{game}/rules-workshop", route, records, games)
        self.game = copy_of(self.compendium, game)

    def change(self, changes):
        """Type each value into its box, which the page sends as mappings inside each other."""
        for path, value in changes.items():
            is_step = path not in self.game.values
            owner, _, step = path.rpartition(".")
            named = reduce(lambda inner, key: {key: inner}, path.split(".")[::-1], str(value))
            args = {"path": owner, "step": step} if is_step else {"path": path}
            self.send(action="change", args=args | named, typed_in=path)
            assert self.refusal is None, self.announcement
        return self

    def rule(self, title, text, beside=""):
        self.do("add_ruling", beside=beside)
        key = list(self.stored["rulings"])[-1]
        self.type("write_ruling", key=key, field="title", value=title)
        return self.type("write_ruling", key=key, field="text", value=text)

    @property
    def stored(self):
        return self.records[f"ruleset/{self.route}"]

    def value_of(self, name):
        (box,) = re.findall(rf'<input [^>]*name="{re.escape(name)}"[^>]*>', self.html)
        return unescape(re.search('value="([^"]*)"', box)[1])

    def code(self):
        """The fragment of the set's link."""
        return self.do("share").value_of("link").partition("#")[2]

    def figure(self, id):
        """The sentence of one measure."""
        self.do("set", figure=id).settle()
        shown = self.html.partition("rb-figures")[2]
        return unescape(re.search("rb-comparison__sentence[^>]*>([^<]*)", shown)[1])

    def download(self):
        packed = b64decode(self.do("download").reply["download"]["text"])
        return zipfile.ZipFile(io.BytesIO(packed))

    def book(self):
        """Use the set, and give each record of the book that is then stored, by its name."""
        self.do("use").open(self.widget.replace("workshop", "book-writer")).settle()
        folder = list(self.records["setting/drawn-books"])[-1]
        return {key.removeprefix(folder): it for key, it in self.records.items() if folder in key}


def random_changes(values, seed, count=8):
    """As a GM might make them. Some may clash, and are then left out."""
    chance = Random(seed)

    def another(value):
        if value.choices:
            return chance.choice([each for each in value.choices if each != value.written])
        if value.kind == "name":
            return chance.choice(["Grit & Gall", "Élan", "No", "D’Arcy (old): 2", "勇気", "12"])
        written = value.written.partition(",")[0] if value.kind == "ladder" else value.written
        return re.sub("[0-9]+", lambda it: str(int(it[0]) + chance.randint(1, 2)), written)

    by_kind = {}
    for value in values:
        by_kind.setdefault(value.kind, []).append(value)
    picked = [chance.choice(each) for each in by_kind.values()] + chance.sample(list(values), count)
    return {each.path + ".0" * (each.kind == "ladder"): another(each) for each in picked}


def opening(game, **fields):
    """The Workshop, opened by the link to a set of house rules that has these fields."""
    code = house_rules_code(Document("ruleset", edition(game), HouseRules(id="theirs", **fields)))
    return Workshop(game, code)
