"""Counting tokens, and the ending that they bring."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules_py.games.wizarding.rules import Ending, WizardingRules
from rules_py.games.wizarding.state import Apprentice, Seat, Tokens, WizardingTable, plus
from rules_py.words import counted


class Holding(NamedTuple):
    place: str
    tokens: Tokens


def added(held: Mapping[str, int], more: Mapping[str, int]) -> Tokens:
    totals = {key: plus(held.get(key, 0), more.get(key, 0)) for key in {**held, **more}}
    return {key: count for key, count in totals.items() if count}


def leaders(
    rules: WizardingRules, options: Mapping[str, str], held: Mapping[str, int]
) -> tuple[str, ...]:
    """The token that decides an ending: none if balanced, several if the player picks."""
    most = max(held.get(key, 0) for key in rules.tokens)
    tied = tuple(key for key in rules.tokens if most and held.get(key, 0) == most)
    if len(tied) == 1:
        return tied
    picks = rules.chosen(options, "balanced_means") == "all_equal" and len(tied) < len(rules.tokens)
    return tied if picks else ()


def endings(rules: WizardingRules, leading: Sequence[str]) -> list[Ending]:
    return [rules.tokens[key].ending for key in leading if key in rules.tokens] or [rules.balanced]


def leaning(rules: WizardingRules, options: Mapping[str, str], held: Mapping[str, int]) -> str:
    """The name of the ending that these tokens bring."""
    return " or ".join(each.name for each in endings(rules, leaders(rules, options, held)))


def tally(rules: WizardingRules, held: Mapping[str, int]) -> str:
    """Such as "2 Black tokens, 1 Red token"."""
    counts = [(held[key], token.token) for key, token in rules.tokens.items() if held.get(key)]
    return ", ".join(counted(*each) for each in counts) or "no tokens"


def tokens_held(
    rules: WizardingRules, tables: Sequence[WizardingTable], character: Apprentice
) -> list[Holding]:
    """The character's tokens at the first of these tables, and wherever else they have any."""
    return [
        Holding("your sheet" if table.id == character.id else table.called, seat.tokens)
        for at, table in enumerate(tables)
        if (seat := table.seats.get(character.id, Seat())).tokens or at == 0
    ]
