"""A page's HTML as plain text, cut at its headings."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from html.parser import HTMLParser

HEADINGS = ("h1", "h2", "h3")
UNREAD = ("script", "style", "svg", "summary")
# These stand inside a word or a sentence. Any other tag parts words.
INLINE = ("a", "b", "button", "code", "em", "i", "mark", "s", "span", "strong")


@dataclass
class Passage:
    anchor: str = ""
    title: str = ""
    text: str = ""


@lru_cache(maxsize=4096)  # most pages are the same after an edit
def passages(html: str) -> Sequence[Passage]:
    """An element marked `data-search-exclude` is left out, with all that it holds."""
    reader = _Reader()
    reader.feed(html)
    reader.close()
    tidy = (Passage(it.anchor, _spaced(it.title), _spaced(it.text)) for it in reader.passages)
    return [passage for passage in tidy if passage.title or passage.text]


def _spaced(text: str) -> str:
    return " ".join(text.split())


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.passages = [Passage()]
        self.in_heading = False
        self.skipped: list[str] = []
        """The tag that is being left out, once for each level that it is nested."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if self.skipped:
            if tag == self.skipped[0]:
                self.skipped.append(tag)
        elif tag in UNREAD or ("data-search-exclude" in attributes and tag not in ("img", "input")):
            self.skipped.append(tag)
        elif tag in HEADINGS and (anchor := attributes.get("id")):
            self.passages.append(Passage(anchor))
            self.in_heading = True
        elif tag not in INLINE:
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in self.skipped:
            self.skipped.pop()
        elif tag in HEADINGS:
            self.in_heading = False

    def handle_data(self, data: str) -> None:
        if self.skipped:
            return
        if self.in_heading:
            self.passages[-1].title += data
        else:
            self.passages[-1].text += data
