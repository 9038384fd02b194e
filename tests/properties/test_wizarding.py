"""Wizarding's invariants, over random characters, hands and whole games."""

import json
from collections import Counter
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from rules_py.games.wizarding.creation import problems
from rules_py.games.wizarding.odds import odds
from rules_py.games.wizarding.state import Apprentice, WizardingTable
from rules_py.games.wizarding.surprise import surprise
from rules_py.games.wizarding.tokens import leaders
from rules_py.saves.documents import read_document
from rules_py.shapes import decode, encode
from tests.properties.depth import DEPTH
from tests.rules_py.games.wizarding.playing import RULES, sample_table
from tests.support import Page

TOKEN = st.sampled_from(list(RULES.tokens))
SEAT = st.integers(0, len(RULES.samples.characters) - 1)
OPTIONS = st.fixed_dictionaries(
    {key: st.sampled_from(list(option.choices)) for key, option in RULES.options.items()}
)
LEVELS = st.dictionaries(st.sampled_from([*RULES.labels, "luck"]), st.integers(0, 50))
WORDS = st.text(max_size=12)


@given(OPTIONS, st.randoms(use_true_random=False))
def test_every_surprise_is_legal(options, chance):
    assert problems(RULES, surprise(RULES, options, chance)) == []


@given(st.integers(1, 100), st.sampled_from(RULES.dice), st.integers(0, 50))
def test_a_spell_has_exactly_one_result_and_confidence_never_hurts(pool, sides, confidence):
    spell = odds(RULES, pool, sides, confidence)
    assert abs(spell.trouble + spell.success + spell.out_of_control - 1) < 1e-12
    assert odds(RULES, pool, sides, confidence + 1).out_of_control <= spell.out_of_control


@given(st.dictionaries(TOKEN, st.integers(0, 5)), OPTIONS)
def test_one_more_of_every_token_changes_no_ending(held, options):
    more = {key: held.get(key, 0) + 1 for key in RULES.tokens}
    assert leaders(RULES, options, more) == leaders(RULES, options, held)


@settings(max_examples=20 * DEPTH)
@given(
    st.builds(
        Apprentice, ability_points=LEVELS, color_points=LEVELS, raises=LEVELS, trait_kind=WORDS
    )
)
def test_any_stored_character_can_be_drawn(character):
    builder = Page("wizarding/builder").do("surprise")
    who = builder.route
    builder.records[f"character/{who}"] |= encode(replace(character, id=who, name="Zoë"))
    for widget in ("builder", "sheet", "paper"):
        assert "Zoë" in builder.open(f"wizarding/{widget}", who).html
    table = builder.open("wizarding/table").do("start").do("seat", who=who)
    assert "No spells" in table.do("set", panel="gm").text


class Evening(RuleBasedStateMachine):
    """Random play through the table's widget. Every move made is also undone and redone."""

    @initialize(
        options=OPTIONS, chapter=st.sampled_from([1, 6, 8, 9]), sides=st.sampled_from([12, 4])
    )
    def sit_down(self, options, chapter, sides):
        self.page, self.party = sample_table()
        for option, choice in options.items():
            self.page.do("choose_option", option=option, choice=choice)
        self.page.attempt("correct_clock", chapter=chapter, sides=sides)
        for who in self.party:
            self.page.do("correct_character", who=who, xp=2, tokens={"red": 1, "white": 2})

    def documents(self):
        kinds = ("table/", "character/")
        return {key: body for key, body in self.page.records.items() if key.startswith(kinds)}

    @property
    def table(self):
        body = self.page.records[f"table/{self.page.route}"]
        return read_document(self.page.compendium, "table", body).value

    def tokens(self):
        held = (Counter(seat.tokens) + Counter(seat.recorded) for seat in self.table.seats.values())
        return sum(held, Counter())

    def move(self, name, earning=None, **args):
        """Whether the move was legal. It must make no token but the one that it is `earning`."""
        before, tokens = self.documents(), self.tokens()
        if self.page.attempt(name, **args).refusal:
            assert self.documents() == before
            return False
        assert self.page.announcement
        if name != "end_series":
            assert self.tokens() == tokens + Counter(filter(None, [earning]))
        after = self.documents()
        self.page.do("undo")
        assert self.documents() == before
        self.page.do("redo")
        assert self.documents() == after
        return True

    @rule(seat=SEAT, ability=st.sampled_from(list(RULES.abilities)), face=st.sampled_from("134"))
    def act(self, seat, ability, face):
        for pool in range(1, 5):
            self.move("roll_action", who=self.party[seat], ability=ability, faces=f"{face} " * pool)

    @rule(seat=SEAT, intent=st.sampled_from(list(RULES.side("intent"))), face=st.sampled_from("14"))
    def cast(self, seat, intent, face):
        spell = {"who": self.party[seat], "target": "purple", "intent": intent}
        for pool in range(1, 5):
            self.move("cast_spell", **spell, faces=f"{face} " * pool)

    @rule(seat=SEAT, token=TOKEN, times=st.integers(1, 5))
    def get_into_trouble(self, seat, token, times):
        for _ in range(times):
            before = self.table
            name = "take_token" if before.owed else "declare_trouble"
            if self.move(name, token, who=self.party[seat], token=token):
                assert self.table.troubles == (before.troubles + 1) % len(RULES.dice)
                assert bool(self.table.closing) == (self.table.troubles == 0)

    @rule(
        seat=SEAT,
        gifts=st.dictionaries(SEAT, st.dictionaries(TOKEN, st.integers(0, 2)), max_size=2),
    )
    def leave(self, seat, gifts):
        gifts = {self.party[to]: gift for to, gift in gifts.items()}
        if not self.move("leave", who=self.party[seat], gifts=gifts):
            self.move("leave", who=self.party[seat])

    @rule(
        name=st.sampled_from(["narrate", "begin_chapter", "repeat_clues", "end_series"]), text=WORDS
    )
    def close(self, name, text):
        self.move(name, text=text)

    @rule(name=st.sampled_from(["next_scene", "turn_into_trouble", "end_session", "start_session"]))
    def go_on(self, name):
        self.move(name)

    @rule(seat=SEAT, matched=st.booleans(), key=st.sampled_from(list(RULES.labels)))
    def review(self, seat, matched, key):
        who = self.party[seat]
        xp = self.page.records[f"character/{who}"]["xp"]
        self.move("end_session")
        self.move("judge_guesses", who=who, matched=matched)
        self.move("rewrite", who=who, portrait=key)
        assert self.page.records[f"character/{who}"]["xp"] - xp in (0, RULES.xp.award)
        self.move("spend_xp", who=who, key=key)

    @rule(panel=st.sampled_from(["play", "session", "gm", "journal"]), seat=SEAT)
    def look(self, panel, seat):
        who = self.party[seat]
        self.page.do("set", panel=panel, spotlight=who, leaving=who, curtain="mystery")

    @invariant()
    def someone_remains_and_nobody_has_left_early(self):
        gone = sum(seat.left for seat in self.table.seats.values())
        assert gone < len(self.party)
        assert not gone or self.table.chapter >= RULES.number_of("winnowing")

    @invariant()
    def every_state_survives_saving(self):
        assert decode(WizardingTable, json.loads(json.dumps(encode(self.table)))) == self.table
        for key, body in self.documents().items():
            # Reading refuses any count below 0.
            assert read_document(self.page.compendium, key.partition("/")[0], body).body == body


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=6 * DEPTH, stateful_step_count=20)
