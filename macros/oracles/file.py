"""A game's `oracles.yaml`, read and checked."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from macros.oracles.compiling import compile_oracle
from macros.oracles.lookups import loop_flaws, result_faults
from macros.oracles.written import Written
from macros.reading.report import Report
from macros.reading.sources import Place, Source
from macros.reading.templating import filled
from rules_py.oracles.oracle import Oracle
from rules_py.rules import Rules
from rules_py.shapes import Flaw, Misfit, decode


def read_oracles(folder: Path, rules: Rules, report: Report) -> dict[str, Oracle] | None:
    """The game's random tables. Returns None if the report has errors in them."""
    errors = len(report.errors)
    source = Source(folder / "oracles.yaml", report, optional=True)
    top = Place(source)
    tables = source.decoded(dict[str, object]) or {}
    oracles = {}
    for key, data in tables.items():
        if not re.fullmatch(r"[a-z][a-z0-9_]*", key):
            (top / key).error("an id is lower-case letters, digits and _")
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
    if isinstance(data, dict):
        return {key: _filled_in(item, rules, place / key) for key, item in data.items()}
    if isinstance(data, list):
        return [_filled_in(item, rules, place / at) for at, item in enumerate(data)]
    return filled(data, {"rules": rules}, place) if isinstance(data, str) else data


def _report(flaws: Iterable[Flaw], place: Place) -> None:
    for flaw in flaws:
        Place(place.source, (*place.keys, *flaw.path)).error(flaw.cause)
