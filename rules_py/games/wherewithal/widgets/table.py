"""The GM's table."""

from rules_py.games.wherewithal.hands import hand_of
from rules_py.games.wherewithal.limits import DiceCount, Die
from rules_py.games.wherewithal.opponents import (
    adventure_of,
    as_person,
    of_adventure,
    opponents,
    ready_made,
)
from rules_py.games.wherewithal.pool import ASKED_FOR
from rules_py.games.wherewithal.rules import WherewithalPlay
from rules_py.games.wherewithal.set_up import askers
from rules_py.games.wherewithal.widgets.develop import show_development
from rules_py.games.wherewithal.widgets.play import hero_shown, show_play
from rules_py.games.wherewithal.widgets.player import show_guest
from rules_py.games.wherewithal.widgets.set_up import SET_UP_ACTIONS
from rules_py.shapes import Count
from rules_py.web.table import table_widget
from rules_py.web.widget import Context
from rules_py.words import name_order

PANELS = {"play": "Play", "cast": "NPCs", "develop": "Develop"}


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


def show_table(
    play: WherewithalPlay,
    panel: str = "",
    hero: str = "",
    descriptor: Count | None = None,
    against: Die | None = None,
    count: DiceCount = 1,
    payer: str = "",
    sorcery: bool = False,
) -> Context:
    shown = hero_shown(play, hero)
    always = {
        "hero": shown,
        "claims": _claims(play),
        "askers": {each.who: hand_of(play, each) for each in askers(play)},
        "adventure": adventure_of(play),
    }
    if panel == "cast":
        return {**always, **show_opponents(play)}
    if panel == "develop":
        return {**always, "development": show_development(play, shown, sorcery) if shown else None}
    playing = show_play(play, hero, descriptor, against, count, payer)
    return {**always, **playing, "penalized": _penalized(play)}


def _penalized(play: WherewithalPlay) -> tuple[str, ...]:
    """The sides to offer a penalty for, if this edition has a table of them."""
    if "penalties" not in play.rules.oracles:
        return ()
    return play.table.contest.botchers if play.table.contest else play.table.penalized


def _claims(play: WherewithalPlay) -> list[Context]:
    return [
        {
            "hero": play.seated(each.who),
            "source": each.source,
            "asked": ASKED_FOR[each.source],
            "motive": getattr(play.seated(each.who), each.source, ""),
        }
        for each in play.table.claims
        if each.who in play.table.party
    ]


TABLE = table_widget(show_table, panels=PANELS, guest=show_guest, actions=SET_UP_ACTIONS)
