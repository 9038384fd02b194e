"""The controls of every widget, used as a hurried player would use them."""

import pytest

from rules_py.web.handler import find_widget
from tests.browser.exploring import explore, named_in
from tests.browser.moments import fork
from tests.browser.trials import takes_words, try_each_shape
from tests.controls import WIDGETS, YAML_WIDGETS, Controls, action_of, repeated_ids, request_for
from tests.support import GAMES, YAML_GAMES, compendium, edition, stored


def widgets_of(*games):
    return [each for each in WIDGETS + YAML_WIDGETS if each.rpartition("/")[0] in games]


def test_nothing_is_lost_left_over_or_done_twice(visitor):
    try_each_shape(visitor, "wizarding/table/", WIDGETS)


every_game = pytest.mark.parametrize(
    "games", [[""], *([game] for game in GAMES), [*YAML_GAMES]], ids=" ".join
)


@every_game
def test_every_box_keeps_what_is_typed_as_one_undo_step(games):
    uses = (use for each in widgets_of(*games) for use in explore(each).values())
    for use in filter(takes_words, uses):
        page, box = fork(use.page), use.control["id"]
        for words in ("", "T", "Two", "Two words "):
            (control,) = (each for each in Controls(page.html).found if each.get("id") == box)
            assert page.send(**request_for(control, {box: words})).refusal is None, box
        assert "Two words" in page.html, box
        assert len(stored(page.records, "step")) <= len(stored(use.page.records, "step")) + 1, box
        if action_of(control) != "set" and page.widget != "odds":
            assert "Two words" in str(page.records), box


@pytest.mark.parametrize("game", [*GAMES, "dungeon"])
def test_no_control_is_drawn_twice_when_every_curtain_is_open(game):
    for use in explore(f"{game}/table").values():
        page = fork(use.page).send(action="set", args={"only_me": True}, wide=True)
        assert repeated_ids(page.html) == []


@every_game
def test_that_reaches_every_action_that_a_template_names(games):
    widgets = widgets_of(*games)
    site = compendium(*GAMES, *YAML_GAMES)
    known = {name for each in widgets for name in find_widget(site, each).actions}
    folders = ["rules_py/web/templates"]
    if games[0]:
        game = edition(games[0])
        known |= {*game.table_moves, *game.sheet_moves}
        folders.append(f"rules_py/games/{game.templates}/templates")
    named = set().union(*map(named_in, folders))
    reached = {action_of(use.control) for each in widgets for use in explore(each).values()}
    # A file is chosen in the system's own dialog, which test_storage.py and test_campaign.py do.
    absent = {"preview_file", "set_picture", "picture_person"}
    absent |= {"choose_persons_picture", "choose_handouts_picture"}
    if games[0] in YAML_GAMES:  # they have no options, and no adventures
        absent |= {"choose_option", "accept_options", "load_adventure", "bring_adventure"}
        absent |= {"tick_scene", "use_linked_options"}
    if games[0] == "wizarding":  # its adventures are loaded as mysteries, by `change_mystery`
        absent |= {"load_adventure", "replace_mystery", "roll_mystery"}
    assert " ".join(sorted(known & named - reached - absent)) == ""
