"""The tables in a page's HTML, as rows of text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import unescape

from markupsafe import Markup

from macros.text.live_text import pieces


@dataclass(frozen=True)
class Grid:
    start: int
    end: int
    """Where it stands in the HTML."""
    rows: list[list[str]]
    """The HTML of each cell. The first row is the header."""
    heading: str
    """The nearest heading above it."""
    lead_in: str
    """The paragraph just above it, if there is one."""
    may_roll: bool


def grids(html: str) -> Iterator[Grid]:
    """Each table that Markdown made. One written in HTML, with attributes, is its author's."""
    at = 0
    for piece, live in pieces(html):
        if piece == "<table>" and (end := html.find("</table>", at)) > 0:
            rows = re.findall(r"<tr>(.*?)</tr>", html[at:end], re.S)
            cells = [re.findall(r"<t[hd]\b[^>]*>(.*?)</t[hd]>", row, re.S) for row in rows]
            if len({len(row) for row in cells}) == 1:
                yield Grid(at, end + len("</table>"), cells, *_above(html[:at]), live)
        at += len(piece)


def words_of(html: str) -> str:
    return Markup(html).striptags()


def as_markdown(html: str) -> str:
    """A cell as a random table's result, which knows emphasis, code and links."""
    html = re.sub(r'<a\b[^>]*\shref="([^"]*)"[^>]*>(.*?)</a>', r"[\2](\1)", html)
    for tags, mark in (("strong|b", "**"), ("em|i", "*"), ("code", "`"), ("br", " ")):
        html = re.sub(rf"</?(?:{tags})\s*/?>", mark, html)
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def _above(html: str) -> tuple[str, str]:
    headings = re.findall(r"<h\d\b[^>]*>(.*?)</h\d>", html, re.S) or [""]
    _, _, last = html.rstrip().rpartition("<p>")
    lead_in = last if last.endswith("</p>") and last.count("</p>") == 1 else ""
    return words_of(headings[-1]).rstrip("¶"), words_of(lead_in)
