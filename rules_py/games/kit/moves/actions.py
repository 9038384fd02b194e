"""Rolls, actions and advances. Each is one move, however much it sets off."""

from collections.abc import Mapping
from typing import Literal

from rules_py.aims import ANYTHING, aim
from rules_py.dice.formula.words import dice_in_words
from rules_py.dice.roll import roll_among_others
from rules_py.errors import Refusal
from rules_py.games.kit import cites, sheet_changes
from rules_py.games.kit.acting import asking
from rules_py.games.kit.acting.holders import TABLE, called, holder_at, is_veiled, key_meant
from rules_py.games.kit.acting.running import Run
from rules_py.games.kit.model.actions import EDGE, MODIFIER, STAT, TARGET, Action
from rules_py.games.kit.model.game import advance_id
from rules_py.games.kit.moves.values import thing_at
from rules_py.games.kit.reading.game import model_of
from rules_py.games.kit.rules import KitPlay, Outcome
from rules_py.games.kit.sheets import HeldEntry
from rules_py.games.kit.state import Foe
from rules_py.journal import Line, faces_of
from rules_py.moves import Move, Player, move
from rules_py.words import with_minus

Answers = dict[str, object] | None
PRICE_CHANGED = "The prices have just changed, so nothing was paid. Look again."


def _behind_prices(play: KitPlay, who: str, of_advances: bool) -> list[object]:
    keys = (key.partition("/") for key in model_of(play.rules).price_names[of_advances])
    return [holder_at(play, who if of == "own" else TABLE).read(key) for of, _, key in keys]


@aim(PRICE_CHANGED)
def own_prices(play: KitPlay, who: str) -> object:
    """The values on which the price of any action rests."""
    return _behind_prices(play, who, of_advances=False)


@aim(PRICE_CHANGED)
def own_advances(play: KitPlay, who: str) -> object:
    """The values that the prices of advances read, and what has been bought so far."""
    character = play.seated(who)
    entries = [(each.raised, each.numbers, each.choices) for each in character.entries.values()]
    return _behind_prices(play, who, of_advances=True), character.raised, character.learned, entries


@aim("Your choices have just changed, so nothing was done. Look again.")
def own_offers(play: KitPlay, who: str) -> object:
    return {key: each.options for key, each in play.table.offers.items() if each.who == who}


@move(by=Player("who"), aimed_at=own_prices)
def make_roll(
    play: KitPlay,
    who: str,
    roll: str,
    stat: str = "",
    modifier: int = 0,
    edge: Literal["", "advantage", "disadvantage"] = "",
    target: str = "",
    ask: Answers = None,
    pick: str = "",
) -> Outcome:
    """Make a declared roll or take a declared action, and do what it says.

    `edge` is for (dis)advantage. `ask` answers whatever else it asks, by id, and `pick` the ask
    that its buttons stand for. `who` may be an NPC's key in the cast, or empty for the GM.
    """
    who = key_meant(play, who)
    action = _action_of(play, who, roll)
    given: dict[str, object] = {STAT: stat, MODIFIER: modifier, EDGE: edge}
    # One form holds all of a sheet's rolls, and these boxes serve every roll in it.
    given = {id: it for id, it in given.items() if it and (action.ways or id == STAT)}
    given |= {TARGET: target} if target and TARGET in action.asks else {}
    given |= {action.main_ask: pick} if pick and action.main_ask else {}
    for key, answer in (ask or {}).items():
        for_action, _, id = key.rpartition(":")
        given |= {id: answer} if for_action in ("", action.id) else {}
    return _taken(play, action, who, given)


@move(by=Player("who"), aimed_at=own_advances, can_wait=True)
def buy_advance(play: KitPlay, who: str, advance: str, choice: str = "") -> Outcome:
    sheet_changes.declared(play.rules.advances, advance)
    action = model_of(play.rules).actions[advance_id(advance)]
    return _taken(play, action, play.seated(who).id, dict.fromkeys(action.asks, choice))


@move(by=Player("who"), aimed_at=own_offers)
def answer_offer(play: KitPlay, who: str, offer: str = "", choice: str = "") -> Outcome:
    """Take a choice that is open, or with no `choice` let it pass. No `offer` means the last."""
    who, run = key_meant(play, who), Run(play)
    own = [key for key, each in play.table.offers.items() if each.who == who]
    run.answer(offer or "".join(own[-1:]), who, choice)
    return run.play, run.lines


@move(by=Player("who"), aimed_at=ANYTHING)
def roll_dice(play: KitPlay, who: str, key: str, entry: str = "", shared: bool = False) -> Outcome:
    """Roll the dice that a field holds."""
    owner, thing = thing_at(play, who, entry, shared)
    field, dice = sheet_changes.field_of(thing, key, "dice"), thing.cell(key).value
    rolled = roll_among_others(dice, play.roller)
    what = f"{thing.name} ({field})" if isinstance(thing, HeldEntry) else field.name
    total = with_minus(rolled.total)
    said = "" if is_veiled(thing.holder) else f": {total} on {dice_in_words(dice)}"
    text = ", ".join(filter(None, (called(play, owner), what))) + f"{said}."
    return play, [Line(text, faces=faces_of(rolled), verdict=total)]


def _action_of(play: KitPlay, who: str, id: str) -> Action:
    holder = holder_at(play, who)
    ids = (id, f"{holder.state.block}-{id}") if isinstance(holder.state, Foe) else (id,)
    for action in filter(None, map(holder.model.actions.get, ids[::-1])):
        if action in asking.actions_of(holder) and not action.is_advance:
            return action
    raise Refusal(f"{called(play, who) or 'The GM'} does not have that roll.", cites.of_roll(id))


def _taken(play: KitPlay, action: Action, who: str, given: Mapping[str, object]) -> Outcome:
    run = Run(play)
    run.take(action, who, given)
    return run.play, run.lines


MOVES: tuple[Move, ...] = (make_roll, buy_advance, answer_offer, roll_dice)
