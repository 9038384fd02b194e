"""Spending saved points in play."""

from rules_py.errors import Refusal
from rules_py.games.wherewithal.aims import own_abilities
from rules_py.games.wherewithal.builder_edits import with_ability, with_new_ability
from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.creation import bought_off_note, is_weakness, points_left, same_name
from rules_py.games.wherewithal.development import dice_on_sale, payment_refusal
from rules_py.games.wherewithal.limits import Die, clipped
from rules_py.games.wherewithal.rules import Outcome, WherewithalPlay
from rules_py.games.wherewithal.state import Ability, Hero
from rules_py.games.wherewithal.tuple_items import item
from rules_py.journal import Change, Line
from rules_py.moves import Player, move
from rules_py.shapes import Count

spending = move(by=Player("who"), aimed_at=own_abilities, can_wait=True)


@spending
def improve_ability(play: WherewithalPlay, who: str, at: Count, die: Die) -> Outcome:
    character = play.seated(who)
    ability = item(character.abilities, at, "ability")
    if die >= ability.die:
        raise Refusal(f"Choose a die that is better than a d{ability.die}.", Rule.DEVELOPMENT)
    weakness = is_weakness(play.rules, ability)
    after = with_ability(character, at, die=die, bought_off=weakness or ability.bought_off)
    text = f"develops {ability.called} from a d{ability.die} to a d{die}."
    return _buy(play, after, die, f"{text} {bought_off_note(ability)}" if weakness else text)


@spending
def learn_ability(
    play: WherewithalPlay, who: str, name: str, die: Die, sorcery: bool = False
) -> Outcome:
    character = play.seated(who)
    ability = Ability(name=name.strip(), die=die, sorcery=sorcery, learned=True)
    if not ability.name:
        raise Refusal("Say what the new ability is.", Rule.NAMING_ABILITIES)
    if any(same_name(each.name) == same_name(name) for each in character.abilities):
        raise Refusal(
            f"{ability.called} is on the sheet already. Improve it instead.", Rule.DEVELOPMENT
        )
    after = with_new_ability(character, ability)
    return _buy(play, after, die, f"learns {ability.called} at a d{die}.")


def _buy(play: WherewithalPlay, after: Hero, die: int, deed: str) -> Outcome:
    before = play.seated(after.id)
    if die not in dice_on_sale(play, before):
        raise Refusal(f"A d{die} is not among the dice in use.", Rule.EVERY_DIE)
    had, left = points_left(play.rules, before), points_left(play.rules, after)
    if refusal := payment_refusal(play, before, had - left):
        raise refusal
    changes = (Change("Saved points", str(had), str(left)),) if left != had else ()
    line = Line(f"{clipped(after.called)} {deed}", changes=changes, rule=Rule.DEVELOPMENT)
    return play.with_character(after), [line]


MOVES = (improve_ability, learn_ability)
