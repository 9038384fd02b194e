"""The NPCs and obstacles that a table has."""

from rules_py.errors import Refusal
from rules_py.games.wherewithal.adventures import WherewithalAdventure
from rules_py.games.wherewithal.play import WherewithalPlay
from rules_py.games.wherewithal.state import Opponent


def adventure_of(play: WherewithalPlay) -> WherewithalAdventure | None:
    """The table's adventure, if it has one and this edition has it too."""
    return play.rules.adventures.get(play.table.adventure)


def key_in_adventure(play: WherewithalPlay, who: str) -> str:
    """The table's key for an id in its adventure. Two adventures may each have a “guard”."""
    adventure = adventure_of(play)
    return f"{play.table.adventure}-{who}" if adventure and who in adventure.opponents else who


def of_adventure(play: WherewithalPlay) -> dict[str, Opponent]:
    adventure = adventure_of(play)
    listed = adventure.opponents if adventure else {}
    return {key_in_adventure(play, who): each for who, each in listed.items()}


def ready_made(play: WherewithalPlay) -> dict[str, Opponent]:
    return play.rules.samples.opponents | of_adventure(play)


def opponents(play: WherewithalPlay) -> dict[str, Opponent]:
    """The ready-made ones, as this table has changed them, and its own."""
    return ready_made(play) | play.table.opponents


def opponent_at(play: WherewithalPlay, key: str) -> Opponent:
    if (opponent := opponents(play).get(key)) is None:
        raise Refusal("That NPC or obstacle is no longer at this table.")
    return opponent
