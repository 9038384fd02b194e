"""A guest's view of a live table. The GM's secrets are already removed from its play."""

from rules_py.games.wherewithal.hands import hand_of
from rules_py.games.wherewithal.rules import WherewithalPlay
from rules_py.games.wherewithal.set_up import (
    askers,
    is_setting_up,
    is_unseen,
    place_of,
    sides_set_up,
)
from rules_py.games.wherewithal.state import Hero
from rules_py.games.wherewithal.widgets.contest import show_contest
from rules_py.games.wherewithal.widgets.develop import show_development
from rules_py.games.wherewithal.widgets.set_up import forecast, show_entrant
from rules_py.web.widget import Context


def show_guest(play: WherewithalPlay, sorcery: bool = False) -> Context:
    """Show a guest's view.

    A player pays only for their own re-rolls, and a spectator has no `hero`.
    """
    hero = next((each for each in play.party if each.id == play.actor.who), None)
    return {
        "hero": hero,
        "set_up": _set_up(play, hero) if is_setting_up(play) else None,
        "contest": show_contest(play, hero),
        "wish": next((each for each in askers(play) if hero and each.who == hero.id), None),
        "development": show_development(play, hero, sorcery) if hero else None,
        "asked": [each.source for each in play.table.claims if hero and each.who == hero.id],
    }


def _set_up(play: WherewithalPlay, hero: Hero | None) -> Context:
    """Show a guest the set-up. There are no odds while some of the opposition is unseen."""
    sides = sides_set_up(play)
    place = place_of(sides, hero.id) if hero else None
    chances = forecast(play, sides)["forecast"]
    characters = [each for side in sides for each in side if each.kind == "character"]
    return {
        "sides": [
            [None if is_unseen(play, each) else hand_of(play, each) for each in side]
            for side in sides
        ],
        "own": show_entrant(play, sides[place[0]][place[1]]) if place else None,
        "own_side": place[0] if place else None,
        "forecast": chances,
        "yet_to_throw": [play.seated(it.who).called for it in characters if not it.ready],
        # Typed faces go to the first dice of the contest, at the last throw.
        "takes_faces": place == (0, 0) and len(characters) == 1,
    }
