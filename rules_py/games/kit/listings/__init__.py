"""The parts of the book that are written from the rules, in Markdown."""

from collections.abc import Iterator

from rules_py.games.kit.limits import MAX_CHARTED_ROLLS
from rules_py.games.kit.listings import actions, characters
from rules_py.games.kit.model.actions import tables_used
from rules_py.games.kit.reading.game import model_of
from rules_py.games.kit.rules import KitRules
from rules_py.listings import Listing

ROLLS = ("rolls", "Rolls")
ODDS = ("odds", "Odds")
REFERENCE = ("reference", "Reference")


def listings(rules: KitRules) -> Iterator[Listing]:
    model = model_of(rules)
    yield from characters.making(model)
    if entries := actions.entries(model, "rolls"):
        yield Listing(ROLLS, "about_rolls", "What you can roll", entries=entries)
    if entries := actions.entries(model, "actions"):
        yield Listing(ROLLS, "about_actions", "What else you can do", entries=entries)
    if shared := characters.shared(model):
        yield Listing(ROLLS, "about_clocks", "What the table shares", shared)
    if tables := tables_used(model.actions.values()):
        title = "The tables that these rules use"
        yield Listing(ROLLS, "tables_of_the_rolls", title, oracles=tables)
        yield Listing(REFERENCE, "tables_at_a_glance", "Tables", oracles=tables)
    yield from characters.gear(model)
    yield from actions.bestiary(model)
    if rules.rolls:
        yield Listing(ODDS, "odds_of_a_roll", "Any one roll", widget="chances")
    if any(roll.outcomes for roll in rules.rolls.values()):
        which = "The first rolls" if len(rules.rolls) > MAX_CHARTED_ROLLS else "Each roll"
        yield Listing(ODDS, "odds_of_each_roll", f"{which} at a glance", figure="roll_charts")
