"""Fills in the blanks of Jekyll's Liquid and of Obsidian's Dataview that need no program."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from macros.markdown.source import outside_code, without_words

_TAG = r"\{%-?\s*NAME\s*-?%\}"
_BLANK = "|".join(
    [
        _TAG.replace("NAME", "raw") + "(?P<raw>(?s:.*?))" + _TAG.replace("NAME", "endraw"),
        _TAG.replace("NAME", "comment") + "(?s:.*?)" + _TAG.replace("NAME", "endcomment"),
        r"\{::comment\}(?s:.*?)\{:/(?:comment)?\}",
        r"\{%-?\s*(?P<tag>.*?)\s*-?%\}",
        r"\{\{-?\s*(?P<value>.*?)\s*-?\}\}",
        r"`= ?this\.(?P<field>[\w.-]+)`",
    ]
)
_ADDRESS_FILTER = re.compile(r"\s*\|\s*(?:relative_url|absolute_url|prepend: *site\.\w+)")


class Liquid:
    """`names` has the values that a page may use, such as `site.title` and `page.title`.

    In a game's chapter, which is a template, whatever is not Liquid is left for Jinja.
    """

    def __init__(self, text: str, names: Mapping[str, Any], is_chapter: bool = False) -> None:
        self._names = {**names, "site.url": "", "site.baseurl": "", "site.github.url": ""}
        self._is_chapter = is_chapter
        self._unfollowed: list[tuple[int, str]] = []
        has_blanks = any(mark in text for mark in ("{%", "{{", "{::", "`="))
        self.text = outside_code(_BLANK, self._filled, text) if has_blanks else text

    def slips(self, is_jekyll: bool) -> Iterator[tuple[int, str]]:
        """Each blank that is left as it stands. Outside Jekyll, a plain {{ word }} is text."""
        for line, blank in self._unfollowed:
            if is_jekyll or re.match(r"\{%|`|\{\{-?\s*(?:site|page|rules)\.", blank):
                where = " Only a game's chapter takes its rules." if "rules." in blank else ""
                yield line, f"{blank[:60]} cannot be followed, and is shown as it stands.{where}"

    def _filled(self, found: re.Match[str]) -> str:
        if found["raw"] is not None:
            return found[0] if self._is_chapter else found["raw"]
        if found["tag"] is not None:
            filled = _tag(found["tag"])
        elif found["value"] is not None:
            filled = self._value(found["value"])
        elif found["field"]:
            filled = self._value(f"page.{found['field']}")
        else:
            return without_words(found)
        if filled is None and not self._is_chapter:
            self._unfollowed.append((found.string.count("\n", 0, found.start()), found[0]))
        return found[0] if filled is None else filled

    def _value(self, written: str) -> str | None:
        name = _ADDRESS_FILTER.sub("", written)
        if name != written and (quoted := re.fullmatch(r"""(["'])/?(.*)\1""", name)):
            return f"/{quoted[2]}"
        value = self._names.get(name)
        return " ".join(value.split()) if isinstance(value, str) else None


def _tag(written: str) -> str | None:
    match written.split():
        case ["link", name]:
            return f"/{name.lstrip('/')}"
        case ["include", name]:
            return f"![[/_includes/{name}]]"
        case ["include_relative", name]:
            return f"![[./{name}]]"
    return None
