"""A character's pool, which goes wherever the character does."""

from dataclasses import replace

from rules_py.games.wherewithal.rules import WherewithalPlay, WherewithalRules
from rules_py.games.wherewithal.state import Hero, Source
from rules_py.journal import Change
from rules_py.limits import MAX_NUMBER

# The words that follow “asks for”.
ASKED_FOR: dict[Source, str] = {
    "refreshment": "a refreshment scene",
    "minor_motive": "the points for their minor motive",
    "major_motive": "the points for their major motive",
}


def pool_of(rules: WherewithalRules, character: Hero) -> int:
    return rules.pool.start if character.pool is None else character.pool


def with_pool(
    play: WherewithalPlay, who: str, points: int
) -> tuple[WherewithalPlay, tuple[Change, ...]]:
    character = play.seated(who)
    before, after = pool_of(play.rules, character), min(points, MAX_NUMBER)
    if after == before:
        return play, ()
    change = Change(play.rules.pool.name, str(before), str(after))
    return play.with_character(replace(character, pool=after)), (change,)


def pool_after(play: WherewithalPlay, who: str, source: Source) -> int:
    """The size of a character's pool after filling it from `source`.

    Filling never lowers a pool.
    """
    pool, now = play.rules.pool, pool_of(play.rules, play.seated(who))
    if source == "minor_motive":
        return now + pool.minor_motive
    if source == "major_motive":
        return max(now, pool.major_motive)
    restored = pool.full if play.chosen("refreshment") == "full" else now + pool.refreshment
    return max(now, min(restored, pool.full))
