"""What Wizarding's `samples.yaml` holds."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rules_py.games.wizarding.mystery import WrittenMystery
from rules_py.games.wizarding.state import Apprentice
from rules_py.rules import Samples, known
from rules_py.shapes import Flaw


@dataclass(frozen=True, kw_only=True)
class WizardingSamples(Samples):
    characters: dict[str, Apprentice]
    """Ready-made characters by id. Together they are the sample party."""
    things: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """What each ready-made character conveys in the first Session, by id."""
    mystery: WrittenMystery | None = None
    """The mystery that a new table starts with, in place of the first adventure."""
    given_names: tuple[str, ...]
    """For Surprise me."""
    family_names: tuple[str, ...]
    """For Surprise me."""
    portraits: tuple[str, ...]
    """For Surprise me."""
    traits: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For Surprise me, by kind of trait."""

    def flaws(self) -> Iterator[Flaw]:
        for words in ("given_names", "family_names", "portraits"):
            if not getattr(self, words):
                yield Flaw(("samples", words), "Surprise me needs at least one")
        for key in self.things:
            yield from known(key, self.characters, ("samples", "things", key))
