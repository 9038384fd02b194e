"""The view of a game in play that the table, the sheet and the practice contests share."""

from rules_py.games.wherewithal.hands import UNTRAINED
from rules_py.games.wherewithal.ladder import die_choices, one_better
from rules_py.games.wherewithal.limits import DiceCount, Die
from rules_py.games.wherewithal.odds import odds
from rules_py.games.wherewithal.rules import WherewithalPlay
from rules_py.games.wherewithal.state import Hero
from rules_py.games.wherewithal.widgets.contest import chosen_payer, show_contest
from rules_py.games.wherewithal.widgets.set_up import show_set_up
from rules_py.shapes import Count
from rules_py.web.widget import Context


def show_play(
    play: WherewithalPlay,
    hero: str = "",
    descriptor: Count | None = None,
    against: Die | None = None,
    count: DiceCount = 1,
    payer: str = "",
) -> Context:
    """`hero` is the character whose abilities are on show.

    `descriptor` applies only to that hero.
    """
    shown = hero_shown(play, hero)
    if shown and hero not in ("", shown.id):
        descriptor = None
    return {
        "hero": shown,
        "rolls": show_rolls(play, shown, descriptor, against, count) if shown else None,
        "contest": show_contest(play, chosen_payer(play, payer)),
        "set_up": show_set_up(play),
    }


def hero_shown(play: WherewithalPlay, hero: str) -> Hero | None:
    party = play.party
    return next((each for each in party if each.id == hero), party[0] if party else None)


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
