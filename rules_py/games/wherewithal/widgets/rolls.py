"""The buttons that roll one ability against an obstacle in one tap."""

from rules_py.games.wherewithal.hands import UNTRAINED
from rules_py.games.wherewithal.ladder import die_choices, one_better
from rules_py.games.wherewithal.odds import odds
from rules_py.games.wherewithal.play import WherewithalPlay
from rules_py.games.wherewithal.state import Hero
from rules_py.web.widget import Context


def show_rolls(
    play: WherewithalPlay, hero: Hero, descriptor: int | None, against: int | None, count: int
) -> Context:
    """One button for each ability, and one for having none that fits."""
    rules, options = play.rules, play.table.options
    against = against or rules.contests.obstacle_die
    descriptor = descriptor if descriptor in hero.written_descriptors else None

    def button(at: int | None, label: str, die: int) -> Context:
        die = die if descriptor is None else one_better(rules, die, options)
        return {"at": at, "label": label, "die": die, "odds": odds(rules, [die], [against] * count)}

    buttons = [button(at, each.called, each.die) for at, each in enumerate(hero.abilities)]
    return {
        "buttons": [*buttons, button(None, UNTRAINED, rules.contests.untrained_die)],
        "descriptor": descriptor,
        "against": against,
        "count": count,
        "choices": die_choices(rules, options, [against, rules.contests.obstacle_die]),
    }
