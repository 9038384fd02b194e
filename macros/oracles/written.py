"""The shape of a game's `oracles.yaml`: random tables by id, as an author writes them."""

from dataclasses import dataclass, field

Cells = str | list[str]


@dataclass(frozen=True, kw_only=True)
class Written:
    """`columns` and `rows` each come in two forms, which `WrittenSchema` spells out."""

    title: str
    about: str = ""
    """When to roll on the table."""
    dice: str = ""
    """Any notation. Each digit of `d66` is a d6. By default, one die has a face for each row."""
    modifier: str = "0"
    """The numbers that may be added to the roll, such as `0-4`."""
    modifier_name: str = "Modifier"
    each_column: bool = False
    """Whether each column gets a roll of its own."""
    deck: bool = False
    """Whether each row comes only once, until the table is reshuffled."""
    columns: object = None
    rows: object


@dataclass(frozen=True, kw_only=True)
class Weighted:
    weight: int = 1
    """How many totals give this row."""
    text: Cells


@dataclass(frozen=True, kw_only=True)
class WrittenSchema(Written):
    """A random table."""

    modifier: str | int = "0"  # type: ignore[assignment]
    """The numbers that may be added to the roll, such as `0-4`."""
    columns: dict[str, str] | list[str] = field(default_factory=dict)
    """Headings, by id or as a list. Each row then has a result for each."""
    rows: dict[str, Cells] | list[Cells | Weighted]
    """Results by their totals (`3`, `4-6`, `7+`, `2 or less`), or as a list in order."""
