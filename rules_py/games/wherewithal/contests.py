"""The moves of a contest: roll it, re-roll its dice, settle it."""

from collections.abc import Sequence
from dataclasses import replace

from rules_py.dice.rollers import Roller
from rules_py.errors import Refusal
from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.judging import with_botches
from rules_py.games.wherewithal.limits import DiceCount, Die, clipped
from rules_py.games.wherewithal.lineup import Entrant, Hand, Plan, line_up
from rules_py.games.wherewithal.pool import pool_of, with_pool
from rules_py.games.wherewithal.rows import item, swapped
from rules_py.games.wherewithal.rules import Outcome, Play, Rules
from rules_py.games.wherewithal.state import Contest, Rolled, Side
from rules_py.games.wherewithal.telling import rolled_line, settled_line, standing_line
from rules_py.journal import Face, Line
from rules_py.shapes import Count


def roll_contest(play: Play, sides: Plan, stakes: str = "") -> Outcome:
    """To go on to a new contest is to pass, so this settles any that is still open."""
    contest = rolled(play.rules, line_up(play, sides), play.roller, stakes.strip())
    earlier = [settled_line(play.table.contest)] if play.table.contest else []
    return play.with_table(contest=contest), [*earlier, rolled_line(contest)]


def roll_ability(
    play: Play,
    who: str,
    ability: Count | None = None,
    descriptor: Count | None = None,
    against: Die | None = None,
    count: DiceCount = 1,
) -> Outcome:
    """The common contest: one ability, or none, against an obstacle."""
    hero = Entrant(who=who, abilities=() if ability is None else (ability,), descriptor=descriptor)
    obstacle = Entrant(kind="obstacle", dice=(against or play.rules.contests.obstacle_die,) * count)
    return roll_contest(play, ((hero,), (obstacle,)))


def reroll(play: Play, payer: str, side: Count, at: Count) -> Outcome:
    before = open_contest(play)
    target = die_at(before, side, at)
    if refusal := reroll_refusal(play, payer, side):
        raise refusal
    character, face = play.seated(payer), play.roller.roll(target.die)
    contest = with_botches(play.rules, with_faces(before, side, at, (*target.faces, face)))
    left = pool_of(play.rules, character) - play.rules.contests.reroll_cost
    play, changes = with_pool(play, payer, left)
    whose = "their own side" if before.side_of(payer) == side else before.sides[side].name
    opening = f"{clipped(character.called)} re-rolls the {target.face} ({whose})."
    line = standing_line(contest, opening, before, (Face(target.die, face),), changes)
    return play.with_table(contest=contest), [line]


def settle(play: Play, narration: str = "") -> Outcome:
    lines = [settled_line(open_contest(play))]
    if narration.strip():
        lines.append(Line(narration.strip(), kind="story"))
    return play.with_table(contest=None), lines


def rolled(rules: Rules, hands: Sequence[Hand], roller: Roller, stakes: str = "") -> Contest:
    sides = (
        Side(
            name=hand.name,
            characters=hand.characters,
            can_botch=hand.can_botch,
            dice=tuple(
                Rolled(die=die, faces=(roller.roll(die),), label=label) for die, label in hand.dice
            ),
        )
        for hand in hands
    )
    return with_botches(rules, Contest(stakes=stakes, sides=tuple(sides)))


def reroll_refusal(play: Play, payer: str, side: int) -> Refusal | None:
    """Why `payer` cannot re-roll a die of `side`, if they cannot."""
    character, rules = play.seated(payer), play.rules
    if play.chosen("rerolls") == "own" and open_contest(play).side_of(payer) != side:
        return Refusal("At this table you re-roll only your own side’s dice.", Rule.REROLLS)
    if (points := pool_of(rules, character)) < rules.contests.reroll_cost:
        return Refusal(
            f"A re-roll costs {rules.contests.reroll_cost} {rules.pool}, "
            f"and {clipped(character.called)} has {points}.",
            Rule.ANY_DIE,
        )
    return None


def open_contest(play: Play) -> Contest:
    if play.table.contest is None:
        raise Refusal("No contest is open. Roll one first.", Rule.LOWEST_WINS)
    return play.table.contest


def die_at(contest: Contest, side: int, at: int) -> Rolled:
    return item(item(contest.sides, side, "side").dice, at, "die")


def with_faces(contest: Contest, side: int, at: int, faces: tuple[int, ...]) -> Contest:
    owner = contest.sides[side]
    dice = swapped(owner.dice, at, replace(owner.dice[at], faces=faces))
    return replace(contest, sides=swapped(contest.sides, side, replace(owner, dice=dice)))
