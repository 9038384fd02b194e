import pytest

from rules_py.games.wizarding.mystery import Clue
from rules_py.moves import SPECTATOR
from rules_py.tabletop.pieces import Person
from rules_py.visibility import seen_by
from tests.rules_py.games.wizarding.playing import RULES, Group, house_edition


@pytest.fixture
def blank():
    return Group().do("replace_mystery", ready_made=False)


@pytest.mark.parametrize("key", RULES.adventures)
def test_the_gm_can_start_from_any_adventure(blank, key):
    mystery = blank.do("replace_mystery", ready_made=True, adventure=key).table.mystery
    adventure = RULES.adventures[key]
    assert mystery.title == adventure.title
    assert list(blank.table.tabletop.cast.values()) == [it.as_person() for it in adventure.cast]
    assert mystery.plans[9].splitlines() == list(adventure.scenes[9])
    assert adventure.solution[adventure.clues[0].shows[0]] in mystery.clues["n1"].note


def test_an_edition_starts_with_its_own_mystery_or_with_a_blank_one():
    own = house_edition(lambda rules: rules["samples"].update(mystery={"title": "Ours"}))
    assert Group(own.edition("wizarding")).table.mystery.title == "Ours"
    group = Group(house_edition(lambda rules: rules.pop("adventures")).edition("wizarding"))
    assert group.table.mystery.is_blank
    group.refused("replace_mystery", ready_made=True)


def clue(group, text, field="text", key="n1"):
    return group.do("write_lead", kind="clues", key=key, field=field, text=text)


def test_each_box_changes_alone_and_keeps_what_was_typed(blank):
    blank.do("write_mystery", field="title", text="The ").do("write_plan", chapter=2, text="Rain\n")
    mystery = clue(clue(blank, "Mud"), "").table.mystery
    assert (mystery.title, mystery.plans) == ("The ", {2: "Rain\n"})
    assert mystery.clues == {"n1": Clue()}
    blank.refused("write_lead", kind="clues", key="n3", field="text", text="Too far")
    blank.refused("settle_lead", kind="clues", key="n2", settled=True)
    blank.refused("remove_from_mystery", kind="suspects", key="n1")


def board(group):
    seen = seen_by(group.table, SPECTATOR)
    return [*seen.mystery.clues.values(), *seen.tabletop.cast.values()]


def test_the_board_follows_what_is_found_and_met_without_the_gms_notes(blank):
    clue(clue(blank, "Mud"), "The cook’s", "note")
    blank.do("save_person", key="cook", name="Cook", about="Floury.", secret="Guilty.")
    assert board(blank) == []
    blank.do("settle_lead", kind="clues", key="n1", settled=True).do("reveal_person", key="cook")
    cook = Person(name="Cook", about="Floury.", shown=True)
    assert board(blank) == [Clue(text="Mud", shown=True), cook]
    assert board(clue(blank, "Soot"))[0].text == "Soot"
    assert board(blank.do("remove_from_mystery", kind="clues", key="n1")) == [cook]


def secrets(group):
    return {each.name: each.secret for each in group.table.tabletop.cast.values()}


def test_those_met_stay_for_the_next_mystery_and_leave_their_old_secret_behind():
    group, (met, *unmet) = Group(), RULES.adventures["thirteenth_bell"].cast
    group.do("reveal_person", key=next(iter(group.table.tabletop.cast)))
    group.do("save_person", name="Cook", secret="Wren’s aunt.")
    assert met.secret
    assert secrets(group.do("replace_mystery", ready_made=False)) == {
        met.name: "",
        "Cook": "Wren’s aunt.",
    }
    group.do("replace_mystery", ready_made=True)
    assert secrets(group) == {it.name: it.secret for it in (met, *unmet)} | {"Cook": "Wren’s aunt."}


def test_a_secret_that_the_gm_wrote_moves_to_their_notes_when_an_adventure_has_another(blank):
    known = RULES.adventures["thirteenth_bell"].cast[0]
    blank.do("save_person", key="mine", name=known.name, secret="Keeps bees.")
    person = blank.do("replace_mystery", ready_made=True).table.tabletop.cast["mine"]
    assert (person.secret, person.notes) == (known.secret, "Keeps bees.")
