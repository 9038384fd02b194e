"""The characters, the NPCs and the table of a play: finding each, and keeping it once changed."""

from collections.abc import Mapping
from dataclasses import fields

from rules_py.games.kit.creation import pinned
from rules_py.games.kit.reading.game import model_of
from rules_py.games.kit.rules import KitPlay, Outcome
from rules_py.games.kit.sheet_changes import with_room
from rules_py.games.kit.sheets import Sheet, sheet_for
from rules_py.games.kit.state import Foe, Holder, KitCharacter, KitTable
from rules_py.games.kit.wording.changes import changes
from rules_py.journal import Line
from rules_py.oracles.marks import without_marks

TABLE = ""
"""The key of the table, which is also the GM's when no character acts."""
UNSEEN = "Someone unseen"


def find_holder(play: KitPlay, key: str) -> Sheet | None:
    """The sheet for a character's id or a key in the cast. None for an NPC with no numbers."""
    table = play.table
    others: Mapping[str, Holder] = play.characters if key in table.party else table.foes
    state = table if key == TABLE else others.get(key)
    return sheet_for(model_of(play.rules), state) if state else None


def holder_at(play: KitPlay, key: str) -> Sheet:
    return find_holder(play, key) or sheet_for(model_of(play.rules), play.seated(key))


def key_meant(play: KitPlay, key: str) -> str:
    """A worked example cannot know an NPC's key, so the GM may give its stat block's id."""
    if play.actor.is_gm and key and key not in (*play.table.party, *play.table.tabletop.cast):
        return next((each for each, foe in play.table.foes.items() if foe.block == key), key)
    return key


def called(play: KitPlay, key: str) -> str:
    """A name for the journal. Every player reads that, so a hidden NPC is not named."""
    if key in play.table.party:
        return play.seated(key).called
    person = play.table.tabletop.cast.get(key)
    return "" if key == TABLE else person.name if person and person.shown else UNSEEN


def is_veiled(holder: Sheet) -> bool:
    """Whether this is an NPC whose numbers the players have not been shown."""
    return isinstance(holder.state, Foe) and not holder.state.shown


def kept(play: KitPlay, key: str, after: Sheet) -> Outcome:
    """The play with a holder's new state, and a line that names each change."""
    before = holder_at(play, key)
    state = with_room(before, after).state
    said = " ".join(changes(before, after, called(play, key), is_veiled(before)))
    if isinstance(state, KitCharacter):
        play = play.with_character(pinned(play.rules, state))
    elif isinstance(state, KitTable):
        play = play.with_table(**{each.name: getattr(state, each.name) for each in fields(Holder)})
    else:
        play = play.with_table(foes={**play.table.foes, key: state})
    return play, [Line(without_marks(said))] if said else []
