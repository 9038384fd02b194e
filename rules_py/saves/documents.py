"""Characters, tables, sheets and sets of house rules as stored records."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from rules_py.compendium import Compendium
from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.house_rules import HouseRules
from rules_py.saves.formats import FORMAT, upgraded, upgraded_fields
from rules_py.saves.migrations.undo_steps import is_outdated, upgrade_steps
from rules_py.saves.store import Body, Store
from rules_py.shapes import decode, encode
from rules_py.words import name_order

# A sheet is a table of one, on a player's own phone. It has its character's id.
# A ruleset is a set of house rules.
Kind = Literal["character", "table", "sheet", "ruleset"]
KINDS: tuple[Kind, ...] = ("character", "table", "sheet", "ruleset")


def is_id(text: str) -> bool:
    return re.fullmatch(r"[A-Za-z0-9_-]{1,40}", text) is not None


def changed_key(id: str) -> str:
    """The key of the record that says when a character or a table last changed."""
    return f"changed/{id}"


@dataclass(frozen=True, eq=False)
class Document:
    kind: Kind
    edition: Edition
    value: Any

    def __eq__(self, other: object) -> bool:
        """Two documents are equal even if their editions have different house rules."""
        if not isinstance(other, Document):
            return False
        return (self.kind, self.edition.id, self.value) == (
            other.kind,
            other.edition.id,
            other.value,
        )

    @property
    def key(self) -> str:
        return f"{self.kind}/{self.value.id}"

    @cached_property
    def body(self) -> Body:
        return body_of(self.edition, self.value)

    @property
    def address(self) -> str:
        """The address of the page that opens this document."""
        if self.kind == "table":
            return f"{self.edition.id}/table/#{self.value.id}"
        if self.kind == "ruleset":
            return f"{self.edition.workshop}#{self.value.id}"
        page = "sheet" if self.edition.is_legal(self.value) else "builder"
        return f"{self.edition.id}/{page}/#{self.value.id}"


def body_of(edition: Edition, value: object) -> Body:
    """Encode a character or a table as it is stored and sent."""
    return {**stamp_of(edition), **encode(value)}


def stamp_of(edition: Edition) -> Body:
    return {"format": FORMAT, "game": edition.id, "game_version": edition.game.version}


def value_of(edition: Edition, kind: Kind, body: object) -> Any:
    """Upgrade and decode a stored character, table or set of house rules, or raise a Refusal."""
    game = edition.game
    if kind == "character":
        return decode(game.character, upgraded_fields(game, kind, body))
    if kind == "ruleset":
        # A game's migrations do not apply to house rules. A change that no longer fits is kept.
        fields = {key: it for key, it in upgraded(kind, body).items() if not key.startswith("game")}
        value = house_rules = decode(HouseRules, fields)
    else:
        value = decode(game.table, upgraded_fields(game, kind, body))
        house_rules = value.tabletop.house_rules
    if house_rules:
        house_rules.refuse_past_limits()
    return value


def read_document(compendium: Compendium, kind: Kind, body: object) -> Document:
    game = upgraded(kind, body).get("game")
    if not isinstance(game, str):
        raise Refusal(f"This {kind} does not say which game it belongs to.")
    edition = compendium.edition(game)
    value = value_of(edition, kind, body)
    if not all(map(is_id, (value.id, *getattr(value, "party", ())))):
        raise Refusal(f"This {kind} has an id that is not 1 to 40 letters, digits, - or _.")
    if kind == "sheet":
        value = replace(value, party=(value.id,))
    return Document(kind, edition, value)


class DocumentShelf:
    """Reads and writes the documents in a store.

    `in_force(game)` gives the edition under which a character is judged, with any house rules.
    """

    def __init__(
        self,
        compendium: Compendium,
        store: Store,
        now: str = "",
        in_force: Callable[[str], Edition] | None = None,
    ) -> None:
        self.compendium = compendium
        self._in_force = in_force or compendium.edition
        self.store = store
        self._now = now
        # An action and the drawing after it read the same records, and decode each once.
        self._seen: dict[str, tuple[object, Document | Refusal]] = {}

    def read(self, kind: Kind, body: object, id: str | None = None) -> Document:
        """Read a body as a document, or raise a Refusal.

        If `id` is given, the body must have that id.
        """
        if id is None:
            return read_document(self.compendium, kind, body)
        found = self._read(kind, f"{kind}/{id}", body)
        if isinstance(found, Refusal):
            raise found
        return found

    def find(self, kind: Kind, id: str, edition: Edition | None = None) -> Document | None:
        """Find a document, optionally of one edition, or return None.

        An unreadable one is refused.
        """
        body = self.store.get(f"{kind}/{id}") if is_id(id) else None
        if body is None:
            return None
        document = self._read(kind, f"{kind}/{id}", body)
        if isinstance(document, Refusal):
            raise Refusal(
                f"This {kind} cannot be read. It is set aside on the Characters page, "
                f"where you can download it. {document.message}"
            )
        return document if edition is None or document.edition.id == edition.id else None

    def get(self, kind: Kind, id: str) -> Document:
        document = self.find(kind, id)
        if document is None:
            raise Refusal(f"That {kind} is no longer on this device.")
        return document

    def readable(self, kind: Kind, ids: Iterable[str], edition: Edition) -> dict[str, Any]:
        """Return the value of each document in `ids` that exists and can be read."""
        values = {}
        for id in ids:
            with suppress(Refusal):
                if found := self.find(kind, id, edition):
                    values[id] = found.value
        return values

    def every(self, kind: Kind, edition: Edition | None = None) -> list[Document]:
        """List the readable documents of a kind, in the order of their names."""
        readable = [
            found
            for key, body in self.store.under(f"{kind}/").items()
            if edition is None or (isinstance(body, dict) and body.get("game") == edition.id)
            if isinstance(found := self._read(kind, key, body), Document)
        ]
        return sorted(readable, key=lambda each: name_order(each.value.called))

    def changed(self, id: str) -> str:
        """When a character or a table last changed, if that is known."""
        return str(self.store.get(changed_key(id)) or "")

    def tables_seating(self, character: Document) -> list[Document]:
        who = character.value.id
        seating = [
            key.removeprefix("table/")
            for key, body in self.store.under("table/").items()
            if isinstance(body, dict) and who in str(body.get("party"))
        ]
        tables = self.readable("table", seating, character.edition).values()
        found = [Document("table", character.edition, it) for it in tables if who in it.party]
        return sorted(found, key=lambda each: name_order(each.value.called))

    def is_in_play(self, character: Document) -> bool:
        has_sheet = self.store.get(f"sheet/{character.value.id}") is not None
        return has_sheet or bool(self.tables_seating(character))

    def upgrade(self, document: Document) -> None:
        """If a document is stored in an older form, store it and its undo steps in today's form."""
        game, body = document.edition.game, self.store.get(document.key)
        if is_outdated(game, document.kind, body):
            current = self.read(document.kind, body, document.value.id)
            upgrade_steps(self.store, game, document.key, body)
            self.store.put(document.key, current.body)

    def put(self, document: Document) -> None:
        """Store a document.

        One that could not be read back, as with too long a field, is refused.
        """
        self.upgrade(document)
        kind, key, body = document.kind, document.key, document.body
        stored = self.store.get(key)
        was = stored and self._read(kind, key, stored)
        self.read(kind, body, document.value.id)
        self.store.put(key, body)
        if was != document:
            self.note_change(document)

    def note_change(self, document: Document) -> None:
        """Date a document's last change. A sheet has no date, since its id is its character's."""
        if self._now and document.kind != "sheet":
            self.store.put(changed_key(document.value.id), self._now)

    def _read(self, kind: Kind, key: str, body: object) -> Document | Refusal:
        if key not in self._seen or self._seen[key][0] is not body:
            try:
                document = read_document(self.compendium, kind, body)
                if document.key != key:
                    raise Refusal(f"This {kind} is stored under another's id.")
                if kind == "character":
                    document = Document(kind, self._in_force(document.edition.id), document.value)
                self._seen[key] = body, document
            except Refusal as refusal:
                self._seen[key] = body, refusal
        return self._seen[key][1]
