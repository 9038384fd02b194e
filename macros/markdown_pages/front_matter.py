"""The YAML above a page. A slip in it is an error, since its keys may hold private notes."""

import re
from dataclasses import dataclass
from typing import Any

from macros.reading.sources import Source
from macros.reading.text_files import TextFile

OPENING = re.compile(r"\s*-{3,}[ \t]*\n")
CLOSING = re.compile(r"^(?:-{3,}|\.\.\.)[ \t]*(?:\n|\Z)", re.M)
KEY = re.compile(r"""^[ \t]*["']?\w[\w -]*["']?:(?!//)""", re.M)


@dataclass(frozen=True)
class PageText:
    keys: dict[str, Any]
    """The page's front matter, with each scalar as text."""
    body: str
    """The page's Markdown. Empty lines replace the front matter, so that line numbers stay true."""


def page_text(file: TextFile) -> PageText:
    text = re.sub(r"\r\n?", "\n", file.text or "")
    opening = OPENING.match(text)
    if not opening:
        return PageText({}, text)
    closing = CLOSING.search(text, opening.end())
    block = text[opening.end() : closing.start() if closing else None]
    above = "\n" * opening[0].count("\n")
    if not closing and KEY.match(block.lstrip()):
        file.error("this front matter never ends. Put a line of --- under it", len(above) - 1)
        return PageText({}, "")
    if not closing or (re.search(r"^[^#\s]", block, re.M) and not KEY.search(block)):
        return PageText({}, text)  # the page only starts with a rule
    keys = Source(file.file, file.report, optional=True, text=above + block).data
    if not isinstance(keys, dict | None):
        file.error("front matter is keys and values, as in “title: Travel”", len(above))
    body = "\n" * text.count("\n", 0, closing.end()) + text[closing.end() :]
    return PageText(keys if isinstance(keys, dict) else {}, body)
