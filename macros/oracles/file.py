"""A game's `oracles.yaml`, read and checked."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from macros.oracles.compiling import compile_oracle
from macros.oracles.lookups import loop_flaws, result_faults
from macros.oracles.written import Written
from macros.reading.report import Report
from macros.reading.sources import Place, Source
from macros.reading.templating import filled, with_texts
from rules_py.flaws import Misfit
from rules_py.oracles.oracle import Oracle
from rules_py.rules import Rules, id_fault
from rules_py.shapes import Flaw, decode


def read_oracles(folder: Path, rules: Rules, report: Report) -> dict[str, Oracle] | None:
    """The game's random tables. Returns None if the report has errors in them."""
    errors = len(report.errors)
    source = Source(folder / "oracles.yaml", report, optional=True)
    top = Place(source)
    tables = source.decoded(dict[str, object]) or {}
    oracles = {}
    for key, data in tables.items():
        if fault := id_fault(key):
            (top / key).error(fault)
        try:
            written = decode(Written, _filled_in(data, rules, top / key), from_text=True)
            oracles[key] = compile_oracle(written)
        except Misfit as misfit:
            _report(misfit.flaws, top / key)
    for place, text in source.texts():
        for fault in result_faults(filled(text, {"rules": rules}, place), oracles, tables):
            place.error(fault)
    _report(loop_flaws(oracles), top)
    return oracles if len(report.errors) == errors else None


def _filled_in(data: Any, rules: Rules, place: Place) -> Any:
    return with_texts(data, lambda text, keys: filled(text, {"rules": rules}, place.inside(keys)))


def _report(flaws: Iterable[Flaw], place: Place) -> None:
    for flaw in flaws:
        place.inside(flaw.path).error(flaw.cause)
