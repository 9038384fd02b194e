"""Rules under which no character can be legally built."""

from collections.abc import Iterator
from random import Random

from rules_py.games.kit import cites, creation
from rules_py.games.kit.declared.fields import PickList
from rules_py.games.kit.rules import KitRules
from rules_py.games.kit.state import KitCharacter
from rules_py.games.kit.surprise import built
from rules_py.shapes import Flaw, Path
from rules_py.words import counted, with_minus

NOBODY = "no legal character can be built"


def building_flaws(rules: KitRules) -> Iterator[Flaw]:
    by = rules.stats_by
    if sum(map(bool, (by.points, by.array, by.dice))) > 1:
        yield Flaw(("stats_by",), "give only one of “points”, “array” and “dice”")
    if by.most is not None and not by.points:
        yield Flaw(("stats_by", "most"), "this goes with “points”")
    if by.swaps and not by.dice:
        yield Flaw(("stats_by", "swaps"), "this goes with “dice”")
    if by.array and len(by.array) != len(rules.stats):
        cause = f"it has {counted(len(by.array), 'value')} for {counted(len(rules.stats), 'stat')}"
        yield Flaw(("stats_by", "array"), f"{NOBODY}: {cause}. Give one for each")
    for path, listed in _placed_lists(rules):
        if (listed.pick or 0) > len(listed.items) and not listed.write_in:
            cause = f"it picks {listed.pick} of {len(listed.items)}. Add items, or pick fewer"
            yield Flaw((*path, "pick"), f"{NOBODY}: {cause}")
    for key, number in rules.numbers.items():
        starts: dict[Path, object] = {("numbers", key, "start"): number.start}
        for name, playbook in rules.playbooks.items():
            if key in playbook.start:
                starts["playbooks", name, "start", key] = playbook.start[key]
        for path, start in starts.items():
            if isinstance(start, int) and not number.least <= start <= number.most:
                span = f"from {with_minus(number.least)} to {with_minus(number.most)}"
                yield Flaw(path, f"it starts at {start}, but {number} goes {span}")


def illegal_playbooks(rules: KitRules) -> Iterator[Flaw]:
    by = rules.stats_by
    for key in rules.playbooks or [""]:
        blank = creation.sheet_of(rules, KitCharacter(playbook=key))
        room = sum(creation.room_for_points(blank, stat) for stat in rules.stats)
        if room < by.points:
            whose = f"{rules.playbooks[key]}’s" if key else "the"
            cause = f"{whose} stats hold only {room}. Give fewer points, or raise “most”"
            yield Flaw(("stats_by", "points"), f"{NOBODY}: {cause}")
        else:
            problems = creation.problems(rules, built(rules, key, Random(0)))
            for problem in (each for each in problems if not each.advice):
                cause = "its gear is over the limit. Give it less, or raise the gear’s “limit”"
                path: Path = ("playbooks", key, "gear") if key else ("gear",)
                if problem.rule != cites.GEAR:
                    cause, path = problem.text.removesuffix("."), path[:-1]
                yield Flaw(path, f"{NOBODY}: {cause}")


def _placed_lists(rules: KitRules) -> Iterator[tuple[Path, PickList]]:
    for key, listed in rules.lists.items():
        yield ("lists", key), listed
    for name, playbook in rules.playbooks.items():
        for key, listed in playbook.lists.items():
            yield ("playbooks", name, "lists", key), listed
