"""An action that waits for a choice: putting it aside, and taking it up again."""

from collections.abc import Iterable
from dataclasses import replace

from rules_py.dice.formula.fallen_dice import as_they_lie, faces_by_pool, fallen
from rules_py.dice.formula.parser import parse_worked_out
from rules_py.dice.notation.describe import in_notation
from rules_py.dice.roll import roll_among_others
from rules_py.dice.rollers import Roller
from rules_py.errors import Refusal
from rules_py.games.kit.acting import asking
from rules_py.games.kit.acting.holders import find_holder
from rules_py.games.kit.acting.scope import Landed, Now, Scope
from rules_py.games.kit.limits import MAX_OPEN_CHOICES
from rules_py.games.kit.model.actions import Option
from rules_py.games.kit.reading.game import model_of
from rules_py.games.kit.roll_outcomes import recast, together
from rules_py.games.kit.rules import KitPlay
from rules_py.games.kit.state import Lying, Offer, Paused


def open_among(scope: Scope, options: Iterable[Option]) -> dict[str, str]:
    """The label of each option whose test holds and whose price can be paid."""
    found = {}
    for each in options:
        if scope.holds(each.test) and not asking.shortfall(scope, each.prices):
            cost = asking.cost_in_words(scope, each.prices)
            found[each.id] = f"{each} ({cost})" if cost and not scope.is_veiled else each.name
    return found


def with_offer(
    scope: Scope, options: dict[str, str], choice: str = "", taken: tuple[str, ...] = ()
) -> KitPlay:
    play, who = scope.play, scope.actor
    offers = play.table.offers
    if sum(each.who == who for each in offers.values()) >= MAX_OPEN_CHOICES:
        raise Refusal(f"{scope.who} has {MAX_OPEN_CHOICES} choices to make first.")
    paused = Paused(
        action=scope.action.id,
        answers=dict(scope.answers),
        dice={
            name: Lying(in_notation(each.expression), faces_by_pool(each.roll))
            for name, each in scope.landed.items()
        },
        outcome=scope.outcome,
        lost=dict(scope.lost),
        taken=taken,
        is_veiled=scope.is_veiled,
    )
    title = f"{scope.action}: {scope.result}" if scope.result else scope.action.name
    offer = Offer(who=who, title=title, options=options, choice=choice, paused=paused)
    keys = (f"{play.occasion}-{at}" for at in range(len(offers) + 1))
    key = next(each for each in keys if each not in offers)
    return play.with_table(offers={**offers, key: replace(offer, shown_to=(who,))})


def resumed(now: Now, offer: Offer) -> Scope | None:
    """The paused action's scope, or None if the rules have changed too much since."""
    paused = offer.paused
    action = model_of(now.play.rules).actions.get(paused.action)
    if not (action and find_holder(now.play, offer.who)):
        return None
    names = list(action.ways[""].dice) if action.ways else []
    fits = paused.answers.keys() == action.asks.keys() and paused.dice.keys() == set(names)
    if not fits or offer.choice not in ("", *action.choices):
        return None
    scope = Scope(now, action, offer.who, paused.answers, paused.is_veiled, outcome=paused.outcome)
    try:
        scope.landed = {name: _landed(paused.dice[name]) for name in names}
    except (Refusal, StopIteration):  # a file may hold anything
        return None
    scope.dice = {name: fallen(each.roll) for name, each in scope.landed.items()}
    scope.lost = dict(paused.lost)
    return scope


def thrown_again(scope: Scope, option: Option, roller: Roller) -> dict[str, Landed]:
    changed = {}
    for name, (expression, rolled) in scope.landed.items():
        fresh, again, plus = recast(option, name, expression, scope.look)
        if fresh:
            expression, rolled = fresh, roll_among_others(fresh, roller)
        elif again:
            rolled = as_they_lie(expression, faces_by_pool(rolled), again, roller)
        if plus:
            faces = faces_by_pool(rolled) + faces_by_pool(roll_among_others(plus, roller))
            expression = together(expression, plus)
            rolled = as_they_lie(expression, faces)
        changed[name] = Landed(expression, rolled)
    return changed


def _landed(lying: Lying) -> Landed:
    expression = parse_worked_out(lying.notation)
    return Landed(expression, as_they_lie(expression, lying.faces))
