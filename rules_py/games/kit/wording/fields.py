"""Fields, items and collections in words."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import zip_longest

from rules_py.dice.expression import Number
from rules_py.dice.formula.tree import Choice, Scale
from rules_py.dice.formula.words import PLAIN, Wording
from rules_py.games.kit.declared.fields import MOST_UNLESS_GIVEN
from rules_py.games.kit.model.actions import StatBlock
from rules_py.games.kit.model.fields import Collection, Field, Item, Kind, Start, Template
from rules_py.games.kit.model.game import Model
from rules_py.words import counted, series, signed, with_minus, words


def load_in_words(load: Fraction | int) -> str:
    """As a decimal where that is exact and short, and else as in 2 1/3."""
    if (load * 100).denominator == 1:
        return f"{float(load):g}"
    whole, rest = divmod(load, 1)
    return f"{whole or ''} {rest}".strip()


def range_in_words(field: Field) -> str:
    return f"{field} goes from {field.written(field.least)} to {field.written(field.most)}."


def start_in_words(field: Field, start: Start, say: Wording = PLAIN) -> str:
    if isinstance(start, str):
        return say.label(field.labels.get(start, start))
    if field.type == "flag":
        return "yes" if start != Number(0) else "no"
    if isinstance(start, Number) and field.type != "track":
        return field.written(start.value)
    return say.amount(start)


def starts_in_words(kind: Kind, template: Template, say: Wording = PLAIN) -> list[str]:
    """Such as "Damage d8". A flag is named if it is ticked."""
    fields = (each for each in kind.fields.values() if each.id in template.starts)
    found = ((it, start_in_words(it, template.starts[it.id], say)) for it in fields)
    return [
        say.label(field.name) + ("" if field.type == "flag" else f" {value}")
        for field, value in found
        if (field.type, value) != ("flag", "no")
    ]


def what_it_does(model: Model, item: Item, say: Wording = PLAIN) -> Iterator[str]:
    """Its tags, and what it adds and sets."""
    fields = model.character.fields
    yield from map(say.label, item.tags)
    for id, amount in item.adds.items():
        yield f"{signed(amount)} {say.label(fields[id].name)}"
    for id, amount in item.sets.items():
        yield f"{say.label(fields[id].name)} becomes {with_minus(amount)}"


def item_in_words(model: Model, of: Collection, item: Item, say: Wording = PLAIN) -> str:
    """Such as "Damage d8, loud, +1 Grit"."""
    return ", ".join((*starts_in_words(of.kind, item, say), *what_it_does(model, item, say)))


def how_stats_are_set(model: Model, say: Wording = PLAIN) -> str:
    by, first = model.rules.stats_by, next(iter(model.stats.values()), None)
    if first is None:
        return ""
    if by.array:
        return f"Place {series(map(first.written, by.array))}, one on each stat."
    if model.stat_dice:
        times = "once" if by.swaps == 1 else f"up to {words(by.swaps)} times"
        swaps = f" You may then swap two of them, {times}." if by.swaps else ""
        return f"Roll {say.amount(model.stat_dice)} for each stat, in order.{swaps}"
    if by.points:
        cap = "" if by.most is None else f" They take none above {first.written(by.most)}."
        return f"Share {counted(by.points, 'point')} among your stats.{cap}"
    playbook = say.label(model.rules.playbook_name)
    return f"Your {playbook} sets your stats." if model.playbooks else ""


def field_in_words(field: Field, start: Start | None, say: Wording = PLAIN) -> str:
    """Where it starts or how it is worked out, and what happens at its end."""
    value = "" if start is None else start_in_words(field, start, say)
    ending = f" At the end: {field.at_the_end}" if field.at_the_end else ""
    way = "down from" if field.counts_down else "up to"
    if field.is_rolled(start):
        counts = f" It counts {way} that." if field.type == "track" else ""
        return f"Roll {value} for it at the start.{counts}{ending}"
    if field.is_clock:
        return f"It has {value} ticks.{ending}"
    if field.type == "track" and not field.is_stat:
        return f"It counts {way} {value or 0}.{ending}"
    if field.group == "derived":
        return f"It is {value}."
    said = [f"It is {_choices(field, say)}."] if field.choices else []
    said += [f"It starts at {value}."] if start not in (None, "", Number(0)) else []
    said += ["It can be lost, and regained up to what it was."] if field.type == "track" else []
    is_bounded = field.type == "number" and field.most != MOST_UNLESS_GIVEN
    said += [f"It goes from {with_minus(field.least)} to {field.most}."] if is_bounded else []
    return " ".join(said) + ending


def field_in_brief(field: Field, start: Start | None, say: Wording = PLAIN) -> str:
    """Such as "Rank (Hard or Dire)"."""
    size = f"{start_in_words(field, start, say)} boxes" if start and field.type == "track" else ""
    more = _choices(field, say) or size
    return say.label(field.name) + (more and f" ({more})")


def scale_in_words(scale: Scale) -> str:
    lasts = [least - 1 for least, _ in scale.steps[1:]]
    said = []
    for (least, gives), last in zip_longest(scale.steps, lasts):
        end = " or more" if last is None else "" if last == least else f" to {last}"
        said.append(with_minus(f"{least}{end} gives {gives}"))
    return "; ".join(said) + "."


def block_in_words(model: Model, block: StatBlock, say: Wording = PLAIN) -> list[str]:
    """Its numbers, its rolls and its tags."""
    fields = sorted(model.npc.fields.values(), key=lambda each: each.group != "tracks")
    found = starts_in_words(Kind(fields={each.id: each for each in fields}), block, say)
    for action in block.actions.values():
        dice = series(map(say.amount, action.written[""].dice.values())) if action.ways else ""
        found.append(f"{say.label(action.name)} {dice}".strip())
    return [*found, *map(say.label, block.tags)]


def _choices(field: Field, say: Wording) -> str:
    def worth(choice: Choice) -> str:
        is_told = choice.worth and PLAIN.amount(choice.worth) != choice.label
        return f" for {say.amount(choice.worth)}" if choice.worth and is_told else ""

    return series((say.label(each.label) + worth(each) for each in field.choices), "or")
