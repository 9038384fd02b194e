"""Trouble earns a token, and shrinks the die or ends the Chapter."""

from collections.abc import Callable

from rules_py.errors import Refusal
from rules_py.games.wizarding.cites import Rule
from rules_py.games.wizarding.moves.story import end_chapter, play_on, told
from rules_py.games.wizarding.play import (
    Outcome,
    WizardingPlay,
    dice_left,
    die,
    in_trouble,
    seat,
    with_seat,
)
from rules_py.games.wizarding.tokens import added
from rules_py.journal import Change, Line


def take_token(play: WizardingPlay, token: str, text: str = "") -> Outcome:
    """Settle trouble that a roll brought."""
    return settle(play, token, text, end_chapter)


def declare_trouble(play: WizardingPlay, who: str, token: str, text: str = "") -> Outcome:
    play, declared = from_the_story(play, who)
    play, settled = take_token(play, token, text)
    return play, declared + settled


def turn_into_trouble(play: WizardingPlay) -> Outcome:
    wild = play.table.wild
    if wild is None:
        text = "Only a spell that has just gone out of control can be turned into trouble."
        raise Refusal(text, Rule.DECLARED_TROUBLE)
    play, lines = play_on(play, wild.who)
    text = f"{play.seated(wild.who).called}’s spell goes too far: {wild.counts}."
    return play.with_table(owed=wild.who), [*lines, _trouble(text)]


def from_the_story(play: WizardingPlay, who: str) -> Outcome:
    play, lines = play_on(play, who)
    text = f"The story catches up with {play.seated(who).called}."
    return play.with_table(owed=who), [*lines, _trouble(text)]


def settle(
    play: WizardingPlay, token: str, text: str, ending: Callable[[WizardingPlay, str], Outcome]
) -> Outcome:
    """Give the token that is owed. `ending` follows if the die cannot shrink."""
    character = in_trouble(play)
    if character is None:
        raise Refusal("Nobody is in trouble, so no token is owed.", Rule.TOKENS)
    if token not in play.rules.tokens:
        raise Refusal("This edition has no such token.", Rule.TOKENS)
    who, name = character.id, play.rules.tokens[token].token
    before = seat(play, who).tokens
    after = added(before, {token: 1})
    play = with_seat(play, who, tokens=after).with_table(owed="")
    change = Change(f"{name}s", str(before.get(token, 0)), str(after[token]))
    taken = Line(f"{character.called} takes one {name}.", changes=(change,))
    play, lines = shrink(play) if len(dice_left(play)) > 1 else ending(play, who)
    return play, [*told(text), taken, *lines]


def shrink(play: WizardingPlay) -> Outcome:
    play = play.with_table(troubles=play.table.troubles + 1)
    last = "" if len(dice_left(play)) > 1 else " The next trouble is the Chapter’s last."
    return play, [Line(f"The die shrinks to a d{die(play)}.{last}")]


def _trouble(text: str) -> Line:
    return Line(text, verdict="Trouble", tone="bad", rule=Rule.DECLARED_TROUBLE)
