"""A sample party at a table, and moves played on it with scripted dice."""

from dataclasses import replace

import pytest

from rules_py.dice.rollers import ScriptedRoller
from rules_py.errors import Refusal
from rules_py.games.wherewithal.pool import pool_of
from rules_py.games.wherewithal.state import Table
from rules_py.moves import Play
from rules_py.shapes import call_with
from tests.support import edition

EDITION = edition("wherewithal")
RULES = EDITION.rules
MOVES = EDITION.table_moves


class Game:
    def __init__(self, rules=RULES, **options):
        party = {who: replace(each, id=who) for who, each in rules.samples.characters.items()}
        self.play = Play(rules, Table(party=tuple(party), options=options), party, None)

    def do(self, move, *faces, **args):
        roller = ScriptedRoller(faces)
        self.play, self.lines = call_with(MOVES[move], replace(self.play, roller=roller), args=args)
        roller.finish()
        self.said = " ".join(line.spoken() for line in self.lines)
        return self

    def refused(self, move, *faces, **args):
        with pytest.raises(Refusal) as caught:
            self.do(move, *faces, **args)
        return caught.value

    def climb(self, mine, theirs):
        """Mara's d8 against the default obstacle."""
        return self.do("roll_ability", mine, theirs, who="mara", ability=0)

    def pool(self, who="mara"):
        return pool_of(self.play.rules, self.play.characters[who])

    @property
    def dice(self):
        return [[each.die for each in side.dice] for side in self.play.table.contest.sides]

    @property
    def botched(self):
        return [side.botched for side in self.play.table.contest.sides]
