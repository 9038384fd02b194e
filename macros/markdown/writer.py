"""From a document's nodes to HTML."""

from collections.abc import Iterable, Mapping
from html import escape

from macros.markdown.document import Document
from macros.markdown.nodes import (
    CONTENTS,
    EMBED,
    GROUP,
    HEADINGS,
    RAW,
    ROLL,
    TEXT,
    WIKI,
    Node,
    words_of,
)
from macros.markdown.raw_html import ATTRIBUTE, EMPTY_ELEMENTS
from rules_py.dice.notation.habits import DiceHabits
from rules_py.dice.notation.sentences import rolls_in

_BUTTON = '<button type="button" class="rb-roll" data-roll="{}">{}</button>'
_ENDS_A_LINE = {"p", "li", "tr", "ul", "ol", "table", "div", "br", "pre", "blockquote", *HEADINGS}
_RAW_ADDRESSES = {"href", "src", "poster"}


class Writer:
    """Writes one document, and knows of no other page.

    A site's own writer overrides `address`, `embed` and the like. With no `dice`, no roll becomes a
    button. If the text also stands somewhere else, as an embedded one does, `copy` is a prefix for
    its footnotes' ids, and its other ids are dropped.
    """

    def __init__(self, document: Document, dice: DiceHabits | None = None, copy: str = "") -> None:
        self.document = document
        self.dice = dice
        self.copy = copy

    def html(self, nodes: Iterable[Node] | None = None) -> str:
        """Write some of the document's nodes, or by default all of them."""
        return "".join(map(self.node, self.document.nodes if nodes is None else nodes))

    def address(self, written: str, node: Node) -> str | None:
        """Return the address of a link or a picture, or None to write a link as plain words."""
        return None if written.startswith(WIKI) else written

    def words(self, text: str) -> str:
        """Running text with no roll in it."""
        return escape(text, quote=False)

    def embed(self, node: Node) -> str:
        return f"<p>{self.link(node)}</p>\n"

    def link(self, node: Node) -> str:
        written = node.attrs.get("href", "")
        is_note = written.startswith(("#fn:", "#fnref:"))
        href = f"#{self.copy}{written[1:]}" if is_note else self.address(written, node)
        if href is None:
            return self.html(node.children)
        return self.element(node, "a", {**node.attrs, "href": href})

    def picture(self, node: Node) -> str:
        src = self.address(node.attrs.get("src", ""), node)
        if src is None:
            return escape(node.attrs["alt"])
        return self.element(node, "img", {**node.attrs, "src": src})

    def raw(self, node: Node) -> str:
        if not (_RAW_ADDRESSES & node.attrs.keys() or (self.copy and "id" in node.attrs)):
            return node.text
        html = node.text
        for found in ATTRIBUTE.finditer(node.text):
            name = found["name"].lower()
            if name in _RAW_ADDRESSES:
                address = self.address(node.attrs[name], node)
                html = html.replace(found[0], _attributes({name: address} if address else {}), 1)
            elif name == "id" and self.copy:
                html = html.replace(found[0], "", 1)
        return html

    def node(self, node: Node) -> str:
        tag = node.tag
        if tag in (TEXT, ROLL):
            return escape(node.text, quote=False) if node.quiet else self.running(node.text)
        if tag == GROUP:
            return self.anchors(node) + self.html(node.children)
        if tag == "thead" and not any(cell.children for cell in node.children[0].children):
            return ""
        if tag == CONTENTS:
            return self._contents()
        special = {"a": self.link, "img": self.picture, RAW: self.raw, EMBED: self.embed}
        return special[tag](node) if tag in special else self.element(node, tag, node.attrs)

    def element(self, node: Node, tag: str, attrs: Mapping[str, str]) -> str:
        if self.copy and "id" in attrs:
            name, attrs = attrs["id"], {key: it for key, it in attrs.items() if key != "id"}
            attrs |= {"id": self.copy + name} if name.startswith(("fn:", "fnref:")) else {}
        end = "\n" if tag in _ENDS_A_LINE else ""
        if tag in EMPTY_ELEMENTS:
            return f"{self.anchors(node)}<{tag}{_attributes(attrs)} />{end}"
        opening, anchors = f"<{tag}{_attributes(attrs)}>", self.anchors(node)
        start = opening + anchors if tag in ("p", "li", *HEADINGS) else anchors + opening
        return f"{start}{self.html(node.children)}</{tag}>{end}"

    def anchors(self, node: Node, *more: str) -> str:
        names = () if self.copy else (*more, *node.anchors)
        return "".join(f'<span id="{escape(name)}"></span>' for name in names)

    def running(self, text: str) -> str:
        """Running text, with a button for each roll."""
        parts, reached = [], 0
        for start, end, notation in rolls_in(text, self.dice) if self.dice else ():
            button = _BUTTON.format(escape(notation), escape(text[start:end]))
            parts += [self.words(text[reached:start]), button]
            reached = end
        return "".join(parts) + self.words(text[reached:])

    def _contents(self) -> str:
        """The two highest levels of heading, below the page's title."""
        headings = self.document.headings[1 if self.document.title else 0 :]
        headings = [it for it in headings if "id" in it.attrs and not it.has_class("no_toc")]
        levels = sorted({each.tag for each in headings})[:2]
        items: list[Node] = []
        for heading in (each for each in headings if each.tag in levels):
            words = Node(TEXT, text=words_of(heading), quiet=True)
            link = Node("a", heading.line, {"href": f"#{heading.attrs['id']}"}, [words])
            if heading.tag == levels[0] or not items:
                items.append(Node("li", children=[link]))
            else:
                items[-1].children += [] if items[-1].children[1:] else [Node("ul")]
                items[-1].children[1].children.append(Node("li", children=[link]))
        look = {"class": "rb-page-contents", "data-search-exclude": ""}
        return self.node(Node("ul", attrs=look, children=items))


def _attributes(attrs: Mapping[str, str]) -> str:
    return "".join(f' {name}="{escape(value)}"' for name, value in attrs.items())
