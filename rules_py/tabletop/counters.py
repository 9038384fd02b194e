"""The GM's counters and clocks. A hidden counter never writes in the journal."""

from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.journal import Line
from rules_py.moves import AnyOutcome, AnyPlay, Move
from rules_py.tabletop.pieces import Amount, Boxes, Counter
from rules_py.words import with_minus


def add_counter(
    play: AnyPlay,
    name: str,
    start: Amount | None = None,
    size: Boxes | None = None,
    shown: bool = True,
) -> AnyOutcome:
    if not name.strip():
        raise Refusal("Give the counter a name first.")
    counter = Counter(name=name.strip(), value=start or 0, size=size or 0, shown=shown)
    _check_range(counter)
    return _with(play, play.occasion, counter), _told(counter, f"starts at {_reading(counter)}.")


def step_counter(play: AnyPlay, key: str, by: Amount) -> AnyOutcome:
    before = _counter_at(play, key)
    after = replace(before, value=before.value + by)
    _check_range(after)
    full = " The clock is full." if after.size and after.value == after.size else ""
    what = f"goes from {with_minus(before.value)} to {_reading(after)}.{full}"
    return _with(play, key, after), _told(after, what)


def reveal_counter(play: AnyPlay, key: str, shown: bool) -> AnyOutcome:
    counter = replace(_counter_at(play, key), shown=shown)
    return _with(play, key, counter), _told(counter, f"stands at {_reading(counter)}.")


def remove_counter(play: AnyPlay, key: str) -> AnyOutcome:
    lines = _told(_counter_at(play, key), "is put away.")
    kept = {each: it for each, it in play.table.tabletop.counters.items() if each != key}
    return play.with_tabletop(counters=kept), lines


def _counter_at(play: AnyPlay, key: str) -> Counter:
    counter: Counter | None = play.table.tabletop.counters.get(key)
    if counter is None:
        raise Refusal("That counter is no longer on the table.")
    return counter


def _with(play: AnyPlay, key: str, counter: Counter) -> AnyPlay:
    return play.with_tabletop(counters={**play.table.tabletop.counters, key: counter})


def _check_range(counter: Counter) -> None:
    if counter.size and not 0 <= counter.value <= counter.size:
        raise Refusal(f"That clock goes from 0 to {counter.size}.")


def _reading(counter: Counter) -> str:
    return f"{counter.value} of {counter.size}" if counter.size else with_minus(counter.value)


def _told(counter: Counter, what: str) -> list[Line]:
    return [Line(f"“{counter.name}” {what}")] if counter.shown else []


MOVES: tuple[Move, ...] = (add_counter, step_counter, reveal_counter, remove_counter)
