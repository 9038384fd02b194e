"""What the names in a formula mean, in one place of the rules."""

from collections.abc import Collection as Ids
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import reduce

from rules_py.dice.errors import NotationError
from rules_py.dice.formula import parser
from rules_py.dice.formula.parser import Unknown, parse_formula
from rules_py.dice.formula.tree import ZERO, Choice, Formula, Joined, Name, Scale, Sort
from rules_py.flaws import did_you_mean
from rules_py.games.kit.model.actions import ALL_DICE, Ask, Copied, Given, Place
from rules_py.games.kit.model.fields import IS_NPC, Collection, Field, Kind
from rules_py.games.kit.model.game import Model
from rules_py.games.kit.state import CONDITIONS, GEAR
from rules_py.rules import as_id
from rules_py.shape_reader import YES_OR_NO
from rules_py.shapes import Flaw, Path

_SORTS: dict[str, Sort] = {"flag": "test", "choice": "choice", "dice": "dice"}
_ALIASES = {"gear": GEAR, "conditions": CONDITIONS}
_NOTHING = Kind()


@dataclass(frozen=True)
class Names:
    """The names that one formula may use. Each mistake is noted in the model, and never raised.

    An author's id beats any name that the engine adds.
    """

    model: Model
    own: Kind = _NOTHING
    in_play: bool = False
    """Whether there is a table, with its values and options."""
    asks: Mapping[str, Ask] = field(default_factory=dict)
    dice: Ids[str] = ()
    added_asks: Mapping[str, Ask] = field(default_factory=dict)
    added: Mapping[str, Name] = field(default_factory=dict)
    for_another: bool = False
    """Whether effects with no `who` happen to someone other than the one who acts."""
    used: set[str] = field(default_factory=set)
    """The key of each name that has been read."""

    def but(self, **changes: object) -> "Names":
        return replace(self, **changes)  # type: ignore[arg-type]

    def note(self, path: Path, cause: str) -> None:
        self.model.flaws.append(Flaw(path, cause))

    def known(self, key: str, kind: str, ids: Ids[str], path: Path) -> bool:
        if key not in ids:
            self.note(path, unknown(key, kind, ids))
        return key in ids

    def formula(self, text: str, kind: parser.Kind, path: Path) -> Formula:
        try:
            return parse_formula(text, kind, self)
        except NotationError as error:
            self.note(path, as_cause(error.cause))
            return ZERO

    def optional(self, text: str, kind: parser.Kind, path: Path) -> Formula | None:
        return self.formula(text, kind, path) if text else None

    def given(self, text: str, for_field: Field, path: Path) -> Given:
        """What an effect or an item gives a field. For a number, that may be dice."""
        if for_field.type == "flag":
            switch = YES_OR_NO.get(text.lower())
            return self.formula(text, "test", path) if switch is None else str(int(switch))
        if for_field.type not in ("text", "choice"):
            return self.formula(text, "dice", path)
        if text.startswith("@") and (place := self.place(text[1:], path, asked_too=True)):
            found, labels = place.field, for_field.labels.keys()
            if found.type != for_field.type or not found.labels.keys() <= labels:
                self.note(path, f"{text} can be what “{for_field}” cannot")
            return Copied(place.name.key, place.name.label)
        if for_field.type == "choice":
            self.known(text, "choice", for_field.labels, path)
        return text

    def place(self, text: str, path: Path, asked_too: bool = False) -> Place | None:
        """The value that an effect changes. `asked_too` allows a typed answer, for reading."""
        try:
            name, found = self._resolved(text.removeprefix("@"))
        except Unknown as error:
            self.note(path, str(error))
            return None
        ask = self.ask_of(name.key)
        if found is None or (ask and ask.source in ("typed", "new") and not asked_too):
            self.note(path, f"“{text}” can be read, but nothing can change it")
            return None
        return Place(name, found)

    def ask_of(self, key: str) -> Ask | None:
        source, id, *_ = key.split("/")
        return self.ask(id) if source == "ask" else None

    def ask(self, id: str) -> Ask | None:
        return self.asks.get(id) or self.added_asks.get(id)

    def collections(self) -> dict[str, tuple[Collection, bool]]:
        """Each collection and whether the table shares it, by the id that an author writes."""
        found = {key: (it, False) for key, it in self.own.anywhere.items()}
        found = {alias: found.pop(key) for alias, key in _ALIASES.items() if key in found} | found
        shared = self.model.table.collections if self.in_play else {}
        return {key: (it, True) for key, it in shared.items()} | found

    def items(self, path: str) -> list[tuple[Collection, bool, str]]:
        """Each collection that has an item written `rope` or `gear.rope`, and the item's id."""
        collections = self.collections()
        if found := [(*each, path) for each in collections.values() if path in each[0].items]:
            return found
        head, _, item = path.partition(".")
        is_there = head in collections and item in collections[head][0].items
        return [(*collections[head], item)] if is_there else []

    def item_ids(self) -> list[str]:
        return [key for each, _ in self.collections().values() for key in each.items]

    def value(self, path: str) -> Formula:
        name, found = self._resolved(path)
        if found and found.type == "text":
            raise Unknown(f"@{path} is a text, which a formula cannot use")
        return name

    def holding(self, path: str) -> Formula:
        head, _, rest = path.partition(".")
        if (ask := self.ask(head)) and rest and ask.source in ("entry", "new", "someone"):
            return self._of_what_was_asked(head, ask, rest)
        found = self.items(path)
        # A released game may give a condition the id of an item, and `needs` means the item.
        found = [each for each in found if each[0].id != CONDITIONS] or found
        tests: list[Formula] = [
            _holds("table/" if is_shared else "own/", "you", collection, item)
            for collection, is_shared, item in found
        ]
        if path in self.model.playbooks and self.own.anywhere:
            name = f"your {self.model.rules.playbook_name} is", self.model.playbooks[path].name
            tests.append(_claim(f"own/is:{path}", name[1], " ".join(name), " not ".join(name)))
        if not tests:
            known = [*self.model.playbooks, *self.item_ids()]
            raise Unknown(unknown(path, "playbook, item or condition", known))
        return reduce(lambda left, right: Joined("or", left, right), tests)

    def holding_or_none(self, held: str, path: Path) -> Formula | None:
        try:
            return self.holding(held)
        except Unknown as error:
            self.note(path, str(error))
            return None

    def scale(self, id: str) -> Scale:
        if id not in self.model.scales:
            raise Unknown(unknown(id, "scale", self.model.scales))
        return self.model.scales[id]

    def _of_what_was_asked(self, id: str, ask: Ask, word: str) -> Formula:
        whom, key = ask.called, f"ask/{id}/"
        self.used.add(key)
        if ask.source == "someone" and (found := self.but(own=self.model.npc).items(word)):
            return _holds(key, whom, found[0][0], found[0][2])
        templates = ask.collection.items if ask.collection else self.model.blocks
        words = {each for it in templates.values() for each in it.answers_to}
        if word not in words:
            raise Unknown(unknown(word, "item, NPC, tag or condition", sorted(words)))
        said = str(templates.get(word, word.replace("_", " ")))
        return _claim(f"{key}is:{word}", said, f"{whom} is {said}", f"{whom} is not {said}")

    def _resolved(self, path: str) -> tuple[Name, Field | None]:
        """The name, and the field behind it if there is one."""
        head, *rest = path.split(".")
        found = self._authors(head, rest) or self._engines(head, rest)
        if found is None:
            raise Unknown(self._why_not(path))
        self.used.add(found[0].key)
        return found

    def _authors(self, head: str, rest: list[str]) -> tuple[Name, Field | None] | None:
        model = self.model
        if head in self.asks:
            return self._asked(head, self.asks[head], rest)
        if head in self.dice:
            return None if rest else (Name(f"dice/{head}", "named dice", _spaced(head)), None)
        if head in self.own.fields:
            return _of_field("own/", "", self.own.fields[head], rest)
        if self.in_play and head in model.table.fields:
            return _of_field("table/", "", model.table.fields[head], rest)
        if self.in_play and head in model.rules.options and not rest:
            option = model.rules.options[head]
            choices = tuple(Choice(key, as_id(key), it) for key, it in option.choices.items())
            return Name(f"option/{head}", "choice", option.name, choices), None
        if head in self.own.anywhere:
            return _of_collection("own/", self.own.anywhere[head], rest)
        if self.in_play and head in model.table.collections:
            return _of_collection("table/", model.table.collections[head], rest)
        return None

    def _engines(self, head: str, rest: list[str]) -> tuple[Name, Field | None] | None:
        if head in self.added_asks:
            return self._asked(head, self.added_asks[head], rest)
        if head in self.added and not rest:
            return self.added[head], None
        if head in ("dice", "total") and self.dice and not rest:
            return Name(ALL_DICE, "named dice", ""), None
        if gear := self.own.anywhere.get(GEAR):
            if head == "load" and not rest:
                return Name(f"own/load:{GEAR}", "number", gear.load_name), None
            if head == "gear":
                return _of_collection("own/", gear, rest)
        if head == "npc" and self.own.anywhere and not rest:
            return _claim(f"own/{IS_NPC}", "NPC", "you are an NPC", "you are not an NPC"), None
        if head == "lost" and self.in_play and rest:
            name, _ = self.but(own=self.model.npc)._resolved(".".join(rest))
            claims = f"some {name.label} is lost", f"no {name.label} is lost"
            return Name(f"lost/{name.key}", "number", f"the {name.label} lost", (), claims), None
        return None

    def _asked(self, id: str, ask: Ask, rest: list[str]) -> tuple[Name, Field | None] | None:
        key, whom = f"ask/{id}", ask.called
        if ask.source == "typed":
            label = whom if ask.field.type == "text" else ask.field.name
            return None if rest else (_name(key, label, ask.field), ask.field)
        if ask.source in ("value", "clock"):
            like = self.own.fields.get(next(iter(ask.among), ""), ask.field)
            if rest == ["most"]:
                return Name(f"{key}/most", "number", f"the most of {whom}"), like
            return None if rest else (Name(key, "number", whom), like)
        if not rest:
            return _claim(key, ask.field.name, f"{whom} is chosen", f"{whom} is not chosen"), None
        kind = ask.collection.kind if ask.collection else self.model.npc
        if rest[0] not in kind.fields:
            raise Unknown(unknown(rest[0], f"field of @{id}", kind.fields))
        return _of_field(f"{key}/", f"{whom}’s ", kind.fields[rest[0]], rest[1:])

    def _why_not(self, path: str) -> str:
        head, model = path.partition(".")[0], self.model
        here = [*self.asks, *self.dice, *self.own.fields, *self.added_asks, *self.added]
        here += [*model.table.fields, *model.rules.options] if self.in_play else []
        if head in here:
            is_track = head in self.own.fields and self.own.fields[head].type == "track"
            hint = f". Its size is @{head}.most" if is_track else ""
            return f"@{head} has no “{path.partition('.')[2]}”{hint}"
        if head == "outcome":
            return "@outcome is a roll’s own. For that of another, put “outcomes” beside “roll”"
        if head == "modifier" and self.in_play:
            return "it uses @modifier, so add “modifier: true” to a roll"
        if head in (*model.npc.fields, *model.table.fields, *model.rules.options):
            return f"@{head} cannot be used here"
        return unknown(head, "value", here)


def listed(ids: str | Iterable[str], path: Path) -> list[tuple[str, Path]]:
    """One id or several, each with its place."""
    if isinstance(ids, str):
        return [(ids, path)] if ids else []
    return [(each, (*path, at)) for at, each in enumerate(ids)]


def _spaced(id: str) -> str:
    return id.replace("_", " ")


def _name(key: str, label: str, of: Field) -> Name:
    return Name(key, _SORTS.get(of.type, "number"), label, of.choices)


def _claim(key: str, label: str, yes: str, no: str) -> Name:
    return Name(key, "test", label, claims=(yes, no))


def _holds(where: str, whom: str, collection: Collection, item: str) -> Name:
    name = collection.items[item].name
    has, lacks = ("have", "do not have") if whom == "you" else ("has", "does not have")
    key = f"{where}has:{collection.id}:{item}"
    what = f"the condition {name}" if collection.id == CONDITIONS else name
    return _claim(key, name, f"{whom} {has} {what}", f"{whom} {lacks} {what}")


def _of_field(where: str, whose: str, of: Field, rest: list[str]) -> tuple[Name, Field] | None:
    if rest == ["most"] and of.type in ("track", "score"):
        return Name(f"{where}{of.id}.most", "number", f"{whose}maximum {of}"), of
    return None if rest else (_name(where + of.id, whose + of.name, of), of)


def _of_collection(where: str, of: Collection, rest: list[str]) -> tuple[Name, None] | None:
    if not rest:
        return Name(f"{where}count:{of.id}", "number", f"the number of entries in {of}"), None
    summed = of.kind.fields.get(rest[0])
    if summed is None or rest[1:] or not (summed.is_numeric or summed.type == "flag"):
        return None
    return Name(f"{where}sum:{of.id}:{summed.id}", "number", f"the total {summed} in {of}"), None


MOST_LISTED = 12


def unknown(key: str, kind: str, known: Ids[str]) -> str:
    """Says that there is no such id, and suggests the nearest one or lists them all."""
    listed = f". There is {', '.join(known)}" if 0 < len(known) <= MOST_LISTED else ""
    return f"no {kind} has the id “{key}”{did_you_mean(key, known) or listed}"


def as_cause(sentences: str) -> str:
    """With no capital and no full stop, to follow a file and a line in `check`."""
    return sentences[0].lower() + sentences[1:].removesuffix(".")
