"""A character on a phone and at a table. Each field is merged against the last agreed version."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from rules_py.errors import Refusal
from rules_py.shapes import decode, encode

Fields = Mapping[str, object]
"""Plain values by path. Each entry of a dict is a field of its own, such as `texts/look`."""


@dataclass(frozen=True)
class Merged:
    """The fields that differ between the two versions, sorted by which side should win."""

    from_table: Fields
    """Fields that only the table has changed. The phone takes them."""
    words: Fields
    """Words that only the phone has changed. The table takes them."""
    clashes: Fields
    """Words that both have changed, with the table's values. The player chooses."""
    built: Fields
    """Fields other than words that the phone has changed. The GM decides."""


def merged(agreed: Any, phones: Any, tables: Any) -> Merged:
    base, mine, theirs = map(fields_of, (agreed, phones, tables))
    from_table, words, clashes, built = (dict[str, object]() for _ in range(4))
    for path in mine | theirs:
        was, here, there = (each.get(path) for each in (base, mine, theirs))
        if here == there:
            continue
        if here == was:
            from_table[path] = there
        elif not is_words(type(tables), path):
            built[path] = here
        elif there == was or path == "picture_id":  # a character's face is its player's to choose
            words[path] = here
        else:
            clashes[path] = there
    return Merged(from_table, words, clashes, built)


def now_agreed(agreed: Any, phones: Any, tables: Any) -> Any:
    """Update the agreed version with each field on which the phone and the table now agree."""
    mine, theirs = fields_of(phones), fields_of(tables)
    paths = fields_of(agreed) | mine
    same = {path: mine.get(path) for path in paths if mine.get(path) == theirs.get(path)}
    return with_fields(agreed, same)


def fields_of(character: Any) -> dict[str, object]:
    found: dict[str, object] = {}
    for name, value in encode(character).items():
        if isinstance(getattr(character, name), dict):
            found |= {f"{name}/{key}": item for key, item in value.items()}
        else:
            found[name] = value
    return found


def with_fields(character: Any, changes: Fields) -> Any:
    """Apply changes by path.

    None removes a dict's entry, and a value that does not fit is refused.
    """
    if not changes:
        return character
    data = encode(character)
    for path, value in changes.items():
        name, inside, key = path.partition("/")
        if name not in data or bool(inside) != isinstance(getattr(character, name), dict):
            raise Refusal("This character has no such field.")
        if inside and value is None:
            data[name].pop(key, None)
        elif inside:
            data[name][key] = value
        else:
            data[name] = value
    return decode(type(character), data)


def is_words(shape: Any, path: str) -> bool:
    name = path.partition("/")[0]
    return any(each.name == name and "words" in each.metadata for each in fields(shape))
