"""The rules and rulings that the code points to. The build checks each against the book."""

from enum import StrEnum, auto


class Rule(StrEnum):
    FIRST_YEARS = auto()
    UNIQUE_TRAIT = auto()
    ABILITIES = auto()
    COLORS = auto()
    BLACK_MAGIC = auto()

    ORDINARY_ACTIONS = auto()
    SPELLS = auto()
    ADDING_COLORS = auto()
    NO_DICE = auto()
    SUPERVISED_MAGIC = auto()
    SUCCESS = auto()
    COOL = auto()
    OUT_OF_CONTROL = auto()
    WILD_TROUBLE = auto()

    TROUBLE = auto()
    DECLARED_TROUBLE = auto()
    TOKENS = auto()
    ACTING_CHARACTER = auto()
    SHRINKING_DIE = auto()
    ENDINGS = auto()
    BALANCED_MEANS = auto()
    TOKENS_LAST = auto()
    SERIES_END = auto()

    MYSTERY = auto()
    GOALS = auto()
    REPEATS = auto()
    GIFTS = auto()
    CORRECTING = auto()

    THREE_THINGS = auto()
    GUESSING = auto()
    REWRITING = auto()
    SPENDING_XP = auto()
    XP_LIMIT = auto()
