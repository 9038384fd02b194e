"""A random table as a widget."""

import json
from collections.abc import Mapping
from zlib import crc32

from markupsafe import Markup

from macros.widgets import drawn_widget
from rules_py.compendium import Compendium
from rules_py.oracles.leads import reached_from
from rules_py.oracles.oracle import Oracle
from rules_py.shapes import encode


def drawn_oracle(oracles: Mapping[str, Oracle], table: str, uid: str) -> Markup:
    """The widget for one table, without a heading. It carries all that it needs to roll."""
    view = {"id": table, "tables": encode(reached_from(table, oracles))}
    # A tab keeps a deck under its widget's id, whatever the page, so each table needs its own.
    uid = f"{uid}-{crc32(json.dumps(view).encode()):x}"
    return drawn_widget(Compendium({}), "oracle", uid, view=view)
