"""How many times an action can be taken before a track runs out.

The action is played by the real engine, once for each way that its dice can fall. The marks that it
leaves are the states of a Markov chain, which is solved exactly.
"""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import NamedTuple, TypeVar

from rules_py.dice.errors import OddsDeclined
from rules_py.dice.expression import Expression
from rules_py.dice.formula.fallen_dice import Fallen
from rules_py.dice.formula.tree import names_in
from rules_py.dice.odds.cost import Effort
from rules_py.dice.rollers import RandomRoller
from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.games.kit import sheet_changes
from rules_py.games.kit.acting import asking
from rules_py.games.kit.acting.holders import TABLE, called, holder_at, kept
from rules_py.games.kit.acting.journal_lines import title
from rules_py.games.kit.acting.running import Run
from rules_py.games.kit.acting.scope import Now, Scope
from rules_py.games.kit.model.actions import Action, Option
from rules_py.games.kit.model.fields import Field
from rules_py.games.kit.odds import of_a_roll as odds
from rules_py.games.kit.roll_outcomes import result_of, with_dice
from rules_py.games.kit.rules import KitPlay, KitRules
from rules_py.games.kit.state import KitCharacter
from rules_py.games.kit.surprise import surprise
from rules_py.measures import Steps
from rules_py.playing import make_move, new_play

T = TypeVar("T")
Marks = tuple[int, ...]
Pausing = Generator[None, None, T]
"""Work that yields wherever a tap may go first."""

# One action is played out at most this many times. That takes about two seconds in the page.
MOST_RUNS = 1_500
USUAL_AMOUNT = 3
_CHARACTER, _NPC = "character", "npc"


class Lasting(NamedTuple):
    """How many `times` an action is taken on average before a track is at its end.

    `times` is None if the end may never come.
    """

    action: Action
    how: str
    """Who takes it and with what, such as "Edda, Attack (Cutlass)"."""
    holder: str
    """The name of the one whose track it is. The table has none."""
    track: Field
    size: int
    times: Fraction | None


def typical_character(rules: KitRules) -> KitCharacter:
    return next(iter(rules.samples.characters.values()), None) or surprise(rules, {}, Random(0))


def lasting(edition: Edition, amount: int = USUAL_AMOUNT) -> Steps[list[Lasting]]:
    """What the actions of a typical character and of the GM do to their tracks and the table's.

    `amount` answers each number that has to be typed, such as the damage of a hit.
    """
    play, holders = _table_of_one(edition), (_CHARACTER, TABLE)
    cases = [
        (who, it, holders) for who in holders for it in asking.actions_of(holder_at(play, who))
    ]
    return _repeated(play, cases, amount)


def lasting_in_a_fight(edition: Edition, block: str) -> Steps[list[Lasting]]:
    """What an NPC's own rolls do to a typical character, and that character's to the NPC."""
    args, roller = {"ready": block, "shown": True}, RandomRoller(Random(0))
    play = _table_of_one(edition)
    play, _ = make_move(edition, play, "take_npc", args, roller=roller, occasion=_NPC)
    model = holder_at(play, _NPC).model
    cases = [(_NPC, each, (_CHARACTER,)) for each in model.blocks[block].actions.values()]
    own = model.takers["character"]
    aimed = (each for each in own if any("npcs" in ask.among for ask in each.asks.values()))
    return _repeated(play, cases + [(_CHARACTER, each, (_NPC,)) for each in aimed])


def _table_of_one(edition: Edition) -> KitPlay:
    seated = replace(typical_character(edition.rules), id=_CHARACTER)
    return new_play(edition, [seated], {}, RandomRoller(Random(0)), id="table")[0]


def _repeated(
    play: KitPlay, cases: Sequence[tuple[str, Action, Sequence[str]]], amount: int = USUAL_AMOUNT
) -> Steps[list[Lasting]]:
    """Each case says who takes which action, and whose tracks to watch."""
    found = []
    for at, (who, action, holders) in enumerate(cases):
        if action.is_advance:
            continue
        with suppress(Refusal):  # it cannot be taken, or has too many ways to go
            for each in _Repeating(play, action, who, holders, amount).figures():
                found += [each] if each else []
                yield at / len(cases)
    return found


class _Repeating:
    """One action, again and again, with its first answers and no choice that it offers.

    It watches the tracks of some `holders`. From one time to the next, only the track that is
    being measured changes, along with any track that overflows into it.
    """

    def __init__(
        self, play: KitPlay, action: Action, who: str, holders: Sequence[str], amount: int
    ) -> None:
        self._play, self._action, self._who, self._runs = play, action, who, 0
        scope = asking.scope_for(Now(play), action, who)
        first = {id: _first_answer(scope, id, amount) for id in action.asks}
        self._answers = scope.answers = asking.answers(scope, first)
        self._how = title(scope)
        self._tracks = [
            (key, each)
            for key in holders
            for each in holder_at(play, key).kind.fields.values()
            if each.type == "track"
        ]
        self._steps: dict[Marks, dict[Marks, Fraction]] = {}

    def figures(self) -> Iterator[Lasting | None]:
        """Each None is a pause."""
        start = self._marks(self._play)
        first = yield from self._after(start)
        for at, (key, track) in enumerate(self._tracks):
            size = holder_at(self._play, key).cell(track.id).size
            moving = (at, *self._overflowing_into(at))
            is_marked = any(it[n] > start[n] for it in first for n in moving)
            if start[at] >= size or not is_marked:
                continue
            chain: dict[Marks, dict[Marks, Fraction]] = {}
            waiting = [start]
            while waiting:
                if (marks := waiting.pop()) not in chain and marks[at] < size:
                    chain[marks] = defaultdict(Fraction)
                    for after, chance in (yield from self._after(marks)).items():
                        carried = (after[n] if n in moving else it for n, it in enumerate(start))
                        chain[marks][tuple(carried)] += chance
                    waiting += chain[marks]
            times = yield from _mean_steps(chain, start)
            yield Lasting(self._action, self._how, called(self._play, key), track, size, times)

    def _overflowing_into(self, at: int) -> list[int]:
        key, track = self._tracks[at]
        orders = (it for it in holder_at(self._play, key).model.overflows if track.id in it)
        earlier = {id for it in orders for id in it[: it.index(track.id)]}
        return [n for n, (_, each) in enumerate(self._tracks) if each.id in earlier]

    def _marks(self, play: KitPlay) -> Marks:
        return tuple(holder_at(play, key).cell(each.id).marks for key, each in self._tracks)

    def _after(self, marks: Marks) -> Pausing[dict[Marks, Fraction]]:
        """The chance of each set of marks after one more time."""
        if marks in self._steps:
            return self._steps[marks]
        play = self._play
        for (key, track), now, wanted in zip(self._tracks, self._marks(play), marks, strict=True):
            marked = sheet_changes.marked(holder_at(play, key), track.id, wanted - now)
            play, _ = kept(play, key, marked)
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
            yield
        return self._steps.setdefault(marks, found)


class _OneWay(Run):
    """An action whose dice fall one way.

    `turns` say which of its possible results each roll has. A roll beyond them has its first, and
    its other results go into `untried`.
    """

    def __init__(self, play: KitPlay, turns: Sequence[int]) -> None:
        super().__init__(play)
        self.chance = Fraction(1)
        self.untried: list[tuple[int, ...]] = []
        self._turns = turns
        self._taken: tuple[int, ...] = ()

    def take_as_it_falls(self, action: Action, who: str, answers: Mapping[str, str]) -> None:
        """Whether or not it can be paid for."""
        scope = asking.scope_for(self, action, who)
        scope.answers = answers
        self.perform(scope, is_chained=True)

    def throw(self, scope: Scope, dice: Mapping[str, Expression]) -> None:
        asked = odds.what_is_asked(scope.action.formulas, dice, None, is_recast=False)
        ways = [odds.fallen_ways(it, asked[name]) for name, it in dice.items()]
        if _reads_its_dice_again(scope.action):
            scope.dice = dict(zip(dice, map(self._one_of, ways), strict=True))
            return
        # One throw stands for all that give the same outcome, so a d20 is two runs and not twenty.
        examples: dict[object, dict[str, Fallen]] = {}
        counts = Counter[object]()
        for fallen, count in odds.mixtures(ways, Effort()):
            named = dict(zip(dice, fallen, strict=True))
            result = result_of(scope.action, with_dice(scope.look, named))
            examples[result] = named
            counts[result] += count
        scope.dice = examples[self._one_of(counts)]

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


def _reads_its_dice_again(action: Action) -> bool:
    """Whether its effects depend on more of the dice than the outcome that they gave."""
    return any(each.sort == "named dice" for each in names_in(*action.effect_formulas).values())


def _first_answer(scope: Scope, id: str, amount: int) -> str:
    """A target and a weapon are chosen even where they may be left out."""
    ask, field = scope.action.asks[id], scope.action.asks[id].field
    if ask.default is not None and ask.source != "someone" and id != scope.action.main_ask:
        return ask.default
    if ask.source != "typed":
        return next(iter(asking.options(scope, id)), "")
    typed = {"text": field.name, "dice": "d6"}
    return typed.get(field.type) or str(min(max(field.least, amount), field.most))


def _mean_steps(
    chain: dict[Marks, dict[Marks, Fraction]], start: Marks
) -> Pausing[Fraction | None]:
    """How many steps it takes to leave a chain. Each state is folded into those before it."""
    steps = dict.fromkeys(chain, Fraction(1))
    for state in sorted(chain, key=lambda each: (each == start, -sum(each))):
        yield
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
