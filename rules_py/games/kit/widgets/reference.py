"""What the book shows of a game in YAML: its odds, and its gear."""

from rules_py.games.kit import rolling
from rules_py.games.kit.odds import chances
from rules_py.games.kit.rules import KitRules, Roll
from rules_py.games.kit.value_ranges import ranges_at
from rules_py.games.kit.wording import name_in_words
from rules_py.web.drawing.charts import Chart, Series
from rules_py.web.drawing.results import drawn_result
from rules_py.web.widget import Call, Context, Widget
from rules_py.words import signed, with_minus

MOST_COLUMNS = 20
MOST_CHOICES = 200


def roll_chart(rules: KitRules, roll: Roll) -> Chart | None:
    """Its chances as the first value that it uses grows, and the others stay in the middle."""
    ranges = ranges_at(rules, roll)
    usual = {name: _usual(name, each) for name, each in ranges.items()}
    names = [name for name in rolling.names_used(roll) if name != rolling.MODIFIER]
    varied = names[0] if names else rolling.MODIFIER
    columns = {
        with_minus(value): found
        for value in _thinned(ranges[varied], MOST_COLUMNS)
        if (found := chances(roll, usual | {varied: value}))
    }
    if not columns:
        return None
    series = [
        Series(band.name, [found[at][1] for found in columns.values()])
        for at, band in enumerate(roll.outcomes.values())
    ]
    held = "".join(f", {name_in_words(rules, name)} {usual[name]}" for name in names[1:])
    return Chart(roll.name + held, _label(rules, varied), list(columns), series, "stacked")


def show_chances(
    call: Call, roll: str = "", given: dict[str, int] | None = None, edge: rolling.Edge = ""
) -> Context:
    rules: KitRules = call.rules
    rolls = {key: each for key, each in rules.rolls.items() if each.outcomes}
    roll = roll if roll in rolls else next(iter(rolls))
    ranges, edges = ranges_at(rules, rolls[roll]), rolling.edges(rolls[roll])
    names = [*rolling.names_used(rolls[roll]), *[rolling.MODIFIER] * rolls[roll].modifier]
    values = {name: _usual(name, ranges[name]) for name in names}
    values |= {
        name: it for name, it in (given or {}).items() if name in names and it in ranges[name]
    }
    edge = edge if edge in edges else ""
    return {
        "roll": roll,
        "rolls": rolls,
        "given": values,
        "menus": {name: (_label(rules, name), _choices(name, ranges[name])) for name in values},
        "edge": edge,
        "edges": {each: each.capitalize() or "Neither" for each in edges},
        "found": chances(rolls[roll], values, edge),
    }


def _usual(name: str, values: range) -> int:
    choices = _thinned(values, MOST_CHOICES)
    return 0 if name == rolling.MODIFIER else choices[len(choices) // 2]


def _thinned(values: range, most: int) -> range:
    return values[:: -(-len(values) // most)]


def _label(rules: KitRules, name: str) -> str:
    return "Stat" if name == rolling.STAT else name_in_words(rules, name)


def _choices(name: str, values: range) -> dict[int, str]:
    if name == rolling.MODIFIER:
        return {each: signed(each) for each in values}
    return {each: with_minus(each) for each in _thinned(values, MOST_CHOICES)}


CHANCES = Widget("chances", show_chances)
CATALOGUE = Widget("catalogue", lambda call: {"marked_up": drawn_result})
