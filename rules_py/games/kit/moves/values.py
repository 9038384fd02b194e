"""Changing a field by hand: a character's, an NPC's, an entry's, or with `shared` the table's."""

from dataclasses import replace
from functools import partial

from rules_py.aims import ANYTHING
from rules_py.errors import Refusal
from rules_py.games.kit import sheet_changes
from rules_py.games.kit.acting.holders import TABLE, holder_at, is_veiled, kept, key_meant
from rules_py.games.kit.rules import KitPlay, Outcome
from rules_py.games.kit.sheets import Sheet, Thing
from rules_py.games.kit.state import Amount, Boxes
from rules_py.games.kit.unknown_ids import unknown_ids, without_unknown_ids
from rules_py.games.kit.wording.fields import range_in_words
from rules_py.journal import Line
from rules_py.moves import Move, Player, move
from rules_py.tabletop.corrections import Number
from rules_py.words import series

own = move(by=Player("who"), aimed_at=ANYTHING)


def thing_at(play: KitPlay, who: str, entry: str = "", shared: bool = False) -> tuple[str, Thing]:
    """The key of a sheet, and that sheet or one of its entries."""
    key = TABLE if shared else key_meant(play, who)
    holder = holder_at(play, key)
    return key, sheet_changes.held_at(holder, entry) if entry else holder


def by_hand(play: KitPlay, key: str, after: Sheet) -> Outcome:
    """Keep a change. One that the GM makes to hidden numbers stays out of the journal."""
    is_hidden = is_veiled(holder_at(play, key))
    play, lines = kept(play, key, after)
    return play, [] if is_hidden else lines


@own
def step_track(
    play: KitPlay, who: str, key: str, by: Amount, entry: str = "", shared: bool = False
) -> Outcome:
    """Add `by` to the value that a track or a number shows."""
    owner, thing = thing_at(play, who, entry, shared)
    field = sheet_changes.field_of(thing, key, "track", "number")
    cell, after = thing.cell(key), sheet_changes.stepped(thing, key, by)
    if field.is_clock and not play.actor.is_gm:
        raise Refusal("Only the GM can do that.")
    if field.type == "number":
        if (by < 0 and cell.value + by < field.least) or (by > 0 and cell.value + by > field.most):
            raise Refusal(f"{range_in_words(field)} It is at {cell.text}.")
    elif (after.held[entry] if entry else after).cell(key) == cell:
        raise Refusal(f"{field} is at {cell.value} already, and goes from 0 to {cell.size}.")
    return by_hand(play, owner, after)


@own
def change_number(play: KitPlay, who: str, key: str, by: Amount) -> Outcome:
    """Add `by` to one of a character's numbers."""
    return step_track(play, who, key, by)


@own
def change_by(play: KitPlay, who: str, key: str, by: Amount) -> Outcome:
    return step_track(play, who, key, by)


@own
def mark_to(
    play: KitPlay, who: str, key: str, to: Boxes, was: Boxes, entry: str = "", shared: bool = False
) -> Outcome:
    """A tap on a track's box. The player's own last tap may have taken it part of the way."""
    _, thing = thing_at(play, who, entry, shared)
    field, now = sheet_changes.field_of(thing, key, "track"), thing.cell(key).value
    if not min(was, to) <= now <= max(was, to):
        raise Refusal(f"{field} has just changed to {now}, so nothing was marked. Look again.")
    return step_track(play, who, key, to - now, entry, shared)


@own
def set_value(
    play: KitPlay, who: str, key: str, value: object, entry: str = "", shared: bool = False
) -> Outcome:
    owner, thing = thing_at(play, who, entry, shared)
    field = sheet_changes.field_of(thing, key, "choice", "flag")
    return by_hand(
        play, owner, sheet_changes.set_to(thing, key, sheet_changes.checked(field, value))
    )


@own
def write_text(play: KitPlay, who: str, key: str, value: str, shared: bool = False) -> Outcome:
    owner, thing = thing_at(play, who, "", shared)
    sheet_changes.field_of(thing, key, "text")
    return kept(play, owner, sheet_changes.set_to(thing, key, value))[0], []


@own
def write_notes(play: KitPlay, who: str, notes: str) -> Outcome:
    return play.with_character(replace(play.seated(who), notes=notes)), []


def drop_strays(play: KitPlay, who: str) -> Outcome:
    holder = holder_at(play, who)
    if not (gone := unknown_ids(holder)):
        raise Refusal("There is nothing to remove.")
    play, _ = kept(play, who, holder.changed(without_unknown_ids(holder)))
    line = Line(f"What these rules lack is removed: {series(gone)}.")
    return play, [] if is_veiled(holder) else [line]


@move(by=Player(), aimed_at=ANYTHING)
def step_shared_track(play: KitPlay, key: str, by: Amount) -> Outcome:
    return step_track(play, TABLE, key, by)


def tick_clock(play: KitPlay, key: str, by: Amount) -> Outcome:
    return step_track(play, TABLE, key, by)


def marked(play: KitPlay, key: str, boxes: int, who: str = "") -> Outcome:
    """Mark boxes of a track, or ticks of a clock. A negative number clears them.

    `who` is needed for a character's own track. The line is left out if nothing changes.
    """
    for owner in (who, TABLE):
        holder = holder_at(play, owner)
        if key in holder.kind.fields and holder.kind.fields[key].type == "track":
            after = sheet_changes.marked(holder, key, boxes)
            return (play, []) if after.cell(key) == holder.cell(key) else kept(play, owner, after)
    raise Refusal("There is no such track or clock any more.")


# A worked example may name any of these.
_STEPS: tuple[Move, ...] = (step_track, change_number, change_by)
MOVES: tuple[Move, ...] = (*_STEPS, mark_to, set_value, write_text, write_notes)
SHARED_MOVES: tuple[Move, ...] = (step_shared_track, tick_clock, drop_strays)


def correctable_numbers(play: KitPlay, who: str) -> dict[str, Number]:
    """What the GM can correct. A change counts as gained in play, so the build stays legal."""
    sheet, found = holder_at(play, who), {}
    for field, value, size, _ in sheet.cells:
        if field.type == "track" and (field.is_stat or field.is_rolled(sheet.start(field.id))):
            store = partial(_corrected, who, field.id, True)
            found[f"{field.id}-most"] = Number(f"Maximum {field}", size, store)
        if field.is_numeric and field.group != "derived":
            found[field.id] = Number(field.name, value, partial(_corrected, who, field.id, False))
    return found


def _corrected(who: str, id: str, most: bool, play: KitPlay, value: int) -> KitPlay:
    sheet = holder_at(play, who)
    field, _, size, _ = sheet.cell(id)
    if field.type == "track" and not most and not 0 <= value <= size:
        raise Refusal(f"{field} goes from 0 to {size}.")
    return kept(
        play, who, sheet_changes.set_to(sheet, id, sheet_changes.checked(field, value), most)
    )[0]
