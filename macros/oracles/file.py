"""A game's `oracles.yaml`, read and checked."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from macros.markdown_pages.page_tables import BRACKETS, PageTables, as_link
from macros.oracles.compiling import compile_oracle
from macros.oracles.lookups import loop_flaws, result_faults
from macros.oracles.written import Written
from macros.reading.report import Report
from macros.reading.sources import Place, Source
from macros.reading.templating import filled, with_texts
from rules_py.dice.notation.habits import USUAL, DiceHabits
from rules_py.dice.notation.sentences import is_roll
from rules_py.flaws import Misfit
from rules_py.oracles.oracle import Oracle
from rules_py.rules import Rules, id_fault
from rules_py.shapes import Flaw, decode


def read_oracles(
    folder: Path,
    rules: Rules,
    report: Report,
    in_chapters: PageTables | None = None,
    habits: DiceHabits = USUAL,
    is_page: Callable[[str], bool] = lambda name: False,
) -> dict[str, Oracle] | None:
    """The game's random tables, with those of its chapters in Markdown.

    Returns None if the report has errors in them. `is_page` says whether `[[name]]` can be a link.
    """
    errors, in_chapters = len(report.errors), in_chapters or PageTables()
    source = Source(folder / "oracles.yaml", report, optional=True)
    top = Place(source)
    tables = source.decoded(dict[str, object]) or {}
    ids = {*tables, *in_chapters.homes}

    def prepared(text: str, place: Place) -> str:
        def settled(found: re.Match[str]) -> str:
            name = found[1].strip()
            is_link = name.partition(".")[0] not in ids and not is_roll(name) and is_page(name)
            return as_link(name) if is_link else found[0]

        return BRACKETS.sub(settled, filled(text, {"rules": rules}, place))

    oracles = {}
    for key, data in tables.items():
        if fault := id_fault(key):
            (top / key).error(fault)
        if key in in_chapters.homes:
            page, node = in_chapters.homes[key]
            cause = f"the table in {page.file.name}, line {node.line + 1}, has this id too"
            (top / key).error(f"{cause}. Give that one its own, with {{: #its_id }} under it")
        try:
            done = with_texts(data, lambda text, keys: prepared(text, top.inside(keys)), (key,))
            oracles[key] = compile_oracle(decode(Written, done, from_text=True), habits)
        except Misfit as misfit:
            _report(misfit.flaws, top / key)
    known = oracles | in_chapters.written
    for place, text in source.texts():
        for fault in result_faults(prepared(text, place), known, ids):
            place.error(fault)
    if len(report.errors) > errors:
        return None
    oracles |= in_chapters.oracles(oracles, report)
    _report(loop_flaws(oracles), top)
    return oracles if len(report.errors) == errors else None


def _report(flaws: Iterable[Flaw], place: Place) -> None:
    for flaw in flaws:
        place.inside(flaw.path).error(flaw.cause)
