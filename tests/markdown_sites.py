"""Sites that are written in Markdown, for the tests and the benchmark."""

import re
import struct
import zlib
from random import Random

from macros.addresses import ROOT
from macros.markdown_pages.settings import Settings
from macros.site import Site
from site_build.bundle.cache import write_files
from site_build.cli.house import start_edition
from tests.editing import SOURCE

TABLE = "| d2 | Omen |\n|---|---|\n| 1 | {} |\n| 2 | {} |\n"


def write(folder, files):
    write_files(
        folder, {name: it.encode() if isinstance(it, str) else it for name, it in files.items()}
    )


class Pages:
    """A site that is read and not built. A name that starts with games/ is no page of docs/."""

    def __init__(self, folder, files, **settings):
        inside = {
            name if name.startswith("games/") else f"docs/{name}": it for name, it in files.items()
        }
        write(folder, inside)
        self.site = Site(folder / "games", docs=[folder / "docs"], settings=Settings(**settings))
        found = (str(each) for each in sorted(self.site.report.findings))
        self.findings = [each.removeprefix(f"{folder}/").removeprefix("docs/") for each in found]

    def __getitem__(self, address):
        return self.site.by_address[address].whole_html.replace(ROOT, "~/")

    def links(self, address):
        return re.findall(r'<(?:a|img|script) [^>]*?(?:href|src)="([^"]*)"', self[address])


def start_site(folder, files, plugin_lines="", more=""):
    """A project with no games and no manual, whose docs/ holds these files."""
    write(folder / "docs", files)
    start_edition(folder, SOURCE, games=False)
    config = (folder / "mkdocs.yml").read_text("utf-8")
    settings = f"games_dir: games\n      manual: false\n      {plugin_lines}"
    (folder / "mkdocs.yml").write_text(config.replace("games_dir: games", settings) + more, "utf-8")
    return folder


def picture(size, seed=0):
    """A PNG of noise, of about `size` bytes."""

    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    chance, side = Random(seed), int(size**0.5)
    rows = b"".join(b"\0" + chance.randbytes(side) for _ in range(side))
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0))
    return (
        b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(rows, 0)) + chunk(b"IEND", b"")
    )
