import pytest

from rules_py.games.wizarding.mystery import Board, Lead, Person
from tests.rules_py.games.wizarding.playing import RULES, Group, house_edition


@pytest.fixture
def blank():
    return Group().do("replace_mystery", ready_made=False)


@pytest.mark.parametrize("key", RULES.adventures)
def test_the_gm_can_start_from_any_adventure(blank, key):
    mystery = blank.do("replace_mystery", ready_made=True, adventure=key).table.mystery
    adventure = RULES.adventures[key]
    assert (mystery.title, mystery.cast) == (adventure.title, adventure.cast)
    assert mystery.plans[9].splitlines() == list(adventure.scenes[9])
    assert adventure.solution[adventure.clues[0].shows[0]] in mystery.clues[0].note


def test_an_edition_starts_with_its_own_mystery_or_with_a_blank_one():
    own = house_edition(lambda rules: rules["samples"].update(mystery={"title": "Ours"}))
    assert Group(own.edition("wizarding")).table.mystery.title == "Ours"
    group = Group(house_edition(lambda rules: rules.pop("adventures")).edition("wizarding"))
    assert group.table.mystery.is_blank
    group.refused("replace_mystery", ready_made=True)


def clue(group, text, field="text", at=0):
    return group.do("write_lead", kind="clues", at=at, field=field, text=text)


def test_each_box_changes_alone_and_keeps_what_was_typed(blank):
    blank.do("write_mystery", field="title", text="The ").do("write_plan", chapter=2, text="Rain\n")
    mystery = clue(clue(blank, "Mud"), "").table.mystery
    assert (mystery.title, mystery.plans) == ("The ", {2: "Rain\n"})
    assert mystery.clues == (Lead(text=""),)
    blank.refused("write_lead", kind="clues", at=2, field="text", text="Too far")
    blank.refused("settle_lead", kind="clues", at=1, settled=True)
    blank.refused("remove_from_mystery", kind="cast", at=0)


def test_the_board_follows_what_is_found_and_met_without_the_gms_notes(blank):
    clue(clue(blank, "Mud"), "The cook’s", "note")
    for field, text in {"name": "Cook", "about": "Floury.", "secret": "Guilty."}.items():
        blank.do("write_person", at=0, field=field, text=text)
    assert blank.table.board == Board()
    blank.do("settle_lead", kind="clues", at=0, settled=True).do("meet_person", at=0, met=True)
    cook = Person(name="Cook", about="Floury.", met=True)
    assert blank.table.board == Board(clues=("Mud",), people=(cook,))
    assert clue(blank, "Soot").table.board.clues == ("Soot",)
    assert blank.do("remove_from_mystery", kind="clues", at=0).table.board == Board(people=(cook,))


def test_those_met_stay_in_the_cast_of_the_next_mystery(blank):
    known = RULES.adventures["thirteenth_bell"].cast[0]
    for at, (name, met) in enumerate([(known.name, True), ("Cook", True), ("Stranger", False)]):
        blank.do("write_person", at=at, field="name", text=name).do("meet_person", at=at, met=met)
    cast = blank.do("replace_mystery", ready_made=True).table.mystery.cast
    assert [(it.name, it.secret) for it in cast if it.met] == [
        (known.name, known.secret),
        ("Cook", ""),
    ]
    assert "Stranger" not in str(cast)
