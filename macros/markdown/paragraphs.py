"""Paragraphs that turn out to be something else: a pasted table, an embedded page, the contents."""

import re
from collections.abc import Iterator
from itertools import groupby

from macros.markdown.nodes import CONTENTS, EMBED, HEADINGS, TEXT, Node, split, words_of


def reshape(parent: Node) -> None:
    for node in parent.children:
        if node.children:
            reshape(node)
    if any(node.tag in ("p", *HEADINGS) for node in parent.children):
        parent.children = [each for node in parent.children for each in _reshaped(node)]


def _reshaped(node: Node) -> list[Node]:
    if node.tag in ("p", *HEADINGS) and any(each.tag == EMBED for each in node.children):
        parts = list(_around_embeds(node))
    elif node.tag == "p" and any(it.tag == TEXT and "\t" in it.text for it in node.children):
        parts = _with_pasted_table(node)
    elif node.tag == "p" and [each.text for each in node.children] == ["[TOC]"]:
        parts = [Node(CONTENTS, node.line)]
    else:
        return [node]
    parts[0].attrs, parts[0].anchors = node.attrs | parts[0].attrs, node.anchors
    return parts


def _around_embeds(node: Node) -> Iterator[Node]:
    for is_embed, run in groupby(node.children, lambda each: each.tag == EMBED):
        nodes = list(run)
        if is_embed:
            yield from nodes
        elif any(each.text.strip() if each.tag == TEXT else each.tag != "br" for each in nodes):
            yield Node(node.tag, nodes[0].line, children=nodes)


def _with_pasted_table(paragraph: Node) -> list[Node]:
    """Rows from a spreadsheet have tabs between their cells. A sentence may stand above them."""
    rows = [split(line, "\t") for line in split(paragraph.children, "\n")]
    start = next((at for at, row in enumerate(rows) if len(row) > 1), len(rows))
    above, rows = rows[:start], rows[start:]
    numbered = [bool(re.fullmatch(r"\d[\d\s,.+–-]*", words_of(*row[0]))) for row in rows]
    if len({len(row) for row in rows}) != 1 or sum(numbered) < 2 or not all(numbered[1:]):
        return [paragraph]
    line = paragraph.line + start

    def part(tag: str, cell: str, rows: list[list[list[Node]]]) -> Node:
        cells = ([Node(cell, line, children=each) for each in row] for row in rows)
        return Node(tag, line, children=[Node("tr", line, children=each) for each in cells])

    head = [] if numbered[0] else [part("thead", "th", [rows.pop(0)])]
    table = Node("table", line, children=[*head, part("tbody", "td", rows)])
    sentence = [node for (nodes,) in above for node in (*nodes, Node(TEXT, text="\n"))]
    return [Node("p", paragraph.line, children=sentence), table] if above else [table]
