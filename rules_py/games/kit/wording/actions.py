"""An action in plain sentences: what it asks, needs and rolls, and when each outcome comes."""

from itertools import takewhile

from rules_py.dice.expression import Number
from rules_py.dice.formula.tree import Formula, Name
from rules_py.games.kit.model.actions import MODIFIER, Ask, Result, Way
from rules_py.games.kit.wording.effects import EffectWords, capitalized, joined
from rules_py.words import series


class ActionWords(EffectWords):
    def dice(self) -> str:
        """As a noun, such as "2d6 + Nerve"."""
        action = self.action
        return action.in_words or (self._dice(action.written[""]) if action.written else "")

    def procedure(self) -> str:
        """All that comes before the outcomes."""
        action, say = self.action, self.say
        said = [f"Only if {say.test(action.needs)}."] if action.needs else []
        asks = [each for each in action.asks.values() if not each.is_usual]
        if asks and action.by == "rules":
            said.append(f"It is given {series(say.label(each.called) for each in asks)}.")
        else:
            said += map(self._asked, asks)
        said.append(self.paying())
        said += [f"Roll {self.dice()}.", self.edges()] if action.written else []
        if action.written and (without := action.written[""].without_dice):
            said.append(f"With no dice, roll {say.amount(without)}.")
        if (modifier := action.asks.get(MODIFIER)) and modifier.is_usual:
            field = modifier.field
            span = f"from {field.written(field.least)} to {field.written(field.most)}"
            how = "{} can be {}." if action.ways == action.written else "Add any {}, {}."
            said.append(how.format(say.label(field.name), span))
        return joined(*said)

    def edges(self) -> str:
        ways = self.action.written.items()
        return joined(*(f"With {edge}, roll {self._dice(way)}." for edge, way in ways if edge))

    def paying(self) -> str:
        return f"Pay {self.price(self.action.prices)}." if self.action.prices else ""

    def advance(self) -> str:
        action, kind, label = self.action, self.model.character, self.say.label
        written = self.model.rules.advances[action.written_id]
        if raised := [kind.fields[id] for id in written.raises]:
            cap = "" if written.most is None else f", up to {raised[0].written(written.most)}"
            gain = f"Add 1 to {series((label(each.name) for each in raised), 'or')}{cap}."
        elif written.pick_from:
            gain = f"Pick one more from {label(kind.anywhere[written.pick_from].name)}."
        else:
            gain = joined(*map(self._asked, action.asks.values()), self.steps(action.steps))
        return joined(gain, self.paying())

    def when(self, result: Result) -> str:
        """Such as "7 to 9"."""
        least, most = (each and self.say.amount(each) for each in self._totals_left(result))
        if least and most:
            totals = least if least == most else f"{least} to {most}"
        else:
            totals = f"{least} or more" if least else f"{most} or less" if most else ""
        test = f"if {self.say.test(result.when)}" if result.when else ""
        rest = "otherwise" if len(self.action.outcomes) > 1 else "always"
        return capitalized(result.in_words or ", ".join(filter(None, (totals, test))) or rest)

    def _totals_left(self, result: Result) -> tuple[Formula | None, Formula | None]:
        """Its least and most. After "2 or less", an outcome with `most: 5` has only 3 to 5."""
        least, most = result.least, result.most
        earlier = takewhile(lambda each: each is not result, self.action.outcomes.values())
        plain = [each for each in earlier if not each.when]
        below = [it.most.value for it in plain if isinstance(it.most, Number) and not it.least]
        above = [it.least.value for it in plain if isinstance(it.least, Number) and not it.most]
        if below and isinstance(most, Number) and not least:
            least = Number(max(below) + 1)
        if above and isinstance(least, Number) and not most:
            most = Number(min(above) - 1)
        return least, most

    def _dice(self, way: Way) -> str:
        said = {name: self.say.amount(formula) for name, formula in way.dice.items()}
        if len(said) == 1:
            return "".join(said.values())
        return ", and ".join(f"{dice} for {name.replace('_', ' ')}" for name, dice in said.items())

    def _asked(self, ask: Ask) -> str:
        field, label = ask.field, self.say.label
        choose = f"{'You may choose' if ask.default == '' else 'Choose'} {label(ask.called)}"
        test = f" ({label(ask.only.label)} only)" if isinstance(ask.only, Name) else ""
        test += f", provided that {self.say.test(ask.test)}" if ask.test else ""
        if ask.source == "value":
            names = (label(self.model.npc.fields[id].name) for id in ask.among)
            return f"{choose}: {series(names, 'or')}{test}."
        if ask.collection:
            whose = "your " if ask.source == "entry" and not ask.is_shared else ""
            return f"{choose} from {whose}{label(ask.collection.name)}{test}."
        if ask.source != "typed":
            return f"{choose}{test}."
        if field.type == "choice":
            return f"{choose}: {series((label(each.label) for each in field.choices), 'or')}."
        if field.type == "flag":
            return f"Say whether {label(field.name)} applies."
        return f"Say what {label(ask.called)} is."
