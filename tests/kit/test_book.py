"""What is written from the rules: the book, the Reference and the sheet to print."""

import re

import pytest

from tests.editing import pages_of, text_of
from tests.kit.playing import Written, add_games, recipe, sample_table
from tests.support import Page


def test_the_book_lists_what_is_declared_after_the_authors_own_words(house):
    house.keep_only()
    add_games(house, "starter")
    house.write("games/starter/book/02-gear.yaml", "title: Kit\nintro: Travel light.\n")
    pages = {at: text_of(html) for at, html in pages_of(house.read(), "starter").items()}
    assert pages["gear/"].index("Travel light") < pages["gear/"].index("Crowbar. (loud) Load 2.")
    assert "You start with Coin 4 and Blue lantern." in pages["making/"]
    assert "At the end: You cannot go on alone." in pages["making/"]
    assert "Stat Trouble Close Clean" in pages["odds/"]
    blank = Page("starter/paper", "blank").text
    for text in (pages["rolls/"], pages["reference/"], pages["book/"], blank):
        assert "7 to 9: Close. You do it, slowly. Advance Dawn by 1." in text
        assert "A funeral from long ago fills the road." in text
    assert all(each in blank for each in ("Knacks", "Home district", "At the end: You cannot go"))


def test_a_filled_sheet_prints_what_was_written_and_used():
    gm, (edda, *_) = sample_table("dungeon")
    gm.do("write_entry", who=edda, of="Gear", values={"name": "Coral sword", "damage": "d10"})
    text = gm.do("step_track", who=edda, key="might", by=-2).open("dungeon/paper", edda).text
    assert all(each in text for each in ("Coral sword Damage d10", "Might 10 /12", "Slots 6 of 10"))


def test_formulas_are_put_into_words_and_their_dice_can_be_tapped():
    game = Written("""
stats: {str: {name: STR, start: 9}}
tracks: {hp: {name: HP, size: 6, counts_down: true}}
rolls:
  save:
    name: Save
    dice: d20
    advantage: 2d20kl1
    outcomes:
      pass: {name: Pass, most: "{{@str,19}kl1,1}kh1", mark: {hp: -d4}}
      fail: {name: Fail, mark: {hp: "@hp"}}
""")
    text = game.page("rolls/")
    assert "STR (at least 1, at most 19) or less: Pass. Regain d4 HP." in text
    assert "Otherwise: Fail. Lose all HP." in text
    assert re.findall(r'data-roll="([^"]*)"', game.html("rolls/")) == ["d20", "2d20kl1", "d4"]


def test_an_authors_own_words_take_the_place_of_any():
    game = Written("""
numbers: {luck: {name: Luck}}
rolls:
  it:
    name: It
    dice: 2d6kh1
    in_words: the better of two dice
    outcomes:
      six:
        name: Six
        when: "@dice = 6"
        in_words: on a six
        do: [{add: {luck: 1}, in_words: Smile.}]
      rest: {name: Rest}
    after: {again: {name: Again, reroll: "@dice", in_words: Have another go.}}
""")
    text = game.page("rolls/")
    assert all(
        each in text for each in ("Roll the better of two", "On a six: Six. Smile.", "another go.")
    )


@pytest.mark.parametrize(
    ("heading", "words"),
    [
        (
            "Roll under",
            "Take Damage − Armor from HP, and whatever is left over from STR. If some STR is lost, "
            "roll “Save” with STR. If HP is 0, some HP is lost and no STR is lost, look up the HP",
        ),
        ("Roll under", "The target goes on to “Take a hit” with the total as the damage."),
        ("Roll under", "Roll “Save” with WIL. On “Failed”: Take the condition Shaken."),
        ("A pool", "If at least two dice show 6: Critical. Advance the clock by Effect + 1."),
        ("Moves on", "Choose Shoot again (Pay 1 of the quiver’s Ammo) or Step into danger (Lose 1"),
        ("One die", "If exactly one challenge die shows less than the action total: Weak hit."),
        ("Fate dice", "Add 2. Pay 1 Fate points and add 2 to the total. You may do so up to three"),
        ("Dice of", "re-roll each trained die that shows less than 6"),
    ],
)
def test_each_recipe_reads_as_sentences(heading, words):
    assert words in recipe(heading).page("rolls/")


@pytest.mark.parametrize("name", ["Sword <rare>", "2*STR*DEX", "<b>_a_</b> [x](y) &amp; `c`"])
def test_a_name_is_shown_as_it_was_typed(name):
    game = Written(f"""
stats: {{a: {{name: "{name}"}}}}
playbooks: {{b: {{name: "{name}", gear: [c]}}}}
gear: {{items: {{c: {{name: "{name}", tags: ["{name}"], adds: {{a: 1}}}}}}}}
rolls: {{d: {{name: "{name}", dice: d6 + @a, outcomes: {{e: {{name: "{name}"}}}}}}}}
""")
    assert f"{name}. ({name}, +1 {name})" in game.page("gear/")
    assert f"{name} Roll d6 + {name}. Always: {name}." in game.page("rolls/")
    assert f"You start with {name}." in game.page("reference/")
    assert game.table(ada={"gear": {"c": 1}}).roll("d").startswith(f"{name}. Ada, {name}:")


def test_an_outcome_is_given_only_the_totals_that_earlier_ones_leave():
    game = Written("""
rolls:
  mood:
    name: Mood
    dice: 2d6
    outcomes:
      a: {name: A, most: 2}
      b: {name: B, most: 5}
      c: {name: C, least: 12}
      d: {name: D, least: 9}
      e: {name: E}
""")
    assert "2 or less: A. 3 to 5: B. 12 or more: C. 9 to 11: D. Otherwise" in game.page("")


def test_the_bestiary_is_searched_and_keeps_its_secrets():
    found = Page("dungeon/bestiary").do("set", find_npcs="DROWNED").text
    assert ("The Abbess Guard 8, Might 15" in found, "crab" in found) == (True, False)
    assert "forgives" not in found


def test_an_author_orders_and_groups_the_sheet():
    gm, _ = sample_table("heist")
    order = [
        gm.text.index(each) for each in ("Stress 0/7", "Make a move", "Harm 0", "Between jobs")
    ]
    assert order == sorted(order)
    assert re.search(r"<details[^>]*>\s*<summary>Between jobs", gm.html)


def test_rules_yaml_is_all_that_a_game_needs():
    game = recipe("One number")
    assert "sample party" not in game.html("table/")
    listed = {page.title for page in game.site.pages["mine"] if page.listed}
    assert ("Odds" in listed, "Rulings" in listed, "Glossary" in listed) == (True, False, False)
