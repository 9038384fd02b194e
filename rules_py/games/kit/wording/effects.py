"""Effects in plain sentences. An author's `in_words` takes the place of any of them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from rules_py.dice.expression import Number
from rules_py.dice.formula.tree import ZERO, Formula, Minus, Name, is_dice, names_in
from rules_py.dice.formula.words import PLAIN, Wording
from rules_py.games.kit.model.actions import (
    ALL_OF_THEM,
    PARTY,
    Action,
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
    Price,
    Remove,
    Reveal,
    Say,
    Step,
    Which,
)
from rules_py.games.kit.model.fields import Field
from rules_py.games.kit.model.game import Model
from rules_py.games.kit.state import CONDITIONS
from rules_py.words import counted, series, words

_WHOEVER_ROLLED = "whoever rolled"
_SUBJECTS = {PARTY: "each character", _WHOEVER_ROLLED: "that character"}
_SAID_ONCE = ("clear", "gain", "lose", "mark", "regain", "restore")


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(clause: str) -> str:
    return f"{capitalized(clause)}." if clause else ""


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


@dataclass(frozen=True)
class EffectWords:
    """Puts one action's effects into sentences. `say` gives the words for names and formulas."""

    model: Model
    action: Action
    say: Wording = PLAIN

    def steps(self, steps: Sequence[Step], who: str = "") -> str:
        """A step with no `who` of its own happens to this one, or else to the reader."""
        return joined(*(step.in_words or self._step(step, step.who or who, who) for step in steps))

    def option(self, option: Option) -> str:
        """When it is offered, what it costs and what it does."""
        paying = [f"pay {self.price(option.prices)}"] if option.prices else []
        first = series((*paying, *self._recast(option)))
        if option.test:
            first = f"if {self.say.test(option.test)}, you may {first or 'do this'}"
        again = f"You may do so up to {words(option.times)} times." if option.times > 1 else ""
        return option.in_words or joined(sentence(first), self.steps(option.steps), again)

    def price(self, prices: Iterable[Price]) -> str:
        return series(self._quantity(amount, place) for place, amount in prices)

    def _recast(self, option: Option) -> Iterator[str]:
        say = self.say
        for again in dict.fromkeys(option.again.values()):
            if again.wanted:
                one = say.dice_called(again.name, one=True)
                yield f"re-roll each {one} that shows {say.wanted(again.wanted)}"
            else:
                yield f"re-roll the {say.dice_called(again.name)}"
        changes = {"use {} in place of {}": option.becomes, "add {} to {}": option.plus}
        for how, formulas in changes.items():
            for id, formula in formulas.items():
                dice = Name("", "named dice", id.replace("_", " "))
                yield how.format(say.amount(formula), say.amount(dice))

    def _step(self, step: Step, who: str, usual: str) -> str:
        clauses = (it for each in step.effects for it in self._clauses(each))
        first = _in_one_breath(clauses, third_person=bool(who))
        if first and who:
            subject = _SUBJECTS.get(who) or self.action.asks[who].called
            first = f"{self.say.label(subject)} {first}"
        said = (each.text for each in step.effects if isinstance(each, Say))
        chains = (each for each in step.effects if isinstance(each, Chain))
        outcomes = (it for each in chains for it in self._outcomes(each, who))
        rest = joined(*outcomes, *said, self.steps(step.then, usual))
        if not step.test:
            return joined(sentence(first), rest)
        opening = f"If {self.say.test(step.test)}" + (f", {first}." if first else ":")
        otherwise = f"Otherwise: {self.steps(step.otherwise, usual)}" if step.otherwise else ""
        return joined(opening, rest, otherwise)

    def _outcomes(self, chain: Chain, who: str) -> Iterator[str]:
        for id, steps in chain.outcomes.items():
            name = self.say.label(self.model.actions[chain.action].outcomes[id].name)
            yield f"On “{name}”: {self.steps(steps, _WHOEVER_ROLLED if who == PARTY else who)}"

    def _clauses(self, effect: Effect) -> Iterator[str]:
        say, label = self.say, self.say.label
        match effect:
            case Changes(changes):
                yield from map(self._change, changes)
            case Lose(amount, (place,)):
                yield self._by(place, amount, down=not _counts_up(place.field))
            case Lose(amount, places):
                first, *others = (label(each.name.label) for each in places)
                rest = f"whatever is left over from {' and then '.join(others)}"
                yield f"take {say.amount(amount)} from {first}, and {rest}"
            case Give(which, values):
                yield self._gain(which, values) + self._with(values, which.collection.kind.fields)
            case Remove(which) if which.item or which.ask:
                verb = "clear" if which.collection.id == CONDITIONS else "lose"
                yield f"{verb} {self._so_many(which)}"
            case Remove(which):
                yield f"clear all {label(which.label)}"
            case Reveal(ask):
                yield f"learn {label(ask.called)}’s numbers"
            case Consult(table, row):
                title = label(self.model.rules.oracles[table].title)
                yield f"look up {say.amount(row)} on {title}" if row else f"roll on {title}"
            case Chain(id, answers):
                other = self.model.actions[id]
                given = series(self._answer(other.asks[key], it) for key, it in answers.items())
                verb = "roll" if other.ways else "go on to"
                yield f"{verb} “{label(other.name)}”{given and f' with {given}'}"
            case Choose(_, options):
                yield f"choose {series(map(self._one_option, options.values()), 'or')}"

    def _answer(self, ask: Ask, value: Given) -> str:
        """Such as "Will", or "the total as the damage"."""
        said, called = self._given(value, ask.field), self.say.label(ask.called)
        return said if ask.source == "value" or said == called else f"{said} as {called}"

    def _one_option(self, option: Option) -> str:
        told = joined(option.about, self.option(option)).removesuffix(".")
        return self.say.label(option.name) + (f" ({told})" if told else "")

    def _so_many(self, which: Which) -> str:
        name = self.say.label(which.label)
        if which.many == ALL_OF_THEM:
            return f"all {name}"
        return f"{name} × {self.say.amount(which.many)}" if which.many else name

    def _gain(self, which: Which, values: Mapping[str, Given]) -> str:
        name = self._so_many(which)
        if not (which.item or which.ask):
            return f"add {self._given(values['name'], None)} to {name}"
        return f"take the condition {name}" if which.collection.id == CONDITIONS else f"gain {name}"

    def _with(self, values: Mapping[str, Given], fields: Mapping[str, Field]) -> str:
        said = [
            f"{self.say.label(fields[key].name)}: {self._given(value, fields[key])}"
            for key, value in values.items()
            if key in fields
        ]
        return f" ({', '.join(said)})" if said else ""

    def _given(self, value: Given, field: Field | None) -> str:
        if isinstance(value, Copied):
            return self.say.label(value.label)
        if not isinstance(value, str):
            return self.say.amount(value)
        if field is None or field.type == "text":
            return f"“{self.say.label(value)}”"
        if field.type == "flag":
            return "yes" if value == "1" else "no"
        return self.say.label(field.labels.get(value) or self.model.npc.fields[value].name)

    def _change(self, change: Change) -> str:
        how, place, value = change
        if how == "set" or isinstance(value, Copied | str):
            return self._setting(place, value)
        is_down = how == "mark" and place.field.counts_down
        if isinstance(value, Minus):
            return self._by(place, value.operand, not is_down)
        if isinstance(value, Number) and value.value < 0:
            return self._by(place, Number(-value.value), not is_down)
        return self._by(place, value, is_down)

    def _setting(self, place: Place, value: Given) -> str:
        name, field, key = self.say.label(place.name.label), place.field, place.name.key
        if field.type == "flag" and isinstance(value, str):
            return f"{'tick' if value == '1' else 'clear'} {name}"
        if isinstance(value, Name) and value.key in (f"{key}.most", f"{key}/most"):
            return f"{'restore' if field.counts_down else 'fill'} {name}"
        if value == ZERO and _counts_up(field):
            return f"clear all {name}"
        return f"set {name} to {self._given(value, field)}"

    def _by(self, place: Place, amount: Formula, down: bool) -> str:
        field, name, by = place.field, self.say.label(place.name.label), self.say.amount(amount)
        if field.type == "choice":
            steps = counted(amount.value, "step") if isinstance(amount, Number) else f"by {by}"
            return f"move {name} {'down' if down else 'up'} {steps}"
        if field.is_clock:
            return f"turn {name} back by {by}" if down else f"advance {name} by {by}"
        if not _is_own(place) or field.type == "score":
            return f"{'lower' if down else 'raise'} {name} by {by}"
        if _counts_up(field):
            verb = "clear" if down else "mark"
        else:
            verb = "lose" if down else "regain" if field.type == "track" else "gain"
        return f"{verb} {self._quantity(amount, place, down)}"

    def _quantity(self, amount: Formula, place: Place, down: bool = True) -> str:
        """Such as "2 Coin"."""
        name, said = self.say.label(place.name.label), self.say.amount(amount)
        if amount == place.name:
            return f"all {name}" if down else f"as much {name} again"
        if isinstance(amount, Number) or (is_dice(amount) and not names_in(amount)):
            return f"{said} {name}" if _is_own(place) else f"{said} of {name}"
        return f"{name} equal to {said}"


def _in_one_breath(clauses: Iterable[str], third_person: bool) -> str:
    """Such as "restore STR and DEX, and clear Down". Each clause starts with its verb."""
    groups: list[tuple[str, list[str]]] = []
    for clause in clauses:
        verb, _, rest = clause.partition(" ")
        is_same = groups and groups[-1][0] == verb and verb in _SAID_ONCE
        if is_same and not any(" equal to " in each for each in (rest, *groups[-1][1])):
            groups[-1][1].append(rest)
        else:
            groups.append((verb, [rest]))
    ending = {verb: ("es" if verb == "go" else "s") * third_person for verb, _ in groups}
    said = [f"{verb}{ending[verb]} {series(things)}" for verb, things in groups]
    has_a_list = any(things[1:] for _, things in groups)
    return f"{', '.join(said[:-1])}, and {said[-1]}" if has_a_list and said[1:] else series(said)


def _counts_up(field: Field) -> bool:
    return field.type == "track" and not field.counts_down


def _is_own(place: Place) -> bool:
    key = place.name.key
    return key.startswith("own/") and not key.endswith(".most")
