"""What the GM has at hand, and who else could see it."""

import re
from html import unescape

import pytest

from tests.live import LiveTable
from tests.support import Page

SECRETS = {"wizarding": "lost his sister Ada", "wherewithal": "keeps it in a strongbox"}


def table(game):
    return Page(f"{game}/table").do("start", sample=True)


@pytest.mark.parametrize("game", SECRETS)
def test_only_i_can_see_this_screen_keeps_secrets_open_on_every_tab(game):
    gm = table(game)
    assert SECRETS[game] not in gm.send(wide=True).text
    gm.do("set", only_me=True)
    for panel in ("party", "journal", "play"):
        assert SECRETS[game] in gm.do("set", panel=panel, curtain="").send(wide=True).text
        assert gm.reply["transient"]
    assert SECRETS[game] not in gm.do("set", only_me=False).send(wide=True).text


def test_it_does_not_show_the_gm_what_they_must_guess():
    gm = table("wizarding").do("set", panel="session", only_me=True)
    assert "Show the three things" in gm.text
    assert "Thing 1" not in gm.text


def test_undo_does_not_name_a_secret_once_the_screen_is_shared_again():
    gm = table("wizarding").do("set", only_me=True)
    gm.send(action="save_person", args={"name": "Zog"}, label="Edit Zog")
    assert "Zog" not in gm.do("set", only_me=False).text


def test_a_drawer_is_not_kept_for_the_next_visit():
    gm = table("wizarding").do("set_and_focus", open_drawer="clues", focus="drawer")
    assert "The register has blank lines" in gm.text
    assert gm.reply["transient"]
    assert "open_drawer" in gm.reply["fleeting"]


def test_the_adventure_is_read_at_the_table_from_the_first_scene_that_is_not_done():
    gm = table("wherewithal").do("set", open_drawer="story")

    def open_section():
        return re.findall(r" open>\s*<summary>([^<]*)", gm.html)

    assert open_section() == ["What is going on"]
    for scene in ("what_is_going_on", "keeping_time"):
        gm.do("tick_scene", scene=scene)
    assert open_section() == ["Scene 1: The Drowned Duck"]
    assert "Scene 1: The Drowned Duck 1. Talking Pike round" in gm.text
    assert 'href="https://example.test/games/wherewithal/' in gm.html
    assert "rollbook-root" not in gm.html
    gm.do("load_adventure", adventure="dry_by_morning")
    assert open_section() == ["What is going on"]


def test_a_scene_that_is_ticked_off_stays_so_and_no_player_hears_of_it():
    gm = table("wizarding").do("set", open_drawer="scenes")
    live = LiveTable(gm)
    phone = live.join("Wren Okafor")

    def ticks():
        return re.findall(r'<input[^>]*"tick_scene"[^>]*>', gm.html)

    scene = re.search(r'"scene": "([^"]*)"', unescape(ticks()[1]))[1]
    gm.do("tick_scene", scene=scene).do("next_scene")
    assert ["checked" in each for each in ticks()][:3] == [False, True, False]
    assert scene not in live.heard(phone)


@pytest.mark.parametrize("game", [*SECRETS, "starter"])
def test_every_game_adds_and_introduces_a_person_in_one_move(game):
    gm = table(game).do("set", open_drawer="newcomer")
    assert "Add and introduce" in gm.text
    gm.do("save_person", name="Zog", about="Green.", introduce=True)
    assert gm.announcement == "You meet Zog. Green."
    assert "Introduce Zog" not in gm.do("undo").html


@pytest.mark.parametrize("game", [*SECRETS, "starter"])
def test_a_player_reads_about_the_others_but_not_their_notes(game):
    gm = table(game)
    first, second = (f"character/{who}" for who in gm.records[f"table/{gm.route}"]["party"][:2])
    gm.records[second] = {**gm.records[second], "notes": "A private note"}
    edition = gm.compendium.edition(game)
    other = list(edition.rules.samples.characters.values())[1]
    phone = LiveTable(gm).join(gm.records[first]["name"])
    assert edition.written_about(other)
    assert [each for each in edition.written_about(other) if each not in phone.text] == []
    assert "A private note" not in phone.html
