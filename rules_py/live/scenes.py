"""Each guest's scene, as the host works them out for one round."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from rules_py.live.intents import HostedTable
from rules_py.live.limits import RECENT_WHISPERS
from rules_py.live.parts import Cutter, Part
from rules_py.live.room import Room, device_name
from rules_py.live.scene import DoorSeat, Scene, parts_of
from rules_py.live.thread import Thread
from rules_py.visibility import Views
from rules_py.words import shortened

SUMMARY_LENGTH = 300


class Scenes:
    """Makes each guest's scene.

    Data that several guests see alike is filtered and cut only once.
    """

    def __init__(self, table: HostedTable, room: Room) -> None:
        self._table = table
        self._room = room
        self._play = table.play()
        self._live_seats = room.live_seats(self._play.table.party)
        self._cutter = Cutter()

    def parts(self, key: str, thread: Thread) -> dict[str, Part]:
        return parts_of(self._table.edition, self._scene(key, thread), self._cutter)

    def _scene(self, key: str, thread: Thread) -> Scene:
        room, table, guest = self._room, self._play.table, self._room.guests.get(key)
        scene = Scene(closed=not room.open, done=thread.done, refused=thread.refused)
        if guest is None and thread.token != room.token:
            return replace(scene, standing="expired")
        scene = replace(scene, name=table.called, device=device_name(key), options=table.options)
        if guest is None or not guest.admitted:
            scene = replace(scene, house_rules=table.tabletop.house_rules, seats=self._door)
            return replace(scene, standing="knocking" if guest else "outside")
        who = guest.who if guest.who in table.party else ""
        lines, fresh = self._table.recent_lines()
        return replace(
            scene,
            standing="in",
            seats={} if who else self._door,
            who=who,
            unseated=bool(guest.who) and not who,
            offering=bool(guest.changes),
            real_dice=room.real_dice,
            paused=room.paused,
            pauses=room.pauses,
            live_seats=self._live_seats,
            gm_moves=self._play.gm_moves,
            table=self._table_views.of(who),
            characters={each: views.of(who) for each, views in self._party_views.items()},
            lines=lines,
            fresh=fresh,
            whispers=self._table.whispers(who).last(RECENT_WHISPERS) if who else {},
        )

    @cached_property
    def _table_views(self) -> Views[Any]:
        return Views(self._play.table)

    @cached_property
    def _party_views(self) -> dict[str, Views[Any]]:
        return {each.id: Views(each) for each in self._play.party}

    @cached_property
    def _door(self) -> dict[str, DoorSeat]:
        seats = {}
        for who, views in self._party_views.items() if self._room.open else ():
            public, taken = views.of(""), who in self._live_seats
            summary = "" if taken else self._table.edition.summary(public)
            seats[who] = DoorSeat(public.called, shortened(summary, SUMMARY_LENGTH), taken)
        return seats
