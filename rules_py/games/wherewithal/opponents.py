"""The GM's NPCs and obstacles, and dice as a GM types them."""

import re
from dataclasses import replace
from itertools import count

from rules_py.errors import Refusal
from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.limits import LARGEST_DIE, MOST_DICE, clipped
from rules_py.games.wherewithal.rules import Outcome, Play
from rules_py.games.wherewithal.state import Ability, Opponent
from rules_py.journal import Change, Line

DICE = re.compile(r"(?<!\w)(\d{0,6})d(\d{1,6})(?!\w)", re.IGNORECASE)
SEPARATORS = " \t\r\n,;:+."


def opponents(play: Play) -> dict[str, Opponent]:
    """The table's own, then the ready-made ones."""
    own, ready_made = play.table.opponents, play.rules.samples.opponents
    return own | {key: each for key, each in ready_made.items() if key not in own}


def read_dice(text: str) -> tuple[Ability, ...]:
    """Dice, each after its name if it has one: “Spear d8, Keen eyes d10” or “2d12”."""
    *parts, rest = DICE.split(text)
    if unread := rest.strip(SEPARATORS):
        raise Refusal(f"“{clipped(unread)}” needs a die after it, written like d8 or 2d10.")
    abilities: list[Ability] = []
    for name, times, sides in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        number, die = int(times or 1), int(sides)
        if not 2 <= die <= LARGEST_DIE:
            raise Refusal(f"A die here has 2 to {LARGEST_DIE} sides, not {die:,}.")
        if not 1 <= number <= MOST_DICE - len(abilities):
            raise Refusal(f"Give from 1 to {MOST_DICE} dice.")
        abilities += [Ability(name=clipped(name.strip(SEPARATORS)), die=die)] * number
    return tuple(abilities)


def written_dice(opponent: Opponent) -> str:
    """The text that `read_dice` reads back."""
    return ", ".join(f"{each.name} d{each.die}".strip() for each in opponent.abilities)


def save_opponent(
    play: Play, name: str, dice: str, about: str = "", obstacle: bool = False, key: str = ""
) -> Outcome:
    """Add an NPC or obstacle, or with its `key`, change one."""
    if not name.strip():
        raise Refusal("Say who or what it is first.")
    if not (abilities := read_dice(dice)):
        raise Refusal("Give it at least one die, such as “Spear d8”.", Rule.OPPOSITION)
    saved = Opponent(name=name.strip(), about=about.strip(), obstacle=obstacle, abilities=abilities)
    known = opponents(play)
    if key in known:
        before, after = written_dice(known[key]), written_dice(saved)
        changes = (Change("Dice", before, after),) if before != after else ()
        line = Line(f"The GM changes {clipped(name)}.", kind="correction", changes=changes)
    else:
        key = next(each for number in count(1) if (each := f"own_{number}") not in known)
        line = Line(f"The GM prepares {clipped(name)}: {written_dice(saved)}.")
    return play.with_table(opponents={**play.table.opponents, key: saved}), [line]


def remove_opponent(play: Play, key: str) -> Outcome:
    kept = dict(play.table.opponents)
    if (removed := kept.pop(key, None)) is None:
        raise Refusal("This table has no such NPC or obstacle of its own.")
    line = Line(f"The GM puts {clipped(removed.name)} away.")
    if key in play.rules.samples.opponents:
        line = replace(line, text=f"{clipped(removed.name)} is back to the ready-made version.")
    return play.with_table(opponents=kept), [line]
