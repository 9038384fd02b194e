"""Setting up a contest. The plan lives in the widget's view, so only its roll is journaled."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules_py.errors import Refusal
from rules_py.games.wherewithal.limits import Die
from rules_py.games.wherewithal.lineup import Entrant, Hand, Kind, Plan, hand_of, line_up
from rules_py.games.wherewithal.odds import Odds, odds_of_sides
from rules_py.games.wherewithal.rows import item, swapped, without
from rules_py.games.wherewithal.rules import Play
from rules_py.games.wherewithal.state import check_size
from rules_py.shapes import Count, call_with, decode, encode
from rules_py.web.open_table import OpenTable, opened
from rules_py.web.widget import Action, Call
from rules_py.words import percent


def start_over(play: Play, plan: Plan, who: str = "", opponent: str = "") -> Plan:
    """One character, if there is one, against a saved opponent or the default obstacle."""
    plan = enter(play, ((), ()), 1, f"saved:{opponent}" if opponent else "obstacle")
    return enter(play, plan, 0, f"character:{who}") if who else plan


def add_side(play: Play, plan: Plan) -> Plan:
    return (*plan, ())


def remove_side(play: Play, plan: Plan, side: Count) -> Plan:
    item(plan, side, "side")
    return without(plan, side)


def enter(play: Play, plan: Plan, side: Count, pick: str) -> Plan:
    """`pick` is a kind of entrant, and after a colon the id of a character or saved opponent."""
    if not pick:
        raise Refusal("Choose who or what to add.")
    kind, _, who = pick.partition(":")
    kinds: Any = Kind
    entrant = Entrant(kind=decode(kinds, kind), who=who)
    if entrant.kind == "character":
        if any(each.kind == "character" and each.who == who for row in plan for each in row):
            raise Refusal("That character is in this contest already.")
        entrant = replace(entrant, abilities=(0,) if play.seated(who).abilities else ())
    elif entrant.kind == "saved":
        entrant = replace(entrant, abilities=(0,))
    else:
        entrant = replace(entrant, dice=tuple(each.die for each in hand_of(play, entrant).dice))
    return swapped(plan, side, (*item(plan, side, "side"), entrant))


def withdraw(play: Play, plan: Plan, side: Count, at: Count) -> Plan:
    _entrant(plan, side, at)
    return swapped(plan, side, without(plan[side], at))


def pick_ability(
    play: Play, plan: Plan, side: Count, at: Count, ability: Count, rolled: bool
) -> Plan:
    entrant = _entrant(plan, side, at)
    others = set(entrant.abilities) - {ability}
    abilities = tuple(sorted(others | {ability} if rolled else others))
    improved = entrant.improved if entrant.improved in abilities else None
    return _changed(plan, side, at, abilities=abilities, improved=improved)


def pick_descriptor(
    play: Play, plan: Plan, side: Count, at: Count, descriptor: Count | None
) -> Plan:
    return _changed(plan, side, at, descriptor=descriptor)


def pick_improved(play: Play, plan: Plan, side: Count, at: Count, improved: Count | None) -> Plan:
    return _changed(plan, side, at, improved=improved)


def name_entrant(play: Play, plan: Plan, side: Count, at: Count, text: str) -> Plan:
    return _changed(plan, side, at, name=text)


def pick_die(play: Play, plan: Plan, side: Count, at: Count, position: Count, die: Die) -> Plan:
    dice = _entrant(plan, side, at).dice
    item(dice, position, "die")
    return _changed(plan, side, at, dice=swapped(dice, position, die))


def count_dice(play: Play, plan: Plan, side: Count, at: Count, by: int) -> Plan:
    dice = _entrant(plan, side, at).dice
    if by < 0 and len(dice) <= 1:
        raise Refusal("It needs one die. Remove it to leave it out.")
    return _changed(plan, side, at, dice=dice[:-1] if by < 0 else (*dice, *dice[-1:]))


EDITS: tuple[Callable[..., Plan], ...] = (
    start_over,
    add_side,
    remove_side,
    enter,
    withdraw,
    pick_ability,
    pick_descriptor,
    pick_improved,
    name_entrant,
    pick_die,
    count_dice,
)


def forecast(play: Play, plan: Plan) -> list[tuple[Hand, Odds]]:
    hands = line_up(play, plan)
    dice = [[each.die for each in hand.dice] for hand in hands]
    chances = odds_of_sides(play.rules, dice, [hand.can_botch for hand in hands])
    return list(zip(hands, chances, strict=True))


def plan_actions(find: Callable[[Call], OpenTable | None]) -> list[Action]:
    """An action for each edit, and `roll_plan`, at the table or sheet that `find` opens."""

    def as_action(edit: Callable[..., Plan]) -> Action:
        def action(call: Call) -> None:
            play = opened(find(call)).play()
            before = decode(Plan, call.view.get("plan", ()))
            plan = call_with(edit, play, before, args=call.args)
            check_size(len(plan), 0)
            if _dice(plan) > _dice(before):
                check_size(len(plan), _dice(plan))
            call.view.update(plan=encode(plan), planning=True, panel="play")
            if edit is not name_entrant:  # typing is echoed by the screen reader itself
                call.announce(_spoken(play, plan))

        action.__name__ = edit.__name__
        return action

    def roll_plan(call: Call) -> None:
        opened(find(call)).make("roll_contest", {**call.args, "sides": call.view.get("plan", ())})
        call.view.update(planning=False, payer="")

    return [*map(as_action, EDITS), roll_plan]


def _spoken(play: Play, plan: Plan) -> str:
    try:
        sides = forecast(play, plan)
    except Refusal as refusal:
        return refusal.message
    return " ".join(f"{hand.name}: {percent(chances.win)} to win." for hand, chances in sides)


def _dice(plan: Plan) -> int:
    return sum(len(each.abilities or each.dice) or 1 for side in plan for each in side)


def _entrant(plan: Plan, side: int, at: int) -> Entrant:
    return item(item(plan, side, "side"), at, "entrant")


def _changed(plan: Plan, side: int, at: int, **changes: Any) -> Plan:
    entrant = replace(_entrant(plan, side, at), **changes)
    return swapped(plan, side, swapped(plan[side], at, entrant))
