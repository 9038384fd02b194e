"""The numbers of a character that can be corrected by hand."""

from dataclasses import replace
from functools import partial

from rules_py.errors import Refusal
from rules_py.games.wizarding.levels import level, with_level
from rules_py.games.wizarding.rules import WizardingPlay
from rules_py.games.wizarding.seats import seat, with_seat
from rules_py.games.wizarding.state import MAX_LEVEL
from rules_py.games.wizarding.tokens import added
from rules_py.tabletop.corrections import Number


def numbers(play: WizardingPlay, who: str) -> dict[str, Number]:
    rules, character, held = play.rules, play.seated(who), seat(play, who)
    found = {}
    for key, token in rules.tokens.items():
        store = partial(_tokens, who, "tokens", key)
        found[f"held-{key}"] = Number(f"{token.token}s", held.tokens.get(key, 0), store)
    found["xp"] = Number("XP", character.xp, partial(_xp, who))
    for key, label in rules.labels.items():
        found[f"level-{key}"] = Number(
            label, level(rules, character, key), partial(_level, who, key)
        )
    for key, token in rules.tokens.items():
        label, store = f"Earlier Books: {token.token}s", partial(_tokens, who, "recorded", key)
        found[f"recorded-{key}"] = Number(label, held.recorded.get(key, 0), store)
    if rules.number_of("winnowing") and not play.on_sheet:
        found["left"] = Number(
            "In the story", int(held.left), partial(_left, who), {0: "yes", 1: "no"}
        )
    return found


def _tokens(who: str, field: str, key: str, play: WizardingPlay, count: int) -> WizardingPlay:
    tokens = added({}, {**getattr(seat(play, who), field), key: _counted(count)})
    return with_seat(play, who, **{field: tokens})


def _xp(who: str, play: WizardingPlay, xp: int) -> WizardingPlay:
    return play.with_character(replace(play.seated(who), xp=_counted(xp)))


def _level(who: str, key: str, play: WizardingPlay, wanted: int) -> WizardingPlay:
    if not 0 <= wanted <= MAX_LEVEL:
        raise Refusal(f"A level needs a number from 0 to {MAX_LEVEL}.")
    return play.with_character(with_level(play.rules, play.seated(who), key, wanted))


def _left(who: str, play: WizardingPlay, left: int) -> WizardingPlay:
    return with_seat(play, who, left=bool(left))


def _counted(count: int) -> int:
    if count < 0:
        raise Refusal("Tokens and XP cannot be below 0.")
    return count
