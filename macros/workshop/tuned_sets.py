"""A game's `tuned_sets.yaml`: the sets of house rules that its Rulings page offers."""

from collections.abc import Iterator
from dataclasses import dataclass

from macros.loading import GameFolder
from macros.reading.sources import Place, Source
from macros.workshop.changed_rules import RulesChanger
from macros.workshop.comparing import Comparer, Comparison
from macros.workshop.finding_values import rules_text, values_of
from rules_py.house_rules import HouseRules
from rules_py.measures import Measure
from rules_py.rules import known
from rules_py.saves.documents import Document
from rules_py.saves.exchange.links import house_rules_code


@dataclass(frozen=True, kw_only=True)
class TunedSet:
    name: str
    about: str
    """What it changes, and whom it suits."""
    changes: dict[str, str | float]
    """New values by their paths in `rules.yaml`. A ladder is one text, such as "8, 6, 4"."""
    measure: str
    """The id of the exact measure that shows what it does."""


@dataclass(frozen=True)
class Offer:
    id: str
    tuned: TunedSet
    comparison: Comparison
    code: str
    """The fragment of its link."""


def tuned_sets(folder: GameFolder) -> Iterator[Offer]:
    """A book under house rules offers no sets, since their figures assume the edition's rules."""
    file, edition = folder.path / "tuned_sets.yaml", folder.edition
    if folder.has_house_rules or not file.exists():
        return
    source, text = Source(file, folder.report, optional=True), rules_text(folder)
    changer = RulesChanger(folder.path, edition, text, values_of(folder))
    exact = {it.id: it for it in edition.game.measures(edition.rules) if isinstance(it, Measure)}
    party = list(edition.rules.samples.characters.values())
    for key, tuned in (source.decoded(dict[str, TunedSet]) or {}).items():
        changes = {path: str(value) for path, value in tuned.changes.items()}
        place, changed = Place(source, (key,)), changer.apply(changes)
        for flaw in known(tuned.measure, exact, ()):
            (place / "measure").error(flaw.cause)
        for path, why in changed.misfits.items():
            (place / "changes" / path).warn(f"this set no longer fits, and is not offered. {why}")
        if tuned.measure in exact and not changed.misfits:
            comparison = Comparer(changer.unchanged, changed, party, {}).compare(
                exact[tuned.measure]
            )
            house = HouseRules(id="tuned", name=tuned.name, changes=changes)
            yield Offer(
                key, tuned, comparison, house_rules_code(Document("ruleset", edition, house))
            )
