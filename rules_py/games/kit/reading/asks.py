"""What an action asks."""

from collections.abc import Mapping
from typing import cast

from rules_py.dice.expression import Number
from rules_py.games.kit.declared import actions as declared
from rules_py.games.kit.declared.fields import AnyField
from rules_py.games.kit.limits import MAX_ASKS
from rules_py.games.kit.model.actions import Ask, Source
from rules_py.games.kit.model.fields import Field
from rules_py.games.kit.reading.fields import in_full, read_field, read_own_start
from rules_py.games.kit.reading.names import Names, listed
from rules_py.shapes import Path

# A number with more values than this is typed, and has no answer until it is.
MOST_IN_A_MENU = 21
_SIDES = {"npcs": ("npcs",), "party": ("party",), "anyone": ("npcs", "party")}


def read_asks(written: Mapping[str, declared.AnyAsk], names: Names, path: Path) -> dict[str, Ask]:
    if len(written) > MAX_ASKS:
        names.note(path, f"an action asks at most {MAX_ASKS} things")
    full = {key: _in_full(each) for key, each in written.items()}
    asks = {key: _ask(key, each, names, (*path, key)) for key, each in full.items()}
    for key, ask in asks.items():
        alone = names.but(asks={key: ask})
        ask.test = alone.optional(full[key].if_, "test", (*path, key, "if"))
        if only := full[key].only:
            ask.only = alone.holding_or_none(f"{key}.{only}", (*path, key, "only"))
        if ask.test and ask.source == "typed":
            names.note((*path, key, "if"), "this goes with “from” or “new”")
    return asks


def among_values(field: Field, ids: tuple[str, ...], names: Names, path: Path) -> Ask:
    values = [key for key, each in names.own.fields.items() if each.is_numeric]
    known = (id for id, place in listed(ids, path) if names.known(id, "value", values, place))
    return Ask(field=field, source="value", among=tuple(known))


def _in_full(written: declared.AnyAsk) -> declared.Ask:
    if written == "target":
        return declared.Ask(from_="anyone")
    if isinstance(written, declared.Ask):
        return written
    return declared.Ask(**vars(in_full(cast(AnyField, written))))


def _ask(key: str, written: declared.Ask, names: Names, path: Path) -> Ask:
    field = read_field(key, written, names, path)
    if not (written.from_ or written.new):
        return Ask(field=field, default=_default(field, written, names, path))
    ask = _pointing(field, written, names, path)
    ask.default = "" if written.optional else None
    return ask


def _pointing(field: Field, written: declared.Ask, names: Names, path: Path) -> Ask:
    collections, source = names.collections(), written.new or written.from_
    path = (*path, "new" if written.new else "from")
    if isinstance(source, tuple):
        return among_values(field, source, names, path)
    if source in collections:
        collection, is_shared = collections[source]
        kind: Source = "new" if written.new else "entry"
        return Ask(field=field, source=kind, collection=collection, is_shared=is_shared)
    others = () if written.new else ("stats", "clocks", *_SIDES)
    if not names.known(source, "list", [*collections, *others], path) or source == "stats":
        return among_values(field, tuple(names.model.stats), names, path)
    if source == "clocks":
        field.type, field.group = "track", "clocks"
        return Ask(field=field, source="clock")
    return Ask(field=field, source="someone", among=_SIDES[source])


def _default(field: Field, written: declared.Ask, names: Names, path: Path) -> str | None:
    if field.type == "track" or not isinstance(written.start, str):
        names.note(path, "a track or a rolled start cannot be asked for")
    elif written.start:
        start = read_own_start(field, written.start, Names(names.model), (*path, "start"))
        if field.type in ("number", "flag"):
            if isinstance(start, Number) and field.least <= start.value <= field.most:
                return str(start.value)
            names.note((*path, "start"), "this is a number from its “least” to its “most”")
        return written.start
    if field.type == "choice":
        return "" if written.optional else field.choices[0].id
    if field.type in ("text", "dice"):
        return "" if written.optional else None
    is_typed = field.type == "number" and field.most - field.least >= MOST_IN_A_MENU
    return None if is_typed and not written.optional else str(min(max(0, field.least), field.most))
