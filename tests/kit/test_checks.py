"""`rollbook check` on games in YAML alone."""

import pytest

from tests.editing import pages_of, text_of
from tests.kit.playing import add_games

# The game, what is changed, what it becomes, and what is said on that very line.
MISTAKES = [
    ("starter", "2d6 + @nerve", "2d6 + @nerv", "no value has the id “nerv”. Did you mean “nerve”?"),
    ("starter", "2d6 + @nerve", "2d6 + nerve", "a name needs an @ before it: @nerve"),
    ("starter", "2d6 + @nerve", "2d6 +", "is not dice notation"),
    ("starter", "2d6 + @nerve", "@nerve d6", "Put quotes around the whole text"),
    ("starter", "2d6 + @nerve", "'@nerved6'", "in brackets: (@nerve)d6"),
    ("starter", "size: 4 + @grit", "size: d6", "never rolled"),
    ("starter", "size: 4 + @grit", "size: 8 / @grit", "divide only by a number"),
    ("starter", "(@charm + @grit) / 2", "@nerve + 1", "@nerve cannot be used here"),
    ("starter", "mark: {xp: 1}", "mark: {exp: 1}", "no track has the id “exp”. Did you mean “xp”?"),
    ("starter", "roll_on: troubles", "roll_on: trouble", "Did you mean “troubles”?"),
    ("starter", "tick: {dawn: -1}", "tick: {oil: 1}", "no clock has the id “oil”. There is dawn"),
    ("starter", "gear: [rope]", "gear: [roep]", "Did you mean “rope”?"),
    ("starter", "needs: seance", "needs: seanse", "Did you mean “seance”?"),
    ("starter", "adds: {dash: -1}", "adds: {dahs: -1}", "Did you mean “dash”?"),
    ("starter", "adds: {dash: -1}", "add: {dash: -1}", "unknown key. Did you mean “adds”?"),
    ("starter", "price: 5, paid_with: xp", "price: 5, paid_with: XP", "Did you mean “xp”?"),
    ("starter", "pick_from: knacks, ", "", "needs one of “raises” and “pick_from”"),
    ("starter", "  dawn: {", "  Dawn Clock: {", "as in dawn_clock"),
    ("starter", "  dawn: {", "  harm: {", "the id “harm” is in “tracks” too"),
    ("starter", "[2, 1, 0, -1]", "[2, 1, 0]", "it has 3 values for 4 stats"),
    ("starter", "pick: 1", "pick: 4", "no legal character can be built: it picks 4 of 3"),
    ("starter", "gear: [rope]", "gear: [coat, coat, crowbar, rope]", "its gear is over the limit"),
    ("starter", "Clean, least: 10", "Clean, least: 9", "a total of 9 gives “Close” too"),
    ("heist", "points: 3", "points: 6", "Shadow’s stats hold only 5"),
    ("heist", "points: 3", "points: 3, dice: d6", "give only one of"),
    ("watch", "start: 30", "start: 3", "it starts at 3, but Age goes from 16 to 80"),
    ("barrow", "least: 1, most: 1", "least: 30, most: 30", "no total gives this outcome"),
]


@pytest.fixture
def house(house):
    house.keep_only()
    return house


@pytest.mark.parametrize(("game", "old", "new", "cause"), MISTAKES)
def test_a_mistake_is_named_at_its_line(house, game, old, new, cause):
    add_games(house, game)
    line = house.edit(f"{game}/rules.yaml", old, new)
    found = house.findings()
    assert any(it.startswith(f"{game}/rules.yaml:{line}: error") and cause in it for it in found), (
        found
    )


@pytest.mark.parametrize(
    ("game", "old", "new", "cause"),
    [
        ("starter", "least: 7, most: 9", "least: 7, most: 8", "a total of 9 has no outcome"),
        (
            "starter",
            "Trouble, most: 6",
            "Trouble, least: 2, most: 6",
            "remove the “least” of “Trouble”",
        ),
        ("barrow", "@modifier + 1", "@modifier + 2", "has no outcome when @stat is 3"),
    ],
)
def test_a_gap_between_bands_is_found(house, game, old, new, cause):
    add_games(house, game)
    house.edit(f"{game}/rules.yaml", old, new)
    (finding,) = house.findings()
    assert cause in finding


def test_a_ready_made_character_is_checked_too(house):
    add_games(house, "starter")
    line = house.edit("starter/samples.yaml", "knacks: [cat]", "knacks: [cats]")
    (finding,) = house.findings()
    assert finding.startswith(f"starter/samples.yaml:{line}: error")
    assert finding.endswith("Did you mean “cat”?")


def test_the_book_lists_what_is_declared_after_the_authors_own_words(house):
    add_games(house, "starter")
    house.write("games/starter/book/02-gear.yaml", "title: Kit\nintro: Travel light.\n")
    pages = {at: text_of(html) for at, html in pages_of(house.read(), "starter").items()}
    assert pages["gear/"].index("Travel light") < pages["gear/"].index("Crowbar. (loud) Load 2.")
    assert "7 to 9: Close. You do it, slowly. Tick 1 on Dawn." in pages["rolls/"]
    assert "You start with Coin 4 and Blue lantern." in pages["making/"]
    assert "2d6 + Nerve. 6 or less: Chilled." in pages["reference/"]
    assert "Stat Trouble Close Clean" in pages["odds/"]


def test_rules_yaml_is_all_that_a_game_needs(house):
    add_games(house, "heist")
    (house.folder / "games/heist/samples.yaml").unlink()
    site = house.read()
    assert site.report.findings == set()
    pages = pages_of(site, "heist")
    assert "Roll a d6 for each point" in text_of(pages["rolls/"])
    assert "sample party" not in pages["table/"]
    listed = {page.title for page in site.pages["heist"] if page.listed}
    assert ("Odds" in listed, "Rulings" in listed, "Glossary" in listed) == (True, False, False)
