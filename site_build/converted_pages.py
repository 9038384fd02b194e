"""What MkDocs made of each Markdown page, so that a rebuild converts only those that changed."""

from typing import Any, NamedTuple


class _Converted(NamedTuple):
    source: object
    html: str
    title: str
    toc: Any
    anchors: set[str]


class ConvertedPages:
    def __init__(self) -> None:
        self._pages: dict[str, _Converted] = {}
        self._sources: dict[str, object] = {}

    def to_convert(self, name: str, markdown: str, settings: object) -> str:
        """`markdown`, or nothing if it was converted with these settings before."""
        source = self._sources[name] = markdown, settings
        return "" if name in self._pages and self._pages[name].source == source else markdown

    def html(self, name: str, page: Any, html: str) -> str:
        """The page's HTML, whether it was converted now or before."""
        if name not in self._sources:
            return html
        source, kept = self._sources.pop(name), self._pages.get(name)
        if kept and kept.source == source:
            page.meta["title"], page.toc = kept.title, kept.toc
            page.present_anchor_ids = kept.anchors
            return kept.html
        self._pages[name] = _Converted(source, html, page.title, page.toc, page.present_anchor_ids)
        return html
