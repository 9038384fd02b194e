"""The NPCs and obstacles that a table has: its cast, and the ready-made ones."""

from rules_py.errors import Refusal
from rules_py.games.wherewithal.adventures import WherewithalAdventure
from rules_py.games.wherewithal.rules import WherewithalPlay, WherewithalRules
from rules_py.games.wherewithal.state import Opponent, Opposition
from rules_py.tabletop.pieces import Person


def adventure_of(play: WherewithalPlay) -> WherewithalAdventure | None:
    """The table's adventure, if it has one and this edition has it too."""
    return play.rules.adventures.get(play.table.tabletop.adventure)


def key_in_adventure(play: WherewithalPlay, who: str) -> str:
    """The table's key for an id in its adventure. Two adventures may each have a “guard”."""
    adventure, key = adventure_of(play), play.table.tabletop.adventure
    return f"{key}-{who}" if adventure and who in adventure.opponents else who


def of_adventure(rules: WherewithalRules, adventure: str) -> dict[str, Opponent]:
    listed = rules.adventures[adventure].opponents if adventure in rules.adventures else {}
    return {f"{adventure}-{who}": each for who, each in listed.items()}


def of_every_adventure(rules: WherewithalRules) -> dict[str, Opponent]:
    return {key: it for each in rules.adventures for key, it in of_adventure(rules, each).items()}


def ready_made(play: WherewithalPlay) -> dict[str, Opponent]:
    return play.rules.samples.opponents | of_adventure(play.rules, play.table.tabletop.adventure)


def as_person(opponent: Opponent) -> Person:
    return Person(name=opponent.name, secret=opponent.about)


def opponents(play: WherewithalPlay) -> dict[str, Opponent]:
    """List the table's opponents.

    A member of the cast replaces a ready-made one with the same key.
    """
    dice = {
        **play.rules.samples.opponents,
        **of_every_adventure(play.rules),
        **play.table.opposition,
    }
    found = ready_made(play)
    for key, person in play.table.tabletop.cast.items():
        it = dice.get(key) or Opposition(abilities=())
        found[key] = Opponent(name=person.name, obstacle=it.obstacle, abilities=it.abilities)
    return found


def opponent_at(play: WherewithalPlay, key: str) -> Opponent:
    if (opponent := opponents(play).get(key)) is None:
        raise Refusal("That NPC or obstacle is no longer at this table.")
    return opponent
