"""The book's sections on making a character, on gear, and on what the table shares."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rules_py.games.kit import cites
from rules_py.games.kit.listings.markdown import (
    SAY,
    bullets,
    led_by,
    names,
    one_line,
    paragraphs,
    row,
)
from rules_py.games.kit.long_lists import PAGE
from rules_py.games.kit.model.fields import Collection, Field, Item, Kind, Playbook
from rules_py.games.kit.model.game import Model
from rules_py.games.kit.state import CONDITIONS, GEAR
from rules_py.games.kit.wording import fields as field_words
from rules_py.games.kit.wording.actions import ActionWords
from rules_py.listings import Entry, Listing
from rules_py.words import series

MAKING = ("making", "Making a character")


def making(model: Model) -> Iterator[Listing]:
    playbooks = model.playbooks.values()
    if entries := {cites.of_playbook(each.id): _playbook(model, each) for each in playbooks}:
        title = f"Your {model.rules.playbook_name}"
        yield Listing(MAKING, cites.PLAYBOOKS, title, "Choose one.", entries)
    if entries := dict(_numbers(model)):
        yield Listing(MAKING, "about_numbers", "Your numbers", entries=entries)
    lists = (each for each in model.character.collections.values() if each.group == "lists")
    if entries := {cites.of_list(each.id): _list(model, each) for each in lists}:
        yield Listing(MAKING, "about_lists", "Your choices", entries=entries)


def shared(model: Model) -> str:
    table = model.table
    return paragraphs(
        _fields(table, table.fields.values()), *_lists(model, table.collections.values())
    )


def gear(model: Model) -> Iterator[Listing]:
    of = model.character.collections[GEAR]
    if not of.is_used:
        return
    limit = usual = ""
    if of.limit:
        limit = f"Your {SAY.label(of.load_name)} may come to {SAY.amount(of.limit)} at most."
        usual = "An item takes 1 unless it says otherwise."
    starts = bullets(_drawn(of, each) for each in model.gear_dice)
    text = paragraphs(one_line(limit, usual, _entries(of)), starts and "You start with:", starts)
    entry = Entry("Every item", _items(model, of), limit or names(of.items.values()))
    entries = {"all_gear": entry} if of.items else {}
    widget = "catalogue" if len(of.items) > PAGE else ""
    yield Listing(("gear", of.name), cites.GEAR, "What you carry", text, entries, widget=widget)


def _numbers(model: Model) -> Iterator[tuple[str, Entry]]:
    kind = model.character
    if values := kind.group("stats", "numbers", "derived", "fields"):
        how = field_words.how_stats_are_set(model, SAY)
        scales = (
            one_line(
                led_by(it.label), model.rules.scales[key].about, field_words.scale_in_words(it)
            )
            for key, it in model.scales.items()
        )
        text = paragraphs(how, _fields(kind, values), *scales)
        yield cites.STATS, Entry("Stats", text, how or names(values))
    if tracks := kind.group("tracks"):
        yield cites.TRACKS, Entry("Tracks", _fields(kind, tracks), names(tracks))
    if (conditions := kind.collections[CONDITIONS]).items:
        text = _items(model, conditions)
        yield cites.CONDITIONS, Entry("Conditions", text, names(conditions.items.values()))
    if advances := [each for each in model.actions.values() if each.is_advance]:
        text = bullets(row(each, ActionWords(model, each, SAY).advance()) for each in advances)
        yield cites.ADVANCES, Entry("Advances", text, names(advances))


def _fields(kind: Kind, fields: Iterable[Field]) -> str:
    return bullets(
        row(it, field_words.field_in_words(it, kind.starts.get(it.id), SAY)) for it in fields
    )


def _playbook(model: Model, playbook: Playbook) -> Entry:
    items = model.character.collections[GEAR].items
    starts = field_words.starts_in_words(model.character, playbook, SAY)
    starts += [SAY.label(items[key].name) for key in playbook.gear]
    start = f"You start with {series(starts)}." if starts else ""
    text = paragraphs(playbook.about, start, *_lists(model, playbook.lists.values()))
    return Entry(playbook.name, text, playbook.about or start)


def _drawn(of: Collection, die: tuple[str, ...]) -> str:
    rows, low = [], 1
    for id, faces in Counter(die).items():
        name = SAY.label(of.items[id].name) if id else "nothing"
        rows.append(f"{name} ({low}{f'–{low + faces - 1}' if faces > 1 else ''})")
        low += faces
    return f"By a roll of d{len(die)}: {series(rows, 'or')}." if rows[1:] else f"{name}."


def _lists(model: Model, lists: Iterable[Collection]) -> Iterator[str]:
    return (f"{led_by(each.name)} {_list(model, each).text}" for each in lists)


def _list(model: Model, of: Collection) -> Entry:
    how_many = (
        f"{'Pick' if of.items else 'Write'} {of.pick}." if of.pick else "You start with none."
    )
    limit = f"It holds {SAY.amount(of.limit)} at most." if of.limit else ""
    said = f"{of.about} {one_line('' if of.comes_and_goes else how_many, limit, _entries(of))}"
    return Entry(of.name, paragraphs(said, _items(model, of)), how_many)


def _entries(of: Collection) -> str:
    kind = of.kind
    fields = [
        field_words.field_in_brief(it, kind.starts.get(id), SAY) for id, it in kind.fields.items()
    ]
    flag = of.only_if and SAY.label(kind.fields[of.only_if].name)
    return one_line(
        "You may write your own." if of.write_in else "",
        f"Each can have {series(fields)}." if fields else "",
        flag and f"One counts only while {flag} is ticked.",
    )


def _items(model: Model, of: Collection) -> str:
    def told(item: Item) -> str:
        does = field_words.item_in_words(model, of, item, SAY)
        load = f"{SAY.label(of.load_name)} {field_words.load_in_words(item.load)}."
        when = f"You have it whenever {SAY.test(item.when)}." if item.when else ""
        return row(item, does and f"({does})", when, load if of.limit and item.load != 1 else "")

    return bullets(map(told, of.items.values()))
