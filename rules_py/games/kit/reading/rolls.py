"""What a roll has beyond any action: its dice, its outcomes and the choices after it."""

from functools import reduce

from rules_py.dice.errors import NotationError
from rules_py.dice.formula.parser import Again, parse_again
from rules_py.dice.formula.tree import (
    Arithmetic,
    Choice,
    Comparison,
    Formula,
    Joined,
    Name,
    Pool,
    Wanted,
    inside,
    names_in,
    parts,
)
from rules_py.games.kit.declared import actions as declared
from rules_py.games.kit.limits import MAX_NAMED_DICE, MAX_OUTCOMES
from rules_py.games.kit.model.actions import (
    ALL_DICE,
    MODIFIER,
    TOTAL,
    Action,
    Option,
    Result,
    Way,
    is_rolled,
)
from rules_py.games.kit.reading.effects import EffectReader
from rules_py.games.kit.reading.names import Names, as_cause
from rules_py.rules import as_id, id_fault
from rules_py.shapes import Path

EDGES = ("advantage", "disadvantage")
# The name of a roll's dice if it has only one formula. Nobody can write it.
_UNNAMED = ""


def read_roll(
    action: Action, written: declared.Roll, names: Names, effects: EffectReader, edges_at: Path
) -> Names:
    """Fills in `action`, and returns the names that may be used once the dice have fallen."""
    path = action.path
    dice = _named(written.dice, _UNNAMED, names, (*path, "dice"), required=True)
    if not 1 <= len(dice) <= MAX_NAMED_DICE:
        names.note((*path, "dice"), f"a roll has 1 to {MAX_NAMED_DICE} named dice")
    for key in dice:
        if key and (fault := id_fault(key) or (key in names.asks and "this id is asked for too")):
            names.note((*path, "dice", key), fault)
    first = next(iter(dice), _UNNAMED)
    without = names.optional(written.without_dice, "dice", (*path, "without_dice"))
    action.written, action.in_words = {"": Way(dice, without)}, written.in_words
    names = names.but(dice=tuple(dice) or (first,))
    for edge in EDGES:
        if other := _changed(getattr(written, edge), names, names.but(dice=()), (*edges_at, edge)):
            action.written[edge] = Way(dice | other, without)

    if len(written.outcomes) > MAX_OUTCOMES:
        cause = f"a roll has at most {MAX_OUTCOMES} outcomes. For more, use a random table"
        names.note((*path, "outcomes"), cause)
    choices = tuple(Choice(key, as_id(key), it.name) for key, it in written.outcomes.items())
    outcome = Name("outcome/", "choice", "the outcome", choices)
    known = names.but(added={"outcome": outcome} if choices else {})
    for key, band in written.outcomes.items():
        action.outcomes[key] = _result(key, band, names, known, effects, (*path, "outcomes", key))
    for key, each in written.after.items():
        action.after[key] = _after(key, each, known, effects, (*path, "after", key))
    modifier = Name(f"ask/{MODIFIER}", "number", names.model.rules.modifier.name)
    is_loose = written.modifier and modifier.key not in names_in(*action.tests)
    action.ways = {
        edge: _with_modifier(way, modifier) if is_loose else way
        for edge, way in action.written.items()
    }
    return known


def _named(
    written: declared.Dice, first: str, names: Names, path: Path, required: bool = False
) -> dict[str, Formula]:
    if isinstance(written, dict):
        return {key: names.formula(text, "dice", (*path, key)) for key, text in written.items()}
    return {first: names.formula(written, "dice", path)} if written or required else {}


def _changed(written: declared.Dice, roll: Names, names: Names, path: Path) -> dict[str, Formula]:
    """Formulas for some of a roll's named dice. One with no name is for the first."""
    found = _named(written, next(iter(roll.dice)), names, path)
    named = [each for each in roll.dice if each]
    is_plain = isinstance(written, str)
    return {
        k: it for k, it in found.items() if is_plain or roll.known(k, "dice", named, (*path, k))
    }


def _result(
    id: str, band: declared.Band, names: Names, known: Names, effects: EffectReader, path: Path
) -> Result:
    least = names.optional(band.least, "number", (*path, "least"))
    most = names.optional(band.most, "number", (*path, "most"))
    when = names.optional(band.when, "test", (*path, "when"))
    limits = ((">=", least), ("<=", most))
    tests: list[Formula] = [Comparison(TOTAL, Wanted(sign, it)) for sign, it in limits if it]
    tests += [when] if when else []
    own = declared.Effect(mark=band.mark, tick=band.tick, roll_on=band.roll_on)
    first = (effects.step(own, known, path),) if own != declared.Effect() else ()
    return Result(
        id=id,
        name=band.name,
        about=band.about,
        tone=band.tone,
        least=least,
        most=most,
        when=when,
        test=reduce(lambda left, right: Joined("and", left, right), tests) if tests else None,
        in_words=band.in_words,
        steps=(*first, *effects.steps(band.do, known, (*path, "do"))),
    )


def _after(
    id: str, written: declared.After, names: Names, effects: EffectReader, path: Path
) -> Option:
    option = effects.option(id, written, names, path)
    option.becomes = _changed(written.becomes, names, names, (*path, "becomes"))
    option.plus = _changed(written.plus, names, names, (*path, "plus"))
    option.times = written.times
    for text in (written.reroll,) if isinstance(written.reroll, str) else written.reroll:
        if again := text and _again(text, names, (*path, "reroll")):
            dice = names.dice if again.name.key == ALL_DICE else [again.name.key.partition("/")[2]]
            option.again |= dict.fromkeys(dice, again)
    if option.again.keys() & option.becomes.keys():
        names.note((*path, "becomes"), "these dice are re-rolled too. Keep one of the two")
    return option


def _again(text: str, names: Names, path: Path) -> Again | None:
    try:
        again = parse_again(text, names)
    except NotationError as error:
        names.note(path, as_cause(error.cause))
        return None
    used = names_in(*inside(again.wanted)) if again.wanted else {}
    if any(map(is_rolled, used)):
        names.note(path, "which faces are re-rolled cannot depend on the dice")
    return again


def _with_modifier(way: Way, modifier: Name) -> Way:
    """Adds the modifier to the total, unless the dice or the size of the pool already use it."""

    def plus(formula: Formula, *others: Formula) -> Formula:
        is_there = modifier.key in names_in(formula, *others)
        return formula if is_there else Arithmetic("+", formula, modifier)

    pools = (each for each in parts(*way.dice.values()) if isinstance(each, Pool))
    counts = [blank.formula for each in pools for blank in each.blanks if blank.kind == "dice"]
    first = {key: plus(it, *way.dice.values()) for key, it in list(way.dice.items())[:1]}
    return Way(way.dice | first, way.without_dice and plus(way.without_dice, *counts))
