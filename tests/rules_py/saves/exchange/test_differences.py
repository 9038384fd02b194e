from dataclasses import replace

import pytest

from rules_py.saves.documents import Document, read_document
from rules_py.saves.exchange.differences import differences
from tests.support import edition, library


@pytest.fixture
def mara():
    game = edition("wherewithal")
    (value,) = (it for it in game.rules.samples.characters.values() if it.name == "Mara Quill")
    return Document("character", game, value)


def said(old, **changes):
    return differences(old, replace(old, value=replace(old.value, **changes)))


def test_an_item_that_leaves_a_list_shifts_no_other(mara):
    assert said(mara, abilities=mara.value.abilities[1:]) == ["Climbing was removed"]
    assert said(mara, abilities=mara.value.abilities[::-1]) == ["Abilities: in another order"]


def test_a_change_inside_an_item_is_told_by_its_name(mara):
    climbing, *others = mara.value.abilities
    changed = (replace(climbing, die=6, sorcery=True), *others)
    assert said(mara, abilities=changed) == [
        "Climbing’s die: d8 → d6",
        "Climbing’s sorcery: no → yes",
    ]


def test_texts_and_options_are_in_a_players_words(mara):
    assert said(mara, descriptors=(*mara.value.descriptors, "Shy")) == [
        "“Shy” was added to the descriptors"
    ]
    assert said(mara, notes="x" * 300) == [f"Notes changed to “{'x' * 200}…”"]
    option = mara.edition.rules.options["dice"]
    first, second, *_ = option.choices
    assert said(mara, options={"dice": second}) == [
        f"{option.name}: {option.choices[first]} → {option.choices[second]}"
    ]


def test_a_table_names_its_characters_and_shows_no_secret():
    page = library().open("wizarding/table").do("start", sample=True)

    def table():
        return read_document(page.compendium, "table", page.records[f"table/{page.route}"])

    before = table()
    who, other, *_ = before.value.party
    page.do("declare_trouble", who=who, token="black").do("unseat", who=other)
    page.do("note_things", who=who, things=["moths", "b", "c"])
    found = differences(table(), before, {who: "Wren", other: "Tobias"})
    assert {
        "Wren’s black tokens: 1 → 0",
        "Tobias was added to the party",
        "The GM’s secrets differ",
    } <= set(found)
    assert not any(text in " ".join(found) for text in (who, other, "moths"))
