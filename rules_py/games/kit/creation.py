"""What makes a character legal."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rules_py.dice.possible_totals import bounds
from rules_py.games.kit import cites
from rules_py.games.kit.formulas import expression
from rules_py.games.kit.rules import KitRules, PickList
from rules_py.games.kit.state import KitCharacter
from rules_py.games.kit.values import load, load_limit, start, values
from rules_py.state import Problem
from rules_py.words import counted, series, with_minus


def problems(rules: KitRules, character: KitCharacter) -> list[Problem]:
    found = []
    if rules.playbooks and character.playbook not in rules.playbooks:
        found.append(Problem(f"Choose your {rules.playbook_name}.", cites.PLAYBOOKS))
    found += [Problem(text, cites.STATS) for text in _stat_problems(rules, character)]
    for key, listed in rules.lists_of(character.playbook).items():
        if left := picks_left(character, key, listed):
            todo = f"pick {left} more" if left > 0 else f"put {-left} back"
            rule = cites.of_list(key) if listed is rules.lists.get(key) else None
            found.append(Problem(f"{listed}: {todo}.", rule))
    for key, number in rules.numbers.items():
        if not number.least <= character.numbers.get(key, number.least) <= number.most:
            found.append(Problem(number_range(rules, key)))
    if over := overload(rules, character):
        found.append(Problem(f"{rules.gear.load_name} is {over} over the limit.", cites.GEAR))
    if unknown := strays(rules, character):
        text = f"These rules no longer have {series(unknown)}. It is kept, and counts for nothing."
        found.append(Problem(text, advice=True))
    return found


def summary(rules: KitRules, character: KitCharacter) -> str:
    now = values(rules, character)
    stats = ", ".join(f"{stat} {rules.written(key, now[key])}" for key, stat in rules.stats.items())
    return " · ".join(filter(None, (str(rules.playbooks.get(character.playbook, "")), stats)))


def number_range(rules: KitRules, key: str) -> str:
    number = rules.numbers[key]
    return f"{number} goes from {with_minus(number.least)} to {with_minus(number.most)}."


def points_left(rules: KitRules, character: KitCharacter) -> int:
    return rules.stats_by.points - sum(character.stats.get(key, 0) for key in rules.stats)


def room_for_points(rules: KitRules, character: KitCharacter, key: str) -> int:
    """How many points a stat can hold in all."""
    by = rules.stats_by
    return by.points if by.most is None else max(by.most - start(rules, character, key), 0)


def unplaced(rules: KitRules, character: KitCharacter) -> list[int]:
    """The array's values that no stat has yet."""
    placed = Counter(character.stats[key] for key in rules.stats if key in character.stats)
    return list((Counter(rules.stats_by.array) - placed).elements())


def picks_left(character: KitCharacter, list_id: str, listed: PickList) -> int:
    return listed.pick - len(listed.items.keys() & set(character.picks.get(list_id, ())))


def overload(rules: KitRules, character: KitCharacter) -> int:
    limit = load_limit(rules, character)
    return 0 if limit is None else max(load(rules, character) - limit, 0)


def without_strays(rules: KitRules, character: KitCharacter) -> KitCharacter:
    """With nothing that these rules lack."""
    lists = rules.every_list()
    listed = {(list_id, key) for list_id, each in lists for key in each.items}

    def known_picks(picks: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
        kept = {at: tuple(k for k in keys if (at, k) in listed) for at, keys in picks.items()}
        return {at: keys for at, keys in kept.items() if keys}

    return replace(
        character,
        playbook=character.playbook if character.playbook in rules.playbooks else "",
        texts={key: it for key, it in character.texts.items() if key in rules.texts},
        numbers={key: it for key, it in character.numbers.items() if key in rules.numbers},
        stats={key: it for key, it in character.stats.items() if key in rules.stats},
        picks=known_picks(character.picks),
        gear={key: it for key, it in character.gear.items() if key in rules.gear.items},
        marks={key: it for key, it in character.marks.items() if key in rules.tracks},
        conditions=tuple(key for key in character.conditions if key in rules.conditions),
        raised={key: it for key, it in character.raised.items() if key in rules.named},
        learned=known_picks(character.learned),
    )


def strays(rules: KitRules, character: KitCharacter) -> list[str]:
    """What a character has that these rules lack, in words."""
    kept = _ids(without_strays(rules, character))
    lost = (key for key in _ids(character) if key not in kept)
    return list(dict.fromkeys(f"“{key.replace('_', ' ')}”" for _, key in lost))


def _ids(character: KitCharacter) -> list[tuple[str, str]]:
    """Each id that holds something, and where."""
    found = [("playbook", character.playbook)] if character.playbook else []
    found += [("conditions", key) for key in character.conditions]
    for part in ("texts", "numbers", "stats", "gear", "marks", "raised"):
        found += [(part, key) for key, value in getattr(character, part).items() if value]
    for picks in (character.picks, character.learned):
        found += [(list_id, key) for list_id, keys in picks.items() for key in keys]
    return found


def _stat_problems(rules: KitRules, character: KitCharacter) -> Iterator[str]:
    by = rules.stats_by
    if by.array:
        if left := unplaced(rules, character):
            first = next(iter(rules.stats))
            yield f"Place {series(rules.written(first, each) for each in left)} among your stats."
    elif by.dice:
        low, high = bounds(expression(by.dice, {}))
        given = {key: character.stats.get(key) for key in rules.stats}
        wrong = [k for k, value in given.items() if value is None or not low <= value <= high]
        if wrong:
            yield f"Roll {by.dice} for {series(rules.stats[key] for key in wrong)}."
    else:
        if (points := points_left(rules, character)) > 0:
            yield f"Spend {counted(points, 'more point')} on your stats."
        elif points < 0:
            yield f"Take {counted(-points, 'point')} back from your stats."
        for key, stat in rules.stats.items():
            room = room_for_points(rules, character, key)
            if not 0 <= character.stats.get(key, 0) <= room:
                yield f"{stat} can hold 0 to {counted(room, 'point')}."
