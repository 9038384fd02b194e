"""The tree that a text is read into."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

# A node's tag is an HTML element's, or one of these.
TEXT = "#text"
RAW = "#raw"
"""HTML that the author wrote: one tag, or the inside of a script."""
GROUP = "#group"
"""A group of children, with no element around them."""
ROLL = "#roll"
"""Dice in double brackets, as in `[[2d6]]`."""
EMBED = "#embed"
"""Another page, or a part of one, shown in this place."""
CONTENTS = "#contents"
"""The list of the page's headings."""
ATTRIBUTES = "#attributes"
"""A `{: .class }`, until it has been given to its element."""
BLOCK_ID = "#block-id"
"""A `^id`, until it has been given to its element."""

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
# Starts the address of a link that names its page, as `[[Page]]` does.
WIKI = "wiki:"


@dataclass(eq=False, slots=True)
class Node:
    tag: str
    line: int = 0
    """The line on which the node starts, counted from 0."""
    attrs: dict[str, str] = field(default_factory=dict)
    children: list["Node"] = field(default_factory=list)
    text: str = ""
    anchors: tuple[str, ...] = ()
    """Other ids that lead to the node, besides the one in `attrs`."""
    quiet: bool = False
    """Whether dice and terms are left alone in this node, as they are in a link."""

    def has_class(self, name: str) -> bool:
        return name in self.attrs.get("class", "").split()


def walk(nodes: Iterable[Node]) -> Iterator[Node]:
    """Every node, in reading order."""
    waiting = list(nodes)[::-1]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(node.children)


def words_of(*nodes: Node) -> str:
    """The text that a reader sees in some nodes, with no markup."""
    return " ".join("".join(map(_words, nodes)).split())


def _words(node: Node) -> str:
    if node.tag in (TEXT, ROLL):
        return node.text
    if node.tag == "sup" and node.has_class("rb-note"):
        return ""
    parts_words = node.tag in ("br", "p", "li", "td", "th", GROUP) or node.text.startswith("<br")
    return "".join(map(_words, node.children)) + (" " if parts_words else "")


def split(nodes: Iterable[Node], mark: str) -> list[list[Node]]:
    """Running text, cut at each `mark` that is not inside emphasis or a link."""
    parts: list[list[Node]] = [[]]
    for node in nodes:
        if node.tag == "br" and mark == "\n":
            parts.append([])
        elif node.tag != TEXT:
            parts[-1].append(node)
        else:
            for at, text in enumerate(node.text.split(mark)):
                parts += [[]] if at else []
                line = node.line + (at if mark == "\n" else 0)
                parts[-1] += [Node(TEXT, line, text=text)] if text else []
    return parts


def after_first_line(nodes: list[Node]) -> list[Node]:
    """Running text from its second line on."""
    for at, node in enumerate(nodes):
        if node.tag == "br":
            return nodes[at + 1 :]
        if node.tag == TEXT and "\n" in node.text:
            return [Node(TEXT, node.line + 1, text=node.text.partition("\n")[2]), *nodes[at + 1 :]]
    return []
