"""The story as every screen shows it: the header, and any ending that is being told."""

from typing import NamedTuple

from rules_py.games.wizarding.clock import chapter, chapter_at, chapter_label, dice_left, numbered
from rules_py.games.wizarding.moves.endings import ends_on, may_end_series, may_repeat, narrator
from rules_py.games.wizarding.rules import WizardingPlay
from rules_py.games.wizarding.state import Closing
from rules_py.games.wizarding.tokens import endings
from rules_py.web.widget import Context


class Header(NamedTuple):
    title: str
    counts: dict[str, int]
    die: int
    troubles_left: int


def show_story(play: WizardingPlay) -> Context:
    closing = play.table.closing
    return {
        "chapter": chapter(play),
        "chapter_label": chapter_label(play),
        "header": _closing_header(play, closing) if closing else _header(play),
        "ending": _ending(play, closing) if closing else None,
    }


def _header(play: WizardingPlay) -> Header:
    table, dice = play.table, dice_left(play)
    counts = {"Series": table.series, "Book": table.book, "Scene": table.scene}
    title = f"{chapter_label(play)}: {chapter(play).title}"
    return Header(title, {**counts, "Session": table.session}, dice[0], len(dice))


def _closing_header(play: WizardingPlay, closing: Closing) -> Header:
    """The header for the Chapter that is ending, though the stored clock has already moved on."""
    rules, table = play.rules, play.table
    if closing.of == "Series":
        title, counts = f"The end of Series {closing.number}", {}
    else:
        ends_book = closing.of == "Book"
        number = len(rules.chapters) if ends_book else closing.number
        title = f"Chapter {numbered(number, closing.round)}: {chapter_at(rules, number).title}"
        counts = {"Series": table.series, "Book": closing.number if ends_book else table.book}
    return Header(title, {**counts, "Session": table.session}, rules.dice[-1], 0)


def _ending(play: WizardingPlay, closing: Closing) -> Context:
    table = play.table
    following = {"Book": f"Book {table.book}", "Series": f"Series {table.series}"}
    return {
        "title": ends_on(play, closing),
        "choices": endings(play.rules, closing.leaders),
        "narrator": narrator(play),
        "next": following.get(closing.of, chapter_label(play)),
        "repeat": may_repeat(play) and numbered(closing.number, closing.round + 1),
        "may_end_series": may_end_series(play),
    }
