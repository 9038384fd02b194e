"""Every kind of control in every widget, used as a hurried player would use it."""

import re

import pytest

from rules_py.web.handler import find_widget
from tests.browser.exploring import explore
from tests.browser.trials import try_every_control
from tests.controls import WIDGETS, YAML_WIDGETS, action_of
from tests.hosting import CHECKOUT
from tests.support import GAMES, YAML_GAMES, compendium, edition


def group_of(widget):
    game, _, name = widget.rpartition("/")
    return f"{game} {name if name in ('table', 'sheet', 'join') else 'others'}".strip()


@pytest.mark.parametrize("group", sorted(set(map(group_of, WIDGETS))))
def test_nothing_is_lost_left_over_or_done_twice(visitor, group):
    game = group.rpartition(" ")[0]
    widgets = [each for each in WIDGETS if group_of(each) == group]
    try_every_control(visitor, f"{game}/table/" if game else "characters/", widgets)


@pytest.mark.parametrize("games", [[""], *([game] for game in GAMES), [*YAML_GAMES]], ids=" ".join)
def test_that_reaches_every_action_that_a_template_names(games):
    widgets = [each for each in WIDGETS + YAML_WIDGETS if each.rpartition("/")[0] in games]
    site = compendium(*GAMES, *YAML_GAMES)
    known = {name for each in widgets for name in find_widget(site, each).actions}
    folders = ["rules_py/web/templates"]
    if games[0]:
        game = edition(games[0])
        known |= {*game.table_moves, *game.sheet_moves}
        folders.append(f"rules_py/games/{game.templates}/templates")
    files = (file for folder in folders for file in (CHECKOUT / folder).glob("*.html"))
    named = {name for file in files for name in re.findall(r'"(\w+)"', file.read_text("utf-8"))}
    reached = {action_of(use.control) for each in widgets for use in explore(each).values()}
    # A file is chosen in the system's own dialog, which test_storage.py does.
    # The games in YAML have no options.
    absent = {"preview_file", *(["choose_option"] if games[0] in YAML_GAMES else [])}
    assert sorted(known & named - reached - absent) == []
