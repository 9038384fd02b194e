"""The random tables of some pages, with ids by which they can roll on each other."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from itertools import count
from urllib.parse import quote

from macros.addresses import ROOT
from macros.markdown.nodes import WIKI, Node
from macros.markdown_pages.links import Links
from macros.markdown_pages.random_tables import Reading, readings
from macros.markdown_pages.written_page import WrittenPage
from macros.oracles.lookups import loop_flaws
from macros.reading.report import Report
from rules_py.dice.notation.sentences import is_roll
from rules_py.oracles.marks import LINK
from rules_py.oracles.oracle import Oracle
from rules_py.rules import as_id

BRACKETS = re.compile(r"\[\[([^\[\]]*)\]\]")


class PageTables:
    """The random tables of one page, or of all a game's chapters."""

    def __init__(self, pages: Iterable[WrittenPage] = ()) -> None:
        self.readings: dict[tuple[WrittenPage, Node], Reading] = {}
        self.ids: dict[tuple[WrittenPage, Node], list[str]] = {}
        self.homes: dict[str, tuple[WrittenPage, Node]] = {}
        self.written: dict[str, Oracle] = {}
        self._names: dict[tuple[WrittenPage | None, str], str] = {}
        self.pages = dict.fromkeys(pages)
        for page in self.pages:
            for reading in readings(page.document, page.dice, page.title) if page.dice else ():
                home = page, reading.grid.node
                self.readings[home] = reading
                self.ids[home] = [self._add(oracle, *home) for oracle in reading.oracles]

    def named(self, name: str, page: WrittenPage | None) -> str | None:
        """The id of the table that `[[name]]` means. One of the page's own comes first."""
        return self._names.get((page, _loose(name))) or self._names.get((None, _loose(name)))

    def oracles(self, others: Mapping[str, Oracle], report: Report) -> dict[str, Oracle]:
        """The tables that roll, which may roll on `others` too. Links stay as they were written."""
        kept = dict(self.written)
        while True:
            known = {**others, **kept}
            done = {
                key: self._with_lookups(it, known, self.homes[key][0]) for key, it in kept.items()
            }
            flaws = loop_flaws({**others, **done}) if kept else ()
            flaw = next((each for each in flaws if each.path[0] in kept), None)
            if flaw is None:
                return done
            page, node = self.homes[str(flaw.path[0])]
            report.add(page.file, node.line + 1, f"this table does not roll: {flaw.cause}", True)
            del kept[str(flaw.path[0])]

    def linked(self, oracles: Mapping[str, Oracle], links: Links) -> dict[str, Oracle]:
        origins = {key: self.homes[key][0] if key in self.homes else None for key in oracles}
        return {
            key: _with_results(it, partial(with_links, links=links, origin=origins[key]))
            for key, it in oracles.items()
        }

    def _with_lookups(
        self, oracle: Oracle, known: Mapping[str, Oracle], page: WrittenPage | None
    ) -> Oracle:
        """In a result, `[[x]]` is dice, or else a table, or else a link to a page."""

        def settled(found: re.Match[str]) -> str:
            inside = found[1].strip()
            if is_roll(inside, oracle.habits):
                return found[0]
            for name, _, column in ((inside, "", ""), inside.rpartition(".")):
                table = self.named(name, page) or as_id(name)
                if table in known and (not column or _column_id(known[table], column)):
                    return f"[[{table}{column and '.'}{_column_id(known[table], column)}]]"
            return as_link(inside)

        return _with_results(oracle, lambda result: BRACKETS.sub(settled, result))

    def _add(self, oracle: Oracle, page: WrittenPage, node: Node) -> str:
        wanted = as_id(node.attrs.get("id") or oracle.title) or "table"
        names = (f"{wanted}_{number}" if number > 1 else wanted for number in count(1))
        key = next(name for name in names if name not in self.written)
        self.written[key], self.homes[key] = oracle, (page, node)
        self._names.setdefault((None, _loose(key)), key)
        for scope in (page, None):
            self._names.setdefault((scope, _loose(oracle.title)), key)
        return key


def with_links(result: str, links: Links, origin: WrittenPage | None) -> str:
    """A result whose links lead from the site's root, so that they work wherever it is shown."""

    def followed(link: re.Match[str]) -> str:
        href = links.find(link[2], origin).href
        return f"[{link[1]}]({href.replace(ROOT, '/', 1)})" if href else link[1]

    return LINK.sub(followed, result)


def _with_results(oracle: Oracle, change: Callable[[str], str]) -> Oracle:
    """Apply `change` to each result that has a bracket in it."""
    rows = (
        replace(row, cells=tuple(change(it) if "[" in it else it for it in row.cells))
        if any("[" in cell for cell in row.cells)
        else row
        for row in oracle.rows
    )
    return replace(oracle, rows=tuple(rows))


def as_link(name: str) -> str:
    return f"[{name}]({WIKI}{quote(name, safe='#')})"


def _column_id(oracle: Oracle, name: str) -> str:
    """Find a column's id from its id or its heading, or return "" if there is no such column."""
    columns = oracle.columns.items()
    return next((key for key, it in columns if name and _loose(name) in (key, _loose(it))), "")


def _loose(name: str) -> str:
    return re.sub(r"[\W_]+", "_", name.casefold()).strip("_")
