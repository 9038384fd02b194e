"""An unseen widget that stores the book under the set in force, a few pages in each turn.

The shell then shows those pages in place of the site's own.
"""

from time import monotonic

from macros.addresses import ROOT
from macros.workshop.game_copy import copy_of
from macros.workshop.house_book import HouseBook
from rules_py.saves.store import Store
from rules_py.web.rules_in_force import drawn_folder
from rules_py.web.widget import Call, Context, Widget

# For each stored book, by its folder, the names of its records. The newest book is last.
STORED_BOOKS = "setting/drawn-books"
MOST_BOOKS = 6
# Work stops after this many seconds, so that a tap never waits long.
TURN = 0.05
UNDRAWABLE = (
    "<h1>This page cannot be drawn</h1>"
    "<p>The house rules in force do not fit this book. The Workshop says why.</p>"
)


def write_more(call: Call, address: str = "") -> Context:
    """A reader is waiting for the page at `address`, so it is written first.

    The record `titles` is written last, and tells the shell that the book is whole.
    """
    call.in_force.show_the_edition(call.game_id)
    house, release = call.in_force.on_device(call.game_id).rules, call.request.release
    if house is None:
        return {}
    game = copy_of(call.compendium, call.game_id)
    folder, titles = drawn_folder(release, call.game_id, house), game.source.titles
    books = dict(call.store.get(STORED_BOOKS) or {})
    stored = list(books.pop(folder, []))
    urgent = [address] if address in titles else []
    names = dict.fromkeys([*urgent, "edition", *titles, "search", "titles"])
    waiting = [name for name in names if name not in stored]
    book, until = game.book_under(house), monotonic() + TURN
    if waiting:
        book.read()
    while waiting and monotonic() < until:
        stored.append(name := waiting.pop(0))
        call.store.put(folder + name, _record(book, name, titles, call.base))
    call.store.put(STORED_BOOKS, _make_room(call.store, books, release) | {folder: stored})
    call.reply.again = 0 if waiting else None
    return {}


def _record(book: HouseBook, name: str, titles: dict[str, str], base: str) -> object:
    if name == "edition":
        return book.data
    if name == "search":
        return book.search_entries()
    if name == "titles":
        pages = filter(None, map(book.page, titles))
        return {it.address: it.title for it in pages if it.title != titles[it.address]}
    page = book.page(name)
    if page is None:
        return {"html": UNDRAWABLE, "outline": {}}
    html = "" if page.kind == "tool" else page.whole_html  # the engine draws a tool as it is used
    return {"html": html.replace(ROOT, base), "outline": page.outline}


def _make_room(store: Store, books: dict[str, list[str]], release: str) -> dict[str, list[str]]:
    """Erase the books of other releases and the oldest of this one, and return the rest."""
    kept = [folder for folder in books if f"/{release}-" in folder][1 - MOST_BOOKS :]
    for folder in books.keys() - kept:
        for name in books[folder]:
            store.delete(folder + name)
    return {folder: books[folder] for folder in kept}


BOOK_WRITER = Widget("rules-book-writer", write_more, template="/macros.workshop:book_writer")
