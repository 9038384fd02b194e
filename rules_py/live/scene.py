"""All that one guest is told, and how it is cut into parts so that only changes travel."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.journal import Line
from rules_py.live.messages import Serial
from rules_py.saves.documents import body_of, is_id, value_of
from rules_py.shapes import Count, decode, encode

# Each entry of these is a part of its own.
SPLIT = ("table", "characters", "lines")

Standing = Literal["outside", "knocking", "in", "expired"]


@dataclass(frozen=True)
class Refused:
    number: Serial
    message: str
    rule: str | None = None


@dataclass(frozen=True, kw_only=True)
class Scene:
    standing: Standing = "outside"
    closed: bool = False
    done: Serial = 0
    """The last intent that the host has acted on. All up to it were accepted, but for `refused`."""
    refused: tuple[Refused, ...] = ()

    # For anyone with the invitation.
    name: str = ""
    options: dict[str, str] = field(default_factory=dict)
    free_seats: dict[str, str] = field(default_factory=dict)
    """The name of each character that no phone plays, by id."""

    # For those who have been let in.
    who: str = ""
    offering: bool = False
    """Whether the GM has yet to decide on changes that the guest made in the builder."""
    real_dice: bool = False
    live_seats: dict[str, bool] = field(default_factory=dict)
    gm_moves: Count = 0
    table: object = None
    characters: dict[str, object] = field(default_factory=dict)
    lines: dict[int, Line] = field(default_factory=dict)
    """The journal's last lines, by number."""
    fresh: Count = 0
    """How many of them the latest move wrote."""

    @property
    def journal_length(self) -> int:
        return max(self.lines, default=-1) + 1

    def lines_from(self, first: int) -> list[Line]:
        return [self.lines[number] for number in sorted(self.lines) if number >= first]

    @property
    def latest(self) -> list[Line]:
        return self.lines_from(self.journal_length - self.fresh)


def parts_of(edition: Edition, scene: Scene) -> dict[str, Any]:
    """The table and the characters say their versions, since a phone stores them."""
    data: dict[str, Any] = encode(replace(scene, table=None, characters={}))
    data["table"] = scene.table and body_of(edition, scene.table)
    data["characters"] = {who: body_of(edition, it) for who, it in scene.characters.items()}
    split = {name: data.pop(name) or {} for name in SPLIT}
    return data | {f"{name}/{key}": item for name in SPLIT for key, item in split[name].items()}


def scene_of(edition: Edition, parts: Mapping[str, object]) -> Scene:
    """The scene that `parts` make, or a Refusal."""
    split: dict[str, dict[str, object]] = {name: {} for name in SPLIT}
    whole = {}
    for path, item in parts.items():
        name, _, key = path.partition("/")
        if name in split:
            split[name][key] = item
        else:
            whole[path] = item
    scene = decode(Scene, {**whole, **split})
    table = value_of(edition, "table", scene.table) if scene.table else edition.game.table()
    characters = {who: value_of(edition, "character", it) for who, it in scene.characters.items()}
    if any(each.id != who or not is_id(who) for who, each in characters.items()):
        raise Refusal("A character in this scene is under another's id.")
    if set(table.party) != set(characters) or (scene.who and scene.who not in characters):
        raise Refusal("This scene's seats and characters do not match.")
    return replace(scene, table=table, characters=characters)
