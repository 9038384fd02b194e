"""A character's pool, and the moves that fill it. The pool goes wherever the character does."""

from dataclasses import replace

from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.limits import clipped
from rules_py.games.wherewithal.rules import Outcome, Play, Rules
from rules_py.games.wherewithal.state import Character
from rules_py.journal import Change, Line
from rules_py.limits import MAX_NUMBER


def pool_of(rules: Rules, character: Character) -> int:
    return rules.pool.start if character.pool is None else character.pool


def with_pool(play: Play, who: str, points: int) -> tuple[Play, tuple[Change, ...]]:
    character = play.seated(who)
    before, after = pool_of(play.rules, character), min(points, MAX_NUMBER)
    if after == before:
        return play, ()
    change = Change(play.rules.pool.name, str(before), str(after))
    return play.with_character(replace(character, pool=after)), (change,)


def take_refreshment(play: Play, who: str) -> Outcome:
    pool, now = play.rules.pool, pool_of(play.rules, play.seated(who))
    restored = pool.full if play.chosen("refreshment") == "full" else now + pool.refreshment
    points = max(now, min(restored, pool.full))
    return _regain(play, who, points, "takes a refreshment scene", Rule.REFRESHMENT_SCENE)


def meet_minor_motive(play: Play, who: str) -> Outcome:
    points = pool_of(play.rules, play.seated(who)) + play.rules.pool.minor_motive
    return _regain(play, who, points, "meets their minor motive", Rule.MINOR_MOTIVE)


def meet_major_motive(play: Play, who: str) -> Outcome:
    points = max(pool_of(play.rules, play.seated(who)), play.rules.pool.major_motive)
    return _regain(play, who, points, "meets their major motive", Rule.MAJOR_MOTIVE)


def _regain(play: Play, who: str, points: int, deed: str, rule: Rule) -> Outcome:
    text = f"{clipped(play.seated(who).called)} {deed}."
    play, changes = with_pool(play, who, points)
    if not changes:
        return play, [Line(f"{text} {play.rules.pool} stays at {points}.", rule=Rule.FULL_POOL)]
    return play, [Line(text, changes=changes, rule=rule, tone="good")]
