"""The numbers of a character that the GM can correct by hand."""

from dataclasses import replace
from functools import partial

from rules_py.errors import Refusal
from rules_py.games.kit.creation import number_range
from rules_py.games.kit.rules import KitPlay
from rules_py.games.kit.values import gauges, values
from rules_py.tabletop.corrections import Number


def numbers(play: KitPlay, who: str) -> dict[str, Number]:
    rules, now = play.rules, values(play.rules, play.seated(who))
    parts = ((rules.stats, _stat), (rules.numbers, _number), (rules.tracks, _track))
    return {
        key: Number(each.name, now[key], partial(store, who, key))
        for declared, store in parts
        for key, each in declared.items()
    }


def _stat(who: str, key: str, play: KitPlay, value: int) -> KitPlay:
    """It counts as gained in play, so the character's creation stays legal."""
    character = play.seated(who)
    raised = character.raised.get(key, 0) + value - values(play.rules, character)[key]
    return play.with_character(replace(character, raised={**character.raised, key: raised}))


def _number(who: str, key: str, play: KitPlay, value: int) -> KitPlay:
    character, number = play.seated(who), play.rules.numbers[key]
    if not number.least <= value <= number.most:
        raise Refusal(number_range(play.rules, key))
    return play.with_character(replace(character, numbers={**character.numbers, key: value}))


def _track(who: str, key: str, play: KitPlay, value: int) -> KitPlay:
    character = play.seated(who)
    gauge = next(each for each in gauges(play.rules, character) if each.key == key)
    if not 0 <= value <= gauge.size:
        raise Refusal(f"{gauge.track} goes from 0 to {gauge.size}.")
    marked = gauge.stepping(value - gauge.value).marked
    return play.with_character(replace(character, marks={**character.marks, key: marked}))
