"""Does what an action's effects say."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace

from rules_py.dice.expression import Expression, Number
from rules_py.dice.formula.evaluation import to_roll
from rules_py.dice.formula.tree import Formula
from rules_py.dice.formula.words import dice_in_words
from rules_py.dice.notation.describe import in_notation
from rules_py.dice.roll import roll_among_others
from rules_py.errors import Refusal
from rules_py.games.kit import sheet_changes
from rules_py.games.kit.acting.asking import Costs
from rules_py.games.kit.acting.holders import TABLE, called, find_holder, is_veiled, kept
from rules_py.games.kit.acting.scope import Now, Scope, Spot
from rules_py.games.kit.limits import MAX_EFFECTS
from rules_py.games.kit.model.actions import (
    Ask,
    Chain,
    Change,
    Changes,
    Choose,
    Consult,
    Copied,
    Effect,
    Give,
    Given,
    Lose,
    Option,
    Place,
    Remove,
    Reveal,
    Say,
    Step,
    Which,
)
from rules_py.games.kit.model.fields import Field
from rules_py.games.kit.reading.game import model_of
from rules_py.games.kit.rules import KitPlay
from rules_py.games.kit.sheets import Sheet
from rules_py.games.kit.wording.changes import already_at_the_end
from rules_py.games.kit.wording.effects import EffectWords
from rules_py.journal import Line
from rules_py.oracles.marks import without_marks
from rules_py.oracles.rolling import look_up
from rules_py.tabletop.counters import step_counter
from rules_py.tabletop.decks import consult_at_table
from rules_py.words import with_minus


class Effects(Now, ABC):
    """The effects of one move. `Run` adds the rolls and the choices that they can set off."""

    def __init__(self, play: KitPlay) -> None:
        super().__init__(play)
        self.lines: list[Line] = []
        self.roller = play.roller
        self._done = 0

    @abstractmethod
    def perform(self, scope: Scope, is_chained: bool) -> None:
        """Take an action whose asks are answered."""

    @abstractmethod
    def offer(self, scope: Scope, options: Iterable[Option], choice: str = "") -> bool:
        """Leave a choice open, if any of its options can be taken."""

    def say(self, text: str, rule: str | None = None) -> None:
        self.lines.append(Line(text, rule=rule))

    def leave_the_rest_to_chance(self) -> None:
        """Roll any dice beyond those that were typed, since a player cannot foresee them."""
        self.roller = self.play.roller.topped_up()

    def steps(self, scope: Scope, steps: Iterable[Step], usual: str | None = None) -> None:
        """A step with no `who` happens to the `usual` subject, or else to the one who acts."""
        usual = scope.actor if usual is None else usual
        self.leave_the_rest_to_chance()
        for step in steps:
            if not scope.holds(step.test):
                self.steps(scope, step.otherwise, usual)
                continue
            for subject in self._subjects(scope, step.who) if step.who else [usual]:
                for effect in step.effects:
                    self._do(scope, effect, subject)
            self.steps(scope, step.then, usual)

    def pay(self, scope: Scope, costs: Costs) -> None:
        for place, amount in costs:
            self._change(scope, "add", place, str(-amount), scope.actor)

    def total(self, scope: Scope, dice: Expression) -> int:
        """Roll an effect's dice, and tell the journal."""
        rolled = roll_among_others(dice, self.roller)
        if not scope.is_veiled:
            self.say(f"{with_minus(rolled.total)} on {dice_in_words(dice)}.")
        return rolled.total

    def _amount(self, scope: Scope, formula: Formula) -> int:
        dice = to_roll(formula, scope.look)
        return dice.value if isinstance(dice, Number) else self.total(scope, dice)

    def _text(self, scope: Scope, given: Given, field: Field | None) -> str:
        """Work a value out, as the text that an answer or `set_to` takes."""
        if isinstance(given, Copied | str):
            return given if isinstance(given, str) else str(scope.look(given.key) or "")
        if field and field.type == "dice":
            return in_notation(to_roll(given, scope.look))
        return str(self._amount(scope, given))

    def _subjects(self, scope: Scope, who: str) -> list[str]:
        if who not in scope.answers:
            return list(self.play.table.party)
        key = scope.answers[who]
        if key and find_holder(self.play, key):
            return [key]
        if key:
            self.say(f"The GM says what that does to {called(self.play, key)}.")
        return []

    def _do(self, scope: Scope, effect: Effect, subject: str) -> None:
        self._done += 1
        if self._done > MAX_EFFECTS:
            raise Refusal(f"That would set off more than {MAX_EFFECTS} effects, the limit.")
        match effect:
            case Changes(changes):
                values = [self._text(scope, each.value, each.place.field) for each in changes]
                for (how, place, _), value in zip(changes, values, strict=True):
                    self._change(scope, how, place, value, subject)
            case Lose(amount, places):
                self._lose(scope, max(self._amount(scope, amount), 0), places, subject)
            case Give() | Remove():
                self._in_collection(scope, effect, subject)
            case Reveal(ask):
                self._reveal(scope.answers[ask.field.id])
            case Say(text):
                self.say(without_marks(text))
            case Consult(table, row):
                self._consult(scope, table, row)
            case Chain(id, given, outcomes):
                action = model_of(self.play.rules).actions[id]
                asks = action.asks.items()
                answers = {key: self._passed_on(scope, it, given.get(key)) for key, it in asks}
                holder = find_holder(self.play, subject)
                veiled = scope.is_veiled or bool(holder and is_veiled(holder))
                other = Scope(self, action, subject, answers, veiled)
                self.perform(other, is_chained=True)
                self.steps(scope, outcomes.get(other.outcome, ()), subject)
            case Choose(id, options):
                self.offer(scope, options.values(), id)

    def _keep(self, key: str, after: Sheet) -> None:
        self.play, lines = kept(self.play, key, after)
        self.lines += lines

    def _change(self, scope: Scope, how: str, place: Place, value: str, subject: str) -> None:
        spot = scope.spot(place.name.key, subject)
        if spot is None:
            self._tick_counter(scope, how, place, value)
        elif spot.key == TABLE and self.play.on_sheet:
            self._tell_the_gm(scope, _as_it_turned_out(how, place, spot, value))
        elif how == "set":
            self._keep(spot.key, sheet_changes.set_to(spot.thing, spot.id, value, spot.most))
        else:
            counts_down = spot.thing.kind.fields[spot.id].counts_down
            self._step(spot, -int(value) if how == "mark" and counts_down else int(value))

    def _step(self, spot: Spot, by: int) -> None:
        cell = spot.thing.cell(spot.id)
        is_past_the_end = cell.has_ended and (by < 0 if cell.field.counts_down else by > 0)
        if spot.most or not is_past_the_end:
            self._keep(spot.key, sheet_changes.stepped(spot.thing, spot.id, by, spot.most))
        elif not is_veiled(spot.thing.holder):
            self.say(already_at_the_end(spot.thing, spot.id, called(self.play, spot.key)))

    def _tick_counter(self, scope: Scope, how: str, place: Place, value: str) -> None:
        """Tick a clock that the GM added in play, if the player chose one of those."""
        key = scope.answers.get(place.name.key.removeprefix("ask/"), "")
        if place.field.is_clock and (clock := self.play.table.tabletop.counters.get(key)):
            wanted = int(value) + (0 if how == "set" else clock.value)
            if by := max(0, min(wanted, clock.size)) - clock.value:
                self.play, lines = step_counter(self.play, key, by)
                self.lines += lines

    def _lose(self, scope: Scope, amount: int, places: tuple[Place, ...], subject: str) -> None:
        # A hit that armor stops is news. A roll's own cost that comes to nothing is not.
        is_news = not amount and (subject != scope.actor or not scope.action.ways)
        if is_news and (first := scope.spot(places[0].name.key, subject)) and first.key != TABLE:
            field = first.thing.kind.fields[first.id]
            self.say(f"{called(self.play, first.key)} loses no {field}.")
        for place in places:
            spot = scope.spot(place.name.key, subject)
            taken = min(amount, sheet_changes.room_to_lose(spot.thing, spot.id)) if spot else 0
            scope.lost[place.name.key], amount = taken, amount - taken
            if spot is None:
                continue
            scope.is_veiled |= is_veiled(spot.thing.holder)
            if spot.thing.kind.fields[spot.id].type != "track":
                self._change(scope, "add", place, str(-taken), subject)
            elif taken or (amount and place is places[-1]):  # the last says if it has nothing left
                self._change(scope, "mark", place, str(taken or amount), subject)

    def _in_collection(self, scope: Scope, effect: Give | Remove, subject: str) -> None:
        which = effect.which
        key = TABLE if which.is_shared else subject
        holder = scope.holder(key)
        if key == TABLE and self.play.on_sheet:
            self._tell_the_gm(scope, effect)
        elif holder and which.collection.id in holder.kind.anywhere:
            many = max(self._amount(scope, which.many), 0) if which.many else 1
            if isinstance(effect, Remove):
                self._keep(key, _without(holder, which, scope.answers, many))
                return
            of = holder.collections.get(which.collection.id, which.collection)
            given = effect.values.items()
            values = {id: self._text(scope, it, of.kind.fields.get(id)) for id, it in given}
            item = which.item or scope.answers.get(which.ask, "")
            self._keep(key, sheet_changes.given(holder, of, item, values, many))

    def _reveal(self, key: str) -> None:
        foes = self.play.table.foes
        if key in foes and not foes[key].shown:
            self.play = self.play.with_table(foes={**foes, key: replace(foes[key], shown=True)})
            self.say(f"Everyone can now see {called(self.play, key)}’s numbers.")

    def _consult(self, scope: Scope, table: str, row: Formula | None) -> None:
        oracles = self.play.rules.oracles
        if row:
            answer = look_up(oracles, table, self._amount(scope, row), self.roller)
        else:
            usual = oracles[table].usual_modifier
            self.play, answer = consult_at_table(self.play, table, self.roller, modifier=usual)
        self.say(answer.line.text)

    def _passed_on(self, scope: Scope, ask: Ask, given: Given | None) -> str:
        field = ask.field
        answer = (ask.default or "") if given is None else self._text(scope, given, field)
        if ask.source == "typed" and field.type == "number":
            return str(max(field.least, min(int(answer), field.most)))
        return answer

    def _tell_the_gm(self, scope: Scope, effect: Effect) -> None:
        """A sheet with no seat has no table to change."""
        said = EffectWords(model_of(self.play.rules), scope.action).steps([Step((effect,))])
        self.say(f"Tell the GM: {said[0].lower()}{said[1:]}")


def _as_it_turned_out(how: str, place: Place, spot: Spot, value: str) -> Changes:
    """With the name of what was chosen, and the amount that was worked out."""
    field = spot.thing.kind.fields[spot.id]
    amount: Given = Number(int(value)) if field.is_numeric or how != "set" else value
    return Changes((Change(how, Place(place.name._replace(label=field.name), field), amount),))


def _without(holder: Sheet, which: Which, answers: Mapping[str, str], many: int) -> Sheet:
    if which.item:
        return sheet_changes.with_item(holder, which.collection, which.item, -many)
    if which.ask:
        held = holder.held.get(answers[which.ask])
        return sheet_changes.counted(held, -many) if held else holder
    for each in holder.held_in(which.collection.id):
        holder = sheet_changes.counted(holder.held[each.key], -each.state.many)
    return holder
