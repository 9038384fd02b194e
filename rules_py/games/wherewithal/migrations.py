"""How older saves of Wherewithal become today's."""

from typing import Any

from rules_py.game import Migration

Fields = dict[str, Any]


def _onto_the_tabletop(table: Fields) -> Fields:
    """The GM's NPCs join the cast that every game has, and a set-up is stored only once."""
    opponents = table.pop("opponents", {})
    cast = {
        key: {"name": each.pop("name"), "secret": each.pop("about", "")}
        for key, each in opponents.items()
    }
    tabletop = {**table.get("tabletop", {}), "cast": cast, "adventure": table.pop("adventure", "")}
    set_up = table.get("set_up", {})
    # A table that was saved without its secrets has only what was on show.
    if on_show := set_up.pop("on_show", []):
        set_up["sides"] = set_up.get("sides") or on_show
    else:
        set_up["last"], set_up["sides"] = set_up.get("sides", []), []
    for count in ("opponents_made", "contests_rolled"):
        table.pop(count, None)
    return {**table, "tabletop": tabletop, "opposition": opponents, "set_up": set_up}


MIGRATIONS = (Migration(table=_onto_the_tabletop),)
