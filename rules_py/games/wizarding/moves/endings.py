"""The end of a Chapter, a Book or a Series, and the way on from it.

An ending moves the stored clock at once, so that play never has to wait for its narration.
"""

from dataclasses import replace
from typing import Any

from rules_py.errors import Refusal
from rules_py.games.wizarding.aims import the_ending
from rules_py.games.wizarding.cites import Rule
from rules_py.games.wizarding.clock import chapter, chapter_at, chapter_label, closing_label, die
from rules_py.games.wizarding.moves.story import play_on, record_ending
from rules_py.games.wizarding.rules import Outcome, WizardingPlay, WizardingRules
from rules_py.games.wizarding.seats import called, present, seat, with_every_seat
from rules_py.games.wizarding.state import Closing, plus
from rules_py.games.wizarding.tokens import added, endings, leaders, tally
from rules_py.journal import Change, Line
from rules_py.moves import Player, move


def whose_ending(play: WizardingPlay) -> str:
    return play.table.closing.who if play.table.closing else ""


def narrator(play: WizardingPlay) -> str:
    """The character whose player tells the ending, or "" if the GM tells it or none is picked."""
    closing = play.table.closing
    found = endings(play.rules, closing.leaders) if closing else []
    return whose_ending(play) if [each.narrator for each in found] == ["player"] else ""


@move(by=Player(narrator), aimed_at=the_ending)
def write_ending(play: WizardingPlay, text: str) -> Outcome:
    """Store a draft of the ending.

    The GM and the narrator have a box each, so neither overwrites.
    """
    box = "narration" if play.actor.is_gm else "telling"
    changes: dict[str, Any] = {box: text}
    return play.with_table(closing=replace(_closing(play), **changes)), []


@move(by=Player(narrator), aimed_at=the_ending)
def narrate(play: WizardingPlay, text: str) -> Outcome:
    """Put the ending into the journal without going on."""
    play, lines = record_ending(write_ending(play, text)[0])
    if not lines:
        raise Refusal("Write the ending first, or play on without it.")
    return play, lines


@move(by=Player(whose_ending), aimed_at=the_ending)
def pick_ending(play: WizardingPlay, token: str) -> Outcome:
    closing = _closing(play)
    if len(closing.leaders) < 2 or token not in closing.leaders or token not in play.rules.tokens:
        raise Refusal("A player picks only between tokens tied for the most.", Rule.BALANCED_MEANS)
    play = play.with_table(closing=replace(closing, leaders=(token,)))
    return play, [
        ending_line(play.rules, f"{called(play, closing.who)} picks the ending.", (token,))
    ]


def begin_chapter(play: WizardingPlay, text: str = "") -> Outcome:
    """Go on after an ending. In this move and the next two, `text` replaces the GM's draft."""
    play, _ = write_ending(play, text or _closing(play).narration)
    play, lines = play_on(play)
    return play, [*lines, Line(f"The die is a d{die(play)}.")]


def repeat_clues(play: WizardingPlay, text: str = "") -> Outcome:
    if not may_repeat(play):
        raise Refusal("The GM can repeat only a clues Chapter that has just ended.", Rule.REPEATS)
    closing = _closing(play)
    return begin_chapter(play.with_table(chapter=closing.number, round=plus(closing.round)), text)


def end_series(play: WizardingPlay, text: str = "") -> Outcome:
    if not may_end_series(play):
        raise Refusal("A Series ends only after a Book, before the next begins.", Rule.SERIES_END)
    table, book = play.table, _closing(play)
    summed = seat(play, book.who).recorded
    leading = leaders(play.rules, table.options, summed)
    closing = Closing(
        of="Series", number=table.series, who=book.who, leaders=leading, occasion=play.occasion
    )
    play, narration = record_ending(write_ending(play, text or book.narration)[0])
    play = with_every_seat(play, recorded={})
    play = play.with_table(series=plus(table.series), book=1, closing=closing)
    what = f"{ends_on(play, closing)}. Over all its Books they had {tally(play.rules, summed)}."
    return play, [*narration, ending_line(play.rules, what, leading)]


def end_chapter(play: WizardingPlay, who: str) -> Outcome:
    """End the Chapter, because its last trouble has struck `who`."""
    table = play.table
    if table.chapter >= len(play.rules.chapters):
        return _end_book(play, who)
    leading = leaders(play.rules, table.options, seat(play, who).tokens)
    closing = Closing(
        of="Chapter",
        number=table.chapter,
        round=table.round,
        who=who,
        leaders=leading,
        occasion=play.occasion,
    )
    if chapter(play).kind == "winnowing" and len(present(play)) > 1:
        play = play.with_table(round=plus(table.round))
    else:
        play = play.with_table(chapter=table.chapter + 1, round=1)
    play = play.with_table(closing=closing, scene=1, troubles=0)
    unless = ", unless the GM wants more clues" if may_repeat(play) else ""
    return play, [
        ending_line(play.rules, f"{ends_on(play, closing)}.", leading),
        Line(f"Next is {chapter_label(play)}{unless}. The die goes back to a d{die(play)}."),
    ]


def _end_book(play: WizardingPlay, who: str) -> Outcome:
    table = play.table
    leading = leaders(play.rules, table.options, seat(play, who).tokens)
    closing = Closing(
        of="Book", number=table.book, who=who, leaders=leading, occasion=play.occasion
    )
    what = f"{chapter_label(play)} ends, and {ends_on(play, closing)}."
    play, recorded = record_tokens(play)
    play = play.with_table(
        closing=closing, book=plus(table.book), chapter=1, round=1, scene=1, troubles=0
    )
    return play, [ending_line(play.rules, what, leading), *recorded]


def record_tokens(play: WizardingPlay) -> Outcome:
    changes = tuple(
        Change(each.called, tally(play.rules, held), "none")
        for each in play.party
        if (held := seat(play, each.id).tokens)
    )
    seats = {
        who: replace(each, tokens={}, recorded=added(each.recorded, each.tokens), left=False)
        for who, each in play.table.seats.items()
    }
    text = "Tokens are recorded and cleared, and everyone is back."
    return play.with_table(seats=seats), [Line(text, changes=changes, rule=Rule.TOKENS_LAST)]


def may_repeat(play: WizardingPlay) -> bool:
    closing = play.table.closing
    if closing is None or closing.of != "Chapter":
        return False
    return chapter_at(play.rules, closing.number).kind == "clues"


def may_end_series(play: WizardingPlay) -> bool:
    return play.table.closing is not None and play.table.closing.of == "Book"


def ending_line(rules: WizardingRules, what: str, leading: tuple[str, ...]) -> Line:
    found = endings(rules, leading)
    prompt = found[0].prompt if len(found) == 1 else "The player picks one of these endings."
    verdict = " or ".join(each.name for each in found)
    return Line(f"{what} {prompt}", verdict=verdict, rule=Rule.ENDINGS)


def ends_on(play: WizardingPlay, closing: Closing) -> str:
    return f"{closing_label(closing)} ends on {called(play, closing.who)}’s trouble"


def _closing(play: WizardingPlay) -> Closing:
    if play.table.closing is None:
        raise Refusal("Nothing has just ended.", Rule.ENDINGS)
    return play.table.closing
