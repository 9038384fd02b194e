"""What authors made with the release keeps working, unchanged."""

from importlib import import_module
from inspect import signature

import pytest

from tests.live import Device, LiveTable
from tests.released.frozen import PLAYED, surface
from tests.released.looking import in_play, on_screen
from tests.support import Page

GAMES = (*PLAYED, "barrow", "heist")


@pytest.fixture
def club(site):
    """The Python game's table, with the sample party."""
    return Device("nerve_club/table", games=site.compendium).do("start", sample=True)


def party_of(table):
    return [each["id"] for each in in_play(table)["party"]]


def test_it_has_no_error_and_no_warning(site):
    """So each of its worked examples still plays out."""
    assert [str(each) for each in sorted(site.report.findings)] == []
    assert sorted(site.compendium.names) == sorted(GAMES)


def test_every_public_name_is_there_and_takes_its_released_parameters():
    for place, parameters in surface("names").items():
        module, _, path = place.partition(":")
        name, _, member = path.partition(".")
        assert name in import_module(module).__all__, place
        found = getattr(import_module(module), name)
        if member and member in getattr(found, "__dataclass_fields__", ()):
            continue
        found = getattr(found, member) if member else found
        if parameters:
            today = {key: it for key, it in signature(found).parameters.items() if key != "self"}
            assert [each for each in parameters if each not in today] == [], place
            by_position = [key for key, it in today.items() if it.kind is not it.KEYWORD_ONLY]
            released = [each for each in parameters if each in by_position]
            assert by_position[: len(released)] == released, place
            added = (it for key, it in today.items() if key not in parameters)
            assert [it.name for it in added if it.default is it.empty] == [], place


@pytest.mark.parametrize("game", GAMES)
def test_a_surprise_character_is_legal_and_every_page_is_drawn_for_them(site, game):
    builder = Page(f"{game}/builder", games=site.compendium).do("surprise")
    assert "Ready to play" in builder.text
    table = builder.open(f"{game}/table").do("start").do("seat", who=builder.route)
    for name, widget in site.compendium.edition(game).widgets.items():
        if widget.page:
            route = builder.route if name in ("builder", "sheet", "paper") else table.route
            page = table.open(f"{game}/{name}", "" if name == "join" else route)
            assert (page.refusal, bool(page.text)) == (None, True), name


def test_the_bundled_games_follow_the_houses_edits(site):
    table = Page("wizarding/table", games=site.compendium).do("start", sample=True)
    assert "The porter is building a ladder." in on_screen(table)
    said = table.do("roll_action", who=party_of(table)[0], ability="luck", faces="9").announcement
    assert "Luck" in said
    said = table.do("roll_oracle", table="sky", faces="6 6 3 4 2").announcement
    assert "7 crows over the old roof of Wizarding" in said
    fen = table.open("wherewithal/table").do("start", sample=True)
    assert "7 to 8" in fen.do("meet_major_motive", who=party_of(fen)[0]).announcement


@pytest.mark.parametrize(
    ("move", "args", "faces", "said"),
    [
        ("make_roll", {"roll": "risk", "stat": "dash", "modifier": 2}, "3 3", "Clean."),
        ("make_roll", {"roll": "risk", "stat": "wits", "edge": "disadvantage"}, "6 3 3", "Dawn"),
        ("make_roll", {"roll": "climb", "stat": "dash", "modifier": 1}, "1 2 4", "Breath goes"),
        ("make_roll", {"roll": "climb", "stat": "grit"}, "6 1 2", "Harm goes from 0 to 2"),
        ("make_roll", {"roll": "hold", "stat": "dash"}, "12", "Held."),
        ("make_roll", {"roll": "hold", "stat": "dash"}, "13", "Slipped."),
        ("make_roll", {"roll": "pry"}, "5", "5 on a d6"),
        ("bribe", {"generously": True}, "1 6 6", "Coin goes from 2 to 1. Clean."),
    ],
)
def test_the_yaml_game_rolls_in_every_style(site, move, args, faces, said):
    table = Page("night_post/table", games=site.compendium).do("start", sample=True)
    assert said in table.do(move, who=party_of(table)[0], faces=faces, **args).announcement


def test_the_python_games_builder_sheet_and_paper(club):
    builder = club.open("nerve_club/builder", "new").type("write", field="name", value="Lu")
    builder.do("roll_nerve", faces="2").do("step_nerve", by=1).do("be_lucky", lucky=True)
    for words in ("Who dares?", "A dare 50.0%", "1 of 4 Nerve left", "A motto helps."):
        assert words in builder.text
    sheet = club.open("nerve_club/sheet", builder.route)
    assert "Done." in sheet.do("dare", who=sheet.route, faces="6 3").announcement
    sheet.do("practice", who=sheet.route, how="alone", faces="4")
    assert "Lu, of 0 clubs, practices alone: 4." in sheet.announcement
    assert sheet.do("read_the_rules").reply["go"].endswith("/nerve_club/reference/")
    assert "Nerve: 3 three rounds" in club.open("nerve_club/paper", sheet.route).text


def test_the_python_game_keeps_a_move_that_only_its_sheet_has(club):
    pip, _ = party_of(club)
    sheet = club.open("nerve_club/sheet", pip).do("practice", who=pip, how="alone", faces="4")
    assert "Pip, of 1 club, practices alone: 4." in sheet.announcement


def test_the_python_games_table_fills_every_block(club):
    found = on_screen(club)
    for words in ("Round 1", "Stay for 3 minutes.", "Roll a deed", "The twist", "Score board"):
        assert words in found
    assert "The bravest first: Mo and Pip." in found
    assert "Beside the dares" in club.send(wide=True).text
    live = LiveTable(club)
    assert "You are up next, Mo." in live.join("Mo").text
    assert "You watch from the fence." in live.join().text


def test_the_python_games_own_moves_actions_and_widgets(club):
    pip, mo = party_of(club)
    assert "Minutes: Hello" in club.do("take_note", text="Hello").announcement
    assert "Nobody is braver." in club.do("boast").text
    assert club.do("download_scores").reply["download"]["text"] == "Pip 0\nMo 0"
    club.do("put_in_the_pot", by=1).do("put_in_the_pot", by=1)
    assert "with 0 sweets" in club.do("undo").text
    club.type("write_twist", text="A trap").type("write_doom", who=mo, text="A fall")
    board = club.do("dare", who=pip, faces="1").open("nerve_club/board", club.route)
    assert "Pip has 1. Mo has 0. The twist is hidden." in board.text
    for name in ("quick", "trial"):
        tray = club.open(f"nerve_club/{name}").do("try_a_dare", nerve=2, faces="3")
        assert "33.3% will pass." in tray.text
        assert "Lost nerve You take" in tray.text


def test_the_python_game_says_which_player_may_move(club):
    pip, mo = party_of(club)
    phone = LiveTable(club).join("Mo")
    assert "your own character" in phone.refused("dare", who=pip)
    assert "Only the GM" in phone.refused("next_round")
    club.do("dare", who=mo, faces="6")
    assert "says the club" in phone.do("pay_forfeit").text


def test_a_python_game_with_a_taken_name_builds_once_it_is_renamed_as_the_error_says(house):
    def rename(old, new):
        folder = (house.folder / "games" / old).rename(house.folder / "games" / new)
        for template in (folder / "templates").iterdir():
            template.write_text(template.read_text("utf-8").replace(f"{old}/", f"{new}/"), "utf-8")

    house.keep_only()
    house.add_the_manuals_game()
    rename("nerve", "credits")
    (error,) = house.findings()
    assert "Rename this folder, and change “credits/” in its templates" in error
    rename("credits", "dares")
    assert house.findings() == []
