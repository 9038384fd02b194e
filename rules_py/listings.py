"""A part of a game's book that its code writes from the rules, such as the list of its gear."""

from collections.abc import Mapping
from dataclasses import dataclass, field

__all__ = ["Entry", "Listing"]


@dataclass(frozen=True)
class Entry:
    """It is printed, linked to and searched as a rule is. `text` is Markdown."""

    title: str
    text: str
    brief: str


@dataclass(frozen=True)
class Listing:
    """A section. It follows the author's own, if a file in `book/` has its chapter's name."""

    chapter: tuple[str, str]
    """The chapter's name in addresses, and its title."""
    id: str
    title: str
    text: str = ""
    entries: Mapping[str, Entry] = field(default_factory=dict)
    figure: str = ""
    widget: str = ""
    oracles: tuple[str, ...] = ()
    """The ids of random tables to print in it."""
