"""A part of a game's book that its code writes from the rules, such as the list of its gear."""

from collections.abc import Mapping
from dataclasses import dataclass, field

__all__ = ["Entry", "Listing"]


@dataclass(frozen=True)
class Entry:
    """One item of a listing, which is printed, linked and searched like a rule.

    `text` is Markdown.
    """

    title: str
    text: str
    brief: str


@dataclass(frozen=True)
class Listing:
    """A section of the book. If `book/` has a chapter of that name, the section goes at its end."""

    chapter: tuple[str, str]
    """The chapter's name in addresses, and its title."""
    id: str
    title: str
    text: str = ""
    entries: Mapping[str, Entry] = field(default_factory=dict)
    figure: str = ""
    widget: str = ""
    oracles: tuple[str, ...] = ()
    """The ids of the random tables to print in this section."""
