"""A table's mystery, which is the GM's secret, and the board that shows players their part."""

from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class Lead:
    """A clue or a suspect."""

    text: str
    """For a clue, what the apprentices find. It goes on the board word for word."""
    settled: bool = False
    """Whether the clue is found, or the suspect ruled out."""
    note: str = ""
    """For the GM alone."""


@dataclass(frozen=True, kw_only=True)
class Person:
    """One of the cast."""

    name: str
    about: str = ""
    """What anyone who meets them can tell. It goes on the board word for word."""
    secret: str = ""
    """For the GM alone."""
    met: bool = False
    """Whether the apprentices have met them."""


@dataclass(frozen=True, kw_only=True)
class Mystery:
    title: str = ""
    hook: str = ""
    """What the apprentices see."""
    truth: str = ""
    """What is really going on."""
    clues: tuple[Lead, ...] = ()
    suspects: tuple[Lead, ...] = ()
    plans: dict[int, str] = field(default_factory=dict)
    """Ideas for Scenes, by Chapter number."""
    cast: tuple[Person, ...] = ()
    adventure: str = ""
    """The id of the adventure that it started from, if any."""

    @property
    def is_blank(self) -> bool:
        """Whether another mystery could take its place with nothing lost."""
        words = (self.title, self.hook, self.truth, *self.plans.values())
        return not any((*words, self.clues, self.suspects)) and all(it.met for it in self.cast)


@dataclass(frozen=True, kw_only=True)
class Board:
    """What the apprentices have learned. It is stored, since players never get the mystery."""

    clues: tuple[str, ...] = ()
    people: tuple[Person, ...] = ()


def board_of(mystery: Mystery) -> Board:
    met = (each for each in mystery.cast if each.met and each.name.strip())
    return Board(
        clues=tuple(each.text for each in mystery.clues if each.settled and each.text.strip()),
        people=tuple(Person(name=each.name, about=each.about, met=True) for each in met),
    )
