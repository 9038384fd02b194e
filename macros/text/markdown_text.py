"""Markdown, as a game's texts write it."""

import re
from functools import lru_cache

from markdown import Markdown
from markupsafe import Markup

_markdown = Markdown(extensions=["tables", "smarty", "sane_lists"])


@lru_cache(maxsize=4096)
def as_html(text: str) -> str:
    return _markdown.reset().convert(text)


def as_words(text: str) -> str:
    """Without any markup. What rests on a ruling still says so."""
    return Markup(as_html(re.sub(r"\]\(ruling:\w*\)", r"\g<0> (ruling)", text))).striptags()
