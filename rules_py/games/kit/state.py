"""What is stored of a character and of a table.

All of it is kept by id, so an author's edit never makes a save unreadable. What the rules no
longer have stays stored, and counts again if they get it back.
"""

from dataclasses import dataclass, field
from typing import Annotated

from rules_py.shapes import Between, Count
from rules_py.state import SECRET, Character, Table

Amount = Annotated[int, Between(-99_999, 99_999)]
Boxes = Annotated[int, Between(0, 999)]


@dataclass(frozen=True, kw_only=True)
class KitCharacter(Character):
    playbook: str = ""
    texts: dict[str, str] = field(default_factory=dict)
    numbers: dict[str, Amount] = field(default_factory=dict)
    """Those that have left their starting value."""
    stats: dict[str, Amount] = field(default_factory=dict)
    """What each stat got from points, the array or dice."""
    picks: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """What was picked from each list at the start."""
    gear: dict[str, Boxes] = field(default_factory=dict)
    """How many of each item."""
    marks: dict[str, Count] = field(default_factory=dict)
    """The marked boxes of each track."""
    conditions: tuple[str, ...] = ()
    raised: dict[str, Boxes] = field(default_factory=dict)
    """What advances have added to each value."""
    learned: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """What advances have picked from each list."""


@dataclass(frozen=True, kw_only=True)
class OwnClock:
    name: str
    size: Annotated[int, Between(1, 99)]


@dataclass(frozen=True, kw_only=True)
class Npc:
    name: str
    about: str = ""
    secret: str = ""
    boxes: Boxes = 0
    marked: Boxes = 0


@dataclass(frozen=True, kw_only=True)
class Acquaintance:
    """What players know of an NPC."""

    name: str
    about: str = ""


@dataclass(frozen=True, kw_only=True)
class KitTable(Table):
    marks: dict[str, Count] = field(default_factory=dict)
    """The marked boxes of each shared track, and the ticks of each clock."""
    clocks: dict[str, OwnClock] = field(default_factory=dict)
    """Those that the GM has added."""
    cast: dict[str, Npc] = field(default_factory=dict, metadata=SECRET)
    met: dict[str, Acquaintance] = field(default_factory=dict)
    made: Count = 0
    """How many clocks and NPCs have been added, so that no key is used twice."""
