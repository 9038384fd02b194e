"""The sheet to print."""

from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.creation import descriptors_due, points_left
from rules_py.games.wherewithal.ladder import dice_in_use
from rules_py.games.wherewithal.rules import WherewithalRules
from rules_py.games.wherewithal.state import Hero
from rules_py.web.sheet import paper_widget
from rules_py.web.widget import Context

LONGEST_TRACK = 20
# The rules that remind a player how a contest goes: some by their title, the rest by their brief.
TITLES = (Rule.YOUR_DICE, Rule.FITTING_DESCRIPTOR, Rule.LOWEST_WINS, Rule.TIE)
BRIEFS = (Rule.NO_ABILITY, Rule.BOTCH, Rule.REROLL, Rule.BOTCH_STAYS)


def show_paper(rules: WherewithalRules, character: Hero) -> Context:
    return {
        "left": points_left(rules, character),
        "titles": TITLES,
        "briefs": BRIEFS,
        "due": descriptors_due(rules, character),
        "ladder": dice_in_use(rules, character.options),
        "track": min(rules.pool.major_motive + rules.pool.minor_motive, LONGEST_TRACK),
    }


PAPER = paper_widget(show_paper)
