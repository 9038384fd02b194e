"""Effects that could go on without end, or do the opposite of what was meant."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from rules_py.dice.expression import dice_in
from rules_py.dice.formula.evaluation import Value
from rules_py.dice.formula.fallen_dice import FACES, Fallen
from rules_py.dice.formula.tree import names_in
from rules_py.dice.possible_totals import bounds
from rules_py.games.kit.limits import MAX_CHAIN
from rules_py.games.kit.model.actions import (
    ALL_DICE,
    Action,
    Chain,
    Change,
    Changes,
    Copied,
    Step,
    steps_in,
)
from rules_py.games.kit.model.game import Model
from rules_py.games.kit.odds.ranges import corners, ranges_of, results
from rules_py.games.kit.roll_outcomes import thrown
from rules_py.shapes import Flaw
from rules_py.words import series, with_minus


def chain_flaws(model: Model) -> Iterator[Flaw]:
    """A choice ends a chain, since a player has to tap it."""
    actions = model.actions
    sets_off = {id: [it for it in _chained(each) if it in actions] for id, each in actions.items()}
    try:
        order = list(TopologicalSorter(sets_off).static_order())
    except CycleError as error:
        first, *others = error.args[1][:0:-1]
        through = f", by way of {series(f'“{actions[it]}”' for it in others)}" if others else ""
        cause = f"this sets itself off{through}, so it may never end. Make that a “choose”"
        yield Flaw(actions[first].path, cause)
        return
    depth: dict[str, int] = {}
    for id in order:
        depth[id] = 1 + max((depth[each] for each in sets_off[id]), default=0)
        if depth[id] == MAX_CHAIN + 1:
            cause = f"a chain has at most {MAX_CHAIN} actions, and this starts a longer one"
            yield Flaw(actions[id].path, cause)


def effect_flaws(model: Model) -> Iterator[Flaw]:
    for action in model.actions.values():
        for step in action.every_step:
            for effect in step.effects:
                for change in effect.changes if isinstance(effect, Changes) else ():
                    if cause := _crosses_zero(model, action, step, change):
                        yield Flaw(step.path, cause, warning=True)


def _crosses_zero(model: Model, action: Action, step: Step, change: Change) -> str:
    """A warning for an amount such as `d6 - @armor`, which heals whoever wears enough."""
    how, place, value = change
    if how == "set" or place.field.type != "track" or isinstance(value, Copied | str):
        return ""
    names = names_in(value)
    # A test of the same values, or the outcome that it belongs to, may keep it on one side.
    dice = [key for key, each in names.items() if each.sort == "named dice"]
    if names.keys() & names_in(step.test).keys() or (dice and action.outcomes):
        return ""
    ranges = ranges_of(model)
    spans = ranges.spans({key: names[key] for key in names if key not in dice}, action)
    for key in dice:
        spans[key] = _extremes(action, key, next(corners(ranges.spans(action.deciding, action))))
    low, high = results(value, spans)
    if not low < 0 < high:
        return ""
    return (
        f"this can be anything from {with_minus(low)} to {high}, so it may work backward on "
        f"{place.name.label}. Write max(…, 0) to stop it at 0"
    )


def _extremes(action: Action, key: str, values: dict[str, Value]) -> list[Fallen]:
    """Named dice at their lowest and at their highest."""
    dice = thrown(action, "", values.__getitem__)
    named = [each for name, each in dice.items() if key in (ALL_DICE, f"dice/{name}")]
    pools = [it for each in named for it in dice_in(each)]
    return [
        Fallen.of(
            sum(bounds(each, depth=0)[end] for each in named),
            [each.faces[end] for each in pools for _ in range(each.number)],
            (FACES,),
        )
        for end in (0, -1)
    ]


def _chained(action: Action) -> list[str]:
    steps = steps_in(action.own_steps, chosen=False)
    return [it.action for step in steps for it in step.effects if isinstance(it, Chain)]
