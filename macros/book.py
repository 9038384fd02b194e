"""The shapes of a game's `book/*.yaml`, `adventures/*.yaml` and `glossary.yaml`.

Each piece of prose is Markdown, after Jinja2 has filled in the data.
"""

from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class Rule:
    """A rule as the game's author left it. Its id is its anchor."""

    title: str
    text: str
    brief: str
    """One line for the reference page."""


@dataclass(frozen=True, kw_only=True)
class Ruling(Rule):
    """How this edition fills a hole in the rules."""

    reason: str
    """The hole, and why it is filled this way."""


@dataclass(frozen=True, kw_only=True)
class Step:
    say: str = ""
    """The words that are said at the table before the move."""
    move: str
    """The name of one of the table's moves."""
    args: dict[str, object] = field(default_factory=dict)
    """The move's arguments."""
    faces: tuple[int, ...] = ()
    """The faces that the dice show, in order."""
    expect: str = ""
    """Words that the outcome must hold for the example's prose to be true."""
    hidden: bool = False
    """Whether the move only sets the scene, and is not shown."""


@dataclass(frozen=True, kw_only=True)
class Example:
    """A worked example, which the engine plays during the build."""

    title: str
    party: tuple[str, ...]
    """The ids of ready-made characters."""
    options: dict[str, str] = field(default_factory=dict)
    steps: tuple[Step, ...]
    after: str = ""
    """The lesson to take from the example."""


@dataclass(frozen=True, kw_only=True)
class Section:
    """A section of a chapter. Its parts are shown in the order of these keys."""

    title: str
    by_ruling: bool = False
    """Whether the whole section rests on a ruling, so that the reference hides it with rulings."""
    text: str = ""
    rules: dict[str, Rule] = field(default_factory=dict)
    figure: str = ""
    """The name of a macro in the game's `figures.html`: a table or chart made from the data."""
    oracles: tuple[str, ...] = ()
    """The ids of random tables to print here."""
    rulings: dict[str, Ruling] = field(default_factory=dict)
    options: dict[str, str] = field(default_factory=dict)
    """For each option's id, when a table might want it."""
    examples: dict[str, Example] = field(default_factory=dict)
    widget: str = ""
    """The name of one of the game's widgets."""


@dataclass(frozen=True, kw_only=True)
class Chapter:
    """`book/02-magic.yaml` is the page `magic/`. The first chapter is the game's front page."""

    title: str
    intro: str = ""
    sections: dict[str, Section] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Passage:
    """A section of an adventure. Its id is its anchor."""

    title: str
    text: str = ""
    figure: str = ""
    """The name of a macro in the game's `figures.html`, which sees the adventure's data."""
    oracles: tuple[str, ...] = ()
    """The ids of random tables to print here."""


@dataclass(frozen=True, kw_only=True)
class Story:
    """The part of an adventure that the GM reads. Its texts can use the data as `adventure`."""

    intro: str = ""
    sections: dict[str, Passage] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Term:
    """A word whose first use in each section shows its meaning. Letter case counts."""

    term: str
    forms: tuple[str, ...] = ()
    """Other ways to write the term, such as its plural."""
    meaning: str
    rule: str
    """The id of the rule that defines the term."""


Glossary = dict[str, Term]
