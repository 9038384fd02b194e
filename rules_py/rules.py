"""The fields that every game's `rules.yaml` and `samples.yaml` have. A game adds its own."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from rules_py.flaws import did_you_mean
from rules_py.oracles.oracle import Oracle
from rules_py.shapes import Flaw, Path
from rules_py.state import Character
from rules_py.tabletop.pieces import ReadyCounter, ReadyPerson

__all__ = ["Adventure", "Dial", "Named", "Option", "Rules", "Samples", "known", "needed"]


@dataclass(frozen=True)
class Dial:
    """How the Workshop offers a field of the rules, and all that the field holds.

    `points: Annotated[Count, Dial("Points to spend", rule="points", first=1)]`
    """

    label: str = ""
    """The default is the field's name in words. For a dict, `{}` stands for each entry's name."""
    rule: str = ""
    """The id of the rule that the field governs.

    The default is the first rule whose text uses the field. For a dict, `{}` stands for each
    entry's id.
    """
    first: int = 0
    """The field's place among the few that matter most, counted from 1."""
    hidden: bool = False
    """Whether the Workshop leaves the field out, because the field is not a rule."""
    formula: bool = False
    """Whether the field is a text in which the numbers, and nothing else, may be changed."""


@dataclass(frozen=True, kw_only=True)
class Named:
    """Something with an id for procedures and a name for people."""

    name: str
    """The label that players see. Changing it never changes the id."""
    about: str = ""
    """A description in a few words."""

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, kw_only=True)
class Option(Named):
    """A switch for a table."""

    choices: dict[str, str]
    """Each choice's label, by id."""
    default: str = ""
    """The id of the choice that the book teaches and a new table plays.

    If empty, the first choice.
    """
    creation: bool = False
    """Whether the option affects how a character is made."""

    @property
    def default_choice(self) -> str:
        return self.default or next(iter(self.choices))


@dataclass(frozen=True, kw_only=True)
class Accent:
    """The game's color, as #rrggbb."""

    light: str
    """The color in the light theme."""
    dark: str
    """The color in the dark theme."""


@dataclass(frozen=True, kw_only=True)
class Samples:
    """Ready-made material, so that nobody starts from blank fields."""

    characters: Mapping[str, Character]
    """Ready-made characters by id. Together they are the sample party."""


@dataclass(frozen=True, kw_only=True)
class Adventure:
    """The data of a file in `adventures/`. A game adds the keys that its table can load."""

    title: str
    pitch: str = ""
    """A sentence or two that spoil nothing."""
    cast: tuple[ReadyPerson, ...] = ()
    """The people who join the table's cast."""
    counters: Mapping[str, ReadyCounter] = field(default_factory=dict)
    """The counters and clocks that the adventure puts on the table, by id."""


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The shape of `rules.yaml`. A game subclasses it."""

    name: str
    """The game's title."""
    tagline: str
    """One sentence for the cover."""
    author: str = ""
    """Who made the game. The cover, the home page and Credits say “by” before this name."""
    license: str = ""
    """The terms on which others may use the game, such as “CC BY 4.0”."""
    credit: str = ""
    """Anything more that Credits should say, such as which work the game is based on."""
    accent: Accent
    options: dict[str, Option] = field(default_factory=dict)
    samples: Samples
    adventures: Mapping[str, Adventure] = field(default_factory=dict)
    oracles: Mapping[str, Oracle] = field(default_factory=dict)

    def chosen(self, options: Mapping[str, str], option: str) -> str:
        """The choice in force: the one in `options` if this edition has it, or the default."""
        declared = self.options[option]
        return (
            options[option] if options.get(option) in declared.choices else declared.default_choice
        )

    def in_force(self, options: Mapping[str, str]) -> dict[str, str]:
        return {option: self.chosen(options, option) for option in self.options}

    def flaws(self) -> Iterator[Flaw]:
        """Yield a flaw wherever the data contradicts itself or lacks what the code needs."""
        for key, option in self.options.items():
            if not option.choices:
                yield Flaw(("options", key, "choices"), "an option needs at least one choice")
            elif option.default:
                yield from known(option.default, option.choices, ("options", key, "default"))
        for theme, color in (("light", self.accent.light), ("dark", self.accent.dark)):
            if not re.fullmatch(r"#[0-9a-fA-F]{6}", color):
                yield Flaw(("accent", theme), 'expected a color in quotes, such as "#5b3a94"')

    def option_flaws(self, played: Mapping[str, Collection[str]]) -> Iterator[Flaw]:
        """Check the options against `played`: the options and choices that the code knows."""
        yield from needed(played, self.options, ("options",))
        for key, option in self.options.items():
            if key in played:
                for choice in option.choices:
                    yield from known(choice, played[key], ("options", key, "choices", choice))
                yield from needed(played[key], option.choices, ("options", key, "choices"))


def needed(ids: Collection[str], present: Collection[str], path: Path) -> Iterator[Flaw]:
    """A flaw for each id that a procedure needs and the data lacks."""
    for each in ids:
        if each not in present:
            cause = f"the game's procedures need the id “{each}”. To rename it, change its label"
            yield Flaw(path, cause)


def known(reference: object, ids: Collection[object], path: Path) -> Iterator[Flaw]:
    """A flaw if `reference` is none of `ids`."""
    if reference not in ids:
        listed = ", ".join(map(str, ids))
        yield Flaw(path, f"“{reference}” is not one of {listed}{did_you_mean(reference, ids)}")


def as_id(name: str) -> str:
    """Turn a name into the nearest id, which may be empty. An id stays as it is.

    >>> as_id("2 Night Post!"), as_id("d6_")
    ('night_post', 'd6_')
    """
    if re.fullmatch(r"[a-z][a-z0-9_]*", name):
        return name
    return re.sub(r"[^a-z0-9]+", "_", name.lower()).lstrip("_0123456789").rstrip("_")


def id_fault(key: str) -> str:
    """Say why a key cannot be an id, or return "" if it can."""
    if key and as_id(key) == key:
        return ""
    return f"an id is lower-case letters, digits and _, as in {as_id(key) or 'name'}"
