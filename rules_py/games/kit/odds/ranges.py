"""The values that each name can have, for `check` to try and for the odds to offer."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice, product
from typing import Any

from rules_py.dice.expression import Dice, Number
from rules_py.dice.formula.evaluation import Look, Value, to_roll
from rules_py.dice.formula.tree import Formula, Name, names_in
from rules_py.dice.possible_totals import bounds
from rules_py.games.kit.model.actions import Action, Ask
from rules_py.games.kit.model.fields import Collection, Field, Kind
from rules_py.games.kit.model.game import Model

Span = Sequence[Any]

MOST_CORNERS = 256
# How far an advance with no `most` is taken to go.
SOME_ADVANCES = 2
# For a count that nothing limits.
SOME = range(11)
# A number with more values than this is taken to have no real limit.
MOST_MEANT = 100
USUAL_DICE = tuple(Dice(1, range(1, sides + 1)) for sides in (4, 6, 8, 10, 12))


def ranges_of(model: Model) -> "Ranges":
    kept = vars(model)
    found: Ranges = kept.get("ranges") or kept.setdefault("ranges", Ranges(model))
    return found


def corners(spans: Mapping[str, Span]) -> Iterator[dict[str, Value]]:
    """Each mixture of the lowest, middle and highest values."""
    ends = ([it[at] for at in sorted({0, len(it) // 2, len(it) - 1})] for it in spans.values())
    for values in islice(product(*ends), MOST_CORNERS):
        yield dict(zip(spans, values, strict=True))


def results(formula: Formula, spans: Mapping[str, Span]) -> tuple[int, int]:
    """The least and the most that a formula comes to."""
    found = [bounds(to_roll(formula, each.__getitem__), depth=1) for each in corners(spans)]
    return min(low for low, _ in found), max(high for _, high in found)


def usual_look(
    model: Model, action: Action, given: Mapping[str, Value], own: Look | None = None
) -> Look:
    """Each name is as `given`, or a character's `own`, or else as it usually is."""

    @cache
    def look(key: str) -> Value:
        if key in given:
            return given[key]
        if own and key.startswith("own/"):
            return own(key)
        return ranges_of(model).usual(action.asked_for_odds[key], action)

    return look


class Ranges:
    """The values that each name can reach, with advances and any one item or condition."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._of_key = cache(self._worked_out)
        self._added: dict[str, list[int]] = defaultdict(lambda: [0])
        self._set_to: dict[str, list[int]] = defaultdict(list)
        lists = (it for each in model.playbooks.values() for it in each.lists.values())
        for of in (*model.character.collections.values(), *lists):
            for item in of.items.values():
                for amounts, into in ((item.adds, self._added), (item.sets, self._set_to)):
                    for id, amount in amounts.items():
                        into[id].append(amount)

    def spans(self, names: Mapping[str, Name], action: Action) -> dict[str, Span]:
        return {key: self.of(name, action) for key, name in names.items()}

    def of(self, name: Name, action: Action) -> Span:
        model, (source, _, rest) = self._model, name.key.partition("/")
        actor = model.character if action.by == "character" else model.npc
        if source == "ask" and name.sort in ("number", "dice"):
            id, _, part = rest.partition("/")
            return self._of_ask(action.asks[id], part, actor)
        if source == "lost":
            return SOME
        return self._in(model.table if source == "table" else actor, name)

    def usual(self, name: Name, action: Action) -> Value:
        """What it is unless someone says otherwise: where it starts, or else its middle."""
        span, (source, id, *_) = self.of(name, action), name.key.split("/")
        start: object = None
        if source == "ask" and (ask := action.asks[id]).source == "typed" and ask.default:
            start = Number(int(ask.default)) if name.sort in ("number", "test") else ask.default
        elif source in ("own", "table"):
            kind = self._model.table if source == "table" else self._model.npc
            start = self._at_first(kind, id)
        start = start.value if isinstance(start, Number) else start
        if name.sort != "dice" and isinstance(start, int | str) and start in span:
            return start
        is_open = name.sort in ("test", "choice") or len(span) > MOST_MEANT
        found: Value = (0 if 0 in span else span[0]) if is_open else span[len(span) // 2]
        return found

    def _at_first(self, kind: Kind, key: str) -> object:
        """A field's value on a new sheet. None if that differs from one character to the next."""
        field = kind.fields.get(key)
        if field is None:  # a size, or something about a collection, which starts empty
            return 0 if ":" in key else None
        if field.type == "track" and field.counts_down:
            sizes = self._of_key(kind, f"{key}.most", None)
            return sizes[len(sizes) // 2]
        return {"track": 0, "score": None}.get(field.type, kind.starts.get(key))

    def _in(self, kind: Kind, name: Name) -> Span:
        if name.sort == "test":
            return range(2)
        if name.sort == "choice":
            return [each.id for each in name.choices]
        return self._of_key(kind, name.key.partition("/")[2], None)

    def _of_ask(self, ask: Ask, part: str, actor: Kind) -> Span:
        field = ask.field
        if ask.source == "typed":
            return USUAL_DICE if field.type == "dice" else range(field.least, field.most + 1)
        if ask.source == "value":
            each = [self._of_key(actor, f"{id}.{part}", None) for id in ask.among]
            return range(min(it[0] for it in each), max(it[-1] for it in each) + 1)
        if ask.source == "clock":
            return SOME
        kind = ask.collection.kind if ask.collection else self._model.npc
        return self._of_key(kind, part, ask.collection)

    def _worked_out(self, kind: Kind, key: str, of: Collection | None) -> Span:
        """`of` is the collection, if `kind` is that of its entries."""
        if ":" in key:
            question, id, *part = key.split(":")
            return self._of_collection(question, kind.anywhere[id], "".join(part))
        id, _, most = key.partition(".")
        field, starts = kind.fields[id], self._starts(kind, id, of)
        if field.type == "dice":
            dice = dict.fromkeys(to_roll(each, lambda key: 0) for each in starts)
            return sorted(dice, key=lambda each: bounds(each, depth=0)[::-1]) or USUAL_DICE
        if field.type == "number" and not (of and field.most - field.least > MOST_MEANT):
            return range(field.least, field.most + 1)
        if field.type == "track" and not most:
            return range(max(self._of_key(kind, f"{id}.most", of)[-1], 0) + 1)
        ends = [end for each in starts for end in self._results(kind, each)]
        if of:  # a player may write in one of their own
            return range(min([0, *ends]), max([SOME[-1] // 2, *ends]) + 1)
        return self._grown(field, kind, min(ends, default=0), max(ends, default=0))

    def _starts(self, kind: Kind, id: str, of: Collection | None) -> list[Formula]:
        templates = of.items if of else {} if kind is self._model.table else self._model.playbooks
        usual = kind.starts.get(id)
        starts = [each.starts.get(id, usual) for each in templates.values()] or [usual]
        return [each for each in dict.fromkeys(starts) if each and not isinstance(each, str)]

    def _results(self, kind: Kind, start: Formula) -> tuple[int, int]:
        return results(start, {key: self._in(kind, it) for key, it in names_in(start).items()})

    def _grown(self, field: Field, kind: Kind, low: int, high: int) -> range:
        """Widens the range of a start by all that can add to a score or a size."""
        model, by = self._model, self._model.rules.stats_by
        if field.is_stat and (model.stat_dice or by.array):
            given = results(model.stat_dice, {}) if model.stat_dice else by.array
            low, high = low + min(given), high + max(given)
        elif field.is_stat:
            most = high + by.points if by.most is None else min(high + by.points, by.most)
            high = max(high, most)
        for advance in model.rules.advances.values():
            if field.id in advance.raises:
                high = high + SOME_ADVANCES if advance.most is None else max(high, advance.most)
        ends = [low + min(self._added[field.id]), high + max(self._added[field.id])]
        ends += self._set_to[field.id]
        for block in model.blocks.values() if kind is model.npc else ():
            own = block.starts.get(field.id)
            ends += results(own, {}) if own and not isinstance(own, str) else ()
        return range(min(ends), max(ends) + 1)

    def _of_collection(self, question: str, of: Collection, part: str) -> range:
        if question == "sum":
            is_numeric = of.kind.fields[part].is_numeric
            one = self._of_key(of.kind, part, of) if is_numeric else range(2)
            return range(2 * min(one[0], 0), 2 * max(one[-1], 1) + 1)
        is_fixed = of.limit and not names_in(of.limit)
        return range(max(results(of.limit, {})[1], 0) + 1) if of.limit and is_fixed else SOME
