"""A sample party at a table, and moves played on it with scripted dice."""

from dataclasses import replace

import pytest

from rules_py.dice.rollers import ScriptedRoller
from rules_py.errors import Refusal
from rules_py.games.wherewithal.pool import pool_of
from rules_py.moves import GM, Actor
from rules_py.playing import make_move, new_play
from tests.support import Page, edition

EDITION = edition("wherewithal")
RULES = EDITION.rules


def sample_table():
    """The table's page, and the ids of Mara, Osric, Ysolde and Tam."""
    page = Page("wherewithal/table").do("start", sample=True)
    return page, page.records[f"table/{page.route}"]["party"]


def mara_sheet():
    builder = Page("wherewithal/builder").do("take_ready_made", sample="mara")
    return builder.open("wherewithal/sheet", builder.route)


class Game:
    def __init__(self, rules=RULES, **options):
        party = [replace(each, id=who) for who, each in rules.samples.characters.items()]
        self.edition = replace(EDITION, rules=rules)
        self.play, _ = new_play(self.edition, party, options, ScriptedRoller(()))

    def do(self, move, *faces, player=None, **args):
        """The GM makes a move, or the player of the character `player`."""
        roller, actor = ScriptedRoller(faces), Actor(player) if player else GM
        self.play, self.lines = make_move(self.edition, self.play, move, args, actor, roller=roller)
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
