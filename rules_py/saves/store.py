"""The records that came with a request, and the writes that go back with its reply."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

T = TypeVar("T")
Body = dict[str, Any]


class Needs(Exception):
    """The request lacks records. The page reads them and asks again."""

    def __init__(self, queries: list[str]) -> None:
        super().__init__(queries)
        self.queries = queries


class Store:
    """Records by key.

    A query is a key (`character/k3`), a prefix (`character/`), or a prefix with a count of
    the last records wanted (`journal/t1/*20`). With no `answers` at all, as during the build,
    the store is empty.
    """

    def __init__(self, answers: Mapping[str, Any] | None = None) -> None:
        self._answers: Mapping[str, Mapping[str, Any]] | None = answers
        self.reads: set[str] = set()
        self.writes: dict[str, Any] = {}
        self._values: dict[str, tuple[object, Any]] = {}
        # Records are also indexed by each prefix of their keys, so that reading one folder scans no
        # other.
        self._written: dict[str, dict[str, Any]] = {}
        self._read: dict[str, dict[str, dict[str, Any]]] = {}

    def need(self, *queries: str) -> None:
        """Ask for several queries in one round trip.

        Raise `Needs` if the request lacks any of them.
        """
        self.reads.update(queries)
        unwritten = (query for query in queries if query not in self.writes)
        if missing := [query for query in unwritten if self._answer(query) is None]:
            raise Needs(missing)

    def expect(self, key: str) -> None:
        """Have the page send a record with its next request, which may then need no second trip."""
        self.reads.add(key)

    def get(self, key: str) -> Any:
        """A record's body, or None."""
        self.need(key)
        return self.writes[key] if key in self.writes else (self._answer(key) or {}).get(key)

    def value(self, key: str, read: Callable[[Any], T]) -> T:
        """A record's body after `read`, which runs once though a tap may ask a dozen times."""
        body = self.get(key)
        if key not in self._values or self._values[key][0] is not body:
            self._values[key] = body, read(body)
        value: T = self._values[key][1]
        return value

    def under(self, prefix: str, last: int | None = None) -> dict[str, Any]:
        """The records whose keys start with `prefix`, in the order of their keys."""
        query = f"{prefix}*{last}" if last else prefix
        self.need(query)
        found = {**(self._answer(query) or {}), **self._written.get(prefix, {})}
        keys = sorted(key for key, body in found.items() if body is not None)
        return {key: found[key] for key in (keys[-last:] if last else keys)}

    def put(self, key: str, body: object) -> None:
        self.writes[key] = body
        _file(self._written, key, body)

    def put_under(self, prefix: str, bodies: Mapping[str, object]) -> None:
        """Write many records of one folder, by key, much faster than `put` would."""
        self.writes.update(bodies)
        for each in _prefixes(prefix):
            self._written.setdefault(each, {}).update(bodies)

    def delete(self, key: str) -> None:
        self.put(key, None)

    def go_back_to(self, writes: Mapping[str, object]) -> None:
        """Forget every write that was made after `writes` was copied."""
        self.writes, self._written = {}, {}
        for key, body in writes.items():
            self.put(key, body)

    def with_writes(self, writes: Mapping[str, object]) -> "Store":
        """Return a copy of this store with more writes. This store is not changed."""
        store = Store(self._answers)
        for key, body in {**self.writes, **writes}.items():
            store.put(key, body)
        return store

    def _answer(self, query: str) -> Mapping[str, Any] | None:
        if self._answers is None:
            return {}
        if query in self._answers:
            return self._answers[query]
        # A prefix that was read answers for everything under it.
        wanted = query.partition("*")[0]
        prefix = next((each for each in _prefixes(wanted) if each in self._answers), None)
        if prefix is None:
            return None
        answer = self._answers[prefix]
        if not wanted.endswith("/"):
            return answer
        if prefix not in self._read:
            self._read[prefix] = {}
            for key, body in answer.items():
                _file(self._read[prefix], key, body)
        return self._read[prefix].get(wanted, {})


def _prefixes(key: str) -> Iterator[str]:
    end = 0
    while end := key.find("/", end) + 1:
        yield key[:end]


def _file(index: dict[str, dict[str, Any]], key: str, body: object) -> None:
    for prefix in _prefixes(key):
        index.setdefault(prefix, {})[key] = body
