"""The shape of a file in `adventures/`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from rules_py.games.wherewithal.state import Opponent
from rules_py.rules import Adventure, known
from rules_py.shapes import Flaw, Path


@dataclass(frozen=True, kw_only=True)
class Opposing:
    who: str
    """The id of an NPC or obstacle: the adventure's own, or one in `samples.yaml`."""
    abilities: tuple[str, ...] = ()
    """The names of the abilities that an NPC rolls. By default, the NPC rolls its first."""

    def picks(self, opponent: Opponent) -> tuple[int, ...]:
        """The positions of the dice that `opponent` rolls. An obstacle rolls them all."""
        if opponent.obstacle:
            return tuple(range(len(opponent.abilities)))
        return opponent.positions_of(self.abilities) or opponent.first_ability


@dataclass(frozen=True, kw_only=True)
class PreparedContest:
    """A contest that the GM sets up in one tap."""

    title: str
    stakes: str = ""
    """What is at stake. The players see it."""
    against: tuple[Opposing, ...]
    scene: str = ""
    """The id of the adventure's section beside which the table offers this contest."""


@dataclass(frozen=True, kw_only=True)
class WherewithalAdventure(Adventure):
    opponents: dict[str, Opponent] = field(default_factory=dict)
    """The adventure's NPCs and obstacles, by id."""
    contests: dict[str, PreparedContest] = field(default_factory=dict)
    """The prepared contests, in the order in which they are likely to come."""

    def flaws(self, samples: Mapping[str, Opponent], path: Path) -> Iterator[Flaw]:
        yield from opponent_flaws(self.opponents, (*path, "opponents"))
        cast = {**samples, **self.opponents}
        for key, contest in self.contests.items():
            here = (*path, "contests", key, "against")
            if not contest.against:
                yield Flaw(here, "a contest needs an NPC or an obstacle to be against")
            for at, each in enumerate(contest.against):
                yield from known(each.who, cast, (*here, at, "who"))
                for name in each.abilities if each.who in cast else ():
                    names = [ability.name for ability in cast[each.who].abilities]
                    yield from known(name, names, (*here, at, "abilities"))


def opponent_flaws(opponents: Mapping[str, Opponent], path: Path) -> Iterator[Flaw]:
    for key, opponent in opponents.items():
        if not opponent.abilities:
            yield Flaw((*path, key, "abilities"), "it needs a die to roll")
