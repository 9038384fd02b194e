"""Whatever a player does with their work, no version of it is lost or torn apart.

Each bit of play leaves a numbered mark. A version is known by its marks, which are read from
the stored records without the code under test.
"""

import json
from collections import defaultdict
from itertools import count
from typing import NamedTuple

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from rules_py.saves.renaming import without_number
from tests.properties.depth import DEPTH
from tests.support import GAMES, Page, compendium, stored, upload

DOCUMENTS = ("character", "table", "sheet")
picks = st.integers(0, 60)
both_or_update = st.sampled_from(["both", "update"])


class Version(NamedTuple):
    kind: str
    game: str
    name: str
    has_sheet: bool
    notes: tuple

    def is_held_by(self, other):
        """A character that comes without a sheet may meet the one that it has here."""
        sheetless = self.kind == "character" and not self.has_sheet
        return self == other or (sheetless and self[:3] == other[:3])


def version_of(documents, journal):
    kind = "table" if "table" in documents else "character"
    notes = tuple(line["text"] for line in journal if line["kind"] == "note")
    # A version that is kept beside another has a number after its name.
    body = {**documents[kind], "name": without_number(documents[kind]["name"])}
    return Version(kind, body["game"], body["name"], "sheet" in documents, notes)


def live_versions(records):
    """By id. It fails on any record that is torn from the rest of its thing."""
    parts = defaultdict(lambda: defaultdict(list))
    for key, body in sorted(records.items()):
        folder, id = key.split("/")[:2]
        if id.endswith(".builder"):
            assert f"character/{id.removesuffix('.builder')}" in records
        elif folder not in ("trash", "trashed", "aside", "setting"):
            parts[id][folder].append(body)
    versions = {}
    for id, found in parts.items():
        (ledger,) = found["ledger"] or [{"lines": 0, "oldest": 0, "newest": 0}]
        assert len(found["journal"]) == ledger["lines"]
        assert len(found["step"]) == ledger["newest"] - ledger["oldest"]
        documents = {kind: found[kind][0] for kind in DOCUMENTS if found[kind]}
        assert {body["id"] for body in documents.values()} == {id}
        assert "sheet" not in documents or documents["sheet"]["party"] == [id]
        patched = {patch["key"] for step in found["step"] for patch in step["patches"]}
        assert patched <= {f"table/{id}", f"sheet/{id}"}
        versions[id] = version_of(documents, found["journal"])
    return versions


def deleted_versions(records):
    entries = (key.removeprefix("trash/") for key in sorted(records) if key.startswith("trash/"))
    held = {entry: records[f"trashed/{entry}"] for entry in entries}
    assert len(held) == len(stored(records, "trashed"))
    return {entry: version_of(it["documents"], it["journal"]) for entry, it in held.items()}


def unsaved_names(records):
    changes = (change for body in stored(records, "aside") for change in body["unsaved"].items())
    return {body["name"] for key, body in changes if key.startswith("character/")}


def pick(choices, at):
    return list(choices)[at % len(choices)]


class ReadFails(Exception):
    pass


class Keeping(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.records = {}
        self.games = GAMES
        self.marks = (f"mark {number}" for number in count())
        self.requests = count()
        self.backups = []
        self.owed = set()  # the versions that must be somewhere
        self.owed_names = set()  # those of characters that a tab could not save

    def page(self, widget="characters", route="", records=None):
        page = Page(widget, route, self.records if records is None else records, self.edition)
        page.asked = 100 * next(self.requests)  # so that no two pages make the same ids
        return page

    @property
    def edition(self):
        return compendium(*self.games)

    def here(self, *kinds):
        versions = live_versions(self.records).items()
        return {id: it for id, it in versions if it.kind in kinds and it.game in self.games}

    def everywhere(self):
        return [*live_versions(self.records).values(), *deleted_versions(self.records).values()]

    def forgive(self, version):
        """The player has moved on from a version, or erased it."""
        left = self.everywhere()
        self.owed = {
            each
            for each in self.owed
            if not each.is_held_by(version) or any(map(each.is_held_by, left))
        }
        self.owed_names -= {version.name}

    @initialize()
    def begin(self):
        for game in GAMES:
            who = self.page(f"{game}/builder").do("write", field="name", value=next(self.marks))
            self.page(f"{game}/table").do("start", name=next(self.marks)).do("seat", who=who.route)
        self.back_up()

    @precondition(lambda self: self.here("character", "table"))
    @rule(at=picks, on_sheet=st.booleans())
    def play(self, at, on_sheet):
        id, was = pick(self.here("character", "table").items(), at)
        if was.kind == "table":
            table = self.page(f"{was.game}/table", id).do("take_note", text=next(self.marks))
            table.do("rename_table", name=next(self.marks))
        elif on_sheet:
            tables = self.here("table")
            self.page(f"{was.game}/sheet", id).do("take_note", text=next(self.marks))
            # A seated character's sheet writes in their table's journal.
            was = next((it for key, it in tables.items() if it != self.here("table")[key]), was)
        else:
            self.page(f"{was.game}/builder", id).do("write", field="name", value=next(self.marks))
        self.forgive(was)

    @precondition(lambda self: self.here("character"))
    @rule(at=picks)
    def copy(self, at):
        self.page().do("copy", id=pick(self.here("character"), at))

    @precondition(lambda self: self.here("character", "table"))
    @rule(at=picks, undone=st.booleans())
    def delete(self, at, undone):
        id, version = pick(self.here("character", "table").items(), at)
        seated = [body["id"] for body in stored(self.records, "table") if id in body["party"]]
        page = self.page().do("delete", kind=version.kind, id=id, sure=True)
        assert id not in live_versions(self.records)
        if undone:
            page.do("restore", id=page.view["just_deleted"])
            assert live_versions(self.records)[id] == version
            assert all(id in self.records[f"table/{table}"]["party"] for table in seated)

    @precondition(lambda self: deleted_versions(self.records))
    @rule(at=picks, erasing=st.sampled_from([False, False, True]))
    def restore_or_erase(self, at, erasing):
        entry, version = pick(deleted_versions(self.records).items(), at)
        self.page().do("erase" if erasing else "restore", id=entry)
        if erasing:
            self.forgive(version)
        else:
            assert version in live_versions(self.records).values()

    @precondition(lambda self: live_versions(self.records))
    @rule()
    def back_up(self):
        text = self.page().do("back_up").reply["download"]["text"]
        versions = live_versions(self.records)
        self.backups.append((text, versions.values()))
        elsewhere = self.page(records={}).do("preview_file", file=upload(text))
        restored = elsewhere.do("confirm_import").records
        assert live_versions(restored) == versions
        in_play = {key: it for key, it in self.records.items() if ".builder" not in key}
        assert stored(restored, "step") == stored(in_play, "step")
        assert unsaved_names(restored) == unsaved_names(self.records)

    @rule(at=picks, table=both_or_update, character=both_or_update)
    def take_in(self, at, **by_kind):
        text, versions = pick(self.backups, at)
        choices = {id: by_kind[it.kind] for id, it in live_versions(self.records).items()}
        page = self.page().do("preview_file", file=upload(text))
        page.do("confirm_import", choice=choices)
        live = live_versions(self.records)
        assert all(any(map(each.is_held_by, live.values())) for each in versions)
        page.do("preview_file", file=upload(text)).do("confirm_import")
        assert live_versions(self.records) == live, "the same file again made a twin"

    @rule(games=st.sampled_from([GAMES, GAMES[:1], GAMES[1:]]))
    def change_edition(self, games):
        self.games = games
        foreign = [it for it in live_versions(self.records).values() if it.game not in games]
        assert self.page().html.count('data-action="download_set_aside"') == len(foreign) + len(
            stored(self.records, "aside")
        )

    @rule(at=picks, reads=st.integers(0, 12))
    def import_while_reads_fail(self, at, reads):
        """The page gives a request up when a read fails, and the player tries again."""
        text, versions = pick(self.backups, at)
        page = self.page().do("preview_file", file=upload(text))
        read, left = page._read, count(reads, -1)

        def read_or_fail(query):
            if next(left) == 0:
                raise ReadFails
            return read(query)

        page._read = read_or_fail
        try:
            page.do("confirm_import")
        except ReadFails:
            page.do("confirm_import")
        self.owed |= set(versions)

    @precondition(lambda self: self.here("character"))
    @rule(at=picks)
    def fail_to_write_while_another_tab_saves(self, at):
        id, was = pick(self.here("character").items(), at)
        name = next(self.marks)
        failing = self.page(f"{was.game}/builder", id, json.loads(json.dumps(self.records)))
        writes = failing.do("write", field="name", value=name).reply["writes"]
        self.page(f"{was.game}/builder", id).do("write", field="name", value=next(self.marks))
        self.records[f"aside/{next(self.requests)}"] = {"unsaved": writes}  # as storage.js does
        self.forgive(was)
        self.owed_names.add(name)

    @precondition(lambda self: self.games == GAMES and stored(self.records, "aside"))
    @rule(at=picks)
    def restore_what_was_set_aside(self, at):
        keys = sorted(key for key in self.records if key.startswith("aside/"))
        self.page().do("restore_set_aside", key=pick(keys, at))

    @invariant()
    def every_version_is_whole_and_somewhere(self):
        found = self.everywhere()
        assert [each for each in self.owed if not any(map(each.is_held_by, found))] == []
        assert self.owed_names <= unsaved_names(self.records) | {each.name for each in found}
        self.owed |= set(found)


TestKeeping = Keeping.TestCase
TestKeeping.settings = settings(max_examples=10 * DEPTH, stateful_step_count=30)
