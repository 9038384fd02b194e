"""A journal on screen, for the GM and for a player alike: by day, searched, or as a chronicle."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from rules_py.journal import Line
from rules_py.saves import pictures
from rules_py.saves.exchange.files import file_name
from rules_py.saves.exchange.markdown import journal_markdown
from rules_py.saves.history import read_line
from rules_py.saves.json_diff import texts_in
from rules_py.web.widget import Call, Context
from rules_py.words import long_date, unaccented

PAGE = 30
# The story is a small part of a journal, so a page of it is taken from this many pages of lines.
PAGES_FOR_STORY = 10


@dataclass(frozen=True)
class Journal:
    title: str
    folder: str
    stored: int
    """How many lines the folder holds."""
    later: Sequence[Line] = ()
    """The newest lines, if they are not stored yet."""
    missing: int = 0
    """How many lines between `stored` and `later` a phone has yet to fetch."""

    def lines(self, call: Call, last: int | None = None) -> list[Line]:
        return [*map(read_line, call.store.under(self.folder, last).values()), *self.later]


def show_journal(call: Call, journal: Journal, page: int = PAGE) -> Context:
    """Show the latest lines, newest first. Only a search reads the whole journal."""
    view = call.view
    pages = view["journal_pages"] if isinstance(view.get("journal_pages"), int) else 1
    most, story_only = page * max(pages, 1), view.get("story_only") is True
    if words := unaccented(str(view.get("journal_search", ""))).split():
        found = [each for each in _found(call, journal, words) if each.is_story or not story_only]
        lines, earlier = found[-most:], len(found) - most
    else:
        most *= PAGES_FOR_STORY if story_only else 1
        lines = [each for each in journal.lines(call, most) if each.is_story or not story_only]
        earlier = journal.stored - most
    return {
        "journal": lines[::-1],
        "journal_days": _by_day(lines[::-1]),
        "earlier": earlier,
        "journal_pages": pages,
        "lines_missing": journal.missing,
    }


def show_chronicle(call: Call, journal: Journal, party: Sequence[object]) -> Context:
    """The whole story, oldest first."""
    call.reply.transient = True
    story = [each for each in journal.lines(call) if each.is_story]
    return {
        "table": None,
        "chronicle": _by_day(story),
        "title": journal.title,
        "party": party,
        "lines_missing": journal.missing,
    }


def download(call: Call, journal: Journal, story_only: bool) -> None:
    lines = [each for each in journal.lines(call) if each.is_story or not story_only]
    shown = pictures.find(call.store, {each.picture_id for each in lines if not each.undone})
    name = file_name(f"{journal.title} chronicle" if story_only else journal.title, "md")
    call.download(name, journal_markdown(journal.title, lines, shown), "text/markdown")


def _by_day(lines: Sequence[Line]) -> list[tuple[str, list[Line]]]:
    return [(long_date(day), list(each)) for day, each in groupby(lines, lambda line: line.day)]


def _found(call: Call, journal: Journal, words: Sequence[str]) -> list[Line]:
    """Search the journal.

    Decoding is slow, so only records whose plain data has the words are read.
    """

    def has_words(text: str) -> bool:
        plain = unaccented(text)
        return all(word in plain for word in words)

    bodies = (it for it in call.store.under(journal.folder).values() if has_words(_texts_of(it)))
    return [it for it in (*map(read_line, bodies), *journal.later) if has_words(it.spoken())]


def _texts_of(body: object) -> str:
    parts = body if isinstance(body, dict) else {}
    return " ".join(texts_in([parts.get(name) for name in ("verdict", "text", "changes")]))
