"""Exact figures for tuning a game: each roll's odds, and how long a track lasts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import NamedTuple, TypeVar

from rules_py.dice.errors import OddsDeclined
from rules_py.dice.expression import Expression
from rules_py.dice.odds.distribution import Distribution
from rules_py.dice.rollers import RandomRoller
from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.games.kit import changing, odds
from rules_py.games.kit.acting import asking
from rules_py.games.kit.acting.holders import TABLE, holder_at, kept
from rules_py.games.kit.acting.running import Run
from rules_py.games.kit.acting.scope import Now, Scope
from rules_py.games.kit.creation import sheet_of
from rules_py.games.kit.model.actions import Action, Lose, Option
from rules_py.games.kit.model.things import Field
from rules_py.games.kit.ranges import usual_look
from rules_py.games.kit.rules import KitPlay, KitRules
from rules_py.games.kit.standing import Bearer
from rules_py.games.kit.state import KitCharacter
from rules_py.games.kit.surprise import surprise
from rules_py.playing import new_play

T = TypeVar("T")
Marks = tuple[int, ...]

# One action is played out at most this many times. That takes about two seconds in the page.
MOST_RUNS = 1_500
_WHO = "measured"


class RollOdds(NamedTuple):
    """A roll with outcomes has their `chances`, by id. One with none has its `totals`."""

    roll: Action
    case: str
    """The value that was chosen, such as "Dash +2", if the roll asks for one."""
    chances: dict[str, Fraction]
    totals: Distribution | None


class Lasting(NamedTuple):
    """How many `times` an action is taken on average before a track is at its end.

    `times` is None if that may never come. `answers` are those that it was taken with.
    """

    action: Action
    track: Field
    times: Fraction | None
    answers: Mapping[str, str]


def roll_odds(rules: KitRules, character: KitCharacter | None = None) -> list[RollOdds]:
    """For a character, or else the first ready-made one. Odds that take too long are left out."""
    sheet = sheet_of(rules, character or typical_character(rules))
    return [each for id in rules.rolls for each in odds_with(sheet, sheet.model.actions[id])]


def odds_with(sheet: Bearer, roll: Action) -> Iterator[RollOdds]:
    """With each value that can be chosen. Whatever else is asked is as it usually is."""
    main, key = roll.asks.get(roll.main_ask), f"ask/{roll.main_ask}"
    ids = [id for id in main.among if id in sheet.kind.fields] if main else []
    for id in ids or [""]:
        given = {key: sheet.read(id), f"{key}/most": sheet.read(f"{id}.most")} if id else {}
        look = usual_look(sheet.model, roll, given, sheet.look)
        case = id and f"{sheet.cell(id).field} {sheet.cell(id).text}"
        with suppress(OddsDeclined):
            if roll.outcomes:
                yield RollOdds(roll, case, odds.chances(roll, look), None)
            else:
                yield RollOdds(roll, case, {}, odds.totals(roll, look))


def lasting(edition: Edition, character: KitCharacter | None = None) -> Iterator[Lasting]:
    """For each action, and each track or clock that it can move toward its end.

    The character takes it again and again with its first answers, and takes no choice that it
    offers. Only the track changes from one time to the next, along with any that overflow into it.
    """
    seated = replace(character or typical_character(edition.rules), id=_WHO)
    play, _ = new_play(edition, [seated], {}, RandomRoller(Random(0)), id="table")
    takers = holder_at(play, _WHO).model.takers
    for who, actions in ((_WHO, takers["character"]), (TABLE, takers["gm"])):
        for action in (each for each in actions if not each.is_advance):
            with suppress(Refusal):  # it cannot be taken, or has too many ways to go
                yield from _Repeating(play, action, who).figures()


def typical_character(rules: KitRules) -> KitCharacter:
    return next(iter(rules.samples.characters.values()), None) or surprise(rules, {}, Random(0))


class _Repeating:
    def __init__(self, play: KitPlay, action: Action, who: str) -> None:
        self._play, self._action, self._who, self._runs = play, action, who, 0
        scope = asking.scope_for(Now(play), action, who)
        self._answers = {id: _first_answer(scope, id) for id in action.asks}
        self._tracks = [
            (key, each)
            for key in (_WHO, TABLE)
            for each in holder_at(play, key).kind.fields.values()
            if each.type == "track"
        ]
        self._steps: dict[Marks, dict[Marks, Fraction]] = {}

    def figures(self) -> Iterator[Lasting]:
        start = self._marks(self._play)
        for at, (key, track) in enumerate(self._tracks):
            size = holder_at(self._play, key).cell(track.id).size
            moving = (at, *self._overflowing_into(at))
            is_marked = any(it[n] > start[n] for it in self._after(start) for n in moving)
            if start[at] >= size or not is_marked:
                continue
            chain: dict[Marks, dict[Marks, Fraction]] = {}
            waiting = [start]
            while waiting:
                if (marks := waiting.pop()) not in chain and marks[at] < size:
                    chain[marks] = defaultdict(Fraction)
                    for after, chance in self._after(marks).items():
                        carried = (after[n] if n in moving else it for n, it in enumerate(start))
                        chain[marks][tuple(carried)] += chance
                    waiting += chain[marks]
            yield Lasting(self._action, track, _mean_steps(chain, start), self._answers)

    def _overflowing_into(self, at: int) -> list[int]:
        keys = [f"{'table' if key == TABLE else 'own'}/{each.id}" for key, each in self._tracks]
        actions = holder_at(self._play, _WHO).model.actions.values()
        losses = (it for each in actions for it in each.effects if isinstance(it, Lose))
        orders = [[place.name.key for place in each.places] for each in losses]
        earlier = {key for it in orders if keys[at] in it for key in it[: it.index(keys[at])]}
        return [n for n, key in enumerate(keys) if key in earlier]

    def _marks(self, play: KitPlay) -> Marks:
        return tuple(holder_at(play, key).cell(each.id).marks for key, each in self._tracks)

    def _after(self, marks: Marks) -> dict[Marks, Fraction]:
        """The chance of each set of marks after one more time."""
        if marks in self._steps:
            return self._steps[marks]
        play = self._play
        for (key, track), now, wanted in zip(self._tracks, self._marks(play), marks, strict=True):
            play, _ = kept(play, key, changing.marked(holder_at(play, key), track.id, wanted - now))
        found: dict[Marks, Fraction] = defaultdict(Fraction)
        waiting: list[tuple[int, ...]] = [()]
        while waiting:
            self._runs += 1
            if self._runs > MOST_RUNS:
                raise OddsDeclined("This would take too long to work out.")
            run = _OneWay(play, waiting.pop())
            run.take_as_it_falls(self._action, self._who, self._answers)
            waiting += run.untried
            found[self._marks(run.play)] += run.chance
        return self._steps.setdefault(marks, found)


class _OneWay(Run):
    """An action whose dice fall one way. `turns` say which, and after them each takes its first."""

    def __init__(self, play: KitPlay, turns: Sequence[int]) -> None:
        super().__init__(play)
        self.chance = Fraction(1)
        self.untried: list[tuple[int, ...]] = []
        self._turns = turns
        self._taken: tuple[int, ...] = ()

    def take_as_it_falls(self, action: Action, who: str, answers: Mapping[str, str]) -> None:
        """Whether or not it can be paid for."""
        scope = asking.scope_for(self, action, who)
        scope.answers = asking.answers(scope, answers)
        self.perform(scope, is_chained=True)

    def throw(self, scope: Scope, dice: Mapping[str, Expression]) -> None:
        asked = odds.what_is_asked(scope.action.formulas, dice, None, is_recast=False)
        scope.dice = {k: self._one_of(odds.fallen_ways(it, asked[k])) for k, it in dice.items()}

    def total(self, scope: Scope, dice: Expression) -> int:
        return self._one_of(odds.fallen_ways(dice, odds.Asked((), with_total=True))).total

    def offer(self, scope: Scope, options: Iterable[Option], *_: object, **__: object) -> bool:
        return False

    def _one_of(self, ways: Mapping[T, int]) -> T:
        is_new = len(self._taken) >= len(self._turns)
        turn = 0 if is_new else self._turns[len(self._taken)]
        self.untried += [(*self._taken, other) for other in range(1, len(ways)) if is_new]
        self._taken += (turn,)
        value = list(ways)[turn]
        self.chance *= Fraction(ways[value], sum(ways.values()))
        return value


def _first_answer(scope: Scope, id: str) -> str:
    """A number that has to be typed is the least above 0."""
    ask = scope.action.asks[id]
    if ask.default is not None:
        return ask.default
    if ask.source != "typed":
        return next(iter(asking.options(scope, id)), "")
    typed = {"text": ask.field.name, "dice": "d6"}
    return typed.get(ask.field.type) or str(min(max(ask.field.least, 1), ask.field.most))


def _mean_steps(chain: dict[Marks, dict[Marks, Fraction]], start: Marks) -> Fraction | None:
    """How many steps it takes to leave a chain. Each state is folded into those before it."""
    steps = dict.fromkeys(chain, Fraction(1))
    for state in sorted(chain, key=lambda each: (each == start, -sum(each))):
        onward = chain.pop(state)
        leaves = 1 - onward.pop(state, 0)
        if not leaves:
            return None
        steps[state] /= leaves
        for other, theirs in chain.items():
            if chance := theirs.pop(state, 0):
                steps[other] += chance * steps[state]
                for after, more in onward.items():
                    theirs[after] += chance * more / leaves
    return steps[start]
