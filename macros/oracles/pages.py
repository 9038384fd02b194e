"""A game's random tables, where its book places them."""

from markupsafe import Markup

from macros.inserts import Inserts
from macros.oracles.widget import drawn_oracle
from macros.reading.sources import Place
from rules_py.editions import Edition
from rules_py.flaws import did_you_mean
from rules_py.web.rendering import control_id


def placed_oracle(inserts: Inserts, edition: Edition, table: str, place: Place) -> Markup:
    """The mark for a table's widget, or nothing if the game has no such table."""
    oracles = edition.rules.oracles
    if table not in oracles:
        place.error(
            f"dead reference: no random table is called “{table}”{did_you_mean(table, oracles)}"
        )
        return Markup()
    # A page may have one table twice, so the place is part of the id.
    uid = control_id("oracle", table, place.source.name, *place.keys)
    return inserts.insert(lambda: drawn_oracle(oracles, table, uid), place)
