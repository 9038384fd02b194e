"""Rolling a contest, reading who wins and who botches, and who may pay to roll a die again."""

from collections.abc import Sequence
from dataclasses import replace

from rules_py.dice.rollers import Roller
from rules_py.errors import Refusal
from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.hands import Hand
from rules_py.games.wherewithal.limits import clipped
from rules_py.games.wherewithal.pool import pool_of
from rules_py.games.wherewithal.rules import WherewithalPlay, WherewithalRules, open_contest
from rules_py.games.wherewithal.state import Contest, Hero, Rolled, Side
from rules_py.games.wherewithal.tuple_items import item, swapped


def winner(results: Sequence[int]) -> int | None:
    """The position of the lowest result, or None on a tie for lowest."""
    lowest = min(results)
    return results.index(lowest) if results.count(lowest) == 1 else None


def botches(rules: WherewithalRules, results: Sequence[int], side: int) -> bool:
    best_other = min(result for at, result in enumerate(results) if at != side)
    return results[side] >= rules.contests.botch_multiple * best_other


def with_botches(rules: WherewithalRules, contest: Contest) -> Contest:
    """Mark each side that botches as the dice now lie. No mark is ever taken off."""
    results = contest.results
    sides = (
        replace(side, botched=True) if side.can_botch and botches(rules, results, at) else side
        for at, side in enumerate(contest.sides)
    )
    return replace(contest, sides=tuple(sides))


def rolled(
    rules: WherewithalRules, hands: Sequence[Hand], roller: Roller, stakes: str = ""
) -> Contest:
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


def reroll_refusal(play: WherewithalPlay, payer: str, side: int) -> Refusal | None:
    """Why `payer` cannot re-roll a die of `side`, if they cannot."""
    if not payer:
        return Refusal("Choose who pays for the re-roll first.", Rule.ANY_DIE)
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


def can_reroll(play: WherewithalPlay) -> list[Hero]:
    """The characters who could pay for some re-roll, and so have a reason to pass."""
    sides = range(len(open_contest(play).sides))
    return [
        each for each in play.party if not all(reroll_refusal(play, each.id, at) for at in sides)
    ]


def die_at(contest: Contest, side: int, at: int) -> Rolled:
    return item(item(contest.sides, side, "side").dice, at, "die")


def with_faces(contest: Contest, side: int, at: int, faces: tuple[int, ...]) -> Contest:
    owner = contest.sides[side]
    dice = swapped(owner.dice, at, replace(owner.dice[at], faces=faces))
    return replace(contest, sides=swapped(contest.sides, side, replace(owner, dice=dice)))
