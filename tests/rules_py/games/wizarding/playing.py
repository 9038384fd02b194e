"""Wizarding for tests: a table to make moves at, and house editions."""

from copy import deepcopy
from dataclasses import replace

import pytest

from rules_py.dice.rollers import ScriptedRoller
from rules_py.editions import Compendium
from rules_py.errors import Refusal
from rules_py.games.wizarding import GAME
from rules_py.games.wizarding.play import chapter_label, die, seat
from rules_py.moves import Play
from rules_py.shapes import call_with
from tests.support import Page, edition, game_data

RULES = edition("wizarding").rules
MOVES = edition("wizarding").table_moves


class Group:
    """The ready-made characters at a table, under their ids in `samples.yaml`."""

    def __init__(self, rules=RULES, **options):
        party = {who: replace(each, id=who) for who, each in rules.samples.characters.items()}
        table = GAME.table(id="table", party=tuple(party), options=options)
        self.play = Play(rules, table, party, ScriptedRoller(()))
        self.journal = []

    def do(self, move, *faces, **args):
        roller = ScriptedRoller(faces)
        play, self.lines = call_with(MOVES[move], replace(self.play, roller=roller), args=args)
        roller.finish()
        self.play = play
        self.journal += self.lines
        return self

    def refused(self, move, *faces, **args):
        """The rule that refuses a move."""
        with pytest.raises(Refusal) as caught:
            self.do(move, *faces, **args)
        return caught.value.rule

    def last_trouble(self, who="wren", token="red"):
        """Play out the Chapter. Only its last trouble is `who`'s, and only that leaves a token."""
        self.play = self.play.with_table(troubles=len(self.play.rules.dice) - 1)
        return self.do("declare_trouble", who=who, token=token)

    def holding(self, who, **tokens):
        return self.do("correct_character", who=who, tokens=tokens)

    def seat(self, who):
        return seat(self.play, who)

    @property
    def table(self):
        return self.play.table

    @property
    def die(self):
        return die(self.play)

    @property
    def chapter(self):
        return chapter_label(self.play).removeprefix("Chapter ")

    @property
    def said(self):
        return " ".join(line.spoken() for line in self.lines)


def house_edition(edit):
    """A site whose rules `edit` has changed."""
    data = deepcopy(game_data("wizarding"))
    edit(data["rules"])
    return Compendium({"wizarding": data})


def sample_table(games=None):
    """A table's page, and the ids of its party."""
    page = Page("wizarding/table", games=games).do("start", sample=True)
    return page, page.records[f"table/{page.route}"]["party"]
