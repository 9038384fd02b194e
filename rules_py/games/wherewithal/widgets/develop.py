"""The panel on which a character spends saved points."""

from rules_py.games.wherewithal.creation import bought_off_note, is_bought_off, points_left
from rules_py.games.wherewithal.development import (
    contest_refusal,
    dice_on_sale,
    new_ability_dice,
    own_prices,
    payment_refusal,
    upgrades,
)
from rules_py.games.wherewithal.rules import WherewithalPlay
from rules_py.games.wherewithal.state import Ability, Hero
from rules_py.web.widget import Context


def show_development(play: WherewithalPlay, hero: Hero, as_sorcery: bool = False) -> Context:
    """`as_sorcery` is whether the new ability is ticked as Sorcery, which changes its prices."""
    rules, on_sale = play.rules, dice_on_sale(play, hero)

    def offer(ability: Ability) -> Context:
        steps = (step for step in upgrades(rules, hero, ability).items() if step[0] in on_sale)
        die, cost = next(steps, (None, 0))
        return {
            "ability": ability,
            "note": bought_off_note(ability) if is_bought_off(rules, ability) else "",
            "die": die,
            "cost": cost,
            "refusal": payment_refusal(play, hero, cost),
        }

    sorcery = rules.sorcery
    dearer = rules.chosen(hero.options, "sorcery") == "dearer"
    return {
        "left": points_left(rules, hero),
        "held_up": contest_refusal(play),
        "offers": [offer(each) for each in hero.abilities],
        "new_dice": {
            die: it
            for die, it in new_ability_dice(rules, hero, as_sorcery).items()
            if die in on_sale
        },
        "as_sorcery": as_sorcery,
        "own_prices": own_prices(play, hero),
        "sorcery": f"{sorcery}, at {sorcery.times} the price" if dearer else sorcery.name,
    }
