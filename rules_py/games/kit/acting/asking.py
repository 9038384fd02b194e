"""Who can take an action, what each of its asks can be answered with, and what it costs."""

from collections.abc import Iterable, Iterator, Mapping

from rules_py.dice.formula.evaluation import number
from rules_py.errors import Refusal
from rules_py.games.kit.acting.holders import called, holder_at, is_veiled, key_meant
from rules_py.games.kit.acting.scope import Now, Scope
from rules_py.games.kit.model.actions import EDGE, MODIFIER, Action, Ask, Place, Price
from rules_py.games.kit.model.fields import Collection
from rules_py.games.kit.rules import KitPlay
from rules_py.games.kit.sheet_changes import checked
from rules_py.games.kit.sheets import Sheet
from rules_py.games.kit.state import CONDITIONS, GEAR, Foe, KitCharacter
from rules_py.words import series

Labels = Iterator[tuple[str, str]]
Costs = list[tuple[Place, int]]


def actions_of(holder: Sheet) -> list[Action]:
    """Every action that a sheet could offer, whether or not its `needs` holds."""
    takers = holder.model.takers
    if isinstance(holder.state, Foe):
        block = holder.model.blocks.get(holder.state.block)
        return [*(block.actions.values() if block else ()), *takers["npc"]]
    return takers["character" if isinstance(holder.state, KitCharacter) else "gm"]


def scope_for(now: Now, action: Action, who: str) -> Scope:
    """A new scope. An advance's price and cap ignore gear and conditions."""
    holder = holder_at(now.play, who)
    lasting = holder.without(GEAR, CONDITIONS) if action.is_usual_advance else None
    return Scope(now, action, who, is_veiled=is_veiled(holder), lasting=lasting)


def options(scope: Scope, id: str) -> dict[str, str]:
    """The label of each thing that an ask can point at now."""
    ask = scope.action.asks[id]
    found = _candidates(scope, ask)
    return {key: label for key, label in found if _will_do(scope, id, key)}


def _will_do(scope: Scope, id: str, key: str) -> bool:
    ask = scope.action.asks[id]
    return all(scope.answering(id, key).holds(each) for each in (ask.only, ask.test) if each)


def people(play: KitPlay, who: str, sides: tuple[str, ...]) -> Labels:
    """Whom `who` can aim at, the other side first. Players know only whom they have been shown."""
    cast = ((key, it.name) for key, it in play.table.tabletop.people if it.is_shown_to(who))
    everyone = {"npcs": cast, "party": ((each.id, each.called) for each in play.party)}
    for side in sides if who in play.table.party else sides[::-1]:
        yield from ((key, name) for key, name in everyone[side] if key != who)


def answers(scope: Scope, given: Mapping[str, object]) -> dict[str, str]:
    """An answer to every ask, or a Refusal that says what is wrong."""
    asks = scope.action.asks
    try:
        for id in given.keys() - asks.keys():
            raise Refusal(_not_asked(scope, id, given[id]))
        return {id: _answer(scope, id, str(given.get(id, "")).strip()) for id in asks}
    except Refusal as refusal:
        raise Refusal(refusal.message, scope.action.rule) from None


def costs(scope: Scope, prices: Iterable[Price]) -> Costs:
    amounts = ((place, number(price, scope.look)) for place, price in prices)
    return [(place, amount) for place, amount in amounts if amount > 0]


def cost_in_words(scope: Scope, prices: Iterable[Price]) -> str:
    return series(f"{amount} {place.field}" for place, amount in costs(scope, prices))


def shortfall(scope: Scope, prices: Iterable[Price]) -> str:
    """What cannot be paid, in words, or nothing."""
    for place, amount in costs(scope, prices):
        spot = scope.spot(place.name.key, scope.actor)
        field, has = spot.thing.cell(spot.id)[:2] if spot else (place.field, 0)
        least = field.least if field.type == "number" else 0
        if has - amount < least:
            holder = called(scope.play, spot.key if spot else scope.actor) or "the table"
            floor = f" It cannot go below {field.written(least)}." if least else ""
            return f"costs {amount} {field}, and {holder} has {field.written(has)}.{floor}"
    return ""


def _candidates(scope: Scope, ask: Ask) -> Labels:
    if ask.source == "someone":
        yield from people(scope.play, scope.actor, ask.among)
        return
    holder = holder_at(scope.play, scope.owner_of(ask))
    if ask.collection:
        yield from _entries(holder, ask, ask.collection)
    elif ask.source == "clock":
        yield from ((each.id, each.name) for each in holder.kind.group("clocks"))
        counters = scope.play.table.tabletop.counters.items()
        yield from ((key, each.name) for key, each in counters if each.size and each.shown)
    else:
        fields = holder.kind.fields
        yield from ((id, fields[id].name) for id in ask.among if id in fields)


def _entries(holder: Sheet, ask: Ask, of: Collection) -> Labels:
    held = holder.held_in(of.id)
    if ask.source == "entry":
        yield from ((each.key, each.name) for each in held if each.has_all(ask.needed))
    elif own := holder.collections.get(of.id):
        has = set() if own.is_counted else {each.state.item for each in held}
        yield from ((id, it.name) for id, it in own.items.items() if not (id in has or it.when))


def _answer(scope: Scope, id: str, typed: str) -> str:
    action, ask = scope.action, scope.action.asks[id]
    if not typed and ask.default is not None:
        return ask.default
    if ask.source == "typed":
        if not typed:
            raise Refusal(f"Say what {ask.called} is, for {action}.")
        return checked(ask.field, typed)
    found = options(scope, id)
    if ask.source == "someone":
        typed = _someone(scope, id, key_meant(scope.play, typed), found)
    elif ask.source == "entry" and typed and typed not in found:  # an item's own id will do too
        held = holder_at(scope.play, scope.owner_of(ask)).held
        typed = next((key for key in found if held[key].state.item == typed), typed)
    if typed in found:
        return typed
    if action.is_advance:
        raise Refusal(f"{scope.who} cannot take that any more.")
    if ask.source == "value":
        raise Refusal(f"Choose one of the {ask.field.name.lower()}s that {action} is rolled with.")
    raise Refusal(f"Choose {ask.called} for {action}{' again' if typed else ''}.")


def _someone(scope: Scope, id: str, key: str, found: dict[str, str]) -> str:
    """Checks a target. The GM may aim at a hidden NPC too, so that one is added to `found`."""
    play, ask = scope.play, scope.action.asks[id]
    if key in play.table.tabletop.cast and "npcs" in ask.among:
        if play.actor.is_gm and _will_do(scope, id, key):
            found[key] = key
        if key in found and key not in play.table.foes and scope.action.rests_on(id):
            raise Refusal("That NPC has no numbers to roll against. The GM can give it some.")
    return key


def _not_asked(scope: Scope, id: str, value: object) -> str:
    if id == MODIFIER:
        name = scope.play.rules.modifier.name
        return f"{name} does not apply to {scope.action}. Set it back to 0."
    return f"{scope.action} cannot be rolled with {str(value if id == EDGE else id)[:40]}."
