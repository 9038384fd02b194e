"""What is stored of a character, an NPC and a table.

All of it is kept by id, so an author's edit never makes a save unreadable. What the rules no
longer have stays stored, and counts again if they get it back.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Annotated, TypeVar

from rules_py.shapes import Between, Count
from rules_py.state import SECRET, WORDS, Character, Revealable, Table

MOST_AMOUNT = 99_999
MOST_BOXES = 999
Amount = Annotated[int, Between(-MOST_AMOUNT, MOST_AMOUNT)]
Boxes = Annotated[int, Between(0, MOST_BOXES)]

# No list can have one of these ids, since ids are in lower case.
GEAR, CONDITIONS = "Gear", "Conditions"


@dataclass(frozen=True, kw_only=True)
class Values:
    """The fields of any one thing, by their ids. One that is left out is at its start."""

    texts: dict[str, str] = field(default_factory=dict, metadata=WORDS)
    numbers: dict[str, Amount] = field(default_factory=dict)
    """Numbers, and flags as 1 or 0."""
    choices: dict[str, str] = field(default_factory=dict)
    """Choices, and dice in their notation."""
    stats: dict[str, Amount] = field(default_factory=dict)
    """What each stat or track's size got at the start, from points, the array or dice."""
    raised: dict[str, Amount] = field(default_factory=dict)
    """What advances and effects have added to each stat or size since."""
    marks: dict[str, Count] = field(default_factory=dict)
    """The marked boxes of each track, and the ticks of each clock."""


@dataclass(frozen=True, kw_only=True)
class Entry(Values):
    """One thing in a collection: an `item` of its catalogue, or one that a player wrote."""

    of: str = GEAR
    """The id of its list. Gear leaves this out."""
    item: str = ""
    name: str = ""
    about: str = ""
    load: str = ""
    many: Boxes = 1
    """How many are held. The entry's marks belong to the one that is in use."""
    learned: bool = False
    """Whether it was gained in play. If so, it does not count among the starting picks."""


@dataclass(frozen=True, kw_only=True)
class Holder(Values):
    """What a character, an NPC and the table all store: values, and entries of collections."""

    entries: dict[str, Entry] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class KitCharacter(Holder, Character):
    """An item with no values of its own is kept by its id alone.

    That is how `samples.yaml` writes it and how a game's own moves read it, and it keeps a link
    short. `entries_of` and `with_entries` hide the difference.
    """

    playbook: str = ""
    picks: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """What was picked from each list at the start."""
    learned: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """What has been gained from each list since."""
    gear: dict[str, Boxes] = field(default_factory=dict)
    """How many of each item."""
    conditions: tuple[str, ...] = ()
    swaps: Boxes = 0
    """How many times two rolled stats have changed places."""
    drawn: tuple[str, ...] = ()
    """The gear that was rolled at the start, which another roll takes back."""


@dataclass(frozen=True, kw_only=True)
class Foe(Holder, Revealable):
    """The numbers of one of the cast. Players get them only once the GM shows them."""

    block: str = ""
    """The id of its stat block in the bestiary."""


@dataclass(frozen=True)
class Lying:
    """Named dice as they lie on the table."""

    notation: str
    faces: tuple[tuple[int, ...], ...]


@dataclass(frozen=True, kw_only=True)
class Paused:
    """All that an action needs to go on after a choice."""

    action: str = ""
    answers: dict[str, str] = field(default_factory=dict)
    dice: dict[str, Lying] = field(default_factory=dict)
    outcome: str = ""
    lost: dict[str, Count] = field(default_factory=dict)
    taken: tuple[str, ...] = ()
    """The choices that were taken after this roll so far."""
    is_veiled: bool = False


@dataclass(frozen=True, kw_only=True)
class Offer(Revealable):
    """A choice that is open: after a roll, or one that an effect offers."""

    who: str = ""
    title: str = ""
    options: dict[str, str] = field(default_factory=dict)
    """The label of each."""
    choice: str = ""
    """The id of the effect that offers it. One after a roll has none."""
    paused: Paused = field(default_factory=Paused, metadata=SECRET)


@dataclass(frozen=True, kw_only=True)
class KitTable(Holder, Table):
    foes: dict[str, Foe] = field(default_factory=dict)
    """By their keys in the cast."""
    offers: dict[str, Offer] = field(default_factory=dict)


H = TypeVar("H", bound=Holder)


def key_of(of: str, item: str) -> str:
    return f"{of}-{item}"


@lru_cache(maxsize=1024)
def plain(of: str, item: str, many: int = 1, learned: bool = False) -> Entry:
    return Entry(of=of, item=item, many=many, learned=learned)


def entries_of(holder: Holder) -> dict[str, Entry]:
    by_id = _by_id(holder) if isinstance(holder, KitCharacter) else ()
    return {key_of(each.of, each.item): each for each in by_id} | holder.entries


def with_entries(holder: H, entries: Mapping[str, Entry]) -> H:
    if not isinstance(holder, KitCharacter):
        return replace(holder, entries=dict(entries))
    by_id = {key: each for key, each in entries.items() if _is_plain(key, each)}
    picks: dict[bool, dict[str, tuple[str, ...]]] = {False: {}, True: {}}
    for each in by_id.values():
        if each.of not in (GEAR, CONDITIONS):
            picks[each.learned][each.of] = (*picks[each.learned].get(each.of, ()), each.item)
    return replace(
        holder,
        picks=picks[False],
        learned=picks[True],
        gear={each.item: each.many for each in by_id.values() if each.of == GEAR},
        conditions=tuple(each.item for each in by_id.values() if each.of == CONDITIONS),
        entries={key: each for key, each in entries.items() if key not in by_id},
    )


def _by_id(character: KitCharacter) -> Iterator[Entry]:
    for learned, lists in ((True, character.learned), (False, character.picks)):
        yield from (plain(of, item, 1, learned) for of, items in lists.items() for item in items)
    yield from (plain(GEAR, item, many) for item, many in character.gear.items() if many)
    yield from (plain(CONDITIONS, item) for item in character.conditions)


def _is_plain(key: str, entry: Entry) -> bool:
    many = entry.many if entry.of == GEAR else 1
    learned = entry.learned and entry.of not in (GEAR, CONDITIONS)
    return key == key_of(entry.of, entry.item) and entry == plain(
        entry.of, entry.item, many, learned
    )
