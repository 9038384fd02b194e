"""The clocks and shared tracks that the game declares."""

from rules_py.aims import ANYTHING
from rules_py.games.kit.edits import declared
from rules_py.games.kit.moves.marking import stepped
from rules_py.games.kit.rules import KitPlay, Outcome
from rules_py.games.kit.state import Amount
from rules_py.moves import Player, move


@move(by=Player(), aimed_at=ANYTHING)
def step_shared_track(play: KitPlay, key: str, by: Amount) -> Outcome:
    declared(play.rules.shared_tracks, key)
    return stepped(play, key, by)


def tick_clock(play: KitPlay, key: str, by: Amount) -> Outcome:
    return stepped(play, key, by)
