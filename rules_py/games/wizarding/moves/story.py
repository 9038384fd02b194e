"""The checks that come before any move which carries the story on, and the count of Scenes."""

from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.games.wizarding.cites import Rule
from rules_py.games.wizarding.clock import chapter, chapter_label
from rules_py.games.wizarding.rules import Outcome, WizardingPlay
from rules_py.games.wizarding.seats import has_left, in_trouble
from rules_py.games.wizarding.state import plus
from rules_py.journal import Line


def next_scene(play: WizardingPlay) -> Outcome:
    """Begin the next Scene. After an ending, that is the new Chapter's first."""
    was_closing = play.table.closing
    play, lines = play_on(play)
    if not was_closing:
        play = play.with_table(scene=plus(play.table.scene))
    return play, [*lines, Line(f"Scene {play.table.scene} begins.")]


def play_on(play: WizardingPlay, who: str | None = None) -> Outcome:
    """Prepare for something new in the story, or refuse it. `who` is the acting character, if any.

    An ending that was being narrated goes into the journal, and the next heading after it.
    """
    if who is not None:
        name = play.seated(who).called
        if has_left(play, who):
            raise Refusal(f"{name} has left the story until the next Book.", Rule.GIFTS)
    if owing := in_trouble(play):
        raise Refusal(f"{owing.called} is in trouble, and takes a token first.", Rule.TOKENS)
    closing, lines = play.table.closing, []
    if closing:
        if not play.actor.is_gm:
            raise Refusal("The ending is still being told. Wait for the GM to go on.", Rule.ENDINGS)
        lines = [*ending_as_told(play), *headings(play, new_book=closing.of != "Chapter")]
    return without_trouble(play).with_table(closing=None, wild=None), lines


def without_trouble(play: WizardingPlay) -> WizardingPlay:
    return play.with_table(owed="", declared=False, proposed="", trouble="")


def headings(play: WizardingPlay, new_book: bool) -> list[Line]:
    book = Line(f"Series {play.table.series}, Book {play.table.book}", kind="heading")
    title = Line(f"{chapter_label(play)}: {chapter(play).title}", kind="subheading")
    return [book, title] if new_book else [title]


def told(text: str) -> list[Line]:
    """The players' own words, if they gave any."""
    return [Line(text.strip(), kind="story")] if text.strip() else []


def ending_as_told(play: WizardingPlay) -> list[Line]:
    """The lines of the ending that have been typed, and are not in the journal yet."""
    closing = play.table.closing
    return [*told(closing.telling), *told(closing.narration)] if closing else []


def record_ending(play: WizardingPlay) -> Outcome:
    """Move the typed ending into the journal. The ending stays open."""
    closing = play.table.closing and replace(play.table.closing, telling="", narration="")
    return play.with_table(closing=closing), ending_as_told(play)
