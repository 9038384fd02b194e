"""Finds the running text in a page's HTML, where dice and terms can be made live."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from html import escape, unescape

from rules_py.dice.notation.sentences import rolls_in

ROLL = '<button type="button" class="rb-roll" data-roll="{}">{}</button>'
TAG = re.compile(r"""(<!--.*?-->|</?[a-zA-Z](?:"[^"]*"|'[^']*'|[^>"'])*>)""", re.S)
# A button inside one of these would be in the way, or would change what the element means.
LEFT_ALONE = re.compile(
    r"<(a|button|code|h\d|kbd|label|pre|script|select|style|summary|svg|textarea|th|title)[\s>]"
    r"""|<(\w+)\s[^>]*\bclass=["'][^"']*(?<![\w-])no-dice(?![\w-])"""
)


def pieces(html: str) -> Iterator[tuple[str, bool]]:
    """Each tag and each text between tags, and whether it may be made live."""
    inside, depth = "", 0
    for piece in TAG.split(html):
        if not depth and (opened := LEFT_ALONE.match(piece)) and not piece.endswith("/>"):
            inside = opened[1] or opened[2]
        if inside and (tag := re.match(rf"<(/?){inside}[\s>]", piece)):
            depth += -1 if tag[1] else 1
        yield piece, not inside
        inside = inside if depth else ""


def with_text_changed(html: str, change: Callable[[str], str]) -> str:
    return "".join(
        change(piece) if live and not TAG.match(piece) else piece for piece, live in pieces(html)
    )


@lru_cache(maxsize=4096)
def with_dice(html: str) -> str:
    """With a button for each roll in its running text."""
    return with_text_changed(html, _dice_marked)


def _dice_marked(escaped: str) -> str:
    text, parts, reached = unescape(escaped), [], 0
    for start, end, notation in rolls_in(text):
        button = ROLL.format(escape(notation), escape(text[start:end]))
        parts += [escape(text[reached:start], quote=False), button]
        reached = end
    return "".join(parts) + escape(text[reached:], quote=False) if parts else escaped
