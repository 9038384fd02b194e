"""All the entries that something holds, whichever way they are stored.

A character keeps an item that has no values of its own by its id alone. That is how
`samples.yaml` writes it and how a game's own moves read it, and it keeps a link short.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from rules_py.games.kit.state import CONDITIONS, GEAR, Entry, Holder, KitCharacter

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
