"""The ids of the rules that the book gets from the data."""

from enum import StrEnum

from rules_py.rules import as_id


class Rule(StrEnum):
    """Empty, since `check` wants each member in the book, and no rule is in every game's."""


STATS = "about_stats"
TRACKS = "about_tracks"
CONDITIONS = "about_conditions"
PLAYBOOKS = "about_playbooks"
GEAR = "about_gear"
ADVANCES = "about_advances"
BESTIARY = "about_npcs"


def of_roll(key: str) -> str:
    return f"roll_{key}"


def of_npc(key: str) -> str:
    return f"npc_{as_id(key)}"


def of_playbook(key: str) -> str:
    return f"playbook_{key}"


def of_list(key: str) -> str:
    return f"list_{key}"
