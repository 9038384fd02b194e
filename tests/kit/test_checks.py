"""`rollbook check` on games in YAML alone."""

from itertools import pairwise

import pytest

from tests.kit.playing import Written, add_games

# The game, what is changed, what it becomes, and what is said on that very line.
MISTAKES = [
    ("starter", "2d6 + @nerve", "2d6 + @nerv", "no value has the id “nerv”. Did you mean “nerve”?"),
    ("starter", "2d6 + @nerve", "2d6 + nerve", "a name needs an @ before it: @nerve"),
    ("starter", "2d6 + @nerve", "2d6 +", "a number or dice must follow"),
    ("starter", "2d6 + @nerve", "@nerve d6", "Put quotes around the whole text"),
    ("starter", "2d6 + @nerve", "'@nerved6'", "in brackets: (@nerve)d6"),
    ("starter", "size: 4 + @grit", "size: d6", "never rolled"),
    ("starter", "(@charm + @grit) / 2", "@nerve + 1", "worked out from itself"),
    ("starter", "mark: {xp: 1}", "mark: {exp: 1}", "no track has the id “exp”. Did you mean “xp”?"),
    ("starter", "roll_on: troubles", "roll_on: trouble", "Did you mean “troubles”?"),
    ("starter", "tick: {dawn: -1}", "tick: {oil: 1}", "no clock has the id “oil”. There is dawn"),
    ("starter", "gear: [rope]", "gear: [roep]", "Did you mean “rope”?"),
    ("starter", "needs: seance", "needs: seanse", "Did you mean “seance”?"),
    ("starter", "adds: {dash: -1}", "adds: {dahs: -1}", "Did you mean “dash”?"),
    ("starter", "adds: {dash: -1}", "add: {dash: -1}", "unknown key. Did you mean “adds”?"),
    ("starter", "price: 5, paid_with: xp", "price: 5, paid_with: XP", "Did you mean “xp”?"),
    ("starter", "pick_from: knacks, ", "", "needs one of “raises”, “pick_from” and “do”"),
    ("starter", "  dawn: {", "  Dawn Clock: {", "as in dawn_clock"),
    ("starter", "  dawn: {", "  harm: {", "the id “harm” is in “tracks” too"),
    ("starter", "[2, 1, 0, -1]", "[2, 1, 0]", "it has 3 values for 4 stats"),
    ("starter", "pick: 1", "pick: 4", "no legal character can be built: it picks 4 of 3"),
    ("starter", "gear: [rope]", "gear: [coat, coat, crowbar, rope]", "its gear is over the limit"),
    ("starter", "Clean, least: 10", "Clean, least: 9", "a total of 9 gives “Close” too"),
    ("starter", "start: 2", "start: -3", "it starts at -3, but Coin goes from 0 to 9999"),
    ("starter", "2d6 + @nerve", "3x d6", "cannot be repeated"),
    ("starter", "2d6 + @nerve", "(@coin)d6", "1,000 dice or more"),
    ("starter", "2d6 + @nerve", "2d6 + @look", "@look is a text"),
    ("starter", "size: 4 + @grit", "size: 4 + @dawn", "@dawn cannot be used here"),
    ("heist", "points: 4", "points: 12", "Shadow’s stats hold only 11"),
    ("heist", "points: 4", "points: 4, dice: d6", "give only one of"),
    ("heist", "when: highest(@dice) = 6", "when: 2d6 >= 5", "Name them in the roll"),
    ("heist", "count(@dice = 6) >= 2", "count(@stat = 6) >= 2", "name of a roll’s dice"),
    ("heist", "if: highest(@dice) = 2 to 5", 'if: "@outcome = awful"', "It is critical, clean"),
    ("heist", 'give: harm, with: {name: "@injury"}', "give: harm", "“with: {name: …}”"),
    ("heist", "remove: harm", "remove: hram", "Did you mean “harm”?"),
    ("heist", "harm, gear]", "harm, gaer]", "Did you mean “gear”?"),
    ("heist", "set: {stress: 0,", "set: {harm: 0,", "nothing can change it"),
    ("dungeon", "roll: stay_up", "roll: stand_up", "Did you mean “stay_up”?"),
    ("dungeon", "roll: stay_up", "roll: save", "“Save” asks for “stat”"),
    ("dungeon", '"@weapon.damage"', '"@weapon.dmg"', "Did you mean “damage”?"),
    ("dungeon", "{weapon: {from: gear}", "{weapon: {from: pack}", "no list has the id “pack”"),
    ("dungeon", "from: [guard, might]", "from: [guard, debt]", "a stat, a number or a track"),
    ("dungeon", "remove: chilled", "give: laden", "comes and goes by itself"),
    ("dungeon", "size: {rolled: d4 + 2}", "size: 1 + @guard", "worked out from itself"),
    ("dungeon", "load: 2, fields", "load: heavy, fields", "0.5 or 1/10"),
    ("dungeon", "fields: {armor: 1}", "fields: {armour: 1}", "Did you mean “armor”?"),
    ("dungeon", "tracks: {guard: 3}", "tracks: {hp: 3}", "no track has the id “hp”"),
    ("dungeon", ', row: "@lost.guard"', "", "say which “row”"),
]
# What an author might write in an action, and what is said of it.
SLIPS = [
    ("do: [{if: '@hp = 0'}, {say: Down.}]", "this does nothing"),
    ("do: [{if: '@hp = 2-5', say: Hurt.}]", "For a range, write 2 to 5"),
    ("do: [{if: '@hp => 2', say: Hurt.}]", "write >= in place of =>"),
    ("do: [{if: '@hp > 1 && @hp < 4', say: Hurt.}]", "the words “and” and “or”"),
    ("do: [{if: '@lost.hp > 0', say: Hurt.}]", "has no “lose” of its own"),
    ("do: [set: {hp: '@hp.max'}]", "Its size is @hp.most"),
    ("do: [{who: target, lose: {hp: 1}}]", "Add “ask: {target: target}”"),
    ("do: [{roll: save}, {if: '@outcome = bad', say: Oh.}]", "put “outcomes” beside “roll”"),
    ("do: [{roll: save, outcomes: {bda: [say: Oh.]}}]", "Did you mean “bad”?"),
    ("do: [{roll: push, outcomes: {bad: [say: Oh.]}}]", "waits for a choice"),
    ("needs: hp > 2", "a name needs an @ before it"),
]


@pytest.fixture
def house(house):
    house.keep_only()
    house.leave_out_the_manual()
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
        (
            "dungeon",
            "Failed, tone",
            'Failed, least: "@stat + 2", tone',
            "a total of 1 has no outcome",
        ),
        ("heist", "Trouble, tone", "Trouble, when: highest(@dice) < 3, tone", "no outcome holds"),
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


TRACK = "tracks: {hp: {name: HP, size: 6}}\nstats: {armor: {name: Armor, start: 2}}\n"


@pytest.mark.parametrize(
    ("effect", "is_warned"),
    [
        ("mark: {hp: d6 - @armor}", True),
        ("do: [add: {hp: '@total - @armor'}]", False),
        ("mark: {hp: 'max(d6 - @armor, 0)'}", False),
        ("do: [{lose: d6 - @armor, from: hp}]", False),
    ],
)
def test_armor_that_could_heal_is_warned_of(effect, is_warned):
    outcomes = f"{{a: {{name: A, least: 1, {effect}}}}}"
    game = Written(f"{TRACK}rolls: {{hit: {{name: Hit, dice: d6, outcomes: {outcomes}}}}}")
    assert [("warning" in it, "from −1 to 4" in it) for it in game.findings] == [
        (True, True)
    ] * is_warned
    assert game.edition


def test_damage_from_the_roll_itself_is_warned_of_too():
    (finding,) = Written(
        f"{TRACK}rolls: {{hit: {{name: Hit, dice: d6, do: [mark: {{hp: '@total - @armor'}}]}}}}"
    ).findings
    assert "from −1 to 4, so it may work backward on HP" in finding


def chain(*ids):
    links = "".join(f"  {a}: {{name: {a}, do: [roll: {b}]}}\n" for a, b in pairwise(ids))
    return Written(f"rolls: {{end: {{name: End, dice: d6}}}}\nactions:\n{links}").findings


def test_a_chain_of_actions_has_an_end_and_a_limit():
    assert chain(*"abcdefg", "end") == []
    assert "at most 8 actions" in chain(*"abcdefgh", "end")[0]
    assert "sets itself off, by way of “b”" in chain(*"aba")[0]


def test_an_outcome_that_nothing_gives_is_found():
    outcomes = "a: {name: A, least: 30}, b: {name: B}"
    (finding,) = Written(
        f"rolls: {{it: {{name: It, dice: d6, outcomes: {{{outcomes}}}}}}}"
    ).findings
    assert "no total gives this outcome" in finding
    outcomes = "a: {name: A, when: count(@dice = 6) = 2}, b: {name: B}"
    (finding,) = Written(
        f"rolls: {{it: {{name: It, dice: 3d6kh1, outcomes: {{{outcomes}}}}}}}"
    ).findings
    assert finding.startswith("warning: rolls.it.outcomes.a: no roll seems to give")


@pytest.mark.parametrize(("written", "cause"), SLIPS)
def test_a_slip_in_an_action_is_named(written, cause):
    (finding,) = Written(f"""
tracks: {{hp: {{name: HP, size: 6}}}}
rolls:
  save: &save {{name: Save, dice: d6, outcomes: {{bad: {{name: Bad, most: 3}}, ok: {{name: Ok}}}}}}
  push: {{<<: *save, after: {{again: {{name: Again, reroll: "@dice"}}}}}}
actions: {{act: {{name: Act, {written}}}}}
""").findings
    assert finding.startswith("error: actions.act")
    assert cause in finding
