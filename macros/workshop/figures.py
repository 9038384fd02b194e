"""Chooses the figures that the Workshop shows: one beside each change, and those of a preview."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from macros.workshop.cards import NAMES, Card
from macros.workshop.comparing import AnyMeasure, Comparer, Comparison
from macros.workshop.game_copy import GameCopy
from rules_py.house_rules import HouseRules
from rules_py.measures import Measure

# A game in YAML has a measure for each roll, so only this many are tried in search of an effect.
MOST_TRIED = 6


class Figures:
    """The comparisons in one reply. Long work on them goes on `until` that time."""

    def __init__(
        self,
        game: GameCopy,
        house: HouseRules,
        party: Sequence[Any],
        answers: Mapping[str, str],
        until: float,
    ) -> None:
        changed = game.rules_under(house)
        self.measures = {it.id: it for it in game.edition.game.measures(changed.edition.rules)}
        self.is_working = False
        self._game = game
        self._applied = {k: it for k, it in house.changes.items() if k not in changed.misfits}
        self._comparer_with = partial(Comparer, game.unchanged, party=party, typed=answers)
        self._whole_set = self._comparer_with(changed)
        self._exact = [it for it in self.measures.values() if isinstance(it, Measure)][:MOST_TRIED]
        self._until = until
        self._made: dict[str, Comparison] = {}

    def of(self, id: str) -> Comparison | None:
        """One measure, under the edition and under the whole set."""
        if id in self.measures and id not in self._made:
            self._made[id] = self._compare(self._whole_set, self.measures[id])
        return self._made.get(id)

    def beside(self, cards: Sequence[Card]) -> Iterator[tuple[str, Comparison | None]]:
        """For each card with a changed number or option, the figure that best shows its effect."""
        shown = set[str]()
        for card in (each for each in cards if each.group != NAMES):
            paths = [it.path for it in card.values if it.path in self._applied]
            if not paths:
                continue
            declared = [it.id for it in self.measures.values() if _is_beside(it, paths)]
            declared.sort(key=shown.__contains__)
            found = next(filter(_is_worth_showing, map(self.of, declared)), None)
            found = found or self._moved_by(paths) or self.of(next(iter(declared), ""))
            shown |= {found.id} if found else set()
            yield card.id, found

    def moved(self) -> list[Comparison]:
        """The exact figures that the whole set changes."""
        tried = (self.of(each.id) for each in self._exact if self._applied)
        return [each for each in tried if each and each.differs]

    def _moved_by(self, paths: Sequence[str]) -> Comparison | None:
        """These changes are tried alone, so that they get no credit for what others do."""
        alone = HouseRules(changes={path: self._applied[path] for path in paths})
        comparer = self._comparer_with(self._game.rules_under(alone))
        for measure in self._exact:
            if _is_worth_showing(tried := self._compare(comparer, measure)):
                return self.of(measure.id) if tried.differs else tried
        return None

    def _compare(self, comparer: Comparer, measure: AnyMeasure) -> Comparison:
        comparison = comparer.compare(measure, self._until)
        self.is_working |= comparison.progress < 1
        return comparison


def _is_beside(measure: AnyMeasure, paths: Sequence[str]) -> bool:
    return any(f"{path}.".startswith(f"{each}.") for path in paths for each in measure.beside)


def _is_worth_showing(comparison: Comparison | None) -> bool:
    """Whether it shows a difference, or may yet."""
    return comparison is not None and (comparison.differs or comparison.progress < 1)
