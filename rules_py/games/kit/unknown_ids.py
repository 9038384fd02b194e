"""What a save holds that the rules no longer have. It is kept until someone removes it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rules_py.games.kit.sheets import Sheet, Thing
from rules_py.games.kit.state import Entry, Holder, with_entries
from rules_py.words import series

# The types of field that each part of a thing's state is for.
TYPES = {
    "texts": ("text",),
    "numbers": ("number", "flag"),
    "choices": ("choice", "dice"),
    "stats": ("score", "track"),
    "raised": ("score", "track"),
    "marks": ("track",),
}
_TEMPLATES = ("playbook", "block")


def unknown_ids(holder: Sheet) -> list[str]:
    """Each stored id that the rules no longer have, in quotes for a message."""
    ids = [] if holder.template else [getattr(holder.state, each, "") for each in _TEMPLATES]
    ids += [it.name or it.item for it in holder.entries.values() if not _is_known(holder, it)]
    for thing in (holder, *holder.held.values()):
        ids += [id for part, id in _unknown_values(thing) if getattr(thing.state, part)[id]]
    return list(dict.fromkeys(f"“{each.replace('_', ' ')}”" for each in ids if each))


def unknown_ids_in_words(found: list[str]) -> str:
    kept = "They are kept, and count" if found[1:] else "It is kept, and counts"
    return f"These rules no longer have {series(found)}. {kept} for nothing."


def without_unknown_ids(holder: Sheet) -> Holder:
    entries = {key: it for key, it in holder.entries.items() if _is_known(holder, it)}
    entries |= {key: _without_unknown_values(each) for key, each in holder.held.items()}
    lost = {each: "" for each in _TEMPLATES if hasattr(holder.state, each) and not holder.template}
    state: Holder = replace(_without_unknown_values(holder), **lost)
    return with_entries(state, entries)


def _is_known(holder: Sheet, entry: Entry) -> bool:
    of = holder.kind.anywhere.get(entry.of)
    return bool(of and (entry.name or entry.item in of.items))


def _unknown_values(thing: Thing) -> Iterator[tuple[str, str]]:
    for part, types in TYPES.items():
        for id, value in getattr(thing.state, part).items():
            field = thing.kind.fields.get(id)
            fits = field and field.type in types and (not field.choices or value in field.labels)
            if not fits:
                yield part, id


def _without_unknown_values(thing: Thing) -> Any:
    gone = set(_unknown_values(thing))
    parts: dict[str, Any] = {
        part: {id: it for id, it in getattr(thing.state, part).items() if (part, id) not in gone}
        for part in TYPES
    }
    return replace(thing.state, **parts)
