"""Takes an action to its end: the roll, any choice after it, and the effects."""

from collections.abc import Iterable, Mapping

from rules_py.dice.expression import Expression
from rules_py.dice.formula.fallen_dice import fallen
from rules_py.dice.roll import roll_among_others
from rules_py.errors import Refusal
from rules_py.games.kit.acting import asking, pausing
from rules_py.games.kit.acting.effects import Effects
from rules_py.games.kit.acting.holders import called
from rules_py.games.kit.acting.journal_lines import roll_line, title
from rules_py.games.kit.acting.scope import Landed, Scope
from rules_py.games.kit.model.actions import EDGE, Action, Option, Price
from rules_py.games.kit.roll_outcomes import result_of, thrown
from rules_py.games.kit.state import Offer
from rules_py.oracles.marks import without_marks
from rules_py.words import series

GONE = "That choice is no longer open."


class Run(Effects):
    """One move. `play` and `lines` are what it has come to so far."""

    def take(self, action: Action, who: str, given: Mapping[str, object]) -> None:
        scope = asking.scope_for(self, action, who)
        if not scope.holds(action.needs):
            raise Refusal(f"{scope.who} does not have that roll now.", action.rule)
        scope.answers = asking.answers(scope, given)
        self._check_price(scope, action.name, action.prices)
        self.perform(scope, is_chained=False)

    def answer(self, key: str, who: str, choice: str) -> None:
        """Take one of an offer's options, or with no `choice` let it pass."""
        offer = self.play.table.offers.get(key)
        if offer is None or offer.who != who or choice not in ("", *offer.options):
            raise Refusal(GONE)
        scope = self._taken_up(key)
        if not choice:
            passes = "chooses none of them" if offer.choice else "keeps the roll"
            self.say(f"{called(self.play, who) or 'The GM'} {passes}.")
            self._let_pass(offer, scope)
        elif scope is None:
            raise Refusal("The rules have changed since this was offered. Let it pass.")
        else:
            self._choose(scope, offer, choice)

    def perform(self, scope: Scope, is_chained: bool) -> None:
        """Rolls and prices come before the last roll's effects, as the player saw them."""
        action, heading = scope.action, title(scope)
        costs = asking.costs(scope, action.prices)
        if action.ways:
            edge = scope.answers.get(EDGE, "")
            self.throw(scope, thrown(action, edge if edge in action.ways else "", scope.look))
            self._decide(scope)
        line = roll_line(scope, heading) if scope.landed else None
        if not (is_chained or action.is_advance):
            self._settle_last_roll(scope.actor)
        if line:
            self.lines.append(line)
        elif not is_chained:
            self.say(f"{heading}.", action.rule)
        scope.lasting = None
        self.pay(scope, costs)
        self._go_on(scope, taken=())

    def throw(self, scope: Scope, dice: Mapping[str, Expression]) -> None:
        roller = self.roller
        self._land(scope, {k: Landed(it, roll_among_others(it, roller)) for k, it in dice.items()})

    def offer(
        self, scope: Scope, options: Iterable[Option], choice: str = "", taken: tuple[str, ...] = ()
    ) -> bool:
        if labels := pausing.open_among(scope, options):
            self.play = pausing.with_offer(scope, labels, choice, taken)
            how = "chooses:" if choice else "may keep this roll, or choose"
            self.say(f"{scope.who} {how} {series(labels.values(), 'or')}.")
        return bool(labels)

    def _check_price(self, scope: Scope, name: str, prices: Iterable[Price]) -> None:
        if shortfall := asking.shortfall(scope, prices):
            raise Refusal(f"{name} {shortfall}", scope.action.rule)

    def _land(self, scope: Scope, landed: Mapping[str, Landed]) -> None:
        scope.landed, scope.dice = landed, {name: fallen(it.roll) for name, it in landed.items()}

    def _decide(self, scope: Scope) -> None:
        result = result_of(scope.action, scope.look)
        scope.outcome = result.id if result else ""
        self.leave_the_rest_to_chance()

    def _choose(self, scope: Scope, offer: Offer, choice: str) -> None:
        action = scope.action
        options = action.choices[offer.choice].options if offer.choice else action.after
        option = options.get(choice)
        if option is None or not scope.holds(option.test):
            raise Refusal(GONE)
        self._check_price(scope, option.name, option.prices)
        costs, heading = asking.costs(scope, option.prices), f"{scope.who}, {option}"
        if option.again or option.becomes or option.plus:
            self._land(scope, pausing.thrown_again(scope, option, self.roller))
            self._decide(scope)
            self.lines.append(roll_line(scope, heading))
        else:
            self.say(f"{heading}. {without_marks(option.about)}".strip())
        self.pay(scope, costs)
        self.steps(scope, option.steps)
        if not offer.choice:
            self._go_on(scope, (*offer.paused.taken, choice))

    def _go_on(self, scope: Scope, taken: tuple[str, ...]) -> None:
        """What a roll does waits while there is a choice that could change it."""
        left = (each for each in scope.action.after.values() if taken.count(each.id) < each.times)
        if not self.offer(scope, left, taken=taken):
            self._finish(scope)

    def _finish(self, scope: Scope) -> None:
        self.steps(scope, (*(scope.result.steps if scope.result else ()), *scope.action.steps))

    def _taken_up(self, key: str) -> Scope | None:
        open_offers = dict(self.play.table.offers)
        offer = open_offers.pop(key)
        self.play = self.play.with_table(offers=open_offers)
        return pausing.resumed(self, offer)

    def _let_pass(self, offer: Offer, scope: Scope | None) -> None:
        if scope and not offer.choice:
            self._finish(scope)

    def _settle_last_roll(self, who: str) -> None:
        """Someone who goes on to another action has kept their last roll."""
        for key, offer in self.play.table.offers.items():
            if offer.who == who and not offer.choice:
                first = len(self.lines)
                self.answer(key, who, "")
                if len(self.lines) == first + 1:  # it did nothing worth telling
                    self.lines.pop()
