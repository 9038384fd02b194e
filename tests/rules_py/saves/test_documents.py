"""Documents on their shelf."""

from dataclasses import replace

from rules_py.saves.documents import DocumentShelf
from rules_py.saves.store import Store
from tests.support import Page


def test_a_change_of_order_alone_is_not_taken_for_no_change():
    page = Page("wherewithal/table").do("start", sample=True)
    page.do("add_counter", name="Torches", start=3).do("add_counter", name="Alarm", start=0)
    shelf = DocumentShelf(page.compendium, Store())
    shelf.store.put(key := f"table/{page.route}", page.records[key])
    table = shelf.get("table", page.route)
    counters = dict(reversed(table.value.tabletop.counters.items()))
    tabletop = replace(table.value.tabletop, counters=counters)
    shelf.put(replace(table, value=replace(table.value, tabletop=tabletop)))
    assert list(shelf.get("table", page.route).value.tabletop.counters) == list(counters)
