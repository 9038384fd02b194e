"""Random tables in a page."""

from collections.abc import Mapping

from markupsafe import Markup

from macros.inserts import Inserts
from macros.reading.sources import Place
from macros.widgets import drawn_widget
from rules_py.compendium import Compendium
from rules_py.editions import Edition
from rules_py.flaws import did_you_mean
from rules_py.oracles.leads import reached_from
from rules_py.oracles.oracle import Oracle
from rules_py.shapes import encode
from rules_py.web.rendering import control_id


def drawn_oracle(oracles: Mapping[str, Oracle], table: str, uid: str) -> Markup:
    """The widget for one table, without a heading. It carries all that it needs to roll."""
    view = {"id": table, "tables": encode(reached_from(table, oracles))}
    return drawn_widget(Compendium({}), "oracle", uid, view=view)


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
