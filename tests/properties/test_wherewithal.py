import json
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from rules_py.games.wherewithal.creation import points_left
from rules_py.games.wherewithal.odds import odds_of_sides
from rules_py.games.wherewithal.pool import pool_of
from rules_py.games.wherewithal.rolling import botches, winner
from rules_py.games.wherewithal.rules import OPTIONS
from rules_py.games.wherewithal.state import Ability, Hero, Opponent, WherewithalTable
from rules_py.games.wherewithal.typed_dice import read_dice, written_dice
from rules_py.shapes import decode, encode
from tests.properties.depth import DEPTH
from tests.rules_py.games.wherewithal.sample_game import EDITION, RULES
from tests.support import Page

seats = st.integers(0, 3)
few = st.integers(0, 2)
dice = st.sampled_from(sorted(RULES.dice))
small_sides = st.lists(st.lists(st.integers(2, 5), min_size=1, max_size=2), min_size=2, max_size=3)


@given(small_sides)
def test_odds_agree_with_judging_every_roll(sides):
    rolls = [
        [min(faces) for faces in product(*(range(1, die + 1) for die in each))] for each in sides
    ]
    for at, found in enumerate(odds_of_sides(RULES, sides, [True] * len(sides))):
        counts = Counter()
        for results in product(*rolls):
            if results[at] == min(results):
                counts["tie" if winner(results) is None else "win"] += 1
            else:
                counts["botch" if botches(RULES, results, at) else "lose"] += 1
        assert list(found) == pytest.approx([counts[key] / counts.total() for key in found._fields])


@given(st.lists(dice, min_size=1, max_size=10), st.lists(dice, min_size=1, max_size=10), dice)
def test_an_advantage_never_hurts(mine, theirs, extra):
    before, _ = odds_of_sides(RULES, [mine, theirs], [True, True])
    after, _ = odds_of_sides(RULES, [[*mine, extra], theirs], [True, True])
    assert after.win >= before.win
    assert after.botch <= before.botch


@given(st.lists(st.tuples(st.text("abx2 é龍,", max_size=12), dice), min_size=1, max_size=5))
def test_an_opponents_dice_survive_being_edited(stored):
    def edited(abilities):
        return read_dice(written_dice(Opponent(name="x", abilities=abilities)))

    abilities = edited(tuple(Ability(name=name, die=die) for name, die in stored))
    assert [each.die for each in abilities] == [die for _, die in stored]
    assert edited(abilities) == abilities


class RandomPlay(RuleBasedStateMachine):
    """Plays through the table's widget, so that storage and drawing are tried with each move."""

    def __init__(self):
        super().__init__()
        self.page = Page("wherewithal/table").do("start", sample=True)
        self.party = self.table.party
        self.past, self.future = [], []

    def stored(self):
        kept = self.page.records.items()
        return {key: body for key, body in kept if key.startswith(("table/", "character/"))}

    def read(self, shape, key):
        body = json.loads(json.dumps(self.page.records[key]))
        body = {name: body[name] for name in encode(shape())}
        value = decode(shape, body)
        assert encode(value) == body
        return value

    @property
    def table(self):
        return self.read(WherewithalTable, f"table/{self.page.route}")

    def move(self, action, **args):
        before = self.stored()
        if self.page.attempt(action, **args).refusal:
            assert self.stored() == before
            assert "no move called" not in self.page.announcement
        elif self.page.announcement or self.stored() != before:  # or else there is nothing to undo
            self.past.append(before)
            self.future.clear()

    @rule(seat=seats, ability=st.none() | few, descriptor=st.none() | few, against=dice)
    def roll(self, seat, **args):
        self.move("roll_ability", who=self.party[seat], **args)

    @rule(first=seats, second=seats, opponent=st.sampled_from(sorted(RULES.samples.opponents)))
    def roll_three_sides(self, first, second, opponent):
        sides = [
            [{"who": self.party[first], "abilities": [0, 1]}],
            [{"who": self.party[second], "descriptor": 0}, {"kind": "advantage"}],
            [{"kind": "saved", "who": opponent}],
        ]
        self.move("roll_contest", sides=sides)

    @precondition(lambda self: self.table.contest)
    @rule(seat=seats, side=few, at=st.integers(0, 1), times=st.integers(1, 8))
    def reroll(self, seat, side, at, times):
        for _ in range(times):
            before = self.table.contest.sides
            self.move("reroll", payer=self.party[seat], side=side, at=at)
            after = self.table.contest.sides
            assert all(new.botched >= old.botched for old, new in zip(before, after, strict=True))

    @rule(seat=seats, opponent=st.sampled_from(["", "guard", "river", "own_1"]), side=few, at=few)
    def set_up_and_roll(self, seat, opponent, side, at):
        """However many taps a set-up takes, it is one step."""
        before, who = self.stored(), self.party[seat]
        if self.table.set_up.sides:  # its roll was undone, and more taps would join its step
            return self.move("roll_set_up")
        if self.page.attempt("start_set_up", who=who, opponent=opponent).refusal:
            return None
        self.page.attempt("enter", side=side, pick="advantage")
        self.page.attempt("pick_npc_ability", side=side, at=at, ability=at, rolled=True)
        self.page.do("pick_ability", who=who, ability=at, rolled=True)
        self.past.append(before)
        return self.move("roll_set_up")

    @rule(
        dice=st.sampled_from(["d6", "Claws 2d10, Bite d8", ""]), key=st.sampled_from(["", "guard"])
    )
    def prepare(self, **args):
        self.move("save_person", name="Ogre", **args)

    @rule()
    def settle(self):
        self.move("settle")

    @rule(
        seat=seats,
        move=st.sampled_from(["take_refreshment", "meet_minor_motive", "meet_major_motive"]),
    )
    def regain(self, seat, move):
        self.move(move, who=self.party[seat])

    @rule(seat=seats, points=st.integers(-1, 2))
    def correct_pool(self, seat, points):
        self.move("correct_pool", who=self.party[seat], points=points)

    @rule(seat=seats, at=st.integers(0, 5), die=dice)
    def improve(self, seat, at, die):
        self.move("improve_ability", who=self.party[seat], at=at, die=die)

    @rule(seat=seats, name=st.text(max_size=4), die=dice, sorcery=st.booleans())
    def learn(self, seat, **args):
        self.move("learn_ability", who=self.party[seat], **args)

    @rule(option=st.sampled_from(sorted(OPTIONS)), at=st.integers(0, 1))
    def choose_option(self, option, at):
        self.move("choose_option", option=option, choice=OPTIONS[option][at])

    @precondition(lambda self: self.past)
    @rule()
    def undo_restores_exactly(self):
        self.future.append(self.stored())
        self.page.do("undo")
        assert self.stored() == self.past.pop()

    @precondition(lambda self: self.future)
    @rule()
    def redo_restores_exactly(self):
        self.past.append(self.stored())
        self.page.do("redo")
        assert self.stored() == self.future.pop()

    @invariant()
    def characters_stay_legal_and_solvent(self):
        for who in self.party:
            character = self.read(Hero, f"character/{who}")
            assert pool_of(RULES, character) >= 0
            assert points_left(RULES, character) >= 0
            assert EDITION.is_legal(character)

    @invariant()
    def every_botch_is_marked(self):
        if contest := self.table.contest:
            for at, side in enumerate(contest.sides):
                assert side.can_botch >= side.botched
                assert side.botched >= (side.can_botch and botches(RULES, contest.results, at))


TestRandomPlay = RandomPlay.TestCase
TestRandomPlay.settings = settings(max_examples=10 * DEPTH, stateful_step_count=30)
