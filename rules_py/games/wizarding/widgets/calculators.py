"""The small widgets of the rulebook and the dice tray. They store nothing."""

from math import ceil
from typing import Annotated

from rules_py.errors import Refusal
from rules_py.games.wizarding import levels, rolling
from rules_py.games.wizarding.builder_edits import spend_point
from rules_py.games.wizarding.cites import Rule
from rules_py.games.wizarding.creation import color_points_left
from rules_py.games.wizarding.odds import odds
from rules_py.games.wizarding.rules import WizardingRules
from rules_py.games.wizarding.state import MAX_LEVEL, Apprentice, Small, Tokens
from rules_py.games.wizarding.tokens import added, endings, leaders, leaning, tally
from rules_py.games.wizarding.widgets.builder import color_rows
from rules_py.shapes import Between
from rules_py.web.widget import Call, Context, Widget, remember
from rules_py.words import counted, percent

Pool = Annotated[int, Between(1, MAX_LEVEL)]
Step = Annotated[int, Between(-1, 1)]

# How far the drop-down lists go, and where they start. Neither is a rule.
OFFERED = 12
USUAL = 2


def _numbers(least: int) -> dict[int, int]:
    return {number: number for number in range(least, OFFERED + 1)}


def show_roll(
    call: Call,
    pool: Pool = USUAL,
    sides: int | None = None,
    confidence: Small = USUAL,
    wild_trouble: str = "",
) -> Context:
    rules = call.rules
    return {
        "pool": pool,
        "sides": sides if sides in rules.dice else rules.dice[0],
        "nerve": confidence,
        "wild_trouble": rules.chosen({"wild_trouble": wild_trouble}, "wild_trouble"),
        "numbers": _numbers(1),
    }


def roll_action(call: Call, pool: Pool, sides: int) -> None:
    remember(call)
    rolled = rolling.roll(call.rules, call.roller, pool, _checked(call.rules, sides))
    call.report(rolled.line(f"You take an action with {pool}d{sides}"))


def cast_spell(
    call: Call, pool: Pool, sides: int, confidence: Small, wild_trouble: str = ""
) -> None:
    remember(call)
    rules = call.rules
    option = rules.chosen({"wild_trouble": wild_trouble}, "wild_trouble")
    rolled = rolling.roll(rules, call.roller, pool, _checked(rules, sides), confidence, option)
    call.report(
        rolled.line(f"With {rules.confidence} {confidence}, you cast a spell of {pool}d{sides}")
    )


def weigh_roll(call: Call, pool: Pool, sides: int, confidence: Small, wild_trouble: str) -> None:
    remember(call)
    spell = odds(call.rules, pool, _checked(call.rules, sides), confidence, wild_trouble)
    wild, trouble = percent(spell.out_of_control), percent(spell.trouble)
    call.announce(f"A spell on {pool}d{sides}: out of control {wild}, trouble {trouble}.")


def _checked(rules: WizardingRules, sides: int) -> int:
    if sides not in rules.dice:
        raise Refusal(f"The die is never a d{sides}.", Rule.SHRINKING_DIE)
    return sides


def show_spread(call: Call, points: dict[str, Small] | None = None) -> Context:
    character = Apprentice(color_points=points or {})
    return {
        "character": character,
        "left": color_points_left(call.rules, character),
        "color_rows": color_rows(call.rules, character),
    }


def spread_point(call: Call, key: str, by: Step) -> None:
    character = Apprentice(color_points=call.view.get("points", {}))
    character = spend_point(call.rules, character, key, by)
    call.view["points"] = character.color_points
    pools = (f"{each.name} {each.pool}" for each in levels.spells(call.rules, character))
    call.announce(f"Pools: {', '.join(pools)}.")


def show_ending(call: Call, held: Tokens | None = None, balanced_means: str = "") -> Context:
    options = call.rules.in_force({"balanced_means": balanced_means})
    found = endings(call.rules, leaders(call.rules, options, held or {}))
    return {"held": held or {}, "options": options, "choices": found}


def count_token(call: Call, token: str, by: Step) -> None:
    held = added(call.view.get("held", {}), {token: by})
    if held.get(token, 0) < 0:
        raise Refusal("There is no such token to take away.")
    call.view["held"] = held
    _announce_ending(call)


def choose_balance(call: Call, balanced_means: str) -> None:
    call.view["balanced_means"] = balanced_means
    _announce_ending(call)


def _announce_ending(call: Call) -> None:
    held = call.view.get("held", {})
    options = {"balanced_means": call.view.get("balanced_means", "")}
    call.announce(f"With {tally(call.rules, held)}: {leaning(call.rules, options, held)}.")


def show_price(call: Call, present: Small = 0, wanted: Small = USUAL) -> Context:
    quote = _quote(call.rules, present, wanted)
    return {"present": present, "wanted": wanted, "quote": quote, "numbers": _numbers(0)}


def weigh_price(call: Call, present: Small, wanted: Small) -> None:
    remember(call)
    call.announce(_quote(call.rules, present, wanted))


def _quote(rules: WizardingRules, present: int, wanted: int) -> str:
    if wanted <= present:
        return "Choose a higher level to reach."
    cost = levels.price(rules, present, wanted)
    if not cost or not rules.xp.award:
        return f"That costs {cost} XP."
    return f"That costs {cost} XP: at least {counted(ceil(cost / rules.xp.award), 'Session')}."


CALCULATORS = (
    Widget("quick", show_roll, [roll_action, cast_spell]),
    Widget("action", show_roll, [roll_action]),
    Widget("spell", show_roll, [cast_spell]),
    Widget("chances", show_roll, [weigh_roll]),
    Widget("spread", show_spread, [spread_point]),
    Widget("ending", show_ending, [count_token, choose_balance]),
    Widget("price", show_price, [weigh_price]),
)
