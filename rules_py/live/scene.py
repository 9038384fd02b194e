"""All that one guest is told, and how it is cut into parts so that only changes travel."""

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
    """A seat as someone at the door sees it. One that a phone plays is only a name."""

    name: str
    summary: str = ""
    taken: bool = False


@dataclass(frozen=True, kw_only=True)
class Scene:
    standing: Standing = "outside"
    closed: bool = False
    done: Serial = 0
    """The last intent that the host has acted on. All up to it were accepted, but for `refused`."""
    refused: tuple[Refused, ...] = ()

    # For anyone with the invitation.
    name: str = ""
    device: str = ""
    """What the GM's screen calls this device."""
    options: dict[str, str] = field(default_factory=dict)
    house_rules: HouseRules | None = None
    """Only at the door, where a guest builds a character. Afterwards the table has them."""
    seats: dict[str, DoorSeat] = field(default_factory=dict)
    """By their characters' ids."""

    # For those who have been let in.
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
    """The last between the GM and this player, by number."""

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
    """The scene that `parts` make, or a Refusal."""
    data = joined(parts)
    # A phone stores the scene, so it says which versions its table and characters have.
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
