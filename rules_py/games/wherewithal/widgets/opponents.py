"""The rows of the NPCs tab."""

from rules_py.games.wherewithal.opponents import of_adventure, opponents, ready_made
from rules_py.games.wherewithal.play import WherewithalPlay
from rules_py.games.wherewithal.state import Opponent
from rules_py.games.wherewithal.typed_dice import written_dice
from rules_py.web.widget import Context
from rules_py.words import name_order


def show_opponents(play: WherewithalPlay) -> list[Context]:
    by_name = sorted(opponents(play).items(), key=lambda each: name_order(each[1].name))
    adventures, ready = of_adventure(play), ready_made(play)
    return [
        {
            "key": key,
            "it": opponent,
            "dice": written_dice(opponent),
            "group": "adventure" if key in adventures else _kind(opponent),
            "own": key in play.table.opponents,
            "ready_made": key in ready,
        }
        for key, opponent in by_name
    ]


def _kind(opponent: Opponent) -> str:
    return "obstacle" if opponent.obstacle else "npc"
