"""One Markdown file, read."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from macros.markdown.document import Document, read, read_html
from macros.markdown.nodes import TEXT, Node
from macros.markdown_pages.liquid import Liquid
from rules_py.dice.notation.habits import USUAL, DiceHabits
from rules_py.shape_reader import YES_OR_NO

FRONT_PAGES = ("index", "README")
# Polish, Czech and Slovak write a die with k. These letters show a page to be in one of them.
K_LANGUAGES = ("pl", "cs", "sk")
_K_LETTERS = re.compile("[ąęłńśźżěřůľĺŕ]")


@dataclass(frozen=True, eq=False, kw_only=True)
class WrittenPage:
    file: Path
    name: str
    """The page's path under `docs/`, or under its game's folder."""
    address: str
    keys: dict[str, Any]
    """The page's front matter, with each scalar as text."""
    body: str
    """The text below the front matter, as it was written."""
    site: dict[str, Any]
    """The values of Jekyll's `_config.yml`."""
    is_own: bool = True
    """Whether the page is the author's, and not part of Rollbook's manual."""
    named_by_file: bool = False
    """Whether the file's name is the page's title, as in Obsidian."""
    breaks: bool = False
    habits: DiceHabits = USUAL
    filled_in: str | None = None
    """The Markdown of a game's chapter, once its `{{ … }}` have been filled in."""

    @property
    def stem(self) -> str:
        return posixpath.splitext(posixpath.basename(self.name))[0]

    @cached_property
    def markdown(self) -> str:
        return self.liquid().text if self.filled_in is None else self.filled_in

    @cached_property
    def document(self) -> Document:
        if self.name.endswith(".html"):
            return read_html(self.markdown)
        return read(self.markdown, breaks=self.breaks)

    @cached_property
    def title(self) -> str:
        if self.text("title"):
            return self.text("title")
        if self.stem in FRONT_PAGES:
            folder = posixpath.basename(posixpath.dirname(self.name))
            return self.document.title or title_of_file(folder) or "Home"
        return self.stem if self.named_by_file else self.document.title or title_of_file(self.stem)

    @cached_property
    def titled_nodes(self) -> list[Node]:
        """The page's nodes, with its title added as a heading if it has no such heading."""
        nodes = self.document.nodes
        has_own = any(each.tag == "h1" for each in self.document.headings)
        if has_own or any(re.match(r'<h1\b|<div data-include="home"', it.text) for it in nodes):
            return nodes
        return [Node("h1", 0, {"id": "top"}, [Node(TEXT, text=self.title, quiet=True)]), *nodes]

    @cached_property
    def outline(self) -> dict[str, Node]:
        """The headings of the page's main sections, by their ids."""
        headings = self.document.headings[1 if self.document.title else 0 :]
        top = min((each.tag for each in headings), default="")
        return {
            each.attrs["id"]: each for each in headings if each.tag == top and "id" in each.attrs
        }

    @cached_property
    def dice(self) -> DiceHabits | None:
        """The meaning of dice in this page, or None if its dice are not to roll."""
        is_in_k_language = (self.text("lang") or str(self.site.get("lang")))[:2] in K_LANGUAGES
        k_is_d = is_in_k_language or len(set(_K_LETTERS.findall(self.body))) > 1
        habits = replace(self.habits, k_is_d=True) if k_is_d else self.habits
        return None if self.flag("dice") is False else habits

    @property
    def is_searched(self) -> bool:
        search = self.keys.get("search")
        excluded = _as_flag(search.get("exclude")) if isinstance(search, dict) else None
        return not (excluded or self.flag("search") is False or self.flag("search_exclude"))

    def text(self, key: str) -> str:
        value = self.keys.get(key)
        return " ".join(value.split()) if isinstance(value, str) else ""

    def texts(self, key: str) -> list[str]:
        """One value or a list of them."""
        value = self.keys.get(key)
        return [it for it in (value if isinstance(value, list) else [value]) if isinstance(it, str)]

    def flag(self, key: str) -> bool | None:
        return _as_flag(self.keys.get(key))

    def line_of(self, key: str) -> int:
        """Where a key of its front matter stands, counted from 1."""
        lines = enumerate(self.file.read_bytes().splitlines(), 1)
        return next((number for number, line in lines if line.startswith(key.encode())), 1)

    def liquid(self, is_chapter: bool = False) -> Liquid:
        names = {f"site.{key}": value for key, value in self.site.items()}
        names |= {f"page.{key}": value for key, value in self.keys.items()}
        return Liquid(self.body, {**names, "page.file.name": self.stem}, is_chapter)

    def with_markdown(self, markdown: str) -> "WrittenPage":
        return replace(self, filled_in=markdown)

    def slips(self) -> Iterator[tuple[int, str]]:
        """The line, from 0, and the cause of each thing that will not look as it was meant to."""
        yield from self.document.slips()
        if self.filled_in is None:
            yield from self.liquid().slips(is_jekyll=bool(self.site))


def title_of_file(name: str) -> str:
    """
    >>> title_of_file("02-core_rules"), title_of_file("Chapter 2"), title_of_file("1984")
    ('Core rules', 'Chapter 2', '1984')
    """
    words = re.sub(r"[-_]", " ", re.sub(r"^\d+[-_. ]+(?=.)", "", name)).strip()
    return words[:1].upper() + words[1:]


def _as_flag(value: object) -> bool | None:
    return YES_OR_NO.get(value.lower()) if isinstance(value, str) else None
