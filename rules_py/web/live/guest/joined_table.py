"""A table on the GM's device, as a guest's phone knows it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rules_py.aims import gms_last_move, sight_of
from rules_py.errors import Refusal
from rules_py.journal import Line
from rules_py.limits import MAX_TEXT
from rules_py.live.deliveries import JOURNAL
from rules_py.live.guest import Held, Visit, Waiting, guests_play
from rules_py.live.intents import texts_changed
from rules_py.live.messages import Intent
from rules_py.live.scene import Scene, scene_of
from rules_py.live.two_versions import with_fields
from rules_py.moves import AnyPlay, declared_of
from rules_py.playing import find_move, from_seat, make_move
from rules_py.saves.documents import Document
from rules_py.shapes import arguments_for
from rules_py.web.journal import Journal
from rules_py.web.live import records, versions
from rules_py.web.live.guest import cards
from rules_py.web.live.guest.kept_logs import KeptLogs
from rules_py.web.playable_table import PlayableTable
from rules_py.web.protocol import Answers
from rules_py.web.rules_in_force import AtTable
from rules_py.web.widget import Call, Context

AWAY = "(Away from the table, so nothing was changed.)"


class JoinedTable(PlayableTable):
    """A live table on a guest's phone. `scene` is None until the host has answered."""

    def __init__(self, call: Call, address: str, visit: Visit) -> None:
        edition = call.compendium.edition(call.game_id)
        super().__init__(call, Document("table", edition, edition.game.table()))
        self.address = address
        scene = None
        if visit.parts:
            with suppress(Refusal):  # it was kept from another release, and will be sent again
                scene = scene_of(edition, visit.parts)
        self.move_on(visit, scene)

    def move_on(self, visit: Visit, scene: Scene | None) -> None:
        self.visit = visit
        self.scene = scene
        if scene:
            self.document = replace(self.document, value=scene.table)

    @property
    def at_table(self) -> AtTable:
        scene = self.scene or Scene()
        rules = scene.house_rules or self.document.value.tabletop.house_rules
        return AtTable(self.address, scene.name or "A live table", rules)

    @property
    def seated(self) -> Scene:
        if self.scene is None or self.scene.standing != "in":
            raise Refusal("You are not at this table, so nothing was done.")
        return self.scene

    @property
    def is_away(self) -> bool:
        return self.call.request.reached != self.address or self.seated.closed

    def play(self, *named: object) -> AnyPlay:
        return guests_play(self.edition, self.seated, self.visit.waiting)

    def character(self) -> Any:
        """The player's character as the table will have it, once the queue has arrived."""
        return self.play().characters[self.scene.who] if self.scene and self.scene.who else None

    def make(self, name: str, args: Mapping[str, object]) -> list[Line]:
        """Ask the host to make the move.

        Only the host decides who is acting, and rolls the dice.
        """
        request, play, who = self.call.request, self.play(), self.seated.who
        found = find_move(self.edition, play, name, who)
        declared = declared_of(found)
        args = {each: args[each] for each in arguments_for(found, 1, args) if each in args}
        is_sheet = request.widget.endswith("/sheet")
        if is_sheet and self.is_away and not (request.typed_in or declared.can_wait):
            return self._roll_away(play, name, args)
        sight = sight_of([declared.aimed_at], play)
        sight |= {key: it for key, it in self.sight_of_tap().items() if key in sight}
        if declared.aimed_at is gms_last_move and (request.typed_in or declared.can_wait):
            sight = {}
        intent = Intent(kind="move", name=name, args=args, typed_in=request.typed_in, sight=sight)
        if declared.can_wait:
            _, lines = self._tried(play, intent)
            intent = replace(intent, queued=self.is_away)
            if intent.queued:
                self.call.announce(" ".join(line.spoken() for line in lines))
        elif request.typed_in:
            with suppress(Refusal):  # the host will refuse it too, and the words are then kept
                erased, _ = texts_changed(play, self._tried(play, intent)[0])
                intent = replace(intent, over=tuple(erased))
        elif self.seated.real_dice:  # or else its box is hidden
            intent = replace(intent, faces=request.faces)
        self.send(intent, declared.can_wait)
        return []

    def send(self, intent: Intent, can_wait: bool = False) -> None:
        """Queue an intent. The control's changes to the view also wait for the host's answer."""
        call, request = self.call, self.call.request
        if not (request.repeats or intent.typed_in) and self.visit.is_sending(intent):
            call.announce("That tap is still on its way to the GM’s device. It will count once.")
            call.request = replace(request, view_after={})
            call.reply.intent = self.visit.waiting[-1].intent.number
            return
        words = tuple(text[:MAX_TEXT] for each in request.words if (text := str(each)).strip())
        wish = Waiting(intent, label=request.label, words=words, can_wait=can_wait)
        if not can_wait:
            wish = replace(wish, then=dict(request.view_after))
            call.request = replace(request, view_after={})
        self.queue(wish)
        call.reply.intent = None if can_wait else self.visit.counted

    def queue(self, wish: Waiting) -> None:
        call, is_closed = self.call, bool(self.scene and self.scene.closed)
        if is_closed and not wish.lasts:
            raise Refusal("The GM has closed the table, so nothing was done.")
        self.visit = self.visit.intending(wish, call.now)
        if wish.lasts:
            self.visit = versions.follow(call, self.visit, self.character(), by_player=True)
        self.keep_visit(self.visit)
        call.reply.live = {"send": self.visit.ask(), "number": self.visit.counted}

    def keep_visit(self, visit: Visit) -> None:
        self.visit = visit
        records.save(self.call, visit, self.address)

    def undo(self) -> None:
        raise Refusal("Only the GM can undo a move.")

    redo = undo

    def connect(self) -> Context:
        """Tell the page's script to follow this table, and return the context for the door."""
        call, waiting, scene = self.call, self.visit.waiting, self.scene or Scene()
        table = {"role": "guest", "game": call.game_id, "id": self.address}
        call.reply.live = {**table, **(call.reply.live or {})}
        numbers = [each.intent.number for each in waiting]
        call.reply.answers = Answers(numbers, [each.number for each in scene.refused])
        return {
            "scene": scene,
            "visit": self.address,
            "waiting": waiting,
            "undelivered": self.visit.undelivered,
        }

    def journal(self) -> Journal:
        scene, held = self.scene or Scene(), self.visit.held.get(JOURNAL, Held()).count
        later = scene.lines_from(held)
        folder = KeptLogs(self.call.store, self.address).folder(JOURNAL)
        missing = max(scene.journal_length - len(later) - held, 0)
        return Journal(scene.name or "A live table", folder, held, later, missing)

    def context(self, play: AnyPlay) -> Context:
        call, scene, tables = self.call, self.seated, play.characters.get(self.seated.who)
        found = versions.compared(call, self.visit, tables)
        built = with_fields(tables, found.built) if found else tables
        return {
            **self.connect(),
            **self.shared_context(play),
            "away": self.is_away,
            "paused": scene.paused or bool(self.visit.pause),
            "pausing": bool(self.visit.pause) and not scene.paused,
            "cards": cards.cards_of(self.edition.game, self.visit, scene),
            "latest": scene.latest,
            "throws": scene.journal_length,
            "live_seats": scene.live_seats,
            "differences": versions.between(call, tables, built),
            "clashes": versions.clashes(call, tables, found) if found else [],
        }

    def _tried(self, play: AnyPlay, intent: Intent) -> tuple[AnyPlay, list[Line]]:
        return make_move(
            self.edition,
            play,
            intent.name,
            intent.args,
            play.actor,
            sight=intent.sight,
            seat=play.actor.who,
            between_sessions=play.between_sessions,
        )

    def _roll_away(self, play: AnyPlay, name: str, args: Mapping[str, object]) -> list[Line]:
        """Make the move as a sheet would, show its dice, and keep nothing."""
        call, who = self.call, self.seated.who
        _, lines = make_move(
            self.edition, from_seat(play, who), name, args, roller=call.roller, seat=who
        )
        if not (rolled := [line for line in lines if line.faces]):
            raise Refusal("The GM’s device is out of reach, so that has to wait. Dice still roll.")
        call.report(replace(rolled[-1], text=f"{rolled[-1].text} {AWAY}", changes=()))
        return []


def find_joined(call: Call, address: str = "") -> JoinedTable | None:
    """Find the joined table at `address`, or at the page's address. It is read once per request."""
    address = address or call.route.partition(".")[0]
    if address not in call.joined:
        visit = records.load(call, Visit, address)
        call.joined[address] = visit and JoinedTable(call, address, visit)
    call.store.expect(records.key_of(call, Visit, address))
    found: JoinedTable | None = call.joined[address]
    return found


def joined(call: Call, address: str = "") -> JoinedTable:
    found = find_joined(call, address)
    if found is None:
        raise Refusal("This device has left that table. Scan its code to join again.")
    return found
