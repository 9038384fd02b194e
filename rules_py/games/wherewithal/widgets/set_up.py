"""The contest being set up, with its odds as they change."""

from rules_py.errors import Refusal
from rules_py.games.wherewithal.hands import UNNAMED, hand_of, line_up
from rules_py.games.wherewithal.ladder import die_choices
from rules_py.games.wherewithal.odds import odds_of_sides
from rules_py.games.wherewithal.opponents import opponents
from rules_py.games.wherewithal.rules import WherewithalPlay
from rules_py.games.wherewithal.set_up import is_setting_up, place_of, sides_set_up
from rules_py.games.wherewithal.state import Entrant, Sides
from rules_py.games.wherewithal.typed_dice import written_dice
from rules_py.shapes import Count, decode
from rules_py.web.open_table import find_table, opened
from rules_py.web.widget import Action, Call, Context
from rules_py.words import name_order


def show_set_up(play: WherewithalPlay) -> Context | None:
    if not is_setting_up(play):
        return None
    sides = sides_set_up(play)
    entrants = [[show_entrant(play, each) for each in side] for side in sides]
    return {"sides": entrants, "picks": _choices(play, sides), **forecast(play, sides)}


def _choices(play: WherewithalPlay, sides: Sides) -> dict[str, str]:
    """Whoever can still be added to a side."""
    saved = sorted(opponents(play).items(), key=lambda each: name_order(each[1].name))
    return {
        "": "Choose…",
        **{f"character:{it.id}": it.called for it in play.party if not place_of(sides, it.id)},
        "npc": "An NPC, made up now",
        "obstacle": "An obstacle, made up now",
        **{f"saved:{key}": each.name for key, each in saved},
    }


def forecast(play: WherewithalPlay, sides: Sides) -> Context:
    """Each side's hand and chances, or the `problem` that keeps the contest from being rolled."""
    try:
        hands = line_up(play, sides)
    except Refusal as refusal:
        return {"forecast": [], "dice": [], "problem": refusal}
    dice = [[each.die for each in hand.dice] for hand in hands]
    chances = odds_of_sides(play.rules, dice, [hand.can_botch for hand in hands])
    return {
        "forecast": list(zip(hands, chances, strict=True)),
        "dice": [die for side in dice for die in side],
        "problem": None,
    }


def show_entrant(play: WherewithalPlay, entrant: Entrant) -> Context:
    shown = {"entrant": entrant, "name": hand_of(play, entrant).name or UNNAMED[entrant.kind]}
    if entrant.kind == "saved":
        opponent = opponents(play)[entrant.who]
        return {**shown, "opponent": opponent, "written": written_dice(opponent)}
    if entrant.kind != "character":
        return {**shown, "choices": die_choices(play.rules, play.table.options, entrant.dice)}
    hero = play.seated(entrant.who)
    rolled = {str(at): hero.abilities[at].called for at in entrant.abilities}
    can_choose = entrant.descriptor is not None and len(rolled) > 1
    return {
        **shown,
        "hero": hero,
        "descriptors": {
            "": "None fits",
            **{str(at): it for at, it in hero.written_descriptors.items()},
        },
        "improvable": {"": "The best die", **rolled} if can_choose else {},
        "many": len(rolled) >= play.rules.contests.many_dice,
    }


def choose_entrant(call: Call, side: Count, pick: str) -> None:
    """Note who is chosen for a side and not added yet, so that the roll does not leave them out."""
    occasion = opened(find_table(call)).play().table.set_up.occasion
    call.view["unadded"] = {**_unadded(call, occasion), f"{occasion} {side}": pick}


def add_entrant(call: Call, side: Count) -> None:
    opened(find_table(call)).make("enter", call.args)
    choose_entrant(call, side, "")


def roll_when_complete(call: Call) -> None:
    table = opened(find_table(call))
    play = table.play()
    sides, menu = sides_set_up(play), _choices(play, sides_set_up(play))
    unadded = _unadded(call, play.table.set_up.occasion)
    for side in range(len(sides)):
        if (pick := unadded.get(f"{play.table.set_up.occasion} {side}")) and pick in menu:
            raise Refusal(
                f"You chose “{menu[pick]}” for side {side + 1}, but have not tapped Add. "
                f"Tap Add, or set that menu back to “{menu['']}”"
            )
    table.make("roll_set_up", {})


def _unadded(call: Call, occasion: str) -> dict[str, str]:
    chosen = decode(dict[str, str], call.view.get("unadded", {}))
    return {key: pick for key, pick in chosen.items() if key.startswith(f"{occasion} ")}


SET_UP_ACTIONS: tuple[Action, ...] = (choose_entrant, add_entrant, roll_when_complete)
