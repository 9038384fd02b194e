"""The moves of a contest: roll it, re-roll its dice, pass, settle it."""

from rules_py.dice.rollers import Roller
from rules_py.games.wherewithal.aims import own_abilities, the_contest, the_dice, the_set_up
from rules_py.games.wherewithal.contest_lines import rolled_line, settled_line, standing_line
from rules_py.games.wherewithal.hands import line_up
from rules_py.games.wherewithal.limits import DiceCount, Die, clipped
from rules_py.games.wherewithal.pool import pool_of, with_pool
from rules_py.games.wherewithal.rolling import (
    die_at,
    reroll_refusal,
    rolled,
    with_botches,
    with_faces,
)
from rules_py.games.wherewithal.rules import Outcome, WherewithalPlay, open_contest
from rules_py.games.wherewithal.set_up import closed, sides_set_up
from rules_py.games.wherewithal.state import Contest, Entrant, Sides
from rules_py.journal import Face, Line
from rules_py.moves import Player, move
from rules_py.shapes import Count


def roll_contest(play: WherewithalPlay, sides: Sides, stakes: str = "") -> Outcome:
    return _opened(play, rolled(play.rules, line_up(play, sides), play.roller, stakes.strip()))


def _opened(play: WherewithalPlay, contest: Contest) -> Outcome:
    """Open a contest.

    Going on to a new contest counts as passing, so an open one is settled first.
    """
    play, lines = settle(play) if play.table.contest else (play, [])
    if contest.stakes:
        lines.append(Line(f"At stake: {contest.stakes}", kind="story"))
    play = play.with_table(contest=contest, rolled_on=play.occasion, penalized=())
    return play, [*lines, rolled_line(contest)]


@move(aimed_at=the_set_up)
def roll_set_up(play: WherewithalPlay) -> Outcome:
    return set_up_rolled(play, play.roller)


def set_up_rolled(play: WherewithalPlay, roller: Roller) -> Outcome:
    hands, stakes = line_up(play, sides_set_up(play)), play.table.set_up.stakes.strip()
    play, lines = _opened(play, rolled(play.rules, hands, roller, stakes))
    return closed(play), lines


@move(aimed_at=own_abilities)
def roll_ability(
    play: WherewithalPlay,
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


@move(by=Player("payer"), aimed_at=the_dice)
def reroll(play: WherewithalPlay, payer: str, side: Count, at: Count) -> Outcome:
    """Pay to re-roll one die. The dice change, so everyone who had passed may think again."""
    before = open_contest(play)
    target = die_at(before, side, at)
    if refusal := reroll_refusal(play, payer, side):
        raise refusal
    character, face = play.seated(payer), play.roller.roll(target.die)
    contest = with_botches(play.rules, with_faces(before, side, at, (*target.faces, face)))
    left = pool_of(play.rules, character) - play.rules.contests.reroll_cost
    play, changes = with_pool(play, payer, left)
    whose = "their own side" if before.side_of(payer) == side else before.sides[side].name
    opening = f"{clipped(character.called)} re-rolls the {target.face} that {whose} rolled."
    line = standing_line(contest, opening, before, (Face(target.die, face),), changes)
    return play.with_table(contest=contest, passed=()), [line]


@move(by=Player("who"), part_of="passing", aimed_at=the_dice)
def pass_on_rerolls(play: WherewithalPlay, who: str, passed: bool = True) -> Outcome:
    """Accept the dice as they lie. This writes no line, so that the roll stays on every screen."""
    open_contest(play)
    play.seated(who)
    others = set(play.table.passed) - {who}
    return play.with_table(passed=tuple(sorted(others | {who} if passed else others))), []


@move(aimed_at=the_contest)
def write_narration(play: WherewithalPlay, narration: str) -> Outcome:
    open_contest(play)
    return play.with_table(narration=narration), []


@move(aimed_at=the_dice)
def settle(play: WherewithalPlay, narration: str = "") -> Outcome:
    contest = open_contest(play)
    play = play.with_table(narration=narration or play.table.narration)
    lines = [settled_line(contest), *narration_so_far(play)]
    return play.with_table(contest=None, passed=(), narration="", penalized=contest.botchers), lines


def narration_so_far(play: WherewithalPlay) -> list[Line]:
    story = play.table.narration.strip()
    return [Line(story, kind="story")] if story else []


MOVES = (roll_contest, roll_set_up, roll_ability, reroll, pass_on_rerolls, write_narration, settle)
