"""The table's clocks and shared tracks."""

from rules_py.errors import Refusal
from rules_py.games.kit.edits import declared
from rules_py.games.kit.moves.marking import stepped
from rules_py.games.kit.rules import KitPlay, Outcome, Size
from rules_py.games.kit.state import Amount, OwnClock
from rules_py.journal import Line
from rules_py.moves import Player, move


@move(by=Player())
def step_shared_track(play: KitPlay, key: str, by: Amount) -> Outcome:
    declared(play.rules.shared_tracks, key)
    return stepped(play, key, by)


def tick_clock(play: KitPlay, key: str, by: Amount) -> Outcome:
    return stepped(play, key, by)


def add_clock(play: KitPlay, name: str, size: Size) -> Outcome:
    if not name.strip():
        raise Refusal("Name the clock first.")
    table, clock = play.table, OwnClock(name=name.strip(), size=size)
    play = play.with_table(clocks={**table.clocks, f"-{table.made}": clock}, made=table.made + 1)
    return play, [Line(f"A clock of {size} starts: {clock.name}.")]


def remove_clock(play: KitPlay, key: str) -> Outcome:
    if key not in play.table.clocks:
        raise Refusal("That clock is no longer at this table.")
    line = Line(f"A clock is put away: {play.table.clocks[key].name}.")
    return play.with_table(
        clocks={each: it for each, it in play.table.clocks.items() if each != key},
        marks={each: it for each, it in play.table.marks.items() if each != key},
    ), [line]
