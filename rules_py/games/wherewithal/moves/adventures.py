"""Bringing an adventure to the table."""

from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.games.wherewithal.adventures import Opposing
from rules_py.games.wherewithal.opponents import adventure_of, key_in_adventure, opponent_at
from rules_py.games.wherewithal.play import Outcome, WherewithalPlay
from rules_py.games.wherewithal.set_up import THE_SET_UP, entering, with_opponents_of, with_sides
from rules_py.games.wherewithal.state import Entrant
from rules_py.journal import Line
from rules_py.moves import move


def open_table(play: WherewithalPlay, sample: bool) -> Outcome:
    """The sample party comes with the first adventure, if the edition has any."""
    first = next(iter(play.rules.adventures), "")
    return play.with_table(adventure=first if sample else ""), []


def choose_adventure(play: WherewithalPlay, adventure: str) -> Outcome:
    if adventure and adventure not in play.rules.adventures:
        raise Refusal("This edition has no such adventure.")
    text = "The GM opens an adventure." if adventure else "The GM puts the adventure away."
    return with_opponents_of(play, play.with_table(adventure=adventure)), [Line(text)]


@move(part_of=THE_SET_UP)
def set_up_prepared(play: WherewithalPlay, contest: str, who: str = "") -> Outcome:
    """One character, if there is one, against what the adventure has prepared."""
    adventure = adventure_of(play)
    if adventure is None or contest not in adventure.contests:
        raise Refusal("This table’s adventure has no such contest.")
    prepared = adventure.contests[contest]
    heroes = (entering(play.seated(who)),) if who else ()
    play = play.with_table(set_up=replace(play.table.set_up, stakes=prepared.stakes))
    return with_sides(play, (heroes, tuple(_entrant(play, each) for each in prepared.against))), []


def _entrant(play: WherewithalPlay, opposing: Opposing) -> Entrant:
    key = key_in_adventure(play, opposing.who)
    return Entrant(kind="saved", who=key, abilities=opposing.picks(opponent_at(play, key)))


MOVES = (choose_adventure, set_up_prepared)
