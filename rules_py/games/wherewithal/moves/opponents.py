"""The GM prepares NPCs and obstacles. Players read the journal, so it does not say which."""

from rules_py.errors import Refusal
from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.opponents import opponents, ready_made
from rules_py.games.wherewithal.play import Outcome, WherewithalPlay
from rules_py.games.wherewithal.set_up import with_opponents_of
from rules_py.games.wherewithal.state import Opponent, WherewithalTable
from rules_py.games.wherewithal.typed_dice import read_dice
from rules_py.journal import Line

OWN = "own_"


def save_opponent(
    play: WherewithalPlay,
    name: str,
    dice: str,
    about: str = "",
    obstacle: bool = False,
    key: str = "",
) -> Outcome:
    """Add an NPC or obstacle, or with its `key`, change one."""
    if not name.strip():
        raise Refusal("Say who or what it is first.")
    if not (abilities := read_dice(dice)):
        raise Refusal("Give it at least one die, such as “Spear d8”.", Rule.OPPOSITION)
    saved = Opponent(name=name.strip(), about=about.strip(), obstacle=obstacle, abilities=abilities)
    made, line = _made(play.table), Line(f"The GM changes {_kind(saved)}.", kind="correction")
    if key not in opponents(play):
        made += 1
        key, line = f"{OWN}{made}", Line(f"The GM prepares {_kind(saved)}.")
    after = play.with_table(opponents={**play.table.opponents, key: saved}, opponents_made=made)
    return with_opponents_of(play, after), [line]


def remove_opponent(play: WherewithalPlay, key: str) -> Outcome:
    """A ready-made one that the table has changed goes back to how it was."""
    kept = dict(play.table.opponents)
    if (removed := kept.pop(key, None)) is None:
        raise Refusal("This table has no such NPC or obstacle of its own.")
    after = play.with_table(opponents=kept, opponents_made=_made(play.table))
    deed = "restores" if key in ready_made(play) else "deletes"
    return with_opponents_of(play, after), [Line(f"The GM {deed} {_kind(removed)}.")]


def _made(table: WherewithalTable) -> int:
    """A table of format 1 kept no count, so its ids are counted too."""
    numbers = (key.removeprefix(OWN) for key in table.opponents)
    return max([table.opponents_made, *(int(each[:6]) for each in numbers if each.isdecimal())])


def _kind(opponent: Opponent) -> str:
    return "an obstacle" if opponent.obstacle else "an NPC"


MOVES = (save_opponent, remove_opponent)
