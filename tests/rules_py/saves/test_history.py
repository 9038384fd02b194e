import pytest

from rules_py.errors import Refusal
from rules_py.limits import UNDO_DEPTH
from rules_py.saves.documents import DocumentShelf
from rules_py.saves.json_diff import edits_between
from rules_py.saves.steps import Patch, apply
from rules_py.saves.store import Store
from tests.support import library, stored


@pytest.fixture
def table():
    return library().open("wherewithal/table").do("start", sample=True)


def name_of(page):
    return page.records[f"table/{page.route}"]["name"]


def test_undo_reaches_back_to_its_depth_across_reloads_and_no_further(table):
    for number in range(UNDO_DEPTH + 5):
        table.do("rename_table", name=f"Night {number}")
    assert len(stored(table.records, "step")) == UNDO_DEPTH
    table = table.open("wherewithal/table", table.route)
    for _ in range(UNDO_DEPTH):
        table.do("undo")
    assert name_of(table) == "Night 4"
    assert table.refused("undo") == "There is nothing to undo."
    assert name_of(table.do("redo")) == "Night 5"


def test_a_new_move_takes_the_place_of_what_was_undone(table):
    table.do("rename_table", name="A").do("rename_table", name="B").do("undo").do("undo")
    table.do("rename_table", name="C")
    assert table.refused("redo") == "There is nothing to redo."
    assert len(stored(table.records, "step")) == 1


def test_a_move_and_its_undo_each_take_one_trip_to_storage(table):
    assert (table.do("take_note", text="Quick").trips, table.do("undo").trips) == (1, 1)


def test_the_journal_keeps_an_undone_line_and_says_so(table):
    table.do("take_note", text="A false start").do("undo")
    note, undo = stored(table.records, "journal")[-2:]
    assert (note["undone"], undo["text"]) == (True, "Undone: A false start")
    assert stored(table.do("redo").records, "journal")[-3]["undone"] is False


def test_a_lost_ledger_does_not_overwrite_the_journal(table):
    before = stored(table.do("take_note", text="First").records, "journal")
    table.records[f"ledger/{table.route}"] = "garbage"
    assert stored(table.do("take_note", text="Second").records, "journal")[:-1] == before


def test_a_move_reads_no_more_in_a_long_campaign(table):
    def records_read():
        return sum(len(table._read(query)) for query in table.reads)

    for _ in range(10):
        table.do("take_note", text="Early")
    early = records_read()
    for _ in range(40):
        table.do("take_note", text="Late")
    assert records_read() == early


class TestLaterEdits:
    @pytest.fixture
    def earned(self):
        table = library().open("wizarding/table").do("start", sample=True)
        who = table.records[f"table/{table.route}"]["party"][0]
        return table.do("end_session").do("judge_guesses", who=who, matched=True), who

    def test_an_undo_that_would_erase_one_is_refused(self, earned):
        table, who = earned
        table.records[f"character/{who}"] = {**table.records[f"character/{who}"], "xp": 5}
        assert "would erase a later edit to Wren Okafor (xp)" in table.refused("undo")

    def test_an_undo_leaves_one_to_another_field_alone(self, earned):
        table, who = earned
        table.open("wizarding/builder", who).do("write", field="name", value="Wren the Bold")
        character = table.do("undo").records[f"character/{who}"]
        assert (character["name"], character["xp"]) == ("Wren the Bold", 0)


def test_a_line_that_quotes_the_longest_name_can_be_read_back():
    table = library().open("wizarding/table").do("start", sample=True)
    who = table.records[f"table/{table.route}"]["party"][0]
    table.open("wizarding/builder", who).do("write", field="name", value="W" * 10_000)
    table.do("declare_trouble", who=who, token="red").do("set", panel="journal")
    assert "cannot be read" not in table.text
    assert "The GM says that WWW" in table.text


class TestWhatAStepHolds:
    @pytest.fixture
    def table(self):
        return library().open("wizarding/table").do("start", sample=True)

    def test_only_what_changed_so_an_undo_spares_the_rest_of_a_field(self, table):
        key = f"table/{table.route}"
        who, other, *_ = table.records[key]["party"]
        table.do("declare_trouble", who=who, token="red")
        assert other not in str(stored(table.records, "step"))
        table.records[key]["seats"][other]["things"] = ["typed since"]
        seats = table.do("undo").records[key]["seats"]
        assert (seats[who]["tokens"], seats[other]["things"]) == ({}, ["typed since"])

    def test_a_run_of_typing_as_one_step(self, table):
        before = table.records[f"table/{table.route}"]
        for things in (["m"], ["mo", ""], ["moths", "b", "c"]):
            table.type("note_things", who=before["party"][0], things=things)
        typed = table.records[f"table/{table.route}"]
        assert len(stored(table.records, "step")) == 1
        assert table.do("undo").records[f"table/{table.route}"] == before
        assert table.do("redo").records[f"table/{table.route}"] == typed


def test_an_undo_never_lands_on_an_item_that_has_moved_into_the_place():
    page = library().open("wherewithal/builder").do("surprise")
    key = f"character/{page.route}"
    shelf = DocumentShelf(page.compendium, Store({"character/": page.records}))
    old = {"abilities": [{"name": "Climbing", "die": 10}, {"name": "Riding", "die": 8}]}
    new = {"abilities": [{"name": "Climbing", "die": 8}, {"name": "Riding", "die": 8}]}
    page.records[key] |= {"abilities": new["abilities"][1:]}
    with pytest.raises(Refusal, match="later edit"):
        apply(shelf, Patch(key, tuple(edits_between(old, new))).reversed(), "undone")
