"""A cache of results that were worked out from a long mapping, such as a campaign's cast.

A move seldom changes such a mapping, so it need not be read, written, filtered and cut again at
every tap. State is never changed in place, so the same object always gives the same result.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import is_dataclass
from typing import Any, NamedTuple, TypeGuard, TypeVar, cast

T = TypeVar("T")

LONG = 12
MOST_KEPT = 64


class _Result(NamedTuple):
    question: object
    mapping: dict[Any, Any]
    answer: Any


_results: deque[_Result] = deque(maxlen=MOST_KEPT)


def is_long(value: object) -> TypeGuard[dict[Any, Any]]:
    if not isinstance(value, dict) or len(value) < LONG:
        return False
    return is_dataclass(next(iter(value.values())))


def worked_out(question: object, mapping: dict[Any, Any], work: Callable[[], T]) -> T:
    """Return the cached answer to `question` about this very object, or else cache `work()`."""
    for each in _results:
        if each.mapping is mapping and each.question == question:
            return cast(T, each.answer)
    answer = work()
    _results.appendleft(_Result(question, mapping, answer))
    return answer


def read_before(shape: object, data: dict[Any, Any]) -> Any:
    """Return the value that equal plain data was last read as, or None."""
    alike = (it for it in _results if it.question is shape and it.mapping == data)
    # `==` misses a change in the order of a mapping.
    return next((it.answer for it in alike if repr(it.mapping) == repr(data)), None)
