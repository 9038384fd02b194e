"""The tables and numbered lists of a page, as rows of cells, with the words around them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from macros.markdown.document import Document
from macros.markdown.nodes import GROUP, HEADINGS, RAW, ROLL, TEXT, WIKI, Node, walk, words_of

_MARKS = {"strong": "**", "b": "**", "em": "*", "i": "*", "code": "`", "s": "~~"}
_RAW_MARK = re.compile(r"</?(strong|b|em|i|code|s)>")


class Cell(NamedTuple):
    words: str = ""
    result: str = ""
    """The cell as a random table's result, with its emphasis, code, links and `[[…]]`."""


@dataclass(frozen=True)
class Grid:
    node: Node
    rows: list[list[Cell]]
    """The first row is the header. A list's numbers are its first column."""
    headings: tuple[str, ...]
    """The headings that the grid stands under, the nearest last."""
    above: tuple[str, ...]
    """The paragraphs between the grid and the heading or table before it."""

    @property
    def heading(self) -> str:
        return self.headings[-1] if self.headings else ""

    @property
    def lead_in(self) -> str:
        return self.above[-1] if self.above else ""

    @property
    def is_list(self) -> bool:
        return self.node.tag == "ol"

    @property
    def unrollable(self) -> str:
        """Name any content that a random table's result cannot hold."""
        inside = list(walk(self.node.children))
        if any(node.tag == "img" or node.text.startswith("<img") for node in inside):
            return "a picture"
        has_blocks = any(len(item.children) > 1 for item in self.node.children if self.is_list)
        return "a list or several paragraphs" if has_blocks else ""


def grids(document: Document) -> Iterator[Grid]:
    """Find a document's tables and numbered lists. A table written in HTML is left alone."""
    return _grids(document.nodes, {})


def _grids(nodes: Sequence[Node], headings: dict[str, str]) -> Iterator[Grid]:
    above: list[str] = []
    for node in nodes:
        if node.tag in HEADINGS:
            for level in HEADINGS[HEADINGS.index(node.tag) :]:
                headings.pop(level, None)
            headings[node.tag], above = words_of(node), []
        elif node.tag in ("table", "ol") and not node.has_class("rb-notes"):
            if not node.quiet:
                yield Grid(node, _rows(node), tuple(headings.values()), tuple(above))
            above = []
        elif words := words_of(node):
            above.append(words)
        if node.tag not in ("p", "table", *HEADINGS):
            yield from _grids(node.children, headings)


def _rows(node: Node) -> list[list[Cell]]:
    if node.tag == "table":
        return [list(map(_cell, row.children)) for part in node.children for row in part.children]
    start = node.attrs.get("start", "")
    numbered = enumerate(node.children, int(start) if start.isdecimal() else 1)
    return [[Cell(), Cell()], *([Cell(str(at), str(at)), _cell(item)] for at, item in numbered)]


def _cell(node: Node) -> Cell:
    return Cell(words_of(node), " ".join(_result(node).split()))


def _result(node: Node) -> str:
    inside = "".join(map(_result, node.children))
    href = node.attrs.get("href", "")
    if node.tag == TEXT:
        return node.text
    if node.tag == ROLL:
        return f"[[{node.text}]]"
    if node.tag == RAW:
        tag = _RAW_MARK.fullmatch(node.text)
        return _MARKS[tag[1]] if tag else " " * node.text.startswith("<br")
    if href.startswith(WIKI) and inside == node.text:  # it may yet turn out to name a table
        return f"[[{inside}]]"
    if href:
        words = re.sub(r"[\[\]]", "", inside)
        return f"[{words}]({href.replace('(', '%28').replace(')', '%29')})"
    if node.tag == "sup":
        return f" ({inside})"
    mark = _MARKS.get(node.tag, " " if node.tag in ("br", "p", GROUP) else "")
    return f"{mark}{inside}{mark}"
