"""A table on the GM's device, as a guest's phone knows it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from rules_py.dice.rollers import Roller
from rules_py.errors import Refusal
from rules_py.journal import Line
from rules_py.live.guest import Visit, guests_play
from rules_py.live.messages import Intent
from rules_py.live.scene import Scene, scene_of
from rules_py.moves import GM, Actor, AnyPlay
from rules_py.playing import find_move
from rules_py.saves.documents import Document
from rules_py.shapes import arguments_for
from rules_py.web.live import records
from rules_py.web.open_table import OpenTable
from rules_py.web.widget import Call


class JoinedTable(OpenTable):
    """`scene` is None until the host has answered."""

    def __init__(self, call: Call, visit: Visit, scene: Scene | None = None) -> None:
        self.visit = visit
        self.scene = scene
        if scene is None and visit.parts:
            with suppress(Refusal):  # it was kept from another release, and will be sent again
                self.scene = scene_of(call.edition, visit.parts)
        table = self.scene.table if self.scene else call.edition.game.table()
        super().__init__(call, Document("table", call.edition, table))

    @property
    def seated(self) -> Scene:
        if self.scene is None or self.scene.standing != "in":
            raise Refusal("You are not at this table, so nothing was done.")
        return self.scene

    def play(self, *named: object) -> AnyPlay:
        return guests_play(self.edition, self.seated, self.visit.waiting)

    def make(
        self,
        name: str,
        args: Mapping[str, object],
        actor: Actor = GM,
        roller: Roller | None = None,
    ) -> list[Line]:
        """Ask the host to make the move. It alone says who is acting, and rolls."""
        request = self.call.request
        declared = arguments_for(find_move(self.edition, self.play(), name), 1, args)
        self.send(
            Intent(
                kind="move",
                name=name,
                args={each: args[each] for each in declared if each in args},
                faces=request.faces if self.seated.real_dice else "",  # its box is hidden
                typed_in=request.typed_in,
                seen=self.seated.journal_length,
            )
        )
        return []

    def send(self, intent: Intent) -> None:
        """What the control would put into the view waits for the host's answer too."""
        call = self.call
        if self.scene and self.scene.closed:
            raise Refusal("The GM has closed the table, so nothing was done.")
        self.keep_visit(self.visit.intending(intent, call.now, dict(call.request.view_after)))
        call.request = replace(call.request, view_after={})
        call.reply.live = {"send": self.visit.ask(call.now), "number": self.visit.counted}

    def keep_visit(self, visit: Visit) -> None:
        self.visit = visit
        records.save(self.call, visit)


def find_joined(call: Call) -> JoinedTable | None:
    """The table that the address names. It is read once for a call's action and drawing."""
    if call.joined_table is None:
        visit = records.load(call, Visit)
        call.joined_table = visit and JoinedTable(call, visit)
    call.store.expect(records.key_of(call, Visit))
    found: JoinedTable | None = call.joined_table
    return found


def joined(call: Call) -> JoinedTable:
    found = find_joined(call)
    if found is None:
        raise Refusal("This device has left that table. Scan its code to join again.")
    return found
