"""NPCs are the cast that every game has. Those with numbers have them in `table.foes`."""

from dataclasses import replace
from itertools import count

from rules_py.games.kit import creation, sheet_changes
from rules_py.games.kit.acting.holders import called, holder_at, kept, key_meant
from rules_py.games.kit.builder_edits import with_rolled
from rules_py.games.kit.reading.game import model_of
from rules_py.games.kit.rules import KitPlay, Outcome
from rules_py.games.kit.sheets import sheet_for
from rules_py.games.kit.state import Foe
from rules_py.journal import Line
from rules_py.moves import Move
from rules_py.tabletop import cast


def take_npc(play: KitPlay, ready: str, shown: bool = False) -> Outcome:
    """Add a ready-made NPC to the cast. A second of a kind gets a number after its name."""
    model, key = model_of(play.rules), play.occasion
    block = sheet_changes.declared(model.blocks, ready)
    taken = {each.name for each in play.table.tabletop.cast.values()}
    names = (f"{block} {at}" if at > 1 else block.name for at in count(1))
    name = next(each for each in names if each not in taken)
    play, _ = cast.save_person(play, name, block.about, block.secret, boxes=block.boxes)
    if block.has_numbers:
        foe = Foe(block=ready)
        holder = sheet_for(model, foe)
        rolled = list(creation.rolled_fields(holder, with_stats=False))
        foe = with_rolled(holder, foe, [id for id in rolled if id in block.starts], play.roller)
        play = play.with_table(foes={**play.table.foes, key: foe})
    if not shown:
        return play, []
    play, lines = cast.reveal_person(play, key)
    return play, lines if name == block.name else [Line(f"{name} appears.", kind="story")]


def save_numbers(play: KitPlay, key: str, values: dict[str, object]) -> Outcome:
    """Give one of the cast numbers, or change them. A track's value is its size."""
    cast.person_at(play, key)
    play = play.with_table(foes={**play.table.foes, key: play.table.foes.get(key, Foe())})
    holder = holder_at(play, key)
    for id, text in sheet_changes.checked_values(holder, values).items():
        if text != sheet_changes.plain_value(holder, id):
            holder = sheet_changes.set_to(holder, id, text, most=True)
    return kept(play, key, holder)[0], []


def show_numbers(play: KitPlay, key: str, shown: bool = True) -> Outcome:
    """Showing an NPC's numbers introduces it too."""
    key = key_meant(play, key)
    foe = sheet_changes.declared(play.table.foes, key)
    play = play.with_table(foes={**play.table.foes, key: replace(foe, shown=shown)})
    if not shown:
        return play, []
    play, lines = cast.reveal_person(play, key)
    return play, [*lines, Line(f"Everyone can now see {called(play, key)}’s numbers.")]


def reveal_person(play: KitPlay, key: str, shown: bool = True, to: str = "") -> Outcome:
    """As in every game, but hiding an NPC hides its numbers too."""
    key = key_meant(play, key)
    if key in play.table.foes and not (shown or to):
        play, _ = show_numbers(play, key, shown=False)
    return cast.reveal_person(play, key, shown, to)


def remove_person(play: KitPlay, key: str) -> Outcome:
    play, lines = cast.remove_person(play, key)
    foes = {each: it for each, it in play.table.foes.items() if each != key}
    offers = {each: it for each, it in play.table.offers.items() if it.who != key}
    return play.with_table(foes=foes, offers=offers), lines


MOVES: tuple[Move, ...] = (take_npc, save_numbers, show_numbers, reveal_person, remove_person)
