"""Ready-made characters that name what the rules do not have."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from rules_py.games.kit.model.fields import Kind
from rules_py.games.kit.model.game import Model
from rules_py.games.kit.reading.names import unknown
from rules_py.games.kit.state import GEAR, Values
from rules_py.games.kit.unknown_ids import TYPES
from rules_py.shapes import Flaw, Path


def sample_flaws(model: Model) -> Iterator[Flaw]:
    for key, sample in model.rules.samples.characters.items():
        path, playbook = ("samples", "characters", key), model.playbooks.get(sample.playbook)
        if sample.playbook and not playbook:
            yield Flaw((*path, "playbook"), unknown(sample.playbook, "playbook", model.playbooks))
            continue  # its lists would all look unknown
        lists = model.character.collections | (playbook.lists if playbook else {})
        yield from _values(sample, model.character, path)
        yield from _each(sample.gear, "gear", lists[GEAR].items, (*path, "gear"))
        yield from _each(sample.picks, "list", lists, (*path, "picks"))
        for of in sample.picks.keys() & lists.keys():
            yield from _each(sample.picks[of], "item", lists[of].items, (*path, "picks", of))
        for id, entry in sample.entries.items():
            here = (*path, "entries", id)
            if entry.of not in lists:
                yield Flaw((*here, "of"), unknown(entry.of, "list", model.rules.lists))
            elif not entry.name and entry.item not in lists[entry.of].items:
                yield Flaw(here, "an entry needs a “name”, or the id of an “item”")
            else:
                yield from _values(entry, lists[entry.of].kind, here)


def _values(values: Values, kind: Kind, path: Path) -> Iterator[Flaw]:
    for part in ("texts", "numbers", "stats", "choices"):
        ids = [id for id, each in kind.fields.items() if each.type in TYPES[part]]
        yield from _each(getattr(values, part), part[:-1], ids, (*path, part))


def _each(keys: Iterable[str], kind: str, known: Collection[str], path: Path) -> Iterator[Flaw]:
    for at, key in enumerate(keys):
        if key not in known:
            yield Flaw((*path, key if isinstance(keys, Mapping) else at), unknown(key, kind, known))
