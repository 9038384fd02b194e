"""Finds, without a browser, a moment of play at which each kind of control can be used."""

import json
import re
from collections import Counter, defaultdict
from functools import cache
from random import Random
from typing import NamedTuple

from tests.browser.moments import fork, invitations, moments, players_page, shared_links
from tests.controls import Controls, action_of, edits_for, request_for
from tests.hosting import CHECKOUT
from tests.support import Page

TEXTS = ["1", "2", "d6", "d8", "Some words"]
LINKS = {"preview_text": shared_links, "open_invitation": invitations}
ATTEMPTS = 10
# A control that is refused on this many screens is given up until the next moment of play.
MOST_SCREENS = 2
WANDERING = 2


class Use(NamedTuple):
    """A page, one of its controls, and edits with which that control's action is accepted."""

    page: Page
    control: dict
    edits: dict


def named_in(folder):
    """The names that a folder's templates quote, among which are their actions."""
    texts = (file.read_text("utf-8") for file in (CHECKOUT / folder).glob("*.html"))
    return {name for text in texts for name in re.findall(r'"(\w+)"', text)}


# These are the same in every game in YAML, so they are explored in "dungeon" alone.
SHARED = named_in("rules_py/web/templates") - named_in("rules_py/games/kit/templates")
SHARED -= {"set", "set_and_focus", "save_person", "mark_person"}  # their screens differ


def kind_of(control):
    """Controls of one kind differ only in whom or what they are about."""
    args = json.loads(control.get("data-args", "{}"))
    field = control.get("name", "").partition(".")[0]
    parts = action_of(control), control["tag"], field, args.get("panel")
    parts += args.get("curtain"), args.get("open_drawer")
    named = (
        f"no-{name}" if value in ("", None) or value is False else name
        for name, value in args.items()
    )
    return " ".join([*filter(None, parts), *named])


@cache
def explore(widget):
    """A use of each kind of control, on the screens that the widget's moments lead to."""
    chance, uses, refusals = Random(widget), {}, Counter()

    def search(start):
        pages = [start]
        while pages:
            page = pages.pop()
            for kind, controls in _kinds(page).items():
                if kind in uses or refusals[kind] == MOST_SCREENS:
                    continue
                if found := _accepted(page, controls, chance):
                    uses[kind], after = found
                    pages.append(after)
                else:
                    refusals[kind] += 1

    for page in _starts(widget):
        refusals.clear()
        search(page)
    # Some controls appear only after two others have been used.
    for use in list(uses.values()):
        page = fork(use.page).send(**request_for(use.control, use.edits))
        for _ in range(WANDERING):
            kinds = list(_kinds(page).values())
            if kinds and (found := _accepted(page, chance.choice(kinds), chance)):
                search(page := found[1])
    return uses


def _starts(widget):
    yield from moments(widget)
    game, _, name = widget.partition("/")
    if name == "join":
        tables = {str(use.page.records): use.page for use in explore(f"{game}/table").values()}
        yield from filter(None, map(players_page, tables.values()))


def _kinds(page):
    kinds = defaultdict(list)
    left_out = SHARED if page.widget.startswith(("starter/", "heist/")) else ()
    for control in filter(action_of, Controls(page.html).found):
        if action_of(control) not in left_out:
            kinds[kind_of(control)].append(control)
    return kinds


def _accepted(page, controls, chance):
    """A use of one of the controls that is not refused, and the page after it."""
    texts = LINKS[action]() if (action := action_of(controls[0])) in LINKS else TEXTS
    refused = []
    for attempt in range(ATTEMPTS):
        control, often = controls[attempt % len(controls)], 0.7 if attempt < ATTEMPTS - 2 else 0
        edits = edits_for(control, chance, texts[:2] if attempt % 2 else texts, often)
        if (request := request_for(control, edits)) not in refused:
            if not (after := fork(page)).send(**request).refusal:
                return Use(page, control, edits), after
            refused.append(request)
    return None
