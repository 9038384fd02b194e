"""The records that came with a request, and the writes that go back with its reply."""

from collections.abc import Mapping
from typing import Any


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
        self._answers = answers
        self.reads: set[str] = set()
        self.writes: dict[str, Any] = {}

    def need(self, *queries: str) -> None:
        """Ask for several things in one round trip."""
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

    def under(self, prefix: str, last: int | None = None) -> dict[str, Any]:
        """The records whose keys start with `prefix`, in the order of their keys."""
        query = f"{prefix}*{last}" if last else prefix
        self.need(query)
        written = {key: body for key, body in self.writes.items() if key.startswith(prefix)}
        found = {**(self._answer(query) or {}), **written}
        keys = sorted(key for key, body in found.items() if body is not None)
        return {key: found[key] for key in (keys[-last:] if last else keys)}

    def put(self, key: str, body: object) -> None:
        self.writes[key] = body

    def delete(self, key: str) -> None:
        self.writes[key] = None

    def _answer(self, query: str) -> Mapping[str, Any] | None:
        if self._answers is None:
            return {}
        if query in self._answers:
            answer: Mapping[str, Any] = self._answers[query]
            return answer
        # A whole folder that was read answers for everything inside it.
        folder: Mapping[str, Any] | None = self._answers.get(query.partition("/")[0] + "/")
        prefix = query.partition("*")[0]
        if folder is None or not prefix.endswith("/"):
            return folder
        return {key: body for key, body in folder.items() if key.startswith(prefix)}
