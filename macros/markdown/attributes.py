"""Gives each `{: .class }` and each `^id` to the element that it is written beside."""

import re
from collections.abc import Sequence

from macros.markdown import callouts
from macros.markdown.nodes import ATTRIBUTES, BLOCK_ID, CONTENTS, GROUP, HEADINGS, RAW, TEXT, Node

_ITEM = re.compile(r"""([.#]?)([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'|([^\s}]+)))?""")
_TRAILING_ID = re.compile(r"\s+(\^[a-zA-Z0-9-]+)$")


def attach(parent: Node, lines: Sequence[str], holder: Node | None = None) -> None:
    """Attach the markers in `parent`.

    `holder` is the quotation or list item that takes any `^id`.
    """
    holder = parent if parent.tag == "li" else holder
    if holder is None and (parent.tag == "blockquote" or parent.has_class("rb-callout")):
        holder = parent
    kept: list[Node] = []
    waiting: list[Node] = []
    for node in parent.children:
        above = next((it for it in reversed(kept) if it.tag != TEXT or it.text.strip()), None)
        if node.tag == BLOCK_ID:
            (holder or above or parent).anchors += (node.text,)
        elif node.tag != ATTRIBUTES:
            if node.children and node.tag != "code":
                attach(node, lines, holder)
            while waiting:
                _give(node, waiting.pop())
            kept.append(node)
        elif "block" not in node.attrs:
            _attach_inline(node, kept, parent)
        elif above and lines[node.line - 1].strip("> \t"):
            _give(above, node)
        else:
            waiting.append(node)
    parent.children = kept
    last = kept[-1] if kept and parent.tag in ("p", GROUP, *HEADINGS) else None
    if last and last.tag == TEXT and (found := _TRAILING_ID.search(last.text)):
        last.text = last.text[: found.start()]
        (holder or parent).anchors += (found[1],)


def _attach_inline(marker: Node, before: list[Node], parent: Node) -> None:
    if before and before[-1].tag != TEXT:
        _give(before[-1], marker)
    elif marker in parent.children[-1:] or not before:
        for text in before[-1:]:
            text.text = text.text.rstrip()
        _give(parent, marker)
    else:
        before.append(Node(TEXT, marker.line, text=marker.text))


def _give(node: Node, marker: Node) -> None:
    if node.tag in (RAW, TEXT):  # the author's own HTML has the attributes that they gave it
        return
    for sign, name, *values in _ITEM.findall(marker.text):
        if sign == ".":
            node.attrs["class"] = f"{node.attrs.get('class', '')} {name}".strip()
        elif sign == "#":
            node.attrs["id"] = name
        elif name == "toc":
            node.tag, node.children = CONTENTS, []
        else:
            node.attrs[name] = "".join(values)
    callouts.from_class(node)
