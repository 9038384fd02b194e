import pytest

from tests.support import game_data

RULES = "wizarding/rules.yaml"
CHAPTER = "wizarding/book/03-rolling.yaml"


def test_the_bundled_games_have_no_error_and_no_warning(house):
    assert house.findings() == []


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        (RULES, "youngest: 10", "youngest: ten", "expected a whole number, found “ten”"),
        (RULES, "youngest: 10", "youngest: 10.5", "expected a whole number"),
        (RULES, "youngest: 10", "youngest:", "found nothing"),
        (RULES, "youngest: 10", "yongest: 10", "unknown key. Did you mean “youngest”?"),
        (RULES, "oldest: 13", "youngest: 13", "duplicate key: it is also on line"),
        (RULES, "  youngest: 10", "\tyoungest: 10", "Indent with plain spaces"),
        (RULES, "name: Wizarding", "name: Wizarding: again", "holds a colon"),
        (RULES, "name: Wizarding", "name: {{ rules.tagline }}", "needs quotes"),
        (RULES, "name: Wizarding", "name: Wiz\x07", "U+0007"),
        (RULES, "dice: [12,", "dice: &loop [*loop, 12,", "levels of nesting"),
        (RULES, "side: target", "side: targte", "Did you mean “target”?"),
        (RULES, '"#57309b"', '"violet"', "expected a color"),
        (
            RULES,
            "      always: Always",
            "      always: Always\n      never: Never",
            "“never” is not one of",
        ),
        (CHAPTER, "(rule:shrinking_die)", "(rule:shrinking_dye)", "Did you mean “shrinking_die”?"),
        (CHAPTER, "rules.trouble_face", "rules.trouble_fase", "Did you mean “trouble_face”?"),
        (CHAPTER, "{{ rules.trouble_face }}", "{{ rules.trouble_face } x", "in {{ … }}"),
        (CHAPTER, "widget: action", "widget: actoin", "Did you mean “action”?"),
        (CHAPTER, "move: roll_action", "move: roll_acton", "Did you mean “roll_action”?"),
        (CHAPTER, "  taking_action:", "  tokens:", "duplicate id"),
    ],
)
def test_a_mistake_is_reported_with_its_file_line_and_cause(released, file, old, new, cause):
    line = released.edit(file, old, new) + new.count("\n")
    findings = released.findings()
    assert any(cause in each for each in findings), findings
    assert any(f"{file}:{line}: error" in it or f"line {line}" in it for it in findings), findings


def test_all_mistakes_are_reported_at_once(released):
    released.edit(RULES, "youngest: 10", "youngest: ten")
    released.edit(RULES, "trouble_face: 1", "trouble_face: 1\ncolour: red")
    released.edit(CHAPTER, "(rule:shrinking_die)", "(rule:nowhere)")
    released.edit("nerve/rules.yaml", "die: 6", "die: many")
    assert len(released.findings()) == 4


def test_an_unknown_key_does_not_hide_a_contradiction(released):
    released.edit(RULES, "trouble_face: 1", "trouble_face: 1\ncolour: red")
    released.edit(RULES, "youngest: 10", "youngest: 14")
    assert len(released.read().report.errors) == 2


def test_removing_an_id_that_a_procedure_needs_is_an_error(released):
    released.edit(RULES, "  confidence: {name", "  nerve: {name")
    assert any(
        "error" in each and "need the id “confidence”" in each for each in released.findings()
    )


def test_an_outdated_sample_or_example_is_a_warning_and_the_book_goes_on(released):
    released.edit(RULES, "abilities: {start: 1, points: 4}", "abilities: {start: 2, points: 5}")
    site = released.read()
    assert site.report.errors == []
    warned = {(each.file.name, each.cause.split(": ")[1][:20]) for each in site.report.warnings}
    assert {
        ("samples.yaml", "this ready-made char"),
        ("03-rolling.yaml", "this example no long"),
    } <= warned
    assert all(each.line > 1 for each in site.report.warnings)
    assert "The riddling door</a></h3>" not in "".join(
        page.html for page in site.pages["wizarding"]
    )


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("youngest: 10", 'youngest: "10"').encode(),
        lambda text: text.replace('barred: "No"', "barred: No").encode(),
        lambda text: f"---\n{text}\n...\n".encode(),
    ],
)
def test_yaml_as_people_save_it_reads_the_same(house, saved):
    house.keep_only("wizarding")
    house.leave_out_the_manual()
    for file in (house.folder / "games/wizarding").rglob("*.yaml"):
        file.write_bytes(saved(file.read_text("utf-8")))
    site = house.read()
    assert site.report.findings == set()
    assert site.folders[-1].data == game_data("wizarding")


def test_an_old_code_page_is_named_and_not_guessed_at(house):
    file = house.folder / "games/wizarding/samples.yaml"
    file.write_bytes(file.read_text("utf-8").encode("cp1252", "replace"))
    (finding,) = house.findings()
    assert "Save the file as UTF-8" in finding


@pytest.mark.parametrize(
    ("tagline", "cause"),
    [
        ("{{ 'long ' * 2001 }}", "once it is filled in, 10,005 characters is past the limit"),
        ("Again, {{ rules.tagline }}", "this text is filled in from itself"),
    ],
)
def test_a_text_that_goes_wrong_once_filled_in_is_reported(released, tagline, cause):
    line = released.edit(RULES, "tagline: Young", f'tagline: "{tagline}" # Young')
    (finding,) = released.findings()
    assert finding.startswith(f"{RULES}:{line}: error: tagline: {cause}")


@pytest.mark.parametrize("file", [RULES, "wizarding/samples.yaml", CHAPTER])
@pytest.mark.parametrize("content", ["", "# to do\n", "---\n", "null", "words", "[]"])
def test_no_game_is_dropped_without_an_error_in_the_file_at_fault(released, file, content):
    released.keep_only("wizarding")
    released.write(f"games/{file}", content)
    assert released.findings()[0].startswith(f"{file}:1: error")


def test_the_engine_gets_each_rules_brief_as_plain_words(released):
    brief = '"One *owl* & a [d{{ rules.dice[0] }}](ruling:owls)."'
    released.add_chapter("", f"rulings: {{owls: {{title: O, text: O, brief: {brief}, reason: O}}}}")
    assert released.read().folders[-1].data["briefs"]["owls"] == "One owl & a d12 (ruling)."


def test_a_second_reading_reads_only_the_games_that_changed_and_still_reports_the_others(house):
    house.leave_out_the_manual()
    house.edit("wherewithal/rules.yaml", "points: 75", "points: 20")
    first = house.read()
    house.edit("wizarding/rules.yaml", "name: Wizarding", "name: Witching")
    second = house.read(earlier=first)
    assert second.pages["wherewithal"] is first.pages["wherewithal"]
    assert second.compendium.names["wizarding"] == "Witching"
    assert second.report.warnings == first.report.warnings != []

    (house.folder / "docs/lore.md").write_text("# Lore, which a game may link to", "utf-8")
    assert house.read(earlier=second).pages["wherewithal"] is not first.pages["wherewithal"]


def test_a_second_reading_sees_an_edit_in_a_linked_folder(released):
    book = released.folder / "games/wizarding/book"
    book.symlink_to(book.rename(released.folder / "shared-book"))
    first = released.read()
    (released.folder / "shared-book/99-owls.yaml").write_text("title: [", "utf-8")
    assert first.report.errors == [] != released.read(earlier=first).report.errors
