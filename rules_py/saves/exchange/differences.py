"""How two versions of a character or a table differ, in a player's words."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any

from rules_py.house_rules import HouseRules
from rules_py.saves.documents import Document
from rules_py.state import Character, Table
from rules_py.visibility import with_secrets_of, without_secrets

# A longer text is not shown beside its earlier version.
SHORT_TEXT = 60
LONGEST_QUOTE = 200


def differences(old: Document, new: Document, names: Mapping[str, str] | None = None) -> list[str]:
    """A sentence for each change from `old` to `new`. `names` names characters by their ids."""
    if new.kind == "ruleset":
        return list(_house_rules(old.value, new.value))
    party = (*getattr(old.value, "party", ()), *getattr(new.value, "party", ()))
    comparer = _Comparer({**dict.fromkeys(party, "Someone"), **(names or {})})
    before, after = (replace(without_secrets(it.value), id="", options={}) for it in (old, new))
    own: list[str] = []
    if changes := new.edition.game.changes:
        own += changes(new.edition.rules, before, after)
        before, after = _common_to_all_games(before), _common_to_all_games(after)
    found = [*comparer.compare(before, after, _Subject()), *own, *_options(old, new)]
    if with_secrets_of(old.value, new.value) != new.value:
        found.append("The GM’s secrets differ")
    return found


def _common_to_all_games(value: Any) -> Any:
    shape = Character if isinstance(value, Character) else Table
    return shape(**{each.name: getattr(value, each.name) for each in fields(shape)})


@dataclass(frozen=True)
class _Subject:
    """The subject of a sentence, such as Wren's black tokens."""

    owner: str = ""
    part: str = ""

    def __str__(self) -> str:
        text = "’s ".join(filter(None, (self.owner, self.part)))
        return text[:1].upper() + text[1:]


class _Comparer:
    def __init__(self, names: Mapping[str, str]) -> None:
        self._names = names

    def compare(self, old: Any, new: Any, subject: _Subject) -> Iterator[str]:
        if old == new:
            return
        if is_dataclass(old) and is_dataclass(new):
            for field in fields(new):
                part = f"{subject.part} {_spaced(field.name)}".strip()
                was, now = getattr(old, field.name), getattr(new, field.name)
                if field.name == "picture_id" and was != now:
                    picture = replace(subject, part="picture")
                    yield f"{picture} was {'changed' if now else 'removed'}"
                elif field.name in ("built_under", "house_rules") and was != now:
                    yield f"Now under {f'“{now.name}”' if now else 'the edition’s rules'}"
                else:
                    yield from self.compare(was, now, replace(subject, part=part))
        elif is_dataclass(old) or is_dataclass(new):
            yield f"{subject} was {'added' if old is None else 'removed'}"
        elif isinstance(old, dict) or isinstance(new, dict):
            yield from self._mappings(old or {}, new or {}, subject)
        elif isinstance(old, tuple | list) or isinstance(new, tuple | list):
            yield from self._lists(old or (), new or (), subject)
        elif isinstance(new, str) and max(len(old or ""), len(new)) > SHORT_TEXT:
            yield f"{subject} changed to {_quoted(new)}" if new else f"{subject}: cleared"
        else:
            yield f"{subject}: {self._shown(old, subject)} → {self._shown(new, subject)}"

    def _mappings(self, old: Any, new: Any, subject: _Subject) -> Iterator[str]:
        for key in old | new:
            given = new.get(key, old.get(key))
            if name := _name_of(given):
                yield from self.compare(old.get(key), new.get(key), _Subject(name))
                continue
            if is_dataclass(given):  # such as a seat, kept under its character's id
                inner = _Subject(self._names.get(key, "Someone"))
            elif key in self._names:
                inner = replace(subject, owner=self._names[key])
            else:
                inner = replace(subject, part=f"{_spaced(str(key))} {subject.part}")
            blank = _blank(given)
            yield from self.compare(old.get(key, blank), new.get(key, blank), inner)

    def _lists(self, old: Any, new: Any, subject: _Subject) -> Iterator[str]:
        """Compare two lists.

        Items are matched by name, so a removed item does not shift the others.
        """
        before, after = self._by_name(old), self._by_name(new)
        found: list[str] = []
        for (name, nth), item in (before | after).items():
            if (name, nth) in before and (name, nth) in after:
                found += self.compare(before[name, nth], item, _Subject(name))
            else:
                verb = "added" if (name, nth) in after else "removed"
                where = f" {'to' if verb == 'added' else 'from'} the {subject.part}"
                found.append(f"{name} was {verb}{where if isinstance(item, str) else ''}")
        if not found and (len(before), len(after)) == (len(old), len(new)):
            found.append(f"{subject}: in another order")
        yield from found or [f"{subject} changed"]

    def _by_name(self, items: Any) -> dict[tuple[str, int], Any]:
        """Index the named items by their name, and by how many earlier items share that name."""
        seen: Counter[str] = Counter()
        named = {}
        for item in items:
            is_text = isinstance(item, str) and item.strip()
            if name := self._names.get(item, _quoted(item)) if is_text else _name_of(item):
                named[name, seen[name]] = item
                seen[name] += 1
        return named

    def _shown(self, value: Any, subject: _Subject) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if value is None or value == "":
            return "not set"
        if isinstance(value, int):
            return f"d{value}" if subject.part.split()[-1:] == ["die"] else f"{value:,}"
        return str(value) if subject.part == "name" else self._names.get(value, str(value))


def _options(old: Document, new: Document) -> Iterator[str]:
    rules = new.edition.rules
    before, after = rules.in_force(old.value.options), rules.in_force(new.value.options)
    for key, option in rules.options.items():
        if before[key] != after[key]:
            yield f"{option.name}: {option.choices[before[key]]} → {option.choices[after[key]]}"


def _house_rules(old: HouseRules, new: HouseRules) -> Iterator[str]:
    if old.name != new.name:
        yield f"Name: {old.called} → {new.called}"
    for path in old.changes | new.changes:
        was, now = (each.changes.get(path, "the edition’s") for each in (old, new))
        if was != now:
            yield f"{_spaced(path.replace('.', ' ')).capitalize()}: {was} → {now}"
    if (old.rulings, old.struck) != (new.rulings, new.struck):
        yield "The rulings differ"


def _name_of(item: object) -> str:
    names = (getattr(item, field, "") for field in ("called", "name", "title", "label", "text"))
    return next((name[:SHORT_TEXT] for name in names if name and isinstance(name, str)), "")


def _blank(like: object) -> object:
    """The value that stands for an absent entry, such as 0 for a count of tokens."""
    with suppress(TypeError):
        return type(like)()
    return None


def _spaced(name: str) -> str:
    words = name.replace("_", " ")
    return words.upper() if name == "xp" else words


def _quoted(text: str) -> str:
    return f"“{text[:LONGEST_QUOTE]}{'…' if text[LONGEST_QUOTE:] else ''}”"
