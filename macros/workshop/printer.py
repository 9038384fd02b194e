"""Stores the book under the set in force, a few pages at a time, for the page's script to show."""

from time import monotonic

from macros.addresses import ROOT
from macros.workshop.press import Printing, press_for
from rules_py.saves.store import Store
from rules_py.web.rules_in_force import drawn_folder
from rules_py.web.widget import Call, Context, Widget

# The names of the records that are stored of each book, by its folder. The latest is last.
STORED_BOOKS = "setting/drawn-books"
MOST_BOOKS = 6
# Work stops after this many seconds, so that a tap never waits long.
TURN = 0.05
UNDRAWABLE = (
    "<h1>This page cannot be drawn</h1>"
    "<p>The house rules in force do not fit this book. The Workshop says why.</p>"
)


def print_more(call: Call, address: str = "") -> Context:
    """The page at `address` is waiting, so it comes first. The record `titles` comes last."""
    call.in_force.show_the_edition(call.game_id)
    house = call.in_force.on_device(call.game_id).rules
    if house is None:
        return {}
    folder, press = (
        drawn_folder(call.request.release, call.game_id, house),
        press_for(call.compendium, call.game_id),
    )
    books = dict(call.store.get(STORED_BOOKS) or {})
    stored, titles = list(books.pop(folder, [])), press.source.titles
    names = dict.fromkeys(
        [*([address] if address in titles else []), "edition", *titles, "search", "titles"]
    )
    waiting, printing, start = (
        [it for it in names if it not in stored],
        press.printing(house),
        monotonic(),
    )
    if waiting:
        printing.read()  # the first time, this is a turn of its own
    while waiting and monotonic() - start < TURN:
        stored.append(name := waiting.pop(0))
        call.store.put(folder + name, _record(printing, name, titles, call.base))
    call.store.put(
        STORED_BOOKS, _with_room(call.store, books, call.request.release) | {folder: stored}
    )
    call.reply.again = 0 if waiting else None
    return {}


def _record(printing: Printing, name: str, titles: dict[str, str], base: str) -> object:
    if name == "edition":
        return printing.data
    if name == "search":
        return printing.search_entries()
    if name == "titles":
        pages = filter(None, map(printing.page, titles))
        return {it.address: it.title for it in pages if it.title != titles[it.address]}
    page = printing.page(name)
    if page is None:
        return {"html": UNDRAWABLE, "outline": {}}
    html = "" if page.kind == "tool" else page.whole_html  # the engine draws a tool as it is used
    return {"html": html.replace(ROOT, base), "outline": page.outline}


def _with_room(store: Store, books: dict[str, list[str]], release: str) -> dict[str, list[str]]:
    """Erase the books of other releases, and the oldest of this one."""
    kept = [folder for folder in books if f"/{release}-" in folder][1 - MOST_BOOKS :]
    for folder in books.keys() - kept:
        for name in books[folder]:
            store.delete(folder + name)
    return {folder: books[folder] for folder in kept}


PRINTER = Widget("rules-printer", print_more, template="/macros.workshop:printer")
