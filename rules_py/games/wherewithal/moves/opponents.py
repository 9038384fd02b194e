"""The GM prepares NPCs and obstacles. They are the cast that every game has, with dice."""

from rules_py.errors import Refusal
from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.opponents import as_person, opponent_at
from rules_py.games.wherewithal.rules import Outcome, WherewithalPlay
from rules_py.games.wherewithal.set_up import with_opponents_followed
from rules_py.games.wherewithal.state import Opposition
from rules_py.games.wherewithal.typed_dice import read_dice
from rules_py.tabletop import cast
from rules_py.tabletop.pieces import Boxes


def save_person(
    play: WherewithalPlay,
    name: str,
    dice: str = "",
    obstacle: bool = False,
    about: str = "",
    secret: str = "",
    notes: str = "",
    boxes: Boxes | None = None,
    key: str = "",
    introduce: bool = False,
) -> Outcome:
    """Save an NPC or an obstacle. An NPC with no dice rolls as if it had no fitting ability."""
    key, abilities = key or play.occasion, read_dice(dice)
    play, lines = cast.save_person(play, name, about, secret, notes, boxes, key, introduce)
    if obstacle and not abilities:
        raise Refusal("Give an obstacle at least one die, such as “d8”.", Rule.OPPOSITION)
    saved = Opposition(obstacle=obstacle, abilities=abilities)
    play = play.with_table(opposition={**play.table.opposition, key: saved})
    return with_opponents_followed(play), lines


def remove_person(play: WherewithalPlay, key: str) -> Outcome:
    """Remove an opponent. A ready-made opponent that the GM had edited returns to its original."""
    play, lines = cast.remove_person(play, key)
    kept = {each: it for each, it in play.table.opposition.items() if each != key}
    return with_opponents_followed(play.with_table(opposition=kept)), lines


def reveal_person(play: WherewithalPlay, key: str, shown: bool = True, to: str = "") -> Outcome:
    """Introduce an NPC. A ready-made NPC joins the cast at that moment."""
    if key not in play.table.tabletop.cast:
        play = cast.with_person(play, key, as_person(opponent_at(play, key)))
    return cast.reveal_person(play, key, shown, to)


MOVES = (save_person, remove_person, reveal_person)
