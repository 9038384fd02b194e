"""Bringing an adventure to the table."""

from rules_py.errors import Refusal
from rules_py.games.wherewithal.adventures import Opposing
from rules_py.games.wherewithal.opponents import (
    adventure_of,
    as_person,
    key_in_adventure,
    of_adventure,
    of_every_adventure,
    opponent_at,
)
from rules_py.games.wherewithal.rules import Outcome, WherewithalPlay
from rules_py.games.wherewithal.set_up import THE_SET_UP, begun, first_side, with_opponents_followed
from rules_py.games.wherewithal.state import Entrant
from rules_py.moves import move
from rules_py.tabletop.adventures import loaded_line, with_adventure


def open_table(play: WherewithalPlay, sample: bool) -> Outcome:
    """The sample party comes with the first adventure, unless another was chosen."""
    first = next(iter(play.rules.adventures), "") if sample else ""
    return load_adventure(play, play.table.tabletop.adventure or first)[0], []


def load_adventure(play: WherewithalPlay, adventure: str) -> Outcome:
    """Load an adventure. Its NPCs join the cast, except any that the GM has already edited."""
    rules, edited = play.rules, play.table.opposition
    listed = of_adventure(rules, adventure).items()
    people = {key: as_person(it) for key, it in listed if not it.obstacle and key not in edited}
    written = [as_person(it) for key, it in of_every_adventure(rules).items() if key not in edited]
    play = with_adventure(play, adventure, people, written)
    return with_opponents_followed(play), [loaded_line(adventure)]


@move(part_of=THE_SET_UP)
def set_up_prepared(play: WherewithalPlay, contest: str, who: str = "") -> Outcome:
    adventure = adventure_of(play)
    if adventure is None or contest not in adventure.contests:
        raise Refusal("This table’s adventure has no such contest.")
    prepared = adventure.contests[contest]
    against = tuple(_entrant(play, each) for each in prepared.against)
    return begun(play, (first_side(play, who), against), prepared.stakes, players_throw=True), []


def _entrant(play: WherewithalPlay, opposing: Opposing) -> Entrant:
    key = key_in_adventure(play, opposing.who)
    return Entrant(kind="saved", who=key, abilities=opposing.picks(opponent_at(play, key)))


MOVES = (load_adventure, set_up_prepared)
