"""How a thing has changed, for the journal and for the preview of an import alike."""

from collections.abc import Iterator

from rules_py.games.kit.reading.game import model_of
from rules_py.games.kit.rules import KitRules
from rules_py.games.kit.sheets import Cell, HeldEntry, Sheet, Thing, sheet_for
from rules_py.games.kit.state import CONDITIONS, Holder, KitCharacter, KitTable
from rules_py.games.kit.wording.fields import load_in_words
from rules_py.words import shortened

LONGEST_QUOTE = 200


def changes(before: Sheet, after: Sheet, who: str = "", veiled: bool = False) -> Iterator[str]:
    """A sentence for each change to the sheet of `who`. If `veiled`, they give no numbers."""
    for key in before.held | after.held:
        old, new = before.held.get(key), after.held.get(key)
        if old is None or new is None or old.state != new.state:
            yield from _entry_changes(old, new, who, veiled)
    yield from what_follows(before, after, who, veiled)


def what_follows(before: Sheet, after: Sheet, who: str, veiled: bool = False) -> Iterator[str]:
    """Sentences for the changes to fields, automatic conditions and load, but not to entries."""
    was, now = before.in_force, after.in_force
    for each in (*was, *now):
        if (each in was) != (each in now):
            yield _condition(each.name, who, each in now)
    yield from _field_changes(before, after, who, veiled)
    for of in after.collections.values():
        if not veiled and (over := after.overload(of)) > before.overload(of):
            what = f"{_whose(after, who)}{of.load_name or of}"
            yield f"{what} is {load_in_words(over)} over the limit."


def already_at_the_end(thing: Thing, id: str, who: str) -> str:
    cell = thing.cell(id)
    state = "at 0" if cell.field.counts_down else "full"
    return f"{_whose(thing, who)}{cell.field} is {state} already."


def _whose(thing: Thing, who: str) -> str:
    """What goes before the name of one of its fields."""
    return (who and f"{who}’s ") + (f"{thing.name}: " if isinstance(thing, HeldEntry) else "")


def _field_changes(before: Thing, after: Thing, who: str, veiled: bool) -> Iterator[str]:
    for id in after.kind.fields:
        if id in before.kind.fields and (old := before.cell(id)) != (new := after.cell(id)):
            what = _veiled(old, new) if veiled else _told(old, new)
            yield f"{_whose(after, who)}{new.field} {what}."
            if new.ending and not old.has_ended:
                yield new.ending


def _told(old: Cell, new: Cell) -> str:
    match new.field.type:
        case "text":
            return f"is now “{shortened(new.text, LONGEST_QUOTE)}”" if new.text else "is cleared"
        case "flag":
            return "is ticked" if new.value else "is cleared"
        case "track" if old.marks == new.marks:
            return f"is now {new.text} of {new.size}"
        case "track" if old.value == new.value:
            over = f", with {new.marks - new.size} to make up" if new.marks > new.size else ""
            return f"stays at {new.text} of {new.size}{over}"
        case "track":
            return f"goes from {old.text} to {new.text} of {new.size}"
    return f"goes from {old.text or 'none'} to {new.text or 'none'}"


def _veiled(old: Cell, new: Cell) -> str:
    if not new.field.is_numeric or old.value == new.value:
        return "changes"
    return "goes up" if new.value > old.value else "goes down"


def _entry_changes(
    old: HeldEntry | None, new: HeldEntry | None, who: str, veiled: bool
) -> Iterator[str]:
    held = new or old
    assert held
    had, has = (each.state.many if each else 0 for each in (old, new))
    name = held.name if abs(has - had) <= 1 else f"{held.name} × {abs(has - had)}"
    if had != has and held.collection.id == CONDITIONS:
        yield _condition(name, who, has > had)
    elif had != has:
        if who:
            left = f", and has {has}" if had and has else ""
            yield f"{who} {'gains' if has > had else 'loses'} {name}{left}."
        else:
            yield f"{name} is {'added to' if has > had else 'taken from'} {held.collection}."
    if old and new:
        whose = _whose(new.holder, who)
        if old.name != new.name:
            yield f"{whose}{old.name} is now called {new.name}."
        if (old.state.about, old.load) != (new.state.about, new.load):
            yield f"{whose}{new.name} is described anew."
        yield from _field_changes(old, new, who, veiled)


def _condition(name: str, who: str, has: bool) -> str:
    if who:
        return f"{who} {'takes' if has else 'clears'} the condition {name}."
    return f"The condition {name} is {'taken' if has else 'cleared'}."


def differences(rules: KitRules, old: Holder, new: Holder) -> Iterator[str]:
    model = model_of(rules)
    before, after = sheet_for(model, old), sheet_for(model, new)
    if isinstance(new, KitCharacter) and before.template is not after.template:
        was, now = before.template or "none", after.template or "none"
        yield f"{rules.playbook_name} goes from {was} to {now}"
    said = list(changes(before, after))
    if isinstance(old, KitTable) and isinstance(new, KitTable):
        for key in old.foes.keys() & new.foes.keys() & new.tabletop.cast.keys():
            foes = (sheet_for(model, each.foes[key]) for each in (old, new))
            said += changes(next(foes), next(foes), new.tabletop.cast[key].name)
    yield from (each.removesuffix(".") for each in said)
