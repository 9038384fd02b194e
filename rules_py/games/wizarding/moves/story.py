"""From Scene to Scene, and from one Chapter, Book or Series to the next.

An ending moves the clock at once, so that play never waits for its narration. The next
Chapter's heading is written only when play goes on, which keeps the journal in story order.
"""

from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.games.wizarding.cites import Rule
from rules_py.games.wizarding.play import (
    Outcome,
    WizardingPlay,
    called,
    chapter,
    chapter_at,
    chapter_label,
    closing_label,
    die,
    has_left,
    in_trouble,
    present,
    seat,
    with_every_seat,
)
from rules_py.games.wizarding.rules import WizardingRules
from rules_py.games.wizarding.state import Closing, plus
from rules_py.games.wizarding.tokens import added, endings, leaders, tally
from rules_py.journal import Change, Line


def next_scene(play: WizardingPlay) -> Outcome:
    """After an ending, the next Scene is the new Chapter's first."""
    was_closing = play.table.closing
    play, lines = play_on(play)
    if not was_closing:
        play = play.with_table(scene=plus(play.table.scene))
    return play, [*lines, Line(f"Scene {play.table.scene} begins.")]


def narrate(play: WizardingPlay, text: str) -> Outcome:
    _closing(play)
    if not text.strip():
        raise Refusal("Write the ending first, or play on without it.")
    return play, told(text)


def pick_ending(play: WizardingPlay, token: str) -> Outcome:
    closing = _closing(play)
    if len(closing.leaders) < 2 or token not in closing.leaders or token not in play.rules.tokens:
        raise Refusal("A player picks only between tokens tied for the most.", Rule.BALANCED_MEANS)
    play = play.with_table(closing=replace(closing, leaders=(token,)))
    return play, [ending_line(play.rules, f"{called(play, closing.who)} picks.", (token,))]


def begin_chapter(play: WizardingPlay, text: str = "") -> Outcome:
    _closing(play)
    play, lines = play_on(play)
    return play, [*told(text), *lines, Line(f"The die is a d{die(play)}.")]


def repeat_clues(play: WizardingPlay, text: str = "") -> Outcome:
    if not may_repeat(play):
        raise Refusal("The GM can repeat only a clues Chapter that has just ended.", Rule.REPEATS)
    closing = _closing(play)
    return begin_chapter(play.with_table(chapter=closing.number, round=plus(closing.round)), text)


def end_series(play: WizardingPlay, text: str = "") -> Outcome:
    table, closing = play.table, play.table.closing
    if closing is None or closing.of != "Book":
        raise Refusal("A Series ends only after a Book, before the next begins.", Rule.SERIES_END)
    summed = seat(play, closing.who).recorded
    leading = leaders(play.rules, table.options, summed)
    closing = Closing(of="Series", number=table.series, who=closing.who, leaders=leading)
    play = with_every_seat(play, recorded={})
    play = play.with_table(series=plus(table.series), book=1, closing=closing)
    what = f"{_ends_on(play, closing)}, with {tally(play.rules, summed)} over its Books."
    return play, [*told(text), ending_line(play.rules, what, leading)]


def play_on(play: WizardingPlay, who: str | None = None) -> Outcome:
    """What comes before anything new in the story, by `who` if it is a character's doing."""
    if who is not None:
        name = play.seated(who).called
        if has_left(play, who):
            raise Refusal(f"{name} has left the story until the next Book.", Rule.GIFTS)
    if owing := in_trouble(play):
        raise Refusal(f"{owing.called} is in trouble, and takes a token first.", Rule.TOKENS)
    closing = play.table.closing
    lines = headings(play, new_book=closing.of != "Chapter") if closing else []
    return play.with_table(closing=None, wild=None, owed=""), lines


def end_chapter(play: WizardingPlay, who: str) -> Outcome:
    """The last trouble has struck `who`."""
    table = play.table
    if table.chapter >= len(play.rules.chapters):
        return _end_book(play, who)
    leading = leaders(play.rules, table.options, seat(play, who).tokens)
    closing = Closing(
        of="Chapter", number=table.chapter, round=table.round, who=who, leaders=leading
    )
    if chapter(play).kind == "winnowing" and len(present(play)) > 1:
        play = play.with_table(round=plus(table.round))
    else:
        play = play.with_table(chapter=table.chapter + 1, round=1)
    play = play.with_table(closing=closing, scene=1, troubles=0)
    unless = ", unless the GM wants more clues" if may_repeat(play) else ""
    return play, [
        ending_line(play.rules, f"{_ends_on(play, closing)}.", leading),
        Line(f"Next is {chapter_label(play)}, on a d{die(play)}{unless}."),
    ]


def _end_book(play: WizardingPlay, who: str) -> Outcome:
    table = play.table
    leading = leaders(play.rules, table.options, seat(play, who).tokens)
    closing = Closing(of="Book", number=table.book, who=who, leaders=leading)
    what = f"{chapter_label(play)} ends, and {_ends_on(play, closing)}."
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


def headings(play: WizardingPlay, new_book: bool) -> list[Line]:
    book = Line(f"Series {play.table.series}, Book {play.table.book}", kind="heading")
    title = Line(f"{chapter_label(play)}: {chapter(play).title}", kind="subheading")
    return [book, title] if new_book else [title]


def ending_line(rules: WizardingRules, what: str, leading: tuple[str, ...]) -> Line:
    found = endings(rules, leading)
    prompt = found[0].prompt if len(found) == 1 else "The player picks which."
    verdict = " or ".join(each.name for each in found)
    return Line(f"{what} {prompt}", verdict=verdict, rule=Rule.ENDINGS)


def told(text: str) -> list[Line]:
    """The players' own words, if they gave any."""
    return [Line(text.strip(), kind="story")] if text.strip() else []


def _ends_on(play: WizardingPlay, closing: Closing) -> str:
    return f"{closing_label(closing)} ends on {called(play, closing.who)}"


def _closing(play: WizardingPlay) -> Closing:
    if play.table.closing is None:
        raise Refusal("Nothing has just ended.", Rule.ENDINGS)
    return play.table.closing
