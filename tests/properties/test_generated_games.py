"""Games made by chance. Whatever passes `check` can be played, and its odds hold."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from rules_py.dice.errors import NotationError
from rules_py.dice.rollers import RandomRoller
from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.games.kit import GAME
from rules_py.games.kit.acting import asking
from rules_py.games.kit.acting.scope import Now
from rules_py.games.kit.listings import listings
from rules_py.games.kit.odds.of_a_roll import chances
from rules_py.games.kit.reading.game import model_of
from rules_py.games.kit.widgets.book import roll_charts
from rules_py.playing import make_move, new_play
from rules_py.shapes import decode, encode
from tests.properties.depth import DEPTH
from tests.rules_py.dice.enumeration import every_way

GAMES = 60 * DEPTH
# A roll with more ways to fall than this is played, but not enumerated.
MOST_WAYS = 150
NAMES = "@a @b @coin @hp @hp.most @edge_of @load @dawn has(ill) @tool.q".split()  # noqa: SIM905


class Author:
    """Writes formulas at random. Values go below 0 and to 0, where notation breaks."""

    def __init__(self, seed):
        self.chance = Random(seed)
        self.names = [*NAMES, "@stat", "@modifier", "@boost", "@target.a"]

    def one(self, *forms):
        """One of the forms: `N` is a number, `D` dice, `T` a test and `R` rolled dice."""
        text = self.chance.choice(forms)
        parts = {
            "N": self.number,
            "D": self.dice,
            "T": self.test,
            "R": lambda: self.one(*self.rolled),
        }
        return "".join(parts[each]() if each in parts else each for each in text)

    def number(self):
        plain = ["1", "2", "3", "0", *self.chance.sample(self.names, 5)]
        return self.one(
            *plain, *plain, "(N - N)", "(N / N)", "(-N)", "min(N, 3)", "if(N > N, N, 2)"
        )

    def dice(self):
        pools = ["d4", "2d3", "(min(N, 2))d3", "d(min(N, 4))", "3d2kh(N)", "2d3>=(N)", "d3ro(N)"]
        return self.one(*pools, "d3rr>(N)", "d3 + N", "max(d4 - N, 0)", "{d2, d3}kl1", "@tool.die")

    def test(self):
        readings = ["R", "highest(R)", "lowest(R)", "matches(R)", "count(R >= N)", "count(R < R)"]
        simple = [f"{each} {sign} N" for each in readings for sign in (">", "=", "<=")]
        return self.one(*simple, "R = 2 to 4", "not @boost", "T and T", "T or @boost")

    def effect(self, depth=0):
        effects = [
            lambda: {"add": {self.one("coin", "hp", "a", "stat", "tool.q"): self.one("N", "D")}},
            lambda: {"set": {self.one("coin", "hp", "hp.most", "dawn"): self.one("N", "R")}},
            lambda: {"mark": {"hp": self.one("D", "N")}, "tick": {"dawn": self.one("N")}},
            lambda: {"lose": self.one("D", "R"), "from": ["hp", "b", "coin"]},
            lambda: {"give": self.one("ill", "worse", "rod"), "remove": self.one("ill", "rod")},
            lambda: {
                "roll": "hurt",
                "with": {"much": self.one("N")},
                "who": self.one("target", ""),
            },
            lambda: {"choose": {"x": {"name": "X", "pay": {"coin": "1"}, "do": [self.effect()]}}},
        ]
        effect = self.chance.choice(effects)()
        return {**effect, "if": self.test()} if self.chance.random() < 0.3 else effect

    def roll(self):
        dice = (
            {"one": self.dice(), "two": self.dice()} if self.chance.random() < 0.4 else self.dice()
        )
        self.rolled = ["@dice", *(["@one", "@two"] if isinstance(dice, dict) else [])]
        tests = [{"when": self.test()}, {"most": self.number()}, {"when": self.test()}]
        last = self.chance.choice([{}, {}, {}, {"least": "0"}])
        outcomes = {
            f"o{at}": {
                "name": f"O{at}",
                "tone": self.one("good", "bad"),
                "do": [self.effect()],
                **it,
            }
            for at, it in enumerate([*self.chance.sample(tests, 2), last])
        }
        changes = [{"reroll": self.one("R", "R < 3", "R = N")}, {"plus": self.one("d2", "N")}]
        after = self.chance.choice([*changes, {"becomes": self.one("N", "R + 1")}])
        asks = {"boost": "flag", "tool": {"from": "gear", "optional": "true"}}
        return {
            "name": "It",
            "ask": asks | {"target": {"from": "anyone", "optional": "true"}},
            "dice": dice,
            "modifier": "true",
            "advantage": self.dice(),
            "without_dice": self.one("", "2d2kl1"),
            "outcomes": outcomes,
            "after": {"again": {"name": "Again", "if": self.one("", "T"), **after}},
        }

    def rules(self):
        lower = {"name": "Ill", "adds": {"a": "-2", "hp": "-3"}}
        rod = {"name": "Rod", "load": "0.5", "fields": {"q": "2", "die": "d3"}}
        hurt = {"name": "Hurt", "ask": {"much": "number"}, "do": [{"lose": "@much", "from": "hp"}]}
        written = {
            "name": "Mine",
            "tagline": "",
            "accent": {"light": "#000000", "dark": "#ffffff"},
            "samples": {},
            "stats": {
                "a": {"name": "A"},
                "b": {"name": "B", "depletes": self.one("true", "false")},
            },
            "stats_by": {"array": ["2", "1"]},
            "numbers": {"coin": {"name": "Coin", "start": "2", "least": "-1", "most": "4"}},
            "derived": {"edge_of": {"name": "E", "formula": self.one("@hp - @a", "6 / @a")}},
            "tracks": {
                "hp": {"name": "HP", "size": "3 + @a", "counts_down": self.one("yes", "no")}
            },
            "conditions": {"ill": lower, "worse": lower},
            "gear": {"fields": {"q": "track", "die": "dice"}, "items": {"rod": rod}},
            "clocks": {"dawn": {"name": "Dawn", "size": "3"}},
            "npcs": {"rat": {"name": "Rat", "stats": {"a": "3"}, "tracks": {"hp": "d4"}}},
            "rolls": {"it": self.roll()},
            "actions": {"hurt": hurt},
        }
        return decode(GAME.rules, written, from_text=True)


class Evening:
    def __init__(self, rules, chance):
        self.edition, self.chance = Edition("mine", GAME, rules, {}), chance
        self.action = model_of(rules).actions["it"]
        party = [replace(GAME.surprise(rules, {}, chance), id=id, gear={"rod": 1}) for id in "pq"]
        self.play, _ = new_play(self.edition, party, {}, RandomRoller(chance), id="table")
        self.play, _ = self.move(self.play, "take_npc", {"ready": "rat", "shown": True})

    def move(self, play, name, args, roller=None):
        occasion = str(self.chance.random())
        return make_move(self.edition, play, name, args, roller=roller, occasion=occasion)

    def some_answers(self):
        scope, pick = asking.scope_for(Now(self.play), self.action, "p"), self.chance.choice
        pointing = (id for id, ask in self.action.asks.items() if ask.source != "typed")
        answers = {id: pick([*asking.options(scope, id)] or [""]) for id in pointing}
        return answers | {
            "boost": pick("01"),
            "modifier": pick("012"),
            "edge": pick(["", "advantage"]),
        }

    def wander(self):
        """Any move. Only a price may stand in its way."""
        offers = list(self.play.table.offers.items())
        name, args = "make_roll", {"who": "p", "roll": "it", "ask": self.some_answers()}
        if offers:
            key, offer = offers[0]
            choice = self.chance.choice(["", *offer.options])
            name, args = "answer_offer", {"who": "p", "offer": key, "choice": choice}
        elif self.chance.random() < 0.3:
            condition = self.chance.choice(["ill", "worse"])
            name, args = "set_condition", {"who": "p", "key": condition, "has": True}
        try:
            self.play, _ = self.move(self.play, name, args)
        except Refusal as refusal:
            assert not isinstance(refusal, NotationError)  # noqa: PT017
            assert "costs 1 Coin" in refusal.message or "no longer open" in refusal.message  # noqa: PT017
        for each in (self.play.table, *self.play.party):
            assert decode(type(each), encode(each)) == each

    def verdict(self, answers, pushes, roller):
        """By the real moves. The roll's effects are rolled by chance, and are no part of it."""
        roller.topped_up = lambda: RandomRoller(Random(0))
        play = self.play.with_table(offers={})
        play, lines = self.move(
            play, "make_roll", {"who": "p", "roll": "it", "ask": answers}, roller
        )
        is_offered = any(not each.choice for each in play.table.offers.values())
        if pushes and is_offered and lines[0].tone != "good":
            _, lines = self.move(play, "answer_offer", {"who": "p", "choice": "again"}, roller)
        return "" if lines[0].verdict == "No outcome" else lines[0].verdict.lower()

    def odds_agree(self, pushes):
        """Whether they could be compared."""
        answers = self.some_answers()
        scope = asking.scope_for(Now(self.play), self.action, "p")
        scope.answers = asking.answers(scope, answers)
        ways = every_way(lambda roller: self.verdict(answers, pushes, roller), most_faces=8)
        counted = Counter()
        for verdict, chance in islice(ways, MOST_WAYS):
            counted[verdict] += chance
        if counted.total() != 1:
            return False
        after = self.action.after["again"] if pushes else None
        assert +Counter(chances(self.action, scope.look, answers["edge"], after)) == counted
        return True


@pytest.mark.parametrize("first", range(0, GAMES, 30))
def test_a_game_that_passes_check_is_played_without_a_fault_and_its_odds_are_true(first):
    played = compared = 0
    for seed in range(first, first + 30):
        rules = Author(seed).rules()
        if not all(each.warning for each in GAME.checks(rules)):
            continue
        print(seed, rules.rolls)  # pytest shows it after a failure
        assert list(listings(rules))
        with suppress(StopIteration):
            next(roll_charts(rules))
        evening = Evening(rules, Random(seed))
        for step in range(12):
            evening.wander()
            if step in (3, 11):
                compared += evening.odds_agree(pushes=step == 11)
        played += 1
    assert played >= 10
    assert compared >= played
