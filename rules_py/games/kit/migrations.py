"""How older saves of a game in YAML become today's."""

from typing import Any

from rules_py.game import Migration


def _onto_the_tabletop(table: dict[str, Any]) -> dict[str, Any]:
    """The cast, and the clocks that the GM added, join those that every game has."""
    met, marks = table.pop("met", {}), table.get("marks", {})
    # A table that was saved without its secrets has only the people who were met.
    cast = {key: {**it, "shown": key in met} for key, it in (met | table.pop("cast", {})).items()}
    counters = {
        key: {**clock, "value": min(marks.pop(key, 0), clock["size"]), "shown": True}
        for key, clock in table.pop("clocks", {}).items()
    }
    table.pop("made", None)
    return {**table, "tabletop": {**table.get("tabletop", {}), "cast": cast, "counters": counters}}


MIGRATIONS = (Migration(table=_onto_the_tabletop),)
