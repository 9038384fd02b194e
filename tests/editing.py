"""A house edition to edit, for the tests that change the YAML."""

import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from html import unescape
from textwrap import indent
from urllib.request import urlopen

from macros.markdown_pages.settings import Settings
from macros.site import Site
from site_build.cli.house import start_edition
from site_build.project import BUNDLED_DOCS
from tests.hosting import CHECKOUT, ROLLBOOK

SOURCE = "git+https://example.test/rollbook@0123abc"
RELEASED = CHECKOUT / "tests/frozen/release-2/house.zip"


def pages_of(site, game):
    """Each page's HTML, widgets and figures included, by its address under the game."""

    def whole(page):
        return re.sub(r"<!--insert \d+-->", lambda mark: page.inserts[mark[0]], str(page.html))

    return {page.address.removeprefix(f"{game}/"): whole(page) for page in site.pages[game]}


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


class House:
    def __init__(self, folder, archive=None):
        """What `rollbook init` writes, or else what an archive holds."""
        self.folder = folder
        self.settings = Settings()
        if archive:
            shutil.unpack_archive(archive, folder)
        else:
            start_edition(folder, SOURCE)

    def keep_only(self, *games):
        for folder in (self.folder / "games").iterdir():
            if folder.name not in games:
                shutil.rmtree(folder)

    def leave_out_the_manual(self):
        self.settings = Settings(manual=False)

    def edit(self, name, old, new):
        """Change a file under games/, and give the number of the line that changed."""
        file = self.folder / "games" / name
        text = file.read_text("utf-8")
        assert old in text, (name, old)
        file.write_text(text.replace(old, new, 1), "utf-8")
        return text.count("\n", 0, text.index(old)) + 1

    def write(self, name, content):
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)

    def add_chapter(self, text, more=""):
        """Wizarding's page `extra/`, with one section. Its text starts on line 6."""
        section = f"title: More\ntext: |\n{indent(text, '  ')}\n{more}\n"
        chapter = f"title: Extra\nsections:\n  extra:\n{indent(section, '    ')}"
        self.write("games/wizarding/book/90-extra.yaml", chapter)

    def add_the_manuals_game(self):
        page = (CHECKOUT / "docs/manual/python-games.md").read_text("utf-8")
        for name, text in re.findall(r"^`(games/\S+)`\n\n```\w+\n(.*?)^```", page, re.M | re.S):
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text, "utf-8")

    @contextmanager
    def served(self):
        """Under `rollbook serve`. Gives a function that waits until a page holds some words."""
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            address = f"127.0.0.1:{probe.getsockname()[1]}"

        def wait_for(path, words):
            for _ in range(6000):
                with suppress(OSError), urlopen(f"http://{address}/{path}") as page:
                    if words in (text := page.read().decode()):
                        return text
                assert server.poll() is None, "rollbook serve has stopped"
                time.sleep(0.05)
            raise AssertionError(f"{path} never held {words}")

        command = [ROLLBOOK, "serve", "--dev-addr", address]
        with subprocess.Popen(command, cwd=self.folder, stderr=subprocess.DEVNULL) as server:
            try:
                wait_for("", "")
                yield wait_for
            finally:
                server.terminate()

    def read(self, earlier=None):
        docs = [self.folder / "docs", BUNDLED_DOCS]
        return Site(self.folder / "games", docs=docs, earlier=earlier, settings=self.settings)

    def findings(self):
        prefix = f"{self.folder / 'games'}/"
        return [str(each).removeprefix(prefix) for each in sorted(self.read().report.findings)]
