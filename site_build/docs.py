"""A site's hand-written files: the author's, and those of Rollbook's that suit the site."""

import posixpath
import re
from collections.abc import Collection
from math import inf
from pathlib import Path

from macros.addresses import ROOT, address_in_docs
from macros.game_code import bundled_ids
from site_build.bundle.cache import files_in
from site_build.project import BUNDLED_DOCS

MARKDOWN_LINK = re.compile(r"\[([^\[\]]*)\]\(([^)#\s]+\.md)(?:#[^)]*)?\)")
# The front matter with which Jekyll sites order their menus.
NAV_ORDER = re.compile(rb"\A(?:\xef\xbb\xbf)?---\r?\n(?:(?!---).*\n)*?nav_order: *(\d+(?:\.\d+)?)")


class Docs:
    def __init__(self, folder: Path, games: Collection[str], manual: bool) -> None:
        bundled = files_in(BUNDLED_DOCS)
        self.own = {} if folder.resolve() == BUNDLED_DOCS.resolve() else files_in(folder)
        absent = (game for game in bundled_ids() if game not in games)
        unwanted = [f"manual/{game}-" for game in absent]
        unwanted += [] if manual else ["manual/"]
        unwanted += [] if games else ["characters.md"]
        taken = {address_in_docs(name) for name in self.own}
        self.bundled = {
            name: content
            for name, content in bundled.items()
            if not name.startswith(tuple(unwanted)) and address_in_docs(name) not in taken
        }
        """An author's file takes the place of one of these that has its address."""
        self.files = self.bundled | self.own
        self.left_out = bundled.keys() - self.files.keys()
        self.dead_addresses = sorted(set(map(address_in_docs, self.left_out)) - taken)

    def ranks(self, listed: Collection[str]) -> dict[str, float]:
        """The pages for the menu. Rollbook's own only join a folder that `listed` has begun."""
        begun = {posixpath.dirname(page) for page in listed} - {""}
        bundled = {name: b"" for name in self.bundled if posixpath.dirname(name) in begun}
        orders = {name: NAV_ORDER.match(text) for name, text in (bundled | self.own).items()}
        return {
            name: float(order[1]) if order else inf
            for name, order in orders.items()
            if name.endswith(".md")
        }

    def unlinked_markdown(self, page: str, markdown: str) -> str:
        """Each link to a page that is left out becomes its words."""

        def unlinked(link: re.Match[str]) -> str:
            target = posixpath.normpath(posixpath.join(posixpath.dirname(page), link[2]))
            return link[1] if target in self.left_out else link[0]

        return MARKDOWN_LINK.sub(unlinked, markdown)

    def unlinked_html(self, html: str) -> str:
        for address in self.dead_addresses:
            html = re.sub(rf'<a href="{re.escape(ROOT + address)}(#[^"]*)?"', "<a", html)
        return html

    def styles(self) -> str:
        """Widgets are drawn in the browser too, where only a style can take such a link away."""
        links = ["a:not([href])", *(f'a[href$="/{address}"]' for address in self.dead_addresses)]
        return f".rb-widget :is({', '.join(links)}) {{ display: none; }}"
