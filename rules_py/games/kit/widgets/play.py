"""The sheet and the table."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from rules_py.games.kit.acting import asking
from rules_py.games.kit.acting.holders import TABLE, called, holder_at
from rules_py.games.kit.long_lists import find
from rules_py.games.kit.model.actions import Action
from rules_py.games.kit.model.fields import Field
from rules_py.games.kit.model.game import Group
from rules_py.games.kit.moves import SHEET_MOVES
from rules_py.games.kit.reading.game import blocks_of, model_of
from rules_py.games.kit.rules import KitPlay
from rules_py.games.kit.sheet_changes import plain_value
from rules_py.games.kit.sheets import Cell, Sheet
from rules_py.games.kit.state import CONDITIONS
from rules_py.games.kit.unknown_ids import unknown_ids, unknown_ids_in_words
from rules_py.games.kit.widgets.blocks import Blocks
from rules_py.moves import Move, declared_of
from rules_py.oracles.marks import without_marks
from rules_py.shapes import parameters
from rules_py.tabletop.pieces import Person
from rules_py.web.sheet import sheet_widget
from rules_py.web.table import table_widget
from rules_py.web.widget import Context, Widget


class OwnMove(NamedTuple):
    """A move that a game has added in Python, as a form."""

    name: str
    label: str
    is_personal: bool
    is_gms: bool
    boxes: dict[str, str]
    ticks: dict[str, str]


class DeclaredCounter(NamedTuple):
    """One of the table's values, as `counters.html` shows it."""

    name: str
    value: int
    size: int
    is_clock: bool
    has_ended: bool
    ending: str
    move: str


class Fighter(NamedTuple):
    """One NPC with numbers, in a line."""

    key: str
    name: str
    is_met: bool
    cells: list[Cell]
    conditions: list[str]
    track: Cell | None
    roll: Action | None


def play_widgets(moves: Sequence[Move]) -> tuple[Widget, Widget]:
    forms = [_as_form(each) for each in moves]

    def show(play: KitPlay, spotlight: str = "", who: str = "") -> Context:
        """A sheet gives its character as `who`, and is a player's page even on the GM's device."""
        is_gm = play.actor.is_gm and not (who or play.on_sheet)
        party = {each.id: each for each in play.party}
        chosen = party.get(who or (spotlight if play.actor.is_gm else play.actor.who))
        star = chosen or (next(iter(party.values()), None) if play.actor.is_gm else None)
        offers = [
            (key, each, called(play, each.who))
            for key, each in play.table.offers.items()
            if is_gm or (star and each.who == star.id)
        ]
        return {
            "model": model_of(play.rules),
            "is_gm": is_gm,
            "star": star,
            "offers": offers,
            "in_the_dock": "kit/offers.html" if offers else "",
            "own_moves": [each for each in forms if play.actor.is_gm or not each.is_gms],
            "declared_counters": {} if play.on_sheet else _counters(play, is_gm),
            "sheets": SheetParts(play),
        }

    def show_table(play: KitPlay, spotlight: str = "") -> Context:
        return show(play, spotlight)

    personal = [each for each, form in zip(moves, forms, strict=True) if form.is_personal]
    return (
        sheet_widget(lambda play: show(play), (*SHEET_MOVES, *personal), at_table=show),
        table_widget(show_table, panels={"play": "Play", "gm": "GM", "cast": "NPCs"}, notes="gm"),
    )


class SheetParts:
    """The parts of each sheet, which are worked out only when a template asks for them."""

    def __init__(self, play: KitPlay) -> None:
        self._play = play
        self._model = model_of(play.rules)

    def holder(self, key: str) -> Sheet:
        return holder_at(self._play, key)

    def character(self, who: str, view: Context) -> object:
        return Blocks(self._play, who, view).groups(self._model.sheet)

    def shared(self, view: Context, is_gm: bool) -> object:
        """The table's numbers and tracks are among the counters."""
        kind, actions = self._model.table, self._model.takers["gm"] if is_gm else ()
        fields = (each for each in kind.fields.values() if not each.is_numeric)
        parts = blocks_of(chain(actions, fields, kind.collections.values()))
        return Blocks(self._play, TABLE, view).groups([Group("", parts)])

    def foe(self, key: str, view: Context) -> object:
        holder = self.holder(key)
        every = holder.collections.values()
        lists = (each for each in every if each.id == CONDITIONS or holder.held_in(each.id))
        fields = (each.field for each in _own_cells(holder))
        parts = blocks_of(chain(fields, asking.actions_of(holder), lists))
        return Blocks(self._play, key, view).groups([Group("", parts)])

    def fighters(self, only_shown: bool = False) -> list[Fighter]:
        foes, people = self._play.table.foes, self._play.table.tabletop.people
        wanted = {key for key, each in foes.items() if each.shown or not only_shown}
        return [self._fighter(key, person) for key, person in people if key in wanted]

    def targets(self, key: str, view: Context) -> tuple[dict[str, str], str]:
        blocks = Blocks(self._play, key, view)
        return blocks.targets, blocks.target

    def numbers_to_edit(self, key: str) -> list[tuple[Field, str]]:
        holder = self.holder(key) if key in self._play.table.foes else None
        fields = (each for each in self._model.npc.fields.values() if each.type != "text")
        return [(each, plain_value(holder, each.id) if holder else "") for each in fields]

    def unknown_ids(self, *keys: str) -> list[tuple[str, str, str]]:
        found = {key: it for key in keys if (it := unknown_ids(self.holder(key)))}
        cast = self._play.table.tabletop.cast  # only the GM is told of these, hidden or not
        names = {key: cast[key].name if key in cast else called(self._play, key) for key in found}
        return [
            (key, names[key] or "This table", unknown_ids_in_words(each))
            for key, each in found.items()
        ]

    def ready_npcs(self, view: Context) -> object:
        """A ready-made NPC with no numbers is one person, and is not offered twice."""
        blocks = self._model.blocks
        met = {each.name for each in self._play.table.tabletop.cast.values()}

        def can_come(id: str) -> bool:
            return blocks[id].has_numbers or blocks[id].name not in met

        return find("npcs", blocks, view, wanted=can_come)

    def _fighter(self, key: str, person: Person) -> Fighter:
        """An NPC's line has the track that it loses next, and its first one-tap roll."""
        holder = self.holder(key)
        cells = _own_cells(holder)
        tracks = {each.field.id: each for each in cells if each.field.type == "track"}
        orders = ([tracks[id] for id in each if id in tracks] for each in self._model.overflows)
        wounds = next(filter(None, orders), list(tracks.values())[:1])
        track = next(
            (each for each in wounds if not each.has_ended), wounds[-1] if wounds else None
        )
        own = (each for each in asking.actions_of(holder) if each.group == "npcs")
        plain = (each for each in own if None not in (it.default for it in each.asks.values()))
        conditions = [each.name for each in holder.held_in(CONDITIONS)]
        return Fighter(key, person.name, person.shown, cells, conditions, track, next(plain, None))


def _own_cells(foe: Sheet) -> list[Cell]:
    """What its stat block gives it and whatever has been changed since, with its tracks first."""
    state = foe.state
    given = {*(foe.template.starts if foe.template else ()), *state.raised, *state.marks}
    given |= {*state.numbers, *state.choices}
    cells = (each for each in foe.cells if each.field.id in given)
    return sorted(cells, key=lambda each: each.field.group != "tracks")


def _counters(play: KitPlay, is_gm: bool) -> dict[str, DeclaredCounter]:
    clock_move = "tick_clock" if is_gm else ""
    track_move = "step_shared_track" if play.actor.is_gm or play.actor.who else ""
    found = {}
    for cell in holder_at(play, TABLE).cells:
        field = cell.field
        move = clock_move if field.is_clock else track_move
        if field.is_numeric:
            ending = without_marks(cell.ending)
            found[field.id] = DeclaredCounter(
                field.name, cell.value, cell.size, field.is_clock, cell.has_ended, ending, move
            )
    return found


def _as_form(move: Move) -> OwnMove:
    def label(name: str) -> str:
        return name.replace("_", " ").capitalize()

    shapes = {name: shape for name, (shape, _) in parameters(move, 1).items()}
    asked = [name for name in shapes if name != "who"]
    return OwnMove(
        move.__name__,
        label(move.__name__),
        is_personal="who" in shapes,
        is_gms=declared_of(move).by is None,
        boxes={name: label(name) for name in asked if shapes[name] is not bool},
        ticks={name: label(name) for name in asked if shapes[name] is bool},
    )
