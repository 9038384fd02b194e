"""What is stored of a character and of a table.

All of it is kept by id, so an author's edit never makes a save unreadable. What the rules no
longer have stays stored, and counts again if they get it back.
"""

from dataclasses import dataclass, field
from typing import Annotated

from rules_py.shapes import Between, Count
from rules_py.state import WORDS, Character, Table

Amount = Annotated[int, Between(-99_999, 99_999)]
Boxes = Annotated[int, Between(0, 999)]


@dataclass(frozen=True, kw_only=True)
class KitCharacter(Character):
    playbook: str = ""
    texts: dict[str, str] = field(default_factory=dict, metadata=WORDS)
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
    raised: dict[str, Amount] = field(default_factory=dict)
    """What advances and corrections have added to each value."""
    learned: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """What advances have picked from each list."""


@dataclass(frozen=True, kw_only=True)
class KitTable(Table):
    marks: dict[str, Count] = field(default_factory=dict)
    """The marked boxes of each shared track, and the ticks of each clock."""
