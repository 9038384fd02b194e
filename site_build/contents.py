"""The menu as each page shows it.

A small menu is on every page. Of a large one, a page has only the way to itself and its neighbors,
or the site's size would grow with the square of its pages. The rest is fetched when it is wanted.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from macros.pages import Page
from site_build.menu import Entry

# A menu is large past this many of the author's own pages. The games' and manual's pages are few.
MOST_PAGES = 80
LONGEST_LIST = 30
# Of a longer list, a page has this many entries at each end, and on each side of its own.
AT_EACH_END, AROUND = 4, 7
# The page that has the whole of a large menu.
ALL_PAGES = "assets/contents/"


@dataclass(frozen=True)
class Gap:
    """Entries that are left out of a list."""

    count: int


class Contents:
    def __init__(self, entries: list[Entry]) -> None:
        self.root = Entry("", children=entries)
        self._parents = {child: it for it in self.root.walk() for child in it.children}
        self._places = {
            child: at for it in self.root.walk() for at, child in enumerate(it.children)
        }
        self._entries = {it.page.address: it for it in reversed(self._parents) if it.page}
        self._numbers = {entry: number for number, entry in enumerate(self.root.walk())}
        pages = (each.page.written for each in self._parents if each.page)
        self.is_large = sum(bool(each and each.is_own) for each in pages) > MOST_PAGES

    def entry_of(self, page: Page | None) -> Entry | None:
        return self._entries.get(page.address) if page else None

    def trail(self, page: Page | None) -> list[Entry]:
        """A page's entry, and each one that it is under."""
        trail = list(filter(None, [self.entry_of(page)]))
        while trail and trail[-1] in self._parents:
            trail.append(self._parents[trail[-1]])
        return trail

    def number(self, entry: Entry) -> int:
        return self._numbers[entry]

    def shown(self, parent: Entry, trail: list[Entry], whole: bool) -> Iterator[Entry | Gap]:
        """The entries of one list that a page shows, with a Gap for each run that is left out."""
        entries, count = parent.children, len(parent.children)
        if self.is_large and not whole and parent not in (*trail, self.root):
            yield Gap(count)
        elif not self.is_large or whole or count <= LONGEST_LIST:
            yield from entries
        else:
            own = next((self._places[it] for it in trail if self._parents.get(it) is parent), 0)
            near = range(max(own - AROUND, 0), min(own + AROUND + 1, count))
            reached = 0
            for at in sorted({*range(AT_EACH_END), *near, *range(count - AT_EACH_END, count)}):
                yield from [Gap(at - reached), entries[at]] if at > reached else [entries[at]]
                reached = at + 1

    def neighbors(self, page: Page | None) -> dict[str, Entry]:
        """The pages before and after one in its section, where they are this site's."""
        entry = self.entry_of(page)
        parent = self._parents.get(entry) if entry else None
        if entry is None or parent is None:
            return {}
        at, around = self._places[entry], parent.children if parent is not self.root else []
        before = around[at - 1 : at] if at else [parent]
        ways = {"Previous": before, "Next": [*entry.children[:1], *around[at + 1 : at + 2]]}
        return {way: found[0] for way, found in ways.items() if found and found[0].page}

    def listed_under(self, page: Page | None) -> list[Entry]:
        """The pages to list under a page that has no text, or that has Jekyll's `has_children`."""
        entry, written = self.entry_of(page), page.written if page else None
        if not entry or not written or written.flag("has_toc") is False:
            return []
        is_bare = all(node.tag == "h1" for node in written.document.nodes)
        return entry.children if is_bare or written.flag("has_children") else []
