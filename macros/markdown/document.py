"""A Markdown text, parsed into a tree."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import takewhile
from zlib import crc32

from macros.markdown.anchors import github_id, name_headings
from macros.markdown.attributes import attach
from macros.markdown.nodes import GROUP, HEADINGS, RAW, TEXT, Node, walk, words_of
from macros.markdown.paragraphs import reshape
from macros.markdown.raw_html import TAG, depth_change, raw_nodes
from macros.markdown.source import prepared
from macros.markdown.syntax import PARSER
from macros.markdown.tree import Tree

# A button inside one of these would be in the way, or would change what the element means.
_QUIET = re.compile(
    "a|button|code|h[1-6]|kbd|label|pre|select|summary|svg|textarea|th|title", re.I
).fullmatch
_NOT_DRAWN = ("mermaid", "dataview", "dataviewjs", "query", "statblock", "base", "leaflet", "math")
# Patterns that are left in the text when some markup was incomplete, each with its cure.
_LEFT_OVER = {
    r"(?m)^##+[^\s#]": "A heading needs a space after its #",
    r"(?m)^ *\|.*\|.*\n *\|": "A table needs a line such as |---|---| under its header",
    r"\[\[[^\]\d]": "A link that starts with [[ ends with ]]",
    r"\]\(\S*[/.]": "A link's address has no space in it, and ends with )",
    r"\*\*(?:\w| \w)|\w\*\*": "Bold words have ** on each side, with no space inside",
}


@dataclass(frozen=True, eq=False)
class Document:
    """Documents are shared, so nothing may change one's nodes."""

    nodes: list[Node]

    @cached_property
    def headings(self) -> list[Node]:
        return [node for node in walk(self.nodes) if node.tag in HEADINGS]

    @cached_property
    def title(self) -> str:
        """The words of the opening heading, if that is of the first level."""
        first = next((node for node in self.nodes if words_of(node)), None)
        return words_of(first) if first and first.tag == "h1" else ""

    @cached_property
    def targets(self) -> dict[str, Node]:
        """The node that each id leads to."""
        return {name: node for node in reversed(list(walk(self.nodes))) for name in _ids(node)}

    def anchor(self, written: str) -> str | None:
        """The id that a link means, which may name a heading by its words, as Obsidian's do."""
        if written in self.targets:
            return written
        return self._by_words.get(_loosely(written.rpartition("#")[2]))

    @cached_property
    def _by_words(self) -> dict[str, str]:
        named = (it for it in reversed(self.headings) if "id" in it.attrs)
        by_words = {_loosely(words_of(each)): each.attrs["id"] for each in named}
        return {_loosely(name): name for name in self.targets} | by_words

    def part(self, anchor: str) -> list[Node]:
        """The nodes that an id names: one block, or a heading with everything under it."""
        node = self.targets[anchor]
        if node.tag not in HEADINGS or node not in self.nodes:
            return [Node("ul", children=[node]) if node.tag == "li" else node]
        after = self.nodes[self.nodes.index(node) + 1 :]
        return [node, *takewhile(lambda it: it.tag not in HEADINGS or it.tag > node.tag, after)]

    def slips(self) -> Iterator[tuple[int, str]]:
        """The line and cause of each thing that will not look as its author meant."""
        for node in walk(self.nodes):
            language = node.attrs.get("class", "").removeprefix("language-")
            if node.tag == "code" and language in _NOT_DRAWN:
                yield (
                    node.line,
                    f"a {language} block is shown as code. Write out what it would show",
                )
            elif node.tag in ("p", "td", GROUP) and (text := _typed(node)):
                for pattern, cure in _LEFT_OVER.items():
                    if found := re.search(pattern, text):
                        line = node.line + text.count("\n", 0, found.start())
                        yield line, f"some marks here are shown as they were typed. {cure}"


@lru_cache(maxsize=8192)  # most texts are the same after an edit
def read(text: str, *, is_page: bool = True, breaks: bool = False) -> Document:
    """Read Markdown.

    A text that is not a page shares its page with others, so its headings get no ids of their own.
    With `breaks`, each line of a paragraph stays a line.
    """
    text = prepared(text)
    note_prefix = "" if is_page else f"{crc32(text.encode(errors='replace')):x}-"
    root = Node(GROUP, children=Tree(text, breaks, note_prefix).nodes(PARSER.parse(text)))
    attach(root, text.split("\n"))
    reshape(root)
    _mark_quiet(root)
    document = Document(root.children)
    if is_page:
        name_headings(document.headings, {it for node in walk([root]) for it in _ids(node)})
    return document


def read_html(html: str) -> Document:
    root = Node(GROUP, children=list(raw_nodes(html, 0, html)))
    _mark_quiet(root)
    return Document(root.children)


def _loosely(words: str) -> str:
    return "^" * words.startswith("^") + re.sub("-+", "-", github_id(words))


def _ids(node: Node) -> list[str]:
    name = node.attrs.get("name") if node.text.startswith("<a") else None
    return [*filter(None, [node.attrs.get("id"), name]), *node.anchors]


def _typed(node: Node) -> str:
    return "".join(it.text if it.tag == TEXT else "\n" * (it.tag == "br") for it in node.children)


def _mark_quiet(root: Node) -> None:
    """Mark the nodes in which dice and terms are left alone.

    The author's own HTML tags are sibling nodes, so their depth is counted along the way.
    """
    inside, depth = "", 0
    for node in walk([root]):
        tag = TAG.match(node.text) if node.tag == RAW else None
        if tag and not depth and (_QUIET(tag["name"]) or node.has_class("no-dice")):
            inside = tag["name"]
        if tag and tag["name"] == inside:
            depth = max(depth + depth_change(node.text), 0)
            inside = inside if depth else ""
        node.quiet = node.quiet or bool(depth) or node.has_class("no-dice")
        if node.children and (node.quiet or _QUIET(node.tag)):
            for child in node.children:
                child.quiet = True
