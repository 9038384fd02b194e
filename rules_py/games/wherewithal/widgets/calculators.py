"""Widgets that need no character: a quick contest, prices, and the odds of any dice."""

from rules_py.errors import Refusal
from rules_py.games.wherewithal.contest_lines import rolled_line
from rules_py.games.wherewithal.hands import Hand, Held
from rules_py.games.wherewithal.ladder import dice_in_use, die_choices, one_better, price
from rules_py.games.wherewithal.limits import Die
from rules_py.games.wherewithal.odds import odds, odds_of_sides, win_with_rerolls
from rules_py.games.wherewithal.rolling import rolled
from rules_py.games.wherewithal.rules import WherewithalRules
from rules_py.games.wherewithal.state import check_size
from rules_py.games.wherewithal.typed_dice import read_dice
from rules_py.shapes import call_with
from rules_py.web.widget import Call, Context, Widget, remember

REROLLS_SHOWN = (1, 2, 3)


def _middling(dice: list[int]) -> int:
    """The die that a calculator starts on."""
    return dice[len(dice) * 3 // 5]


def _options(call: Call) -> dict[str, str]:
    rules: WherewithalRules = call.rules
    return rules.in_force({key: str(call.view.get(f"option_{key}")) for key in rules.options})


def _quick_dice(
    call: Call,
    die: Die | None = None,
    extra: Die | None = None,
    against: Die | None = None,
    against_extra: Die | None = None,
    fits: bool = False,
) -> tuple[int, list[int], list[int]]:
    """The die that was chosen, then the dice that each side rolls."""
    rules, options = call.rules, _options(call)
    die = die or _middling(dice_in_use(rules, options))
    mine = (one_better(rules, die, options) if fits else die, extra)
    theirs = (against or rules.contests.obstacle_die, against_extra)
    return die, list(filter(None, mine)), list(filter(None, theirs))


def _show_quick(call: Call) -> Context:
    die, mine, theirs = call_with(_quick_dice, call, args=call.view)
    options = _options(call)
    return {
        "die": die,
        "mine": mine,
        "theirs": theirs,
        "options": options,
        "choices": die_choices(call.rules, options, [die, *mine[1:], *theirs]),
        "chances": odds(call.rules, mine, theirs),
    }


def _roll_quick(call: Call, npc: bool = False) -> None:
    remember(call)
    _, mine, theirs = call_with(_quick_dice, call, args=call.view)
    hands = [
        Hand("You", tuple(Held(die, "") for die in mine), True, ("you",)),
        Hand("the NPC" if npc else "the obstacle", tuple(Held(die, "") for die in theirs), npc),
    ]
    call.report(rolled_line(rolled(call.rules, hands, call.roller)))


def _show_prices(
    call: Call, die: Die | None = None, held: Die | None = None, is_sorcery: bool = False
) -> Context:
    rules, options = call.rules, _options(call)
    dice = dice_in_use(rules, options)
    die = die if die is not None and die in dice else _middling(dice)
    held = held if held in dice else None
    return {
        "die": die,
        "held": held,
        "options": options,
        "choices": die_choices(rules, options),
        "cost": price(rules, die, options, is_sorcery),
        "paid": price(rules, held, options, is_sorcery) if held else 0,
    }


def _show_compare(call: Call, third: str = "") -> Context:
    rules = call.rules
    typed = [
        call.view.get("mine", f"d{_middling(dice_in_use(rules))}"),
        call.view.get("theirs", f"d{rules.contests.obstacle_die}"),
        third,
    ]
    try:
        sides = [dice for text in typed if (dice := [each.die for each in read_dice(str(text))])]
        check_size(len(sides), sum(map(len, sides)))
    except Refusal as refusal:  # half-typed dice are no reason to stop the typing
        return {"typed": typed, "problem": refusal.message}
    duel = [die for dice in sides for die in dice]
    return {
        "typed": typed,
        "problem": "",
        "sides": list(zip(sides, odds_of_sides(rules, sides, [True] * len(sides)), strict=True)),
        "rerolled": {
            n: win_with_rerolls(duel[0], duel[1], n) for n in REROLLS_SHOWN if len(duel) == 2
        },
    }


CALCULATORS = (
    Widget("quick", _show_quick, {"roll": _roll_quick}),
    Widget("prices", _show_prices),
    Widget("compare", _show_compare),
)
