"""A text as HTML inside a site: its links followed, pages embedded, and random tables that roll."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Self
from urllib.parse import unquote

from markupsafe import Markup

from macros.addresses import ROOT
from macros.markdown.document import Document
from macros.markdown.nodes import RAW, WIKI, Node
from macros.markdown.writer import Writer
from macros.markdown_pages.links import Found, Links
from macros.markdown_pages.page_tables import PageTables, with_links
from macros.markdown_pages.written_page import WrittenPage
from macros.oracles.widget import drawn_oracle
from macros.reading.report import Report
from rules_py.dice.notation.habits import DiceHabits
from rules_py.oracles.oracle import Oracle
from rules_py.web.drawing.results import drawn_result

MAX_EMBEDS = 500
MAX_EMBED_DEPTH = 8
FOREIGN_PICTURE = (
    "a picture from another site is missing offline, and tells that site who is reading. "
    "Save a copy beside your other files"
)
_MEDIA = {"audio": r"\.(mp3|m4a|ogg|wav|flac)$", "video": r"\.(mp4|webm|mov)$"}


@dataclass
class Drawing:
    """The state that the writers of one page share, since a page may embed others."""

    links: Links
    report: Report
    inserts: dict[str, str] = field(default_factory=dict)
    """The widgets that take the place of marks, once the search has read the page."""
    searched: dict[str, str] = field(default_factory=dict)
    """The text that the search reads in place of each such mark."""
    placeholders: dict[str, tuple[Path, int]] = field(default_factory=dict)
    """The file and line of each tag that asks for a widget."""
    numbers: "count[int]" = field(default_factory=lambda: count(1))
    embeds: int = 0

    def tables_of(self, page: WrittenPage) -> tuple[PageTables, Mapping[str, Oracle]]:
        """A page's random tables, and all that they can roll on."""
        tables = PageTables([page])
        found = tables.oracles({}, self.report if page.is_own else Report())
        return tables, tables.linked(found, self.links)

    def writer(self, page: WrittenPage, copy: str = "") -> "PageWriter":
        return PageWriter(self, page, copy)


class SiteWriter(Writer):
    """Writes any text of a site. `page` is set if the text is a whole page."""

    page: WrittenPage | None = None
    within: tuple[tuple[WrittenPage, str], ...] = ()
    """The pages and parts that are being embedded around this text."""

    def __init__(
        self,
        drawing: Drawing,
        document: Document,
        dice: DiceHabits | None,
        warn: Callable[[str, int], None],
        copy: str = "",
    ) -> None:
        super().__init__(document, dice, copy)
        self.drawing = drawing
        self.warn = warn

    def find(self, written: str, node: Node) -> Found:
        return self.drawing.links.find(written, self.page, as_served=node.tag == RAW)

    def address(self, written: str, node: Node) -> str | None:
        found = self.find(written, node)
        if found.fault:
            self.warn(found.fault, node.line)
        if re.match("(https?:)?//", written) and (node.tag == "img" or node.text[:4] == "<img"):
            self.warn(FOREIGN_PICTURE, node.line)
        if found.file and found.href:
            self.drawing.links.used.add(unquote(re.split("[?#]", found.href.removeprefix(ROOT))[0]))
        if self.page and found.page is self.page and found.href and not self.copy:
            return "#" + found.href.partition("#")[2]
        return found.href

    def embed(self, node: Node) -> str:
        found = self.find(node.attrs["href"], node)
        page, name = found.page, node.text
        if found.file and re.fullmatch(r"(/_includes|\.)/.*\.(md|html)", name):
            page = self.drawing.links.library.read(found.file, name[1:], self.drawing.report)
            self.drawing.links.included.add(found.file)
            return self._embedded(node, page, "") or ""
        if page and not found.fault and (html := self._embedded(node, page, found.anchor)):
            return f'{self.anchors(node)}<div class="rb-embed" data-search-exclude>{html}</div>\n'
        if name.endswith(".canvas"):
            self.warn("a canvas cannot be shown. Export it as a picture, and embed that", node.line)
            return ""
        for tag, pattern in _MEDIA.items():
            if found.href and re.search(pattern, name, re.I):
                src = self.address(node.attrs["href"], node) or ""
                return self.element(Node(tag), tag, {"src": src, "controls": "", "preload": "none"})
        return super().embed(node)

    def _embedded(self, node: Node, page: WrittenPage, anchor: str) -> str | None:
        drawing, part = self.drawing, (page, anchor)
        drawing.embeds += 1
        is_around = any((it.file, at) == (page.file, anchor) for it, at in self.within)
        if is_around or (page is self.page and not anchor):
            self.warn("this embeds the text that it stands in, so it is only a link", node.line)
        elif len(self.within) >= MAX_EMBED_DEPTH or drawing.embeds > MAX_EMBEDS:
            limits = f"{MAX_EMBEDS} embeds, {MAX_EMBED_DEPTH} deep"
            self.warn(f"this is only a link, since a page can have {limits}", node.line)
        else:
            is_included = page.name not in drawing.links.pages and not page.keys
            copy = "" if is_included and not self.copy else f"embed-{next(drawing.numbers)}-"
            writer = drawing.writer(page, copy).inside((*self.within, part))
            return writer.html(page.document.part(anchor) if anchor else None)
        return None

    def inside(self, within: tuple[tuple[WrittenPage, str], ...]) -> Self:
        self.within = within
        return self


class PageWriter(SiteWriter):
    page: WrittenPage

    def __init__(self, drawing: Drawing, page: WrittenPage, copy: str = "") -> None:
        def warn(cause: str, line: int) -> None:
            if page.is_own:
                drawing.report.add(page.file, line + 1, cause, warning=True)

        super().__init__(drawing, page.document, page.dice, warn, copy)
        self.page = page
        self.tables, self.oracles = drawing.tables_of(page)

    def whole_page(self) -> Markup:
        for line, cause in self.page.slips():
            self.warn(cause, line)
        return Markup(self.html(self.page.titled_nodes))

    def raw(self, node: Node) -> str:
        """Write raw HTML, and note the line of any widget's placeholder for error messages."""
        if self.page.is_own and {"data-widget", "data-include"} & node.attrs.keys():
            self.drawing.placeholders.setdefault(node.text, (self.page.file, node.line + 1))
        return super().raw(node)

    def find(self, written: str, node: Node) -> Found:
        """A name in double brackets that is no page's may be a random table's."""
        found = super().find(written, node)
        if found.href is None and written.startswith(WIKI):
            names = (node.text, node.text.rpartition(".")[0])
            is_table = any(self.tables.named(it, self.page) or it in self.oracles for it in names)
            return Found(None) if is_table else found
        return found

    def element(self, node: Node, tag: str, attrs: Mapping[str, str]) -> str:
        if tag == "h1" and self.within:  # the page has a title of its own
            tag = "h2"
        html = super().element(node, tag, attrs)
        reading = self.tables.readings.get((self.page, node)) if tag in ("table", "ol") else None
        if reading is None:
            return html
        if reading.doubt:
            self.warn(reading.doubt, node.line)
        ids = self.tables.ids[self.page, node]
        if not ids or not all(key in self.oracles for key in ids):
            return html
        widgets = [self._widget(key) for key in ids]
        results = (with_links(text, self.drawing.links, self.page) for text in reading.aside)
        aside = (
            Markup('<p class="rb-hint">— {}</p>').format(drawn_result(it, ROOT)) for it in results
        )
        mark = f"<!--insert {len(self.drawing.inserts)}-->"
        self.drawing.inserts[mark] = "".join([*widgets, *aside])
        self.drawing.searched[mark] = html
        return self.anchors(node, *filter(None, [attrs.get("id")])) + mark

    def _widget(self, table: str) -> str:
        uid = f"random-table-{next(self.drawing.numbers)}"
        return f'<div class="rb-oracle">{drawn_oracle(self.oracles, table, uid)}</div>'
