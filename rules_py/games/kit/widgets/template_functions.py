"""The functions that the kit's templates call. Each takes the rules first, which they leave out."""

from collections.abc import Callable
from typing import Any

from rules_py.dice.formula.words import PLAIN
from rules_py.games.kit import long_lists
from rules_py.games.kit.reading.game import model_of
from rules_py.games.kit.widgets.book import roll_charts
from rules_py.games.kit.wording import fields as field_words
from rules_py.oracles.results import unrolled
from rules_py.web.drawing.results import drawn_result


def _without_rules(function: Callable[..., object]) -> Callable[..., object]:
    return lambda rules, *args: function(*args)


def _with_model(function: Callable[..., Any]) -> Callable[..., object]:
    return lambda rules, *args: function(model_of(rules), *args)


HELPERS: dict[str, Callable[..., object]] = {
    "find": _without_rules(long_lists.find),
    "marked_up": _without_rules(drawn_result),
    "load_in_words": _without_rules(field_words.load_in_words),
    "start_in_words": _without_rules(field_words.start_in_words),
    "in_words": _without_rules(PLAIN.amount),
    "item_in_words": _with_model(field_words.item_in_words),
    "what_it_does": _with_model(field_words.what_it_does),
    "block_in_words": _with_model(field_words.block_in_words),
    "as_printed": lambda rules, result: unrolled(result, rules.oracles),
    "charts_of_rolls": roll_charts,
}
