"""Spending saved points in play, at the prices that the character was built under."""

from rules_py.errors import Refusal
from rules_py.games.wherewithal.builder import with_ability, with_new_ability
from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.creation import bought_off_note, is_weakness, points_left, same_name
from rules_py.games.wherewithal.ladder import dice_in_use, price
from rules_py.games.wherewithal.limits import Die, clipped
from rules_py.games.wherewithal.rows import item
from rules_py.games.wherewithal.rules import Outcome, Play, Rules
from rules_py.games.wherewithal.state import Ability, Character
from rules_py.journal import Change, Line
from rules_py.shapes import Count


def upgrades(rules: Rules, character: Character, ability: Ability) -> dict[int, int]:
    """Each better die, nearest first, with the difference to pay for it."""
    options = character.options
    paid = price(rules, ability.die, options, ability.sorcery)
    better = (die for die in dice_in_use(rules, options) if die < ability.die)
    return {die: price(rules, die, options, ability.sorcery) - paid for die in better}


def improve_ability(play: Play, who: str, at: Count, die: Die) -> Outcome:
    character = play.seated(who)
    ability = item(character.abilities, at, "ability")
    if die not in upgrades(play.rules, character, ability):
        raise Refusal(
            f"Choose a die in use that is better than a d{ability.die}.", Rule.DEVELOPMENT
        )
    weakness = is_weakness(play.rules, ability)
    after = with_ability(character, at, die=die, bought_off=weakness or ability.bought_off)
    text = f"develops {ability.called} from a d{ability.die} to a d{die}."
    return _pay(play, after, f"{text} {bought_off_note(ability)}" if weakness else text)


def learn_ability(play: Play, who: str, name: str, die: Die, sorcery: bool = False) -> Outcome:
    character = play.seated(who)
    ability = Ability(name=name.strip(), die=die, sorcery=sorcery, learned=True)
    if not ability.name:
        raise Refusal("Say what the new ability is.", Rule.NAMING_ABILITIES)
    if any(same_name(each.name) == same_name(name) for each in character.abilities):
        raise Refusal(
            f"{ability.called} is on the sheet already. Improve it instead.", Rule.DEVELOPMENT
        )
    if die not in dice_in_use(play.rules, character.options):
        raise Refusal(f"A d{die} is not among the dice in use.", Rule.EVERY_DIE)
    return _pay(play, with_new_ability(character, ability), f"learns {ability.called} at a d{die}.")


def _pay(play: Play, after: Character, deed: str) -> Outcome:
    if play.table.contest:
        raise Refusal(
            "Abilities develop between contests. Settle this one first.", Rule.DEVELOPMENT
        )
    had, left = points_left(play.rules, play.seated(after.id)), points_left(play.rules, after)
    name = clipped(after.called)
    if left < 0:
        raise Refusal(
            f"That costs {had - left}, and {name} has {max(had, 0)} saved.", Rule.DEVELOPMENT
        )
    changes = (Change("Saved points", str(had), str(left)),) if left != had else ()
    return play.with_character(after), [
        Line(f"{name} {deed}", changes=changes, rule=Rule.DEVELOPMENT)
    ]


def new_ability_dice(rules: Rules, character: Character) -> dict[int, str]:
    """A menu of the dice worth learning: each is better than having no ability."""
    options = character.options
    dice = dice_in_use(rules, options)
    useful = [die for die in dice if die < rules.contests.untrained_die] or dice
    return {die: f"d{die} for {price(rules, die, options)}" for die in useful}
