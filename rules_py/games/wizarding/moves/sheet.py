"""The moves of a character with no seat, whose sheet keeps a die but no Chapters."""

from rules_py.errors import Refusal
from rules_py.games.wizarding.cites import Rule
from rules_py.games.wizarding.clock import die, with_die
from rules_py.games.wizarding.moves.endings import ending_line, record_tokens
from rules_py.games.wizarding.moves.story import play_on
from rules_py.games.wizarding.rules import Outcome, WizardingPlay
from rules_py.games.wizarding.seats import seat, with_seat
from rules_py.games.wizarding.tokens import leaders, tally
from rules_py.journal import Change, Line


def follow_die(play: WizardingPlay, sides: int) -> Outcome:
    """Set the sheet's die, after someone else's trouble has changed the die at the real table."""
    if sides == die(play):
        raise Refusal(f"The die is already a d{sides}.")
    return with_die(play, sides), [Line(f"The die is now a d{sides}.", rule=Rule.SHRINKING_DIE)]


def close_book(play: WizardingPlay) -> Outcome:
    play, _ = play_on(play)
    return record_tokens(play.with_table(troubles=0))


def close_series(play: WizardingPlay, who: str) -> Outcome:
    name = play.seated(who).called
    if seat(play, who).tokens:
        raise Refusal("A Series ends after a Book. End the Book first.", Rule.SERIES_END)
    change = Change(name, tally(play.rules, seat(play, who).recorded), "none")
    line = Line("The Series ends.", changes=(change,), rule=Rule.SERIES_END)
    return with_seat(play, who, recorded={}), [line]


def end_chapter_on_sheet(play: WizardingPlay, who: str) -> Outcome:
    leading = leaders(play.rules, play.table.options, seat(play, who).tokens)
    play, name = play.with_table(troubles=0), play.seated(who).called
    return play, [
        ending_line(play.rules, f"The Chapter ends on {name}’s trouble.", leading),
        Line(f"The die returns to a d{die(play)}."),
    ]
