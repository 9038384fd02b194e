"""The odds page's question. The address holds the whole question, so that it can be shared."""

from typing import NamedTuple
from urllib.parse import quote, unquote

from rules_py.dice.errors import printable

DEFAULT_ROLL = "4d6kh3"
MEASURES = {"exactly": "Exactly", "least": "At least", "most": "At most"}


class Question(NamedTuple):
    roll: str = DEFAULT_ROLL
    against: str = ""
    total: str = ""
    chart: str = "exactly"

    @property
    def route(self) -> str:
        given = self._replace(chart="") if self.chart == "exactly" else self
        fields = given._asdict().items()
        return "&".join(
            f"{name}={quote(printable(text), safe='')}" for name, text in fields if text.strip()
        )


def question_in(route: str) -> Question:
    """Read a question from the address. A `+` stays a plus, since a person may have typed it."""
    pairs = (part.partition("=") for part in route.split("&"))
    given = {name: unquote(text) for name, _, text in pairs if name in Question._fields and text}
    if given.get("chart") not in MEASURES:
        given.pop("chart", None)
    return Question(**given)
