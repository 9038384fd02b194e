"""Reads a game's rules into its model, once, and lays out the sheet."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from rules_py.games.kit.model.actions import Action
from rules_py.games.kit.model.fields import Collection, Field
from rules_py.games.kit.model.game import Block, Group, Model
from rules_py.games.kit.reading.actions import ActionReader
from rules_py.games.kit.reading.holders import HolderReader
from rules_py.games.kit.reading.names import Names, listed
from rules_py.games.kit.rules import KitRules

# What a sheet has unless its author says otherwise. What is used most comes first.
USUAL_SHEET = (
    ("rolls", "actions"),
    ("stats", "derived", "tracks", "numbers", "fields", "conditions"),
    ("gear", "lists", "advances", "texts"),
)
TRACKS_ON_TOP = 2

Part = Field | Collection | Action


def model_of(rules: KitRules) -> Model:
    kept = vars(rules)  # on the rules themselves, since they cannot be a cache's key
    if "model" not in kept:
        model = Model(rules=rules)
        HolderReader(model).read()
        ActionReader(model).read()
        model.sheet = _sheet(model)
        kept["model"] = model
    found: Model = kept["model"]
    return found


def blocks_of(parts: Iterable[Part]) -> tuple[Block, ...]:
    def kind(part: Part) -> tuple[Any, str]:
        if isinstance(part, Action):
            return "shops" if part.is_shop else "actions", ""
        return ("values", "") if isinstance(part, Field) else ("collection", part.id)

    runs = groupby(parts, kind)
    return tuple(Block(kind, {each.id: each for each in run}) for (kind, _), run in runs)


def _sheet(model: Model) -> list[Group]:
    kind, rules, names = model.character, model.rules, Names(model)
    collections = (each for each in kind.anywhere.values() if each.is_used)
    everything: list[Part] = [*kind.fields.values(), *collections, *model.takers["character"]]
    left = dict.fromkeys(everything)
    words: dict[str, list[Part]] = {word: [] for each in USUAL_SHEET for word in each}
    for part in left:
        own = part.written_id if isinstance(part, Action) else part.id
        for word in dict.fromkeys((own, part.group)):
            words.setdefault(word, []).append(part)

    def group(name: str, parts: Iterable[Part], folded: bool = False) -> Group:
        taken = [each for each in parts if left.pop(each, False) is None]
        return Group(name, blocks_of(taken), folded)

    def under(ids: Iterable[str]) -> Iterable[Part]:
        return (part for id in ids for part in words.get(id, ()))

    for at, each in enumerate(rules.sheet):
        for id, path in listed(each.parts, ("sheet", at, "parts")):
            names.known(id, "part of a sheet", words, path)
        if each.folded and not each.name:
            names.note(("sheet", at), "a folded group needs a “name” to tap")
    groups = [group(each.name, under(each.parts), each.folded) for each in rules.sheet]
    groups = groups or [group("", kind.group("tracks")[:TRACKS_ON_TOP])]
    groups += [group("", under(each)) for each in USUAL_SHEET]
    return [each for each in groups if each.blocks]
