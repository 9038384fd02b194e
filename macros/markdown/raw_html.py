"""The HTML that an author writes among the Markdown."""

import re
from collections.abc import Iterator
from html import unescape

from markdown_it.common.html_blocks import block_names

from macros.markdown.nodes import RAW, TEXT, Node

_INSIDE_TAG = r"""(?:"[^"]*"|'[^']*'|[^<>"'])*"""
_MARKDOWN = r"""\smarkdown(?:=["']?(?:1|block|span)["']?)?(?=[\s>])"""
HOLDS_MARKDOWN = re.compile(rf"<\w+(?=[^<>]*{_MARKDOWN}){_INSIDE_TAG}>")
TAG = re.compile(rf"<(?P<closing>/?)(?P<name>[a-zA-Z][\w-]*){_INSIDE_TAG}>")
ATTRIBUTE = re.compile(r"""\s(?P<name>[\w:-]+)\s*=\s*(?P<value>"[^"]*"|'[^']*'|[^\s>]+)""")
_PIECE = re.compile(
    rf"(?P<comment><!--.*?(?:-->|\Z)|<[!?][^>]*>)"
    rf"|(?P<opening><(?P<code>script|style)\b{_INSIDE_TAG}>)(?P<body>.*?</(?P=code)>)|{TAG.pattern}",
    re.S | re.I,
)
EMPTY_ELEMENTS = (
    "area",
    "br",
    "col",
    "embed",
    "hr",
    "img",
    "input",
    "link",
    "meta",
    "source",
    "wbr",
)


def depth_change(html: str) -> int:
    """How many more elements some HTML opens than it closes."""
    tags = (it for it in TAG.finditer(html) if it["name"].lower() not in EMPTY_ELEMENTS)
    return sum(-1 if tag["closing"] else int(not tag[0].endswith("/>")) for tag in tags)


def raw_nodes(html: str, line: int, whole_text: str) -> Iterator[Node]:
    """Each tag, and each text between tags. Comments are not published."""
    reached = 0
    for found in _PIECE.finditer(html):
        if text := html[reached : found.start()]:
            yield Node(TEXT, line, text=unescape(text))
        line += text.count("\n")
        if found["opening"]:
            yield _tag(found["opening"], line)
            yield Node(RAW, line, text=found["body"])
        elif found["name"] and _is_words(found, whole_text):
            yield Node(TEXT, line, text=found[0])
        elif not found["comment"]:
            yield _tag(found[0], line)
        line, reached = line + found[0].count("\n"), found.end()
    if html[reached:]:
        yield Node(TEXT, line, text=unescape(html[reached:]))


def _tag(written: str, line: int) -> Node:
    found = ATTRIBUTE.finditer(written)
    attrs = {each["name"].lower(): unescape(each["value"].strip("\"'")) for each in found}
    text = re.sub(_MARKDOWN, "", written, count=1) if HOLDS_MARKDOWN.match(written) else written
    return Node(RAW, line, attrs, text=text)


def _is_words(tag: re.Match[str], whole_text: str) -> bool:
    """Whether a tag is really text, like the one in "Sword <rare>", which a browser would hide."""
    name = tag["name"]
    is_known = name.lower() in EMPTY_ELEMENTS or name.lower() in block_names
    is_bare = not tag["closing"] and "=" not in tag[0] and not tag[0].endswith("/>")
    return is_bare and not is_known and not re.search(f"</{name}", whole_text, re.I)
