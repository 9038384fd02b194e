"""Changes to one field or one entry. Each returns the changed sheet, within its limits."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from rules_py.aims import checksum
from rules_py.dice.errors import NotationError
from rules_py.dice.notation.describe import in_notation
from rules_py.dice.notation.parser import parse
from rules_py.errors import Refusal
from rules_py.flaws import Misfit
from rules_py.games.kit import cites
from rules_py.games.kit.limits import MAX_ENTRIES, MAX_ENTRY_ABOUT, MAX_ENTRY_NAME
from rules_py.games.kit.model.fields import Collection, Field
from rules_py.games.kit.reading.holders import read_load
from rules_py.games.kit.sheets import HeldEntry, Sheet, Thing
from rules_py.games.kit.state import MOST_AMOUNT, MOST_BOXES, Entry, key_of, plain
from rules_py.games.kit.wording.fields import load_in_words, range_in_words
from rules_py.limits import MAX_TEXT
from rules_py.shapes import decode

T = TypeVar("T")
# What every entry has besides its fields and its load, and how long each may be.
_TEXTS = {"name": MAX_ENTRY_NAME, "about": MAX_ENTRY_ABOUT}


def declared(entries: Mapping[str, T], key: str) -> T:
    """`entries[key]`, or a Refusal for a page that was drawn under other rules."""
    if key not in entries:
        raise Refusal(f"These rules have no “{key[:40]}” here. Try reloading the page.")
    return entries[key]


def held_at(holder: Sheet, key: str) -> HeldEntry:
    if key not in holder.held:
        raise Refusal("That is no longer there.")
    return holder.held[key]


def field_of(thing: Thing, id: str, *types: str) -> Field:
    return declared({key: it for key, it in thing.kind.fields.items() if it.type in types}, id)


def checked(field: Field, typed: object) -> str:
    """What a player typed or chose, in the form that `set_to` takes. Raises a Refusal."""
    text = str(typed).strip()
    if field.type == "text":
        return text
    if field.type == "flag":
        return str(int(text.lower() in ("1", "true", "yes", "on")))
    if field.type == "choice":
        if text not in field.labels:
            raise Refusal(f"{field} cannot be “{text[:40]}”.")
        return text
    try:
        if field.type == "dice":
            return text and _one_roll(text)
        value = decode(int, text, from_text=True)
    except NotationError as error:
        raise Refusal(f"{field} needs dice, such as d8. {error.cause}") from None
    except Misfit as misfit:
        raise Refusal(f"{field} {misfit.flaws[0].plainly}.") from None
    if not field.least <= value <= field.most:
        raise Refusal(range_in_words(field))
    return str(value)


def marked(thing: Thing, id: str, boxes: int) -> Sheet:
    """Mark boxes of a track, or clear them. Marks past its size are cleared first."""
    cell = thing.cell(id)
    return _stored(thing, "marks", id, _between(0, cell.marks + boxes, max(cell.size, cell.marks)))


def stepped(thing: Thing, id: str, by: int, most: bool = False) -> Sheet:
    """Add to the value that a field shows, or with `most` to its size. A choice moves along."""
    field, value, *_ = thing.cell(id)
    if field.type == "choice":
        ids = list(field.labels)
        return set_to(thing, id, ids[_between(0, ids.index(value) + by, len(ids) - 1)])
    if field.type == "number":
        least, highest = min(field.least, value), max(field.most, value)
        return _stored(thing, "numbers", id, _between(least, value + by, highest))
    if field.type == "track" and not most:
        return marked(thing, id, -by if field.counts_down else by)
    raised = thing.state.raised.get(id, 0) + by
    return _stored(thing, "raised", id, _between(-MOST_AMOUNT, raised, MOST_AMOUNT))


def set_to(thing: Thing, id: str, text: str, most: bool = False) -> Sheet:
    """Set a field, or with `most` a track's size. `text` is what `checked` returns."""
    field, _, size, _ = thing.cell(id)
    match field.type:
        case "text":
            return _stored(thing, "texts", id, text[:MAX_TEXT])
        case "choice" if text not in field.labels:
            return thing.holder
        case "choice" | "dice":
            return _stored(thing, "choices", id, text)
        case "flag":
            return _stored(thing, "numbers", id, int(text != "0"))
        case "number":
            return _stored(thing, "numbers", id, _between(field.least, int(text), field.most))
    if field.type == "score" or most:
        return stepped(thing, id, int(text) - thing.level(field), most)
    shown = _between(0, int(text), size)
    return _stored(thing, "marks", id, size - shown if field.counts_down else shown)


def room_to_lose(thing: Thing, id: str) -> int:
    field, value, size, marks = thing.cell(id)
    if field.type == "track":
        return max(size - marks, 0)
    return int(max(value - (field.least if field.type == "number" else 0), 0))


def lost(thing: Thing, id: str, amount: int) -> Sheet:
    is_track = thing.kind.fields[id].type == "track"
    return marked(thing, id, amount) if is_track else stepped(thing, id, -amount)


def with_item(holder: Sheet, of: Collection, item: str, by: int, learned: bool = True) -> Sheet:
    """Add `by` of a catalogue's item, or take some away if `by` is negative."""
    alike = [each for each in holder.held_in(of.id) if each.state.item == item]
    if by < 0:
        for each in alike:
            taken = min(each.state.many, -by)
            holder, by = counted(holder.held[each.key], -taken) if taken else holder, by + taken
        return holder
    if not by or (alike and not of.is_counted):
        return holder
    return gained(holder, plain(of.id, item, by, learned and not of.comes_and_goes))


def given(holder: Sheet, of: Collection, item: str, values: Mapping[str, str], many: int) -> Sheet:
    """Add what an effect gives: an item, a new entry, or an item with values of its own."""
    if not values:
        return with_item(holder, of, item, many) if item else holder
    texts = {id: " ".join(values.get(id, "").split())[:most] for id, most in _TEXTS.items()}
    if not (item or texts["name"]):
        return holder
    return gained(holder, filled_in(_unfilled(holder, of, item, True), {**values, **texts}))


def carried(holder: Sheet, of: Collection, item: str, by: int) -> Sheet:
    """A player takes an item or puts one down. Unlike an effect, they cannot pass a limit."""
    wanted = declared(of.items, item)
    if wanted.when or not of.is_open:
        raise Refusal(f"{wanted} comes and goes only by the rules.")
    if by < 0 and sum(it.state.many for it in holder.held_in(of.id) if it.state.item == item) < -by:
        raise Refusal(f"There is no {wanted} to put down.")
    return within_limits(holder, with_item(holder, of, item, by))


def gained(holder: Sheet, entry: Entry) -> Sheet:
    """Add an entry. Unused gear is stacked with gear that is just like it."""
    first = key_of(entry.of, checksum(entry.name) if entry.name else entry.item)
    stacks = holder.kind.anywhere[entry.of].is_counted and not entry.marks
    for key in (first, *(f"{first}-{at}" for at in range(2, len(holder.entries) + 2))):
        there = holder.entries.get(key)
        if there and not there.many:
            entry = replace(entry, learned=False)  # a pick that was lost is back
        if there is None or key not in holder.held:
            break
        if stacks and replace(there, many=entry.many, marks={}) == entry:
            entry = replace(there, many=there.many + entry.many)
            break
    entry = replace(entry, many=min(entry.many, MOST_BOXES))
    return holder.with_entries({**holder.entries, key: entry})


def counted(held: HeldEntry, by: int) -> Sheet:
    """Change how many of an entry are held. The one in use is the first to go."""
    entry, holder = held.state, held.holder
    many = _between(0, entry.many + by, MOST_BOXES if held.collection.is_counted else 1)
    # A pick that is lost in play still counts as picked, so the character stays finished.
    if many or (entry.item and not entry.learned and not held.collection.is_open):
        return held.changed(replace(entry, many=many, marks={} if by < 0 else entry.marks))
    return holder.with_entries({key: it for key, it in holder.entries.items() if key != held.key})


def filled_in(held: HeldEntry, values: Mapping[str, str]) -> Entry:
    """The entry with a name, an `about`, a load and fields. A track's value is its size."""
    entry = held.state
    for id, text in values.items():
        now = HeldEntry(held.holder, held.key, entry, held.collection)
        if id in ("name", "about", "load"):
            usual = str(getattr(held.template, id, ""))
            is_usual = text == usual or (id == "load" and read_load(text) == now.usual_load)
            entry = replace(entry, **{id: "" if is_usual else text})  # type: ignore[arg-type]
        elif id in now.kind.fields and (text != plain_value(now, id) or _is_own_choice(now, id)):
            entry = set_to(now, id, text, most=True).entries[held.key]
    return entry


def plain_value(thing: Thing, id: str) -> str:
    """A field's value as its editor shows it. For a track, that is its size."""
    field, value, size, _ = thing.cell(id)
    if field.type == "dice":
        return "" if thing.cell(id).is_blank else in_notation(value)
    return str(size if field.type == "track" else value)


def written(
    holder: Sheet, of: Collection, key: str, typed: Mapping[str, object], learned: bool
) -> Sheet:
    """Store an entry that a player has filled in: a new one, or the one with that `key`."""
    if not key and not of.write_in:
        raise Refusal(f"{of} takes nothing but what the rules list.")
    held = held_at(holder, key) if key else _unfilled(holder, of, "", learned)
    values = checked_values(held, typed)
    for id, most in _TEXTS.items():
        values[id] = " ".join(str(typed.get(id, getattr(held.state, id) if key else "")).split())
        if len(values[id]) > most:
            raise Refusal(f"That is too long. It can have {most} characters.")
    if not (values["name"] or held.template):
        raise Refusal("Write a name first.")
    if load := str(typed.get("load", "")).strip():
        if read_load(load) is None:
            raise Refusal(f"{of.load_name} needs a number, such as 2, 0.5 or 1/10.")
        values["load"] = load
    entry = filled_in(held, values)
    return within_limits(holder, held.changed(entry) if key else gained(holder, entry))


def checked_values(thing: Thing, typed: Mapping[str, object]) -> dict[str, str]:
    """The values of a form that fills a thing in. An empty number is 0, or its least."""
    found = {}
    for id, field in thing.kind.fields.items():
        if id in typed:
            is_empty = field.is_numeric and not str(typed[id]).strip()
            found[id] = checked(field, max(field.least, 0) if is_empty else typed[id])
    return found


def within_limits(before: Sheet, after: Sheet) -> Sheet:
    """`after`, or a Refusal if it is further past a limit than `before` was."""
    for each in after.collections.values():
        is_heavier = after.load(each.id) > before.load(each.id)
        if is_heavier and after.overload(each) > before.overload(each):
            load, limit = load_in_words(after.load(each.id)), after.limit(each)
            text = f"That would take {each.load_name or each} to {load}, and the limit is {limit}."
            raise Refusal(text, cites.GEAR if each.load_name else None)
    return with_room(before, after)


def with_room(before: Sheet, after: Sheet) -> Sheet:
    if len(after.state.entries) > max(len(before.state.entries), MAX_ENTRIES):
        raise Refusal(f"A sheet has room for {MAX_ENTRIES} written entries. Remove one first.")
    return after


def _unfilled(holder: Sheet, of: Collection, item: str, learned: bool) -> HeldEntry:
    entry = Entry(of=of.id, item=item, name="…", learned=learned and not of.comes_and_goes)
    return HeldEntry(holder, "", entry, of)


def _is_own_choice(held: HeldEntry, id: str) -> bool:
    """A written entry always stores its choice, since the author may reorder the choices."""
    return held.template is None and held.kind.fields[id].type == "choice"


def _stored(thing: Thing, part: str, id: str, value: object) -> Sheet:
    values: dict[str, Any] = {part: {**getattr(thing.state, part), id: value}}
    return thing.changed(replace(thing.state, **values))


def _between(least: int, value: int, most: int) -> int:
    return max(least, min(value, most))


def _one_roll(typed: str) -> str:
    expression, _, times = parse(typed)
    if times > 1:
        raise NotationError("It is one roll, so it cannot be repeated.", typed, 0, len(typed))
    return in_notation(expression)
