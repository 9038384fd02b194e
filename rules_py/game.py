"""A game as a plain value."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Protocol

from rules_py.field_marks import Revealable
from rules_py.journal import Line
from rules_py.listings import Listing
from rules_py.moves import C, Move, Opening, R, T
from rules_py.shapes import Flaw
from rules_py.state import Problem
from rules_py.tabletop.corrections import Numbers, stored_numbers

if TYPE_CHECKING:  # only the Workshop loads these
    from rules_py.measures import Measure, Simulation

__all__ = ["Game", "Migration"]

Upgrade = Callable[[dict[str, Any]], dict[str, Any]]


@dataclass(frozen=True, kw_only=True)
class Migration:
    """How saves from before one change to a game's shapes become saves from after it.

    Each function gets a copy of the stored fields as plain data, and returns the new fields.
    """

    character: Upgrade | None = None
    table: Upgrade | None = None
    """Upgrades a table. A sheet is a table of one, so this function upgrades sheets too."""


class GameWidget(Protocol):
    """The core's view of a widget. The core never imports `rules_py.web`."""

    name: str
    page: str
    moves: Sequence[Move]

    @property
    def companions(self) -> Sequence["GameWidget"]: ...


@dataclass(frozen=True, kw_only=True)
class Game(Generic[R, C, T]):
    """Everything that Rollbook needs from a game. A game's `__init__.py` exports one as `GAME`."""

    rules: type[R]
    """The shape of `rules.yaml`."""
    character: type[C]
    """The shape of a stored character."""
    table: type[T]
    """The shape of a stored table."""
    cites: type[StrEnum]
    """The ids of the rules that the game's code points to. Templates know this enum as `Rule`."""
    problems: Callable[[R, C], Sequence[Problem]]
    """`problems(rules, character)` lists the reasons why a character is not yet legal."""
    summary: Callable[[R, C], str]
    """`summary(rules, character)` describes a character in one line, for lists and previews."""
    surprise: Callable[[R, dict[str, str], Random], C]
    """`surprise(rules, options, chance)` makes a random character that is legal and has a name."""
    moves: Sequence[Move]
    """The table's moves. A move with the name of a common move replaces the common one."""
    widgets: Sequence[GameWidget]
    """The game's builder, sheets and table, and any widgets for its book."""
    opening: Opening | None = None
    """`opening(play, sample)` sets a new table up. `sample` is true for the sample party."""
    helpers: Mapping[str, Callable[..., object]] = field(default_factory=dict)
    """Functions for prose and templates. Each takes the rules first, which callers leave out."""
    checks: Callable[[R], Iterable[Flaw]] = lambda rules: ()
    """`checks(rules)` gives more flaws for `rollbook check`. It sees the random tables."""
    listings: Callable[[R], Iterable[Listing]] | None = None
    """Sections for the book that are written from the rules."""
    based_on: str = ""
    """The bundled folder whose templates, styles and mark this game uses."""
    migrations: Sequence[Migration] = ()
    """One for each time that a stored field was renamed, removed or reshaped, oldest first."""
    numbers: Numbers = stored_numbers
    """`numbers(play, who)` gives each `Number` of a character that the GM can correct, by key."""
    completed: Callable[[R, C], C] = lambda rules, character: character
    """`completed(rules, character)` returns the version of a new character that is stored.

    It can copy values from the rules into the character, so that a later edit to the rules does not
    take them away.
    """
    changes: Callable[[R, Any, Any], Iterable[str]] | None = None
    """`changes(rules, old, new)` compares two versions of a character or a table.

    It gives a sentence for each of the game's own fields that differs. By default, Rollbook words
    each change from the field's name.
    """
    being_written: Callable[[Any], Sequence[Line]] = lambda play: ()
    """`being_written(play)` gives typed words that are on their way to the journal. The journal
    shows them meanwhile, so that a story which stops here is still whole."""
    standing: Callable[[R, T], str] | None = None
    """`standing(rules, table)` sums up a table's story in one line that gives no secret away.

    By default, the home page shows the last line of the table's journal.
    """
    revealables: Callable[[T], Mapping[str, Revealable]] = lambda table: {}
    """The game's own things that the GM reveals, such as clues, by key. A player who is shown one
    gets its `card()`."""
    measures: Callable[[R], Iterable["Measure | Simulation"]] = lambda rules: ()
    """The figures that its Workshop shows before and after a change, the most telling first."""

    @property
    def version(self) -> int:
        """The version of the game's saves. Each migration raises the version by one."""
        return len(self.migrations) + 1

    def __post_init__(self) -> None:
        widgets = {each.name: each for each in self.widgets}
        for widget in self.widgets:
            for companion in widget.companions:
                widgets.setdefault(companion.name, companion)
        object.__setattr__(self, "widgets", tuple(widgets.values()))


AnyGame = Game[Any, Any, Any]
