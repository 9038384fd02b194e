"""What an action's names stand for, as it goes along."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rules_py.dice.expression import Expression
from rules_py.dice.formula.evaluation import Value, number
from rules_py.dice.formula.fallen_dice import Fallen
from rules_py.dice.formula.tree import Formula
from rules_py.dice.roll import Roll
from rules_py.games.kit.acting.holders import TABLE, called, find_holder, is_veiled
from rules_py.games.kit.model.actions import Action, Ask, Result
from rules_py.games.kit.roll_outcomes import read_dice
from rules_py.games.kit.rules import KitPlay
from rules_py.games.kit.sheets import Sheet, Thing, dice_in_notation, preview


@dataclass
class Now:
    """The play as it stands. All the actions of one move share it."""

    play: KitPlay


class Landed(NamedTuple):
    """One name's dice, and how they fell."""

    expression: Expression
    roll: Roll


class Spot(NamedTuple):
    """One field of one thing, whose holder has that `key`."""

    key: str
    thing: Thing
    id: str
    most: bool


@dataclass
class Scope:
    now: Now
    action: Action
    actor: str
    answers: Mapping[str, str] = field(default_factory=dict)
    is_veiled: bool = False
    """Whether it has read anything that players have not been shown."""
    lasting: Sheet | None = None
    """The actor without gear and conditions, while an advance is being priced."""
    landed: Mapping[str, Landed] = field(default_factory=dict)
    dice: Mapping[str, Fallen] = field(default_factory=dict)
    outcome: str = ""
    lost: dict[str, int] = field(default_factory=dict)

    @property
    def play(self) -> KitPlay:
        return self.now.play

    @property
    def result(self) -> Result | None:
        return self.action.outcomes.get(self.outcome)

    @property
    def who(self) -> str:
        """The actor's name, to start a sentence."""
        return called(self.play, self.actor) or "The GM"

    def answering(self, id: str, answer: str) -> "Scope":
        return replace(self, answers={id: answer})

    def holds(self, test: Formula | None) -> bool:
        return test is None or bool(number(test, self.look))

    def look(self, key: str) -> Value:
        source, _, rest = key.partition("/")
        match source:
            case "own" | "table":
                return self._read(self.holder(self.actor if source == "own" else TABLE), rest)
            case "dice":
                return read_dice(self.dice, rest)
            case "ask":
                id, _, part = rest.partition("/")
                return self._asked(id, part)
            case "answer":
                return self.answers.get(rest, "")
            case "option":
                return self.play.chosen(rest)
            case "lost":
                return self.lost.get(rest, 0)
        return self.outcome

    def holder(self, key: str) -> Sheet | None:
        return self.lasting if self.lasting and key == self.actor else find_holder(self.play, key)

    def owner_of(self, ask: Ask) -> str:
        """The key of the holder whose values or entries an ask chooses among."""
        return TABLE if ask.is_shared or ask.source == "clock" else self.actor

    def pointed_at(self, id: str) -> tuple[str, Thing | None]:
        """The key of a sheet, and the sheet or entry that an ask's answer belongs to."""
        ask, answer = self.action.asks[id], self.answers.get(id, "")
        key = answer if ask.source == "someone" else self.owner_of(ask)
        holder = self.holder(key) if answer else None
        if not (holder and ask.collection):
            return key, holder
        if ask.source == "entry":
            return key, holder.held.get(answer)
        of = holder.collections.get(ask.collection.id, ask.collection)
        return key, preview(holder, of, answer)

    def spot(self, key: str, subject: str) -> Spot | None:
        """The field that an effect on `subject` changes. None if there is no such field."""
        source, _, rest = key.partition("/")
        owner = TABLE if source == "table" else subject
        thing: Thing | None = find_holder(self.play, owner)
        if source == "ask":
            id, _, rest = rest.partition("/")
            kind = self.action.asks[id].source
            if kind != "value":
                owner, thing = replace(self, lasting=None).pointed_at(id)
            if kind in ("value", "clock"):
                rest = f"{self.answers.get(id, '')}.{rest}"
        id, _, most = rest.partition(".")
        return Spot(owner, thing, id, bool(most)) if thing and id in thing.kind.fields else None

    def _asked(self, id: str, part: str) -> Value:
        ask, answer = self.action.asks[id], self.answers.get(id, "")
        if ask.source == "typed":
            return _typed(ask, answer)
        if ask.source == "clock" and (counter := self.play.table.tabletop.counters.get(answer)):
            return counter.size if part else counter.value
        if ask.source in ("value", "clock"):
            return self._read(self.pointed_at(id)[1], f"{answer}.{part}")
        return self._read(self.pointed_at(id)[1], part) if part else int(bool(answer))

    def _read(self, thing: Thing | None, key: str) -> Value:
        if thing is None:
            return 0
        self.is_veiled |= is_veiled(thing.holder)
        return thing.read(key)


def _typed(ask: Ask, answer: str) -> Value:
    if ask.field.type in ("text", "choice"):
        return answer
    if ask.field.type == "dice":
        return dice_in_notation(answer)
    return int(answer) if answer.removeprefix("-").isdecimal() else 0
