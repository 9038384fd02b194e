"""A house edition to edit, for the tests that change the YAML."""

import re

from macros.site import Site
from site_build.house import start_edition
from tests.hosting import CHECKOUT

SOURCE = "git+https://example.test/rollbook@0123abc"


class House:
    def __init__(self, folder):
        self.folder = folder
        start_edition(folder, SOURCE)

    def edit(self, name, old, new):
        """Change a file under games/, and give the number of the line that changed."""
        file = self.folder / "games" / name
        text = file.read_text("utf-8")
        assert old in text, (name, old)
        file.write_text(text.replace(old, new, 1), "utf-8")
        return text.count("\n", 0, text.index(old)) + 1

    def add_the_manuals_game(self):
        page = (CHECKOUT / "docs/manual/new-game.md").read_text("utf-8")
        for name, text in re.findall(r"^`(games/\S+)`\n\n```\w+\n(.*?)^```", page, re.M | re.S):
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text, "utf-8")

    def read(self):
        return Site(self.folder / "games")

    def findings(self):
        prefix = f"{self.folder / 'games'}/"
        return [str(each).removeprefix(prefix) for each in sorted(self.read().report.findings)]
