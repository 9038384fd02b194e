"""Boxes with a title. Each tool has its own way to write one, and they are all drawn alike."""

import re

from macros.markdown.nodes import TEXT, Node, after_first_line, split

_MARKER = re.compile(r"\[!(?P<kind>[\w-]+)(?:\|[^\]]*)?\](?P<fold>[-+]?) *(?:#+ +)?")
_FENCE = re.compile(r"(?P<marker>[:!?]+\+?) *(?P<kind>[\w-]+) *\[?(?P<title>.*?)\]? *")
# The classes with which Jekyll sites make a callout.
_CLASS = re.compile(
    r"(?P<kind>note|tip|warning|important|highlight|new|caution)(?P<titled>-title)?"
)
_TONES = {
    "good": "tip hint success check done new",
    "warning": "warning caution attention important question help faq highlight",
    "bad": "danger error bug failure fail missing",
}
_TONE_OF_KIND = {kind: tone for tone, kinds in _TONES.items() for kind in kinds.split()}


def from_quotation(quotation: Node) -> None:
    """`> [!WARNING]`, as on GitHub, and `> [!example]- Title`, as in Obsidian."""
    opening = quotation.children[0].children if quotation.children else []
    marker = _MARKER.match(opening[0].text) if opening and opening[0].tag == TEXT else None
    if marker and quotation.children[0].tag == "p":
        opening[0].text = opening[0].text[marker.end() :]
        first, *others = quotation.children
        first.children = after_first_line(opening)
        quotation.children = [first, *others] if first.children else others
        _box(quotation, marker["kind"], split(opening, "\n")[0], marker["fold"])


def from_fence(node: Node) -> None:
    """`!!! note "Title"` and `??? note`, as in MkDocs, and `::: tip Title`."""
    found = _FENCE.fullmatch(node.text)
    kind, marker, words = found.group("kind", "marker", "title") if found else ("note", ":", "")
    title = [Node(TEXT, node.line, text=words)] if words and ":" in marker else []
    if node.children and node.children[0].has_class("admonition-title"):
        title = node.children.pop(0).children
    node.text, node.attrs = "", {}
    fold = "+" if "+" in marker else "-" if "?" in marker or kind == "details" else ""
    _box(node, kind, title, fold)


def from_class(node: Node) -> None:
    """A paragraph or a quotation with `{: .note }`, as in Jekyll."""
    found = next(filter(None, map(_CLASS.fullmatch, node.attrs.get("class", "").split())), None)
    if found and node.tag in ("p", "blockquote"):
        if node.tag == "p":
            node.children = [Node("p", node.line, children=node.children)]
        title = node.children.pop(0).children if found["titled"] and node.children[1:] else []
        _box(node, found["kind"], title, "")


def _box(node: Node, kind: str, title: list[Node], fold: str) -> None:
    """Turn a node into a callout. With a `fold` of - it starts closed, and with + open."""
    kind = kind.lower()
    node.tag = "details" if fold else "div"
    node.attrs["class"] = f"rb-callout {node.attrs.get('class', '')}".strip()
    node.attrs |= {"data-kind": kind, "data-tone": _TONE_OF_KIND.get(kind, "plain")}
    node.attrs |= {"open": ""} if fold == "+" else {}
    title = title or [Node(TEXT, node.line, text=kind.replace("-", " ").capitalize())]
    look = {"class": "rb-callout__title"}
    node.children.insert(0, Node("summary" if fold else "p", node.line, look, title))
