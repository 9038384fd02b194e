"""Ids that are ill-formed, used twice, or point at nothing."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from rules_py.flaws import did_you_mean
from rules_py.games.kit.advances import CURRENT
from rules_py.games.kit.rolling import MODIFIER, STAT
from rules_py.games.kit.rules import Item, KitRules, PickList
from rules_py.rules import id_fault
from rules_py.shapes import Flaw, Path

VALUES = ("stats", "numbers", "derived", "tracks", "shared_tracks", "clocks")
ANCHORED = ("rolls", "playbooks", "lists")
MOST_LISTED = 12


def reference_flaws(rules: KitRules) -> Iterator[Flaw]:
    yield from _id_flaws(rules)
    raisable = [*rules.stats, *rules.derived, *rules.tracks]
    lists = rules.every_list()
    for path, items in _item_groups(rules):
        for key, item in items.items():
            yield from _each(
                item.adds, "stat, derived value or track", raisable, (*path, key, "adds")
            )
    for key, playbook in rules.playbooks.items():
        path = ("playbooks", key)
        yield from _each(
            playbook.start, "stat or number", [*rules.stats, *rules.numbers], (*path, "start")
        )
        yield from _each(playbook.gear, "gear", rules.gear.items, (*path, "gear"))
    for key, advance in rules.advances.items():
        path = ("advances", key)
        purses = [*rules.numbers, *rules.tracks]
        yield from _one(advance.paid_with, "number or track", purses, (*path, "paid_with"))
        yield from _each(
            advance.raises, "stat, derived value or track", raisable, (*path, "raises")
        )
        if advance.pick_from:
            yield from _one(advance.pick_from, "list", dict(lists), (*path, "pick_from"))
        if bool(advance.raises) == bool(advance.pick_from):
            yield Flaw(path, "an advance needs one of “raises” and “pick_from”")
    ownable = [*rules.playbooks, *(key for _, it in lists for key in it.items), *rules.gear.items]
    for key, roll in rules.rolls.items():
        path = ("rolls", key)
        yield from _each(roll.stats, "value", [*raisable, *rules.numbers], (*path, "stats"))
        if roll.needs:
            yield from _one(roll.needs, "playbook, item or gear", ownable, (*path, "needs"))
        for name, band in roll.outcomes.items():
            inner = (*path, "outcomes", name)
            tracks = [*rules.tracks, *rules.shared_tracks]
            yield from _each(band.mark, "track", tracks, (*inner, "mark"))
            yield from _each(band.tick, "clock", rules.clocks, (*inner, "tick"))
            if band.roll_on:
                yield from _one(band.roll_on, "random table", rules.oracles, (*inner, "roll_on"))
    yield from _sample_flaws(rules)


def unknown(key: str, kind: str, known: Collection[str]) -> str:
    """That there is no such id, and the nearest or all that there are."""
    listed = f". There is {', '.join(known)}" if 0 < len(known) <= MOST_LISTED else ""
    return f"no {kind} has the id “{key}”{did_you_mean(key, known) or listed}"


def _id_flaws(rules: KitRules) -> Iterator[Flaw]:
    taken = dict.fromkeys((STAT, MODIFIER, CURRENT), "has a meaning of its own in formulas")
    for part in (*VALUES, *ANCHORED):
        for key in getattr(rules, part):
            if fault := id_fault(key):
                yield Flaw((part, key), fault)
            elif part in VALUES and key in taken:
                yield Flaw((part, key), f"the id “{key}” {taken[key]}. Choose another")
            elif part in VALUES:
                taken[key] = f"is in “{part}” too"


def _item_groups(rules: KitRules) -> Iterator[tuple[Path, Mapping[str, Item]]]:
    yield ("conditions",), rules.conditions
    yield ("gear", "items"), rules.gear.items
    for path, listed in placed_lists(rules):
        yield (*path, "items"), listed.items


def placed_lists(rules: KitRules) -> Iterator[tuple[Path, PickList]]:
    for key, listed in rules.lists.items():
        yield ("lists", key), listed
    for name, playbook in rules.playbooks.items():
        for key, listed in playbook.lists.items():
            yield ("playbooks", name, "lists", key), listed


def _sample_flaws(rules: KitRules) -> Iterator[Flaw]:
    for key, sample in rules.samples.characters.items():
        path, lists = ("samples", "characters", key), rules.lists_of(sample.playbook)
        if sample.playbook:
            yield from _one(sample.playbook, "playbook", rules.playbooks, (*path, "playbook"))
            if sample.playbook not in rules.playbooks:
                continue  # its lists would all look unknown
        yield from _each(sample.texts, "text", rules.texts, (*path, "texts"))
        yield from _each(sample.numbers, "number", rules.numbers, (*path, "numbers"))
        yield from _each(sample.stats, "stat", rules.stats, (*path, "stats"))
        yield from _each(sample.gear, "gear", rules.gear.items, (*path, "gear"))
        yield from _each(sample.picks, "list", lists, (*path, "picks"))
        for name in sample.picks.keys() & lists.keys():
            yield from _each(sample.picks[name], "item", lists[name].items, (*path, "picks", name))


def _one(key: str, kind: str, known: Collection[str], path: Path) -> Iterator[Flaw]:
    if key not in known:
        yield Flaw(path, unknown(key, kind, known))


def _each(keys: Iterable[str], kind: str, known: Collection[str], path: Path) -> Iterator[Flaw]:
    for at, key in enumerate(keys):
        yield from _one(key, kind, known, (*path, key if isinstance(keys, Mapping) else at))
