"""Trouble earns a token, and shrinks the die or ends the Chapter."""

from rules_py.errors import Refusal
from rules_py.games.wizarding.aims import the_trouble, the_wild_spell
from rules_py.games.wizarding.cites import Rule
from rules_py.games.wizarding.clock import dice_left, die
from rules_py.games.wizarding.moves.endings import end_chapter
from rules_py.games.wizarding.moves.sheet import end_chapter_on_sheet
from rules_py.games.wizarding.moves.story import play_on, told, without_trouble
from rules_py.games.wizarding.rules import Outcome, Token, WizardingPlay
from rules_py.games.wizarding.seats import in_trouble, seat, with_seat
from rules_py.games.wizarding.state import Apprentice
from rules_py.games.wizarding.tokens import added
from rules_py.journal import Change, Line
from rules_py.moves import Player, move


def call_trouble(play: WizardingPlay, who: str) -> Outcome:
    """Declare trouble, and leave its token for the player to propose."""
    play, lines = play_on(play, who)
    text = f"The GM says that {play.seated(who).called} is in trouble."
    return play.with_table(owed=who, declared=True, trouble=play.occasion), [*lines, _trouble(text)]


def declare_trouble(play: WizardingPlay, who: str, token: str, text: str = "") -> Outcome:
    """Declare trouble and give its token, as one move."""
    play, declared = call_trouble(play, who)
    play, settled = take_token(play, token, text)
    return play, declared + settled


@move(aimed_at=the_wild_spell)
def turn_into_trouble(play: WizardingPlay) -> Outcome:
    wild = play.table.wild
    if wild is None:
        text = "Only a spell that has just gone out of control can be turned into trouble."
        raise Refusal(text, Rule.DECLARED_TROUBLE)
    play, lines = play_on(play, wild.who)
    text = f"{play.seated(wild.who).called}’s spell goes too far: {wild.counts}."
    play = play.with_table(owed=wild.who, declared=True, trouble=play.occasion, wild=wild)
    return play, [*lines, _trouble(text)]


@move(aimed_at=the_trouble)
def withdraw_trouble(play: WizardingPlay) -> Outcome:
    name = _owing(play).called
    if not play.table.declared:
        raise Refusal("Trouble that the dice brought always earns a token.", Rule.TOKENS)
    return without_trouble(play), [Line(f"The GM lets {name} off. There is no trouble after all.")]


@move(by=Player(lambda play: play.table.owed), aimed_at=the_trouble)
def propose_token(play: WizardingPlay, token: str) -> Outcome:
    name, proposed = _owing(play).called, _token(play, token)
    if token == play.table.proposed:
        return play, []
    line = Line(f"{name}’s player suggests a {proposed.token}.", rule=Rule.ACTING_CHARACTER)
    return play.with_table(proposed=token), [line]


@move(aimed_at=the_trouble)
def take_token(play: WizardingPlay, token: str, text: str = "") -> Outcome:
    """Give the token that is owed, whichever was proposed."""
    character, name = _owing(play), _token(play, token).token
    before = seat(play, character.id).tokens
    after = added(before, {token: 1})
    play = without_trouble(with_seat(play, character.id, tokens=after)).with_table(wild=None)
    change = Change(f"{name}s", str(before.get(token, 0)), str(after[token]))
    taken = Line(f"{character.called} takes one {name}.", changes=(change,))
    if len(dice_left(play)) > 1:
        play, lines = _shrink(play)
    elif play.on_sheet:
        play, lines = end_chapter_on_sheet(play, character.id)
    else:
        play, lines = end_chapter(play, character.id)
    return play, [*told(text), taken, *lines]


def _shrink(play: WizardingPlay) -> Outcome:
    play = play.with_table(troubles=play.table.troubles + 1)
    last = "" if len(dice_left(play)) > 1 else " The next trouble ends the Chapter."
    return play, [Line(f"The die shrinks to a d{die(play)}.{last}")]


def _owing(play: WizardingPlay) -> Apprentice:
    character = in_trouble(play)
    if character is None:
        raise Refusal("Nobody is in trouble, so no token is owed.", Rule.TOKENS)
    return character


def _token(play: WizardingPlay, token: str) -> Token:
    if token not in play.rules.tokens:
        raise Refusal("This edition has no such token.", Rule.TOKENS)
    return play.rules.tokens[token]


def _trouble(text: str) -> Line:
    return Line(text, verdict="Trouble", tone="bad", rule=Rule.DECLARED_TROUBLE)
