import pytest

from tests.rules_py.games.wizarding.playing import Group


def at(chapter, **options):
    return Group(**options).do("correct_clock", chapter=chapter)


def test_the_last_token_counts_toward_the_ending_of_whoever_took_it():
    group = Group().holding("wren", black=9).holding("kip", red=1, white=1)
    assert "A friend in need. Chapter 1 ends on Kip" in group.last_trouble("kip", "white").said
    assert "A brilliant rescue" in group.last_trouble("kip", "red").said


def test_the_narration_is_journaled_before_the_next_chapters_heading():
    group = Group().last_trouble().do("narrate", text="The roof holds.")
    group.do("roll_action", 5, who="kip", ability="charm")
    story, heading, _ = group.journal[-3:]
    assert (story.kind, story.text) == ("story", "The roof holds.")
    assert (heading.kind, heading.text) == ("subheading", "Chapter 2: Thrown together")
    assert group.refused("narrate", text="Too late.") == "endings"


def test_words_typed_for_an_ending_are_kept_by_beginning_the_next_chapter():
    group = Group().last_trouble().do("begin_chapter", text="Rain.")
    assert [line.kind for line in group.lines] == ["story", "subheading", "move"]


@pytest.mark.parametrize(
    ("chapter", "move", "args"),
    [
        (1, "begin_chapter", {}),
        (1, "next_scene", {}),
        (1, "declare_trouble", {"who": "kip", "token": "red", "text": "A new mess."}),
        (1, "correct_clock", {"chapter": 5}),
        (6, "repeat_clues", {}),
        (8, "leave", {"who": "kip"}),
        (9, "end_series", {}),
    ],
)
def test_every_way_on_records_the_stored_narration_first_and_once(chapter, move, args):
    group = Group().do("correct_clock", chapter=chapter, scene=2).last_trouble()
    assert group.do("write_ending", text="The toad did it. ").lines == []
    assert group.do(move, **args).lines[0].text == "The toad did it."
    assert [line.text for line in group.do("next_scene").journal].count("The toad did it.") == 1


def test_scenes_are_counted_from_1_in_each_chapter():
    group = Group().do("next_scene").do("next_scene")
    assert group.table.scene == 3
    assert group.last_trouble().do("next_scene").table.scene == 1
    assert group.do("next_scene").table.scene == 2


def test_the_player_picks_between_tied_leaders_under_the_option():
    group = Group(balanced_means="all_equal").holding("wren", black=1).last_trouble("wren", "red")
    assert "A dark deed or A stroke of luck" in group.said
    assert group.refused("pick_ending", token="white") == "balanced_means"
    assert group.do("pick_ending", token="red").lines[0].verdict == "A stroke of luck"
    assert group.refused("pick_ending", token="black") == "balanced_means"


def test_the_clues_chapter_repeats_only_when_the_gm_chooses():
    group = at(6)
    assert group.refused("repeat_clues") == "repeats"
    assert group.last_trouble().do("repeat_clues").chapter == "6b"
    assert group.last_trouble().do("repeat_clues").chapter == "6c"
    assert group.last_trouble().do("begin_chapter").chapter == "7"
    assert group.last_trouble().refused("repeat_clues") == "repeats"


def test_the_winnowing_repeats_until_a_trouble_ends_it_with_one_left():
    group = at(8).do("leave", who="kip").do("leave", who="ines")
    assert group.last_trouble().chapter == "8b"
    assert group.do("leave", who="tobias").chapter == "8b"
    assert group.last_trouble().chapter == "9"
    assert group.seat("kip").left


def test_the_books_end_records_tokens_and_brings_everyone_back():
    group = at(8).holding("kip", white=2).do("leave", who="kip").do("correct_clock", chapter=9)
    assert "Book 1 ends on Wren" in group.last_trouble("wren", "black").said
    assert (group.table.book, group.chapter, group.die) == (2, "1", 12)
    kip = group.seat("kip")
    assert (kip.tokens, kip.recorded, kip.left) == ({}, {"white": 2}, False)
    assert group.do("begin_chapter").lines[0].text == "Series 1, Book 2"


def test_a_series_ends_on_the_same_character_with_the_tokens_of_all_its_books():
    group = at(9).holding("wren", white=3).last_trouble("kip", "black")
    group.do("correct_clock", chapter=9).last_trouble("wren", "red")
    assert "A stroke of luck" in group.said
    assert "A friend in need. Series 1 ends on Wren" in group.do("end_series").said
    assert (group.table.series, group.table.book, group.seat("kip").recorded) == (2, 1, {})
    assert group.refused("end_series") == "series_end"


def test_a_series_ends_only_after_a_book():
    assert Group().refused("end_series") == "series_end"
    assert Group().last_trouble().refused("end_series") == "series_end"
    assert at(9).last_trouble().do("next_scene").refused("end_series") == "series_end"
