"""Wizarding for tests: a table to make moves at, and house editions."""

from copy import copy, deepcopy
from dataclasses import replace

import pytest

from rules_py.compendium import Compendium
from rules_py.dice.rollers import ScriptedRoller
from rules_py.errors import Refusal
from rules_py.games.wizarding.clock import chapter_label, die
from rules_py.games.wizarding.seats import seat
from rules_py.moves import GM, Actor
from rules_py.playing import make_move, new_play
from tests.support import Page, edition, game_data

EDITION = edition("wizarding")
RULES = EDITION.rules


class Group:
    """The ready-made characters at a table, under their ids in `samples.yaml`."""

    def __init__(self, edition=EDITION, **options):
        party = [replace(each, id=who) for who, each in edition.rules.samples.characters.items()]
        self.edition = edition
        self.play, self.journal = new_play(edition, party, options, ScriptedRoller(()), id="table")

    def do(self, move, *faces, by=None, **args):
        """`by` is the character whose player makes the move, if the GM does not."""
        roller, actor = ScriptedRoller(faces), GM if by is None else Actor(by)
        play, self.lines = make_move(self.edition, self.play, move, args, actor, roller=roller)
        roller.finish()
        self.play = play
        self.journal += self.lines
        return self

    def refused(self, move, *faces, **args):
        """The rule that refuses a move."""
        with pytest.raises(Refusal) as caught:
            self.do(move, *faces, **args)
        return caught.value.rule

    def may(self, by, move, *faces, **args):
        """Whether the player of `by` can make a move that the GM can. Nothing is changed."""
        trial = copy(self)
        trial.journal = []
        copy(trial).do(move, *faces, **args)
        try:
            trial.do(move, *faces, by=by, **args)
        except Refusal:
            return False
        return True

    def last_trouble(self, who="wren", token="red"):
        """Play out the Chapter. Only its last trouble is `who`'s, and only that leaves a token."""
        self.do("correct_clock", sides=self.play.rules.dice[-1])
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
