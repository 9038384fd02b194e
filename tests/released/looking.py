"""What a page holds, found in ways that do not depend on how today's code stores it."""

import json
import re
from copy import deepcopy
from functools import wraps
from html import unescape
from unittest.mock import patch

from rules_py.shapes import encode
from tests.controls import Controls, action_of


def in_play(page):
    """The table and the party that the page's template is given, as plain data."""
    game, _, name = page.widget.partition("/")
    widget, given = page.compendium.edition(game).widgets[name], {}
    show = widget.show

    @wraps(show)
    def noting(*args, **named):
        given.update(context := show(*args, **named))
        return context

    with patch.object(widget, "show", noting):
        page.do("refresh")
    return {"table": encode(given["play"].table), "party": encode(given["play"].party)}


def on_screen(page, taps=2):
    """The text of the page, and of each tab, curtain and editor that is within some taps."""
    screens, seen, tapped = [page.view], [page.html], set()
    for _ in range(taps):
        for view in screens[:]:
            page.view = deepcopy(view)
            for control in Controls(page.do("refresh").html).found:
                args = control.get("data-args")
                if action_of(control) == "set" and args and (args, view.get("panel")) not in tapped:
                    tapped.add((args, view.get("panel")))
                    page.view = deepcopy(view)
                    seen.append(page.attempt("set", **json.loads(args)).html)
                    screens.append(page.view)
    page.view = screens[0]
    return " ".join(unescape(" ".join(seen)).split())


def words_in(data):
    """The names and sentences at any depth of some data. Ids and kinds are left out."""
    if isinstance(data, dict | list):
        items = data.values() if isinstance(data, dict) else data
        return set().union(*map(words_in, items))
    return {data} if isinstance(data, str) and re.match(r"[A-Z]|.* ", data) else set()
