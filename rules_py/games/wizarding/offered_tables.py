"""Which random tables the GM is offered, and when. One that the edition lacks is not offered."""

from dataclasses import dataclass, field

from rules_py.games.wizarding.state import Small


@dataclass(frozen=True, kw_only=True)
class Skeleton:
    """The ids of the tables that a new mystery is rolled on."""

    title: str = ""
    hook: str = ""
    truth: str = ""
    clue: str = ""
    suspect: str = ""
    clues: Small = 1
    """How many clues to roll."""
    suspects: Small = 1
    """How many innocent suspects to roll."""


@dataclass(frozen=True, kw_only=True)
class Offers:
    """Ids of tables in `oracles.yaml`."""

    mishaps: tuple[str, ...] = ()
    """For a spell with one die out of control, two, and so on. Their columns are Colors' ids."""
    trouble: str = ""
    """For a character in trouble."""
    cool: str = ""
    """For a cool result."""
    skeleton: Skeleton = field(default_factory=Skeleton)

    def mishap(self, wild_dice: int) -> str:
        """The last table serves for any wilder spell."""
        return self.mishaps[:wild_dice][-1] if self.mishaps else ""
