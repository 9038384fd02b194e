"""What `rollbook check` finds in a game's rules, beyond their shape."""

from rules_py.games.kit.checks.bands import band_flaws
from rules_py.games.kit.checks.building import building_flaws, illegal_playbooks
from rules_py.games.kit.checks.notation import formula_flaws
from rules_py.games.kit.checks.references import reference_flaws
from rules_py.games.kit.rules import KitRules
from rules_py.shapes import Flaw


def flaws(rules: KitRules) -> list[Flaw]:
    """The later checks run the rules, which only sound ones can bear."""
    found = [*reference_flaws(rules), *formula_flaws(rules), *building_flaws(rules)]
    return found or [*illegal_playbooks(rules), *band_flaws(rules)]
