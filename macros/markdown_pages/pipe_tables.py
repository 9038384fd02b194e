"""Where the pipe tables stand in a page's Markdown."""

import re
from collections.abc import Iterator

UNDER_HEADER = re.compile(r"(?=.*\|)[\s>]*\|?\s*:?-+:?\s*(\|\s*:?-+:?\s*)*\|?\s*")
FENCE = re.compile(r"\s*(```|~~~)")


def header_lines(markdown: str) -> Iterator[int]:
    """The line of each table's header, counted from 0."""
    fence = ""
    for number, line in enumerate(markdown.split("\n")):
        if (mark := FENCE.match(line)) and fence in ("", mark[1]):
            fence = "" if fence else mark[1]
        elif not fence and number and UNDER_HEADER.fullmatch(line):
            yield number - 1


def with_tables_set_apart(markdown: str) -> str:
    """GitHub reads a table that follows a line of text. MkDocs needs an empty line between them."""
    lines = markdown.split("\n")
    for number in header_lines(markdown):
        if number and lines[number - 1].strip() and not lines[number].startswith(">"):
            lines[number] = f"\n{lines[number]}"
    return "\n".join(lines)
