"""The ids of the rules that refusals, results and templates link to."""

from enum import StrEnum, auto


class Rule(StrEnum):
    ABILITIES = auto()
    POINTS = auto()
    WEAKNESSES = auto()
    SAVED_POINTS = auto()
    DESCRIPTORS = auto()
    MOTIVES = auto()
    NAMING_ABILITIES = auto()
    EVERY_DIE = auto()
    MANY_DICE = auto()
    DEVELOPMENT = auto()
    YOUR_DICE = auto()
    NO_ABILITY = auto()
    FITTING_DESCRIPTOR = auto()
    ONE_BETTER = auto()
    OPPOSITION = auto()
    LOWEST_WINS = auto()
    TIE = auto()
    BOTCH = auto()
    BOTCH_STAYS = auto()
    REROLL = auto()
    ANY_DIE = auto()
    REROLLS = auto()
    REFRESHMENT_SCENE = auto()
    ONE_SCENE = auto()
    MINOR_MOTIVE = auto()
    MAJOR_MOTIVE = auto()
    FULL_POOL = auto()
