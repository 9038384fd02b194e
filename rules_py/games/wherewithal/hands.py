"""Before the roll: who is on each side, and which dice that gives them."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_py.errors import Refusal
from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.ladder import one_better
from rules_py.games.wherewithal.limits import clipped
from rules_py.games.wherewithal.opponents import opponent_at
from rules_py.games.wherewithal.rules import WherewithalPlay
from rules_py.games.wherewithal.state import Entrant, Sides, check_size
from rules_py.games.wherewithal.tuple_items import item
from rules_py.words import series

UNNAMED = {"npc": "NPC", "obstacle": "Obstacle", "advantage": "Advantage"}
UNTRAINED = "No ability"


class Held(NamedTuple):
    """A die in the hand."""

    die: int
    label: str


class Hand(NamedTuple):
    """The dice that one entrant, or one whole side, is about to roll."""

    name: str
    dice: tuple[Held, ...]
    can_botch: bool
    characters: tuple[str, ...] = ()


def line_up(play: WherewithalPlay, sides: Sides) -> list[Hand]:
    """Each side's hand, or a refusal that says what is lacking."""
    check_size(len(sides), 0)
    hands = [_side(play, entrants, number) for number, entrants in enumerate(sides, 1)]
    check_size(len(hands), sum(len(hand.dice) for hand in hands))
    characters = [who for hand in hands for who in hand.characters]
    for who in characters:
        if characters.count(who) > 1:
            name = clipped(play.seated(who).called)
            raise Refusal(f"{name} can enter a contest only once.", Rule.YOUR_DICE)
    return hands


def hand_of(play: WherewithalPlay, entrant: Entrant) -> Hand:
    if entrant.kind == "character":
        return _character(play, entrant)
    if entrant.kind == "saved":
        return _saved(play, entrant)
    contests = play.rules.contests
    if entrant.kind == "advantage":
        dice = entrant.dice or (contests.advantage_die,)
        return Hand("", tuple(Held(die, UNNAMED["advantage"]) for die in dice), can_botch=False)
    held = tuple(Held(die, "") for die in entrant.dice or (contests.obstacle_die,))
    return Hand(clipped(entrant.name) or UNNAMED[entrant.kind], held, entrant.kind == "npc")


def _side(play: WherewithalPlay, entrants: Sequence[Entrant], number: int) -> Hand:
    hands = [hand_of(play, each) for each in entrants]
    names = [hand.name for hand in hands if hand.name]
    if not names:
        raise Refusal(f"Side {number} needs a character, an NPC or an obstacle.", Rule.OPPOSITION)
    dice = [
        Held(die, ": ".join(filter(None, (hand.name, label))) if len(names) > 1 else label)
        for hand in hands
        for die, label in hand.dice
    ]
    characters = tuple(who for hand in hands for who in hand.characters)
    return Hand(_side_name(names), tuple(dice), any(hand.can_botch for hand in hands), characters)


def _side_name(names: Sequence[str]) -> str:
    """Name a side, such as "Mara and Tam", or "Fen hound × 2"."""
    counts = {name: names.count(name) for name in names}
    return series(name if count == 1 else f"{name} × {count}" for name, count in counts.items())


def _character(play: WherewithalPlay, entrant: Entrant) -> Hand:
    character, rules, options = play.seated(entrant.who), play.rules, play.table.options
    chosen = {at: item(character.abilities, at, "ability") for at in entrant.abilities}
    dice = {at: Held(each.die, each.called) for at, each in chosen.items()}
    dice = dice or {0: Held(rules.contests.untrained_die, UNTRAINED)}
    if entrant.descriptor is not None:
        if entrant.descriptor not in character.written_descriptors:
            raise Refusal("That descriptor is no longer there.", Rule.DESCRIPTORS)
        better = {at: one_better(rules, each.die, options) for at, each in dice.items()}
        at = min(dice, key=lambda at: (better[at] == dice[at].die, dice[at].die))
        if entrant.improved is not None:
            if entrant.improved not in chosen:
                raise Refusal("A descriptor improves an ability that is rolled.", Rule.ONE_BETTER)
            at = entrant.improved
        descriptor = clipped(character.descriptors[entrant.descriptor])
        dice[at] = Held(better[at], f"{dice[at].label} + {descriptor}")
    return Hand(clipped(character.called), tuple(dice.values()), True, (character.id,))


def _saved(play: WherewithalPlay, entrant: Entrant) -> Hand:
    """The hand of a saved opponent. A player cannot see the cast, so uses the entrant's copy."""
    name, obstacle, chosen = entrant.name, entrant.is_obstacle, list(entrant.picked)
    if play.actor.is_gm:
        opponent = opponent_at(play, entrant.who)
        name, obstacle = opponent.name, opponent.obstacle
        picks = range(len(opponent.abilities)) if obstacle else dict.fromkeys(entrant.abilities)
        chosen = [item(opponent.abilities, at, "ability") for at in picks]
    elif not entrant.who:  # it is blank on a player's phone until the GM shows it
        raise Refusal("The GM has not shown all of the opposition yet.")
    dice = tuple(Held(each.die, clipped(each.name)) for each in chosen)
    untrained = Held(play.rules.contests.untrained_die, UNTRAINED)
    return Hand(clipped(name) or UNNAMED["npc"], dice or (untrained,), not obstacle)
