"""What `rollbook check` finds in a game's rules, beyond their shape."""

from rules_py.games.kit.checks.building import building_flaws, illegal_playbooks
from rules_py.games.kit.checks.effects import chain_flaws, effect_flaws
from rules_py.games.kit.checks.rolls import roll_flaws
from rules_py.games.kit.checks.samples import sample_flaws
from rules_py.games.kit.reading.game import model_of
from rules_py.games.kit.rules import KitRules
from rules_py.shapes import Flaw


def flaws(rules: KitRules) -> list[Flaw]:
    """The checks that build characters and roll dice run only if the others find nothing."""
    model = model_of(rules)
    found = [*model.flaws, *sample_flaws(model), *building_flaws(rules), *chain_flaws(model)]
    return found or [*illegal_playbooks(rules), *roll_flaws(model), *effect_flaws(model)]
