"""The settings in a site's configuration that affect its pages."""

from dataclasses import dataclass

from pathspec import GitIgnoreSpec

from rules_py.dice.notation.habits import USUAL, DiceHabits


@dataclass(frozen=True, kw_only=True)
class Settings:
    manual: bool = True
    """Whether Rollbook's manual is published with the site."""
    excluded: GitIgnoreSpec | None = None
    """The files that are not to be published. A `!` publishes one that is taken for clutter."""
    unlisted: GitIgnoreSpec | None = None
    """The pages that are not to be in the menu."""
    in_use: tuple[str, ...] = ()
    """The scripts, styles and pictures that the configuration names."""
    base: str = ""
    """The path at which the site is served, which a link from the root may start with."""
    breaks: bool = False
    """Whether each line of a paragraph stays a line."""
    habits: DiceHabits = USUAL
    """The meaning of dice throughout the site."""
