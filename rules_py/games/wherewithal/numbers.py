"""The numbers of a character that can be corrected by hand."""

from functools import partial

from rules_py.errors import Refusal
from rules_py.games.wherewithal.builder_edits import with_ability
from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.creation import is_weakness, points_left
from rules_py.games.wherewithal.ladder import die_choices
from rules_py.games.wherewithal.pool import pool_of, with_pool
from rules_py.games.wherewithal.rules import WherewithalPlay
from rules_py.tabletop.corrections import Number


def numbers(play: WherewithalPlay, who: str) -> dict[str, Number]:
    rules, hero = play.rules, play.seated(who)
    found = {"pool": Number(rules.pool.name, pool_of(rules, hero), partial(_pool, who))}
    for at, each in enumerate(hero.abilities):
        dice = die_choices(rules, hero.options, [each.die])
        found[f"die-{at}"] = Number(each.called, each.die, partial(_die, who, at), dice)
    return {**found, "saved": Number("Saved points", points_left(rules, hero))}


def _pool(who: str, play: WherewithalPlay, points: int) -> WherewithalPlay:
    if points < 0:
        raise Refusal(f"{play.rules.pool} cannot be below 0.")
    return with_pool(play, who, points)[0]


def _die(who: str, at: int, play: WherewithalPlay, die: int) -> WherewithalPlay:
    rules, hero = play.rules, play.seated(who)
    if die not in rules.dice:
        raise Refusal(f"This edition has no price for a d{die}.", Rule.EVERY_DIE)
    ability = hero.abilities[at]
    earned = is_weakness(rules, ability) or ability.bought_off
    # The descriptors stay as they are: a weakness keeps its descriptor, and no new weakness is
    # made.
    is_weakest = die == rules.creation.weakness_die
    learned = ability.learned or (is_weakest and not earned)
    return play.with_character(
        with_ability(hero, at, die=die, bought_off=earned and not is_weakest, learned=learned)
    )
