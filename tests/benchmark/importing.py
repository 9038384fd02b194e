"""What a backup costs to bring in, and what an undo step costs to keep."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.support import library, stored

IDLE = "html[data-engine=ready]:not([data-busy])"
PATIENCE = 600_000


def backup(tables, lines):
    """A backup of so many tables, each with a journal of so many rolls and troubles."""
    table = library().open("wizarding/table").do("start", sample=True)
    who = table.records[f"table/{table.route}"]["party"][0]
    table.do("declare_trouble", who=who, token="red")
    for _ in range(10):
        table.do("roll_action", who=who, ability="cleverness")
    file = json.loads(table.do("download_table", secrets=False).reply["download"]["text"])
    played = file["journals"][table.route]
    journal = [played[number % len(played)] for number in range(lines)]
    ids = [f"t{number}" for number in range(tables)]
    file["tables"] = [{**file["tables"][0], "id": id, "name": id} for id in ids]
    file["journals"] = dict.fromkeys(ids, journal)
    return json.dumps(file, ensure_ascii=False).encode()


def seconds(visitor, act):
    start = perf_counter()
    act()
    visitor.page.wait_for_selector(IDLE, timeout=PATIENCE)
    return perf_counter() - start


def brought_in(bench, file):
    """The seconds that a file takes to preview, to import, and to back up again."""
    with bench.visitor(bench.site) as visitor, TemporaryDirectory() as scratch:
        path = Path(scratch, "backup.json")
        path.write_bytes(file)
        visitor.open("characters/").choose_file(backup(1, 1)).tap("Cancel")  # loads the game
        chooser = visitor.page.get_by_label("Import", exact=True)
        previewing = seconds(visitor, lambda: chooser.set_input_files(path))
        importing = seconds(visitor, lambda: visitor.press(visitor.button("Confirm import")))
        visitor.sees("Added")
        backing_up = seconds(visitor, lambda: visitor.press(visitor.button("Back up everything")))
    return previewing, importing, backing_up


def imports(bench):
    spent = {}
    for tables, lines in ((1, 2000), (50, 40), (500, 40)):
        file = backup(tables, lines)
        spent[tables] = sum(brought_in(bench, file)[:2])
        yield f"Import {len(file) / 1e6:.1f} MB as {tables} of the tables", f"{spent[tables]:.1f} s"
    yield "  ten times the tables", f"{spent[500] / spent[50]:.1f} times as long"
    if bench.short:
        return
    lines = 49_000_000 * 1000 // len(backup(10, 1000))
    file = backup(10, lines)
    previewing, importing, backing_up = brought_in(bench, file)
    yield (
        f"Import {len(file) / 1e6:.0f} MB, {10 * lines:,} lines: preview, import",
        f"{previewing:.1f} s, {importing:.1f} s",
    )
    yield "  back it up", f"{backing_up:.1f} s"


def undo_steps(bench):
    table = library().open("wherewithal/table").do("start", sample=True)
    sizes = []
    for number in range(100):
        table.do("save_person", name=f"Guard {number:02}", dice="Spear d8")
        sizes.append(len(json.dumps(stored(table.records, "step")[-1])))
    yield "Undo step that adds the 1st NPC, the 100th", f"{sizes[0]} bytes, {sizes[-1]} bytes"


SCENES = {"imports": imports, "undo-steps": undo_steps}
