"""Where the story stands: the die and the Chapter."""

from string import ascii_lowercase

from rules_py.errors import Refusal
from rules_py.games.wizarding.cites import Rule
from rules_py.games.wizarding.rules import Chapter, WizardingPlay, WizardingRules
from rules_py.games.wizarding.state import Closing, WizardingTable


def dice_left(play: WizardingPlay) -> tuple[int, ...]:
    """The die, and the sizes that it has yet to shrink through."""
    return play.rules.dice[play.table.troubles :] or play.rules.dice[-1:]


def die(play: WizardingPlay) -> int:
    return dice_left(play)[0]


def with_die(play: WizardingPlay, sides: int) -> WizardingPlay:
    if sides not in play.rules.dice:
        sizes = ", ".join(play.rules.die_sizes().values())
        raise Refusal(f"The die is one of {sizes}.", Rule.SHRINKING_DIE)
    return play.with_table(troubles=play.rules.dice.index(sides))


def chapter_at(rules: WizardingRules, number: int) -> Chapter:
    """Find a Chapter by its number. A number past this edition's last Chapter gives the last."""
    return rules.chapters[min(number, len(rules.chapters)) - 1]


def chapter(play: WizardingPlay) -> Chapter:
    return chapter_at(play.rules, play.table.chapter)


def numbered(number: int, round: int) -> str:
    """Number a Chapter and its repeats: 6, then 6b, 6c and so on."""
    if round > len(ascii_lowercase):
        return f"{number}.{round}"
    return f"{number}{ascii_lowercase[round - 1] if round > 1 else ''}"


def chapter_label(play: WizardingPlay) -> str:
    return f"Chapter {numbered(play.table.chapter, play.table.round)}"


def standing(rules: WizardingRules, table: WizardingTable) -> str:
    number, title = numbered(table.chapter, table.round), chapter_at(rules, table.chapter).title
    return f"Session {table.session}. Book {table.book}, Chapter {number}: {title}."


def closing_label(closing: Closing) -> str:
    return f"{closing.of} {numbered(closing.number, closing.round)}"
