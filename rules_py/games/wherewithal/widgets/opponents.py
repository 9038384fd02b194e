"""What the NPCs tab shows beside the cast."""

from rules_py.games.wherewithal.opponents import as_person, of_adventure, opponents, ready_made
from rules_py.games.wherewithal.play import WherewithalPlay
from rules_py.web.widget import Context
from rules_py.words import name_order


def show_opponents(play: WherewithalPlay) -> Context:
    cast, ready = play.table.tabletop.cast, ready_made(play)
    adventures = of_adventure(play.rules, play.table.tabletop.adventure)
    people = {key: cast.get(key) or as_person(each) for key, each in ready.items()}
    by_name = sorted(people.items(), key=lambda each: name_order(each[1].name))
    others = [(key, it) for key, it in by_name if key not in adventures and key not in cast]
    return {
        "opponents": opponents(play),
        "ready_made": ready,
        "of_adventure": [(key, it) for key, it in by_name if key in adventures],
        "ready_npcs": [(key, it) for key, it in others if not ready[key].obstacle],
        "ready_obstacles": [(key, it) for key, it in others if ready[key].obstacle],
    }
