"""A scene is everything that one guest is told. It travels in parts, so only changes are sent."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.house_rules import HouseRules
from rules_py.journal import Line
from rules_py.live.messages import Serial
from rules_py.live.parts import Cutter, Part, joined
from rules_py.saves.documents import Kind, is_id, stamp_of, value_of
from rules_py.saves.whispers import Whisper
from rules_py.shapes import Count, decode

Standing = Literal["outside", "knocking", "in", "expired", "deleted"]


@dataclass(frozen=True)
class Refused:
    number: Serial
    message: str
    rule: str | None = None


@dataclass(frozen=True)
class DoorSeat:
    """A seat as a guest at the door sees it.

    A seat that a phone already plays shows only its name.
    """

    name: str
    summary: str = ""
    taken: bool = False


@dataclass(frozen=True, kw_only=True)
class Scene:
    standing: Standing = "outside"
    closed: bool = False
    done: Serial = 0
    """The last intent that the host has acted on. It accepted all up to there, except `refused`."""
    refused: tuple[Refused, ...] = ()

    # Anyone with the invitation gets these fields.
    name: str = ""
    device: str = ""
    """The name that the GM's screen shows for this device."""
    options: dict[str, str] = field(default_factory=dict)
    house_rules: HouseRules | None = None
    """Sent only to a guest at the door, who may build a character. Later they come in `table`."""
    seats: dict[str, DoorSeat] = field(default_factory=dict)
    """The seats, by their characters' ids."""

    # Only admitted guests get these fields.
    who: str = ""
    unseated: bool = False
    """Whether this device played a character who has given up their seat."""
    offering: bool = False
    """Whether the GM has yet to decide on changes that the guest made in the builder."""
    real_dice: bool = False
    paused: bool = False
    pauses: tuple[str, ...] = ()
    live_seats: dict[str, bool] = field(default_factory=dict)
    gm_moves: Count = 0
    table: object = None
    characters: dict[str, object] = field(default_factory=dict)
    lines: dict[int, Line] = field(default_factory=dict)
    """The journal's last lines, by number."""
    fresh: Count = 0
    """How many of them the latest move wrote."""
    whispers: dict[int, Whisper] = field(default_factory=dict)
    """The last whispers between the GM and this player, by number."""

    @property
    def journal_length(self) -> int:
        return max(self.lines, default=-1) + 1

    def lines_from(self, first: int) -> list[Line]:
        return [self.lines[number] for number in sorted(self.lines) if number >= first]

    @property
    def latest(self) -> list[Line]:
        return self.lines_from(self.journal_length - self.fresh)


def parts_of(edition: Edition, scene: Scene, cutter: Cutter) -> dict[str, Part]:
    own = {
        name: it for name, it in vars(scene).items() if name not in ("table", "characters", "lines")
    }
    parts = cutter.entries("", own) | cutter.entries("lines", scene.lines)
    if scene.table:
        parts |= cutter.entries("table", scene.table) | cutter.entries("stamp", stamp_of(edition))
        parts |= cutter.entries("characters", scene.characters)
    return parts


def scene_of(edition: Edition, parts: Mapping[str, object]) -> Scene:
    """Rebuild the scene from `parts`, or raise a Refusal."""
    data = joined(parts)
    # A phone stores the scene, so the scene carries the versions of its table and characters.
    stamp = decode(dict[str, object], data.pop("stamp", {}))
    scene = decode(Scene, data)
    if scene.house_rules:
        scene.house_rules.refuse_past_limits()

    def read(kind: Kind, fields: object) -> Any:
        return value_of(edition, kind, {**decode(dict[str, object], fields), **stamp})

    table = read("table", scene.table) if scene.table else edition.game.table()
    characters = {who: read("character", it) for who, it in scene.characters.items()}
    if any(each.id != who or not is_id(who) for who, each in characters.items()):
        raise Refusal("A character in this scene is under another's id.")
    if set(table.party) != set(characters) or (scene.who and scene.who not in characters):
        raise Refusal("This scene's seats and characters do not match.")
    return replace(scene, table=table, characters=characters)
