"""What makes a character legal."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rules_py.dice.formula.evaluation import to_roll
from rules_py.dice.formula.tree import Formula
from rules_py.dice.formula.words import PLAIN
from rules_py.dice.possible_totals import bounds
from rules_py.games.kit import cites
from rules_py.games.kit.model.fields import Collection, Field
from rules_py.games.kit.reading.game import model_of
from rules_py.games.kit.rules import KitRules
from rules_py.games.kit.sheets import Sheet, sheet_for
from rules_py.games.kit.state import KitCharacter
from rules_py.games.kit.unknown_ids import unknown_ids, unknown_ids_in_words
from rules_py.games.kit.wording.fields import load_in_words, range_in_words
from rules_py.state import Problem
from rules_py.words import counted, series


def sheet_of(rules: KitRules, character: KitCharacter) -> Sheet:
    return sheet_for(model_of(rules), character)


def problems(rules: KitRules, character: KitCharacter) -> list[Problem]:
    sheet, found = sheet_of(rules, character), []
    if rules.playbooks and character.playbook not in rules.playbooks:
        found.append(Problem(f"Choose your {rules.playbook_name}.", cites.PLAYBOOKS))
    found += [Problem(text, cites.STATS) for text in _stat_problems(sheet)]
    for each in sheet.collections.values():
        found += _collection_problems(sheet, each)
    for field, value, *_ in sheet.cells:
        is_given = field.type == "number" and field.id in character.numbers
        if is_given and not field.least <= value <= field.most:
            found.append(Problem(range_in_words(field)))
    if unknown := unknown_ids(sheet):
        found.append(Problem(unknown_ids_in_words(unknown), advice=True))
    return found


def summary(rules: KitRules, character: KitCharacter) -> str:
    sheet = sheet_of(rules, character)
    stats = ", ".join(f"{stat} {sheet.cell(id).text}" for id, stat in sheet.model.stats.items())
    return " · ".join(filter(None, (str(sheet.template or ""), stats)))


def pinned(rules: KitRules, character: KitCharacter) -> KitCharacter:
    """With each number, flag and choice stored, so that editing its start never changes it."""
    sheet = sheet_of(rules, character)
    numbers, choices = dict(character.numbers), dict(character.choices)
    for id, field in sheet.kind.fields.items():
        if field.type == "choice":
            choices.setdefault(id, sheet.cell(id).value)
        elif field.type in ("number", "flag") and not field.is_rolled(sheet.start(id)):
            numbers.setdefault(id, sheet.cell(id).value)
    is_same = (numbers, choices) == (character.numbers, character.choices)
    return character if is_same else replace(character, numbers=numbers, choices=choices)


def rolled_fields(sheet: Sheet, with_stats: bool = True) -> dict[str, Formula]:
    """The dice of each field that a new character or NPC rolls for, with the stats first."""
    model = sheet.model
    found = dict.fromkeys(model.stats, model.stat_dice) if model.stat_dice and with_stats else {}
    for id, field in sheet.kind.fields.items():
        start = sheet.start(id)
        if start and not isinstance(start, str) and field.is_rolled(start):
            found.setdefault(id, start)
    return found


def unrolled(sheet: Sheet) -> dict[str, Formula]:
    """The rolled fields that have no value yet, or a value that their dice cannot give."""

    def is_rolled(field: Field, dice: Formula) -> bool:
        if field.type == "number":  # it changes in play
            return field.id in sheet.state.numbers
        low, high = bounds(to_roll(dice))
        return low <= sheet.state.stats.get(field.id, low - 1) <= high

    fields = sheet.kind.fields
    return {id: it for id, it in rolled_fields(sheet).items() if not is_rolled(fields[id], it)}


def points_left(sheet: Sheet) -> int:
    spent = sum(sheet.state.stats.get(id, 0) for id in sheet.model.stats)
    return sheet.model.rules.stats_by.points - spent


def room_for_points(sheet: Sheet, id: str) -> int:
    """How many points a stat can hold in all."""
    by = sheet.model.rules.stats_by
    start = sheet.from_start(sheet.kind.fields[id])
    return by.points if by.most is None else max(by.most - start, 0)


def unplaced(sheet: Sheet) -> list[int]:
    """The array's values that no stat has yet."""
    given = sheet.state.stats
    placed = Counter(given[id] for id in sheet.model.stats if id in given)
    return list((Counter(sheet.model.rules.stats_by.array) - placed).elements())


def picked(sheet: Sheet, of: Collection) -> list[str]:
    """The keys of what it took from a list at the start, even if some are lost by now."""
    entries = ((key, it) for key, it in sheet.entries.items() if it.of == of.id and not it.learned)
    return [key for key, each in entries if each.name or each.item in of.items]


def picks_left(sheet: Sheet, of: Collection) -> int:
    return 0 if of.comes_and_goes else of.pick - len(picked(sheet, of))


def _collection_problems(sheet: Sheet, of: Collection) -> Iterator[Problem]:
    rule = cites.GEAR if of.load_name else cites.of_list(of.id)
    cited = rule if of is sheet.kind.collections.get(of.id) else None
    left = picks_left(sheet, of)
    if of.write_in and (left := of.pick - len(sheet.held_in(of.id))) > 0:
        yield Problem(f"{of}: write {left} more.", cited, advice=True)  # they come and go in play
    elif left and not of.write_in:
        yield Problem(f"{of}: {f'pick {left} more' if left > 0 else f'put {-left} back'}.", cited)
    if over := sheet.overload(of):
        yield Problem(f"{of.load_name or of} is {load_in_words(over)} over the limit.", cited)


def _stat_problems(sheet: Sheet) -> Iterator[str]:
    by, stats = sheet.model.rules.stats_by, sheet.model.stats
    if by.array:
        if left := unplaced(sheet):
            yield f"Place {series(map(next(iter(stats.values())).written, left))} among your stats."
    elif not by.dice:
        if (points := points_left(sheet)) > 0:
            yield f"Spend {counted(points, 'more point')} on your stats."
        elif points < 0:
            yield f"Take {counted(-points, 'point')} back from your stats."
        for id, stat in stats.items():
            room = room_for_points(sheet, id)
            if not (stat.is_rolled(sheet.start(id)) or 0 <= sheet.state.stats.get(id, 0) <= room):
                yield f"{stat} can hold 0 to {counted(room, 'point')}."
    by_dice: dict[str, list[Field]] = {}
    for id, dice in unrolled(sheet).items():
        by_dice.setdefault(PLAIN.amount(dice), []).append(sheet.kind.fields[id])
    if by_dice:
        yield f"Roll {series(f'{dice} for {series(each)}' for dice, each in by_dice.items())}."
