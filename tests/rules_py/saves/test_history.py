import pytest

from rules_py.limits import UNDO_DEPTH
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
    assert "The story catches up with WWW" in table.text
