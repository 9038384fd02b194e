"""The builder's edits. Each gives the changed character."""

from collections import Counter
from dataclasses import replace
from typing import TypeVar, cast

from rules_py.dice.formula.evaluation import to_roll
from rules_py.dice.roll import roll_among_others
from rules_py.dice.rollers import Roller
from rules_py.errors import Refusal
from rules_py.games.kit import cites, creation, sheet_changes
from rules_py.games.kit.creation import sheet_of
from rules_py.games.kit.rules import KitRules
from rules_py.games.kit.sheet_changes import declared
from rules_py.games.kit.sheets import Sheet
from rules_py.games.kit.state import GEAR, MOST_AMOUNT, Amount, Holder, KitCharacter, key_of, plain
from rules_py.games.kit.unknown_ids import without_unknown_ids

H = TypeVar("H", bound=Holder)


def write_text(rules: KitRules, character: KitCharacter, key: str, value: str) -> KitCharacter:
    sheet_changes.field_of(sheet_of(rules, character), key, "text")
    return replace(character, texts={**character.texts, key: value})


def set_number(
    rules: KitRules, character: KitCharacter, key: str, value: Amount | None
) -> KitCharacter:
    """One out of range is kept and shown as a problem, since it may be half typed."""
    sheet_changes.field_of(sheet_of(rules, character), key, "number")
    numbers = {each: it for each, it in character.numbers.items() if each != key}
    return replace(character, numbers=numbers if value is None else {**numbers, key: value})


def set_value(rules: KitRules, character: KitCharacter, key: str, value: object) -> KitCharacter:
    sheet = sheet_of(rules, character)
    field = sheet_changes.field_of(sheet, key, "choice", "flag", "dice")
    return _character(sheet_changes.set_to(sheet, key, sheet_changes.checked(field, value)))


def choose_playbook(rules: KitRules, character: KitCharacter, playbook: str) -> KitCharacter:
    """Swap the old playbook's gear and starts for the new one's. The old picks stay stored."""
    last = sheet_of(rules, character)
    gear = Counter(declared(last.model.playbooks, playbook).gear)
    sheet = sheet_of(rules, replace(character, playbook=playbook))
    if last.template is None and character.playbook:
        # The old playbook's id is gone, so take this one for its new name and add no gear twice.
        for each in last.held_in(GEAR):
            gear -= Counter({each.state.item: each.state.many})
    else:
        gear.subtract(rules.playbooks[character.playbook].gear if last.template else ())
        differing = (id for id in last.kind.fields if last.start(id) != sheet.start(id))
        anew = {id for id in differing if _is_at_start(last, id)}
        numbers = {id: it for id, it in character.numbers.items() if id not in anew}
        choices = {id: it for id, it in character.choices.items() if id not in anew}
        sheet = sheet.changed(
            replace(character, playbook=playbook, numbers=numbers, choices=choices)
        )
    return _with_gear(sheet, gear)


def spend_point(rules: KitRules, character: KitCharacter, key: str, by: int) -> KitCharacter:
    sheet = sheet_of(rules, character)
    stat, points = declared(sheet.model.stats, key), character.stats.get(key, 0) + by
    if by < 0 and points < 0:
        raise Refusal(f"{stat} has no points to take back.", cites.STATS)
    if by > 0 and by > creation.points_left(sheet):
        raise Refusal("No points are left. Take one back from another stat first.", cites.STATS)
    if by > 0 and points > (room := creation.room_for_points(sheet, key)):
        most = stat.written(sheet.from_start(stat) + room)
        raise Refusal(f"Points can take {stat} no higher than {most}.", cites.STATS)
    return replace(character, stats={**character.stats, key: points})


def place_value(
    rules: KitRules, character: KitCharacter, key: str, value: Amount | None
) -> KitCharacter:
    """Give a stat one of the array's values. If another stat has it, the two swap."""
    declared(rules.stats, key)
    stats = dict(character.stats)
    former = stats.pop(key, None)
    if value is None:
        return replace(character, stats=stats)
    if value not in rules.stats_by.array:
        raise Refusal("That is not one of the values to place.", cites.STATS)
    if value not in creation.unplaced(sheet_of(rules, replace(character, stats=stats))):
        other = next(each for each in rules.stats if stats.get(each) == value)
        del stats[other]
        if former is not None:
            stats[other] = former
    return replace(character, stats={**stats, key: value})


def roll_stats(rules: KitRules, character: KitCharacter, roller: Roller) -> KitCharacter:
    """Roll what is still to be rolled. If nothing is, roll it all again."""
    sheet = sheet_of(rules, character)
    everything = creation.rolled_fields(sheet)
    if not (everything or rules.gear.rolled):
        raise Refusal("Stats are not rolled in this game.", cites.STATS)
    ids = list(creation.unrolled(sheet) or everything)
    if len(ids) < len(everything):
        return with_rolled(sheet, character, ids, roller)
    sheet = sheet.changed(replace(with_rolled(sheet, character, ids, roller), swaps=0))
    chance = roller.topped_up()
    faces = (die[chance.roll(len(die)) - 1 if die[1:] else 0] for die in sheet.model.gear_dice)
    drawn = tuple(filter(None, faces))
    gear = Counter(drawn)
    gear.subtract(character.drawn)
    return replace(_with_gear(sheet, gear), drawn=drawn)


def with_rolled(holder: Sheet, state: H, ids: list[str], roller: Roller) -> H:
    """`state` with some of the holder's rolled fields rolled."""
    dice = creation.rolled_fields(holder, isinstance(state, KitCharacter))
    numbers, stats = dict(state.numbers), dict(state.stats)
    for id in ids:
        field, total = holder.kind.fields[id], roll_among_others(to_roll(dice[id]), roller).total
        if field.type == "number":
            numbers[id] = max(field.least, min(total, field.most))
        else:
            stats[id] = max(-MOST_AMOUNT, min(total, MOST_AMOUNT))
    return replace(state, numbers=numbers, stats=stats)


def swap_stats(rules: KitRules, character: KitCharacter, one: str, other: str) -> KitCharacter:
    stats = character.stats
    if character.swaps >= rules.stats_by.swaps:
        raise Refusal("You have no swap left. Undo takes the last one back.", cites.STATS)
    if one == other or not {one, other} <= rules.stats.keys() & stats.keys():
        raise Refusal("Choose two different stats that have been rolled.", cites.STATS)
    swapped = {**stats, one: stats[other], other: stats[one]}
    return replace(character, stats=swapped, swaps=character.swaps + 1)


def pick(
    rules: KitRules, character: KitCharacter, list_id: str, item: str, picked: bool
) -> KitCharacter:
    """In a list that gives one pick, another takes its place."""
    sheet, key = sheet_of(rules, character), key_of(list_id, item)
    listed = declared(sheet.collections, list_id)
    declared(listed.items, item)
    if key in sheet.entries and sheet.entries[key].learned:
        raise Refusal("You have learned that already.")
    others = [each for each in creation.picked(sheet, listed) if each != key]
    gone = {key, *(others if picked and listed.pick == 1 else ())}
    if picked and len({*others} - gone) >= listed.pick:
        raise Refusal(f"{listed}: you start with {listed.pick}. Put one back first.")
    entries = {each: it for each, it in sheet.entries.items() if each not in gone}
    return _character(sheet.with_entries(entries | ({key: plain(list_id, item)} if picked else {})))


def pack(rules: KitRules, character: KitCharacter, item: str, by: Amount) -> KitCharacter:
    sheet = sheet_of(rules, character)
    return _character(sheet_changes.carried(sheet, sheet.collections[GEAR], item, by))


def write_entry(
    rules: KitRules, character: KitCharacter, of: str, values: dict[str, object], entry: str = ""
) -> KitCharacter:
    sheet = sheet_of(rules, character)
    collection = declared(sheet.collections, of)
    return _character(sheet_changes.written(sheet, collection, entry, values, learned=False))


def remove_entry(rules: KitRules, character: KitCharacter, entry: str) -> KitCharacter:
    sheet = sheet_of(rules, character)
    sheet_changes.held_at(sheet, entry)
    return _character(sheet.with_entries({k: it for k, it in sheet.entries.items() if k != entry}))


def drop_strays(rules: KitRules, character: KitCharacter) -> KitCharacter:
    return cast(KitCharacter, without_unknown_ids(sheet_of(rules, character)))


def _character(sheet: Sheet) -> KitCharacter:
    return cast(KitCharacter, sheet.state)


def _with_gear(sheet: Sheet, more: Counter[str]) -> KitCharacter:
    for item, by in more.items():
        sheet = sheet_changes.with_item(sheet, sheet.collections[GEAR], item, by)
    return _character(sheet)


def _is_at_start(sheet: Sheet, id: str) -> bool:
    untouched = sheet.changed(replace(sheet.state, numbers={}, choices={}))
    return sheet.kind.fields[id].is_rolled(sheet.start(id)) or sheet.cell(id) == untouched.cell(id)


EDITS = (
    write_text,
    set_number,
    set_value,
    choose_playbook,
    spend_point,
    place_value,
    roll_stats,
    swap_stats,
    pick,
    pack,
    write_entry,
    remove_entry,
    drop_strays,
)
