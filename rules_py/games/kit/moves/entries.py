"""Taking, writing, dropping and handing over the entries of a collection."""

from dataclasses import replace

from rules_py.aims import ANYTHING
from rules_py.errors import Refusal
from rules_py.games.kit import sheet_changes
from rules_py.games.kit.acting.holders import holder_at, kept
from rules_py.games.kit.moves.values import by_hand, own, thing_at
from rules_py.games.kit.rules import KitPlay, Outcome
from rules_py.games.kit.state import CONDITIONS, GEAR, Amount
from rules_py.games.kit.wording.changes import what_follows
from rules_py.journal import Line
from rules_py.moves import Move, Player, move
from rules_py.oracles.marks import without_marks


@own
def carry(
    play: KitPlay, who: str, item: str, by: Amount, of: str = GEAR, shared: bool = False
) -> Outcome:
    """Take an item of a catalogue, or put one down."""
    key, thing = thing_at(play, who, "", shared)
    collection = sheet_changes.declared(thing.holder.collections, of)
    return by_hand(play, key, sheet_changes.carried(thing.holder, collection, item, by))


@own
def set_condition(play: KitPlay, who: str, key: str, has: bool) -> Outcome:
    had = thing_at(play, who)[1].read(f"has:{CONDITIONS}:{key}")
    return carry(play, who, key, has - bool(had), CONDITIONS)


@own
def count_entry(play: KitPlay, who: str, entry: str, by: Amount, shared: bool = False) -> Outcome:
    key, thing = thing_at(play, who, "", shared)
    held = sheet_changes.held_at(thing.holder, entry)
    if not held.collection.is_open:
        raise Refusal(f"{held.name} comes and goes only by the rules.")
    return by_hand(
        play, key, sheet_changes.within_limits(held.holder, sheet_changes.counted(held, by))
    )


@move(by=Player("who"), aimed_at=ANYTHING, can_wait=True)
def write_entry(
    play: KitPlay,
    who: str,
    of: str,
    values: dict[str, object],
    entry: str = "",
    shared: bool = False,
) -> Outcome:
    """Write a new entry, or change the one with the key `entry`."""
    key, thing = thing_at(play, who, "", shared)
    collection = sheet_changes.declared(thing.holder.collections, of)
    after = sheet_changes.written(thing.holder, collection, entry, values, learned=True)
    return by_hand(play, key, after)


@own
def hand_over(play: KitPlay, who: str, entry: str, to: str) -> Outcome:
    """Hand one item to another character. Of a stack, the giver keeps the one in use."""
    giver, taker = play.seated(who), play.seated(to)
    held = sheet_changes.held_at(holder_at(play, who), entry)
    if who == to or not held.collection.is_counted:
        raise Refusal(f"{held.name} cannot be handed to {taker.called}.")
    many, sheet = held.state.many, holder_at(play, to)
    given = replace(held.state, many=1, marks=held.state.marks if many == 1 else {})
    try:
        taken = sheet_changes.within_limits(sheet, sheet_changes.gained(sheet, given))
    except Refusal as refusal:
        cause = f"{taker.called} has no room for it. {refusal.message}"
        raise Refusal(cause, refusal.rule) from None
    rest = replace(held.state, many=many - 1)
    left = held.changed(rest) if rest.many else sheet_changes.counted(held, -1)
    said = [f"{giver.called} hands {held.name} to {taker.called}."]
    said += what_follows(held.holder, left, giver.called)
    said += what_follows(sheet, taken, taker.called)
    return kept(kept(play, who, left)[0], to, taken)[0], [Line(without_marks(" ".join(said)))]


MOVES: tuple[Move, ...] = (carry, set_condition, count_entry, write_entry, hand_over)
