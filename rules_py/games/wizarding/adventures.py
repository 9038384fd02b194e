"""The shape of a file in `adventures/`, and the mystery that a table gets from it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rules_py.games.wizarding.mystery import Lead, WrittenMystery
from rules_py.rules import Adventure, known
from rules_py.shapes import Flaw, Path

# Players miss clues, so a fair mystery never rests a step on just one.
FAIR_CLUES = 2


@dataclass(frozen=True, kw_only=True)
class Clue:
    text: str
    """What the apprentices find. It goes on the players' board word for word."""
    where: str = ""
    """Where or how they can find it."""
    shows: tuple[str, ...] = ()
    """The ids of the steps of the solution that it points to."""


@dataclass(frozen=True, kw_only=True)
class Suspect:
    text: str
    """Who they are, and why they look guilty."""
    truth: str = ""
    """What clears them, or gives them away."""


@dataclass(frozen=True, kw_only=True)
class WizardingAdventure(Adventure):
    hook: str
    """What the apprentices see."""
    truth: str
    """What is really going on."""
    solution: dict[str, str] = field(default_factory=dict)
    """Each step that the players must work out, as a sentence, by id. Each needs two clues."""
    clues: tuple[Clue, ...] = ()
    suspects: tuple[Suspect, ...] = ()
    scenes: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """Ideas for Scenes, by Chapter number."""

    def clues_to(self, step: str) -> list[int]:
        """The numbers, from 1, of the clues that point to a step."""
        return [number for number, clue in enumerate(self.clues, 1) if step in clue.shows]

    def flaws(self, path: Path) -> Iterator[Flaw]:
        for at, clue in enumerate(self.clues):
            for step in clue.shows:
                yield from known(step, self.solution, (*path, "clues", at, "shows"))
        for step in self.solution:
            if len(self.clues_to(step)) < FAIR_CLUES:
                cause = f"a step needs at least {FAIR_CLUES} clues with “{step}” under “shows”"
                yield Flaw((*path, "solution", step), cause)

    def as_mystery(self, key: str) -> WrittenMystery:
        return WrittenMystery(
            title=self.title,
            hook=self.hook,
            truth=self.truth,
            clues=tuple(Lead(text=each.text, note=self._note(each)) for each in self.clues),
            suspects=tuple(Lead(text=each.text, note=each.truth) for each in self.suspects),
            plans={number: "\n".join(scenes) for number, scenes in self.scenes.items()},
            adventure=key,
        )

    def _note(self, clue: Clue) -> str:
        steps = " ".join(self.solution[step] for step in clue.shows)
        return f"{clue.where} Points to: {steps}".strip() if steps else clue.where
