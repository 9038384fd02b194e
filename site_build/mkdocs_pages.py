"""Rollbook's pages as MkDocs' own. They come with their HTML, so MkDocs reads no Markdown."""

import re
from collections.abc import Callable
from typing import Any

from markupsafe import escape
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.structure.toc import AnchorLink, TableOfContents

from macros.pages import Page
from site_build.menu import Entry, Nav


class SuppliedPage(MkDocsPage):
    """`redraw` makes the page again, if another plugin changes its Markdown."""

    def __init__(
        self, ours: Page, config: MkDocsConfig, redraw: Callable[[Page, str], Page]
    ) -> None:
        super().__init__(ours.title, _file_of(ours, config), config)
        self.ours = ours
        self._redraw = redraw

    def read_source(self, config: MkDocsConfig) -> None:
        written = self.ours.written
        self.markdown = written.markdown if written else ""
        self.meta = {**(written.keys if written else {}), "title": self.ours.title}
        self.meta |= {"game": self.ours.game, "hide": written.texts("hide") if written else []}
        # Material writes these into the page's head as they are.
        for key in ("title", "description", "author"):
            if isinstance(self.meta.get(key), str):
                self.meta[key] = str(escape(self.meta[key]))
            else:
                self.meta.pop(key, None)
        if not str(self.meta.get("template")).endswith(".html"):  # Obsidian's are something else
            self.meta.pop("template", None)

    def render(self, config: MkDocsConfig, files: Files) -> None:
        if self.ours.written and self.markdown != self.ours.written.markdown:
            self.ours = self._redraw(self.ours, self.markdown or "")
        self.content = self.ours.whole_html
        # The theme's link past the menu leads to the title.
        anchors = re.findall(r'<h1 id="([^"]*)"', self.content)[:1]
        self.toc = TableOfContents([AnchorLink(self.meta["title"], it, 1) for it in anchors])


def as_nav(entries: list[Entry], pages: dict[str, SuppliedPage]) -> Nav:
    """The menu as `nav` has it, for the theme's other parts and for other plugins."""
    nav: list[Any] = []
    for entry in entries:
        own = [pages[entry.page.address].file.src_uri] if entry.page else []
        inner = as_nav(entry.children, pages)
        nav += [{entry.title: own + inner}] if inner else own
    return nav


def _file_of(page: Page, config: MkDocsConfig) -> File:
    written, source = page.written, f"{page.address}index.md"
    if written and written.name.endswith(".md") and written.file.is_relative_to(config.docs_dir):
        file = File(written.name, config.docs_dir, config.site_dir, use_directory_urls=True)
    else:
        file = File.generated(config, source, content="")
    file.dest_uri, file.inclusion = f"{page.address}index.html", InclusionLevel.NOT_IN_NAV
    return file
