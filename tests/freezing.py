"""`python -m tests.freezing` freezes what today's format stores, for every later release to open.

It plays a little of each game, and writes `tests/frozen/format-<number>/`.
"""

import json
import re
from pathlib import Path

from rules_py.saves.formats import FORMAT
from tests.support import GAMES, library

NAME = "Zoë 龍 🦉"


def freeze(folder):
    page = library()
    links = [play_alone(page, game) for game in GAMES]
    links.append(play_wizarding(page))
    play_wherewithal(page)
    delete_a_copy(page)
    backup = page.do("back_up").reply["download"]["text"]
    rows = (
        f'"{key}": {json.dumps(body, ensure_ascii=False)}'
        for key, body in sorted(page.records.items())
    )
    folder.mkdir()  # never over a folder that is frozen already
    (folder / "backup.rollbook.json").write_text(backup, "utf-8")
    (folder / "database.json").write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")
    (folder / "links.txt").write_text("\n".join(links) + "\n", "utf-8")


def link_in(page, address):
    return re.search(rf"{address}#rb[\w.-]+", page.html)[0]


def play_alone(page, game):
    builder = page.open(f"{game}/builder").do("surprise").do("write", field="name", value=NAME)
    page.open(f"{game}/sheet", builder.route).do("take_note", text="On my own phone.")
    return link_in(builder.do("share"), "characters/")


def play_wizarding(page):
    table = page.open("wizarding/table").do("start", sample=True)
    first, second, *_ = table.records[f"table/{table.route}"]["party"]
    table.type("note_things", who=first, things=["She hums when she lies.", "b", "c"])
    for token in ("red", "black", "white", "red", "red"):
        table.do("declare_trouble", who=second, token=token)
    table.do("end_session").do("judge_guesses", who=first, matched=True)
    table.do("choose_option", option="black_at_creation", choice="allowed")
    link = link_in(table.do("set", panel="settings"), "wizarding/builder/")
    table.do("undo")
    return link


def play_wherewithal(page):
    table = page.open("wherewithal/table").do("start", sample=True)
    first, second, *_ = table.records[f"table/{table.route}"]["party"]
    table.do("save_opponent", name=NAME, dice="Spear d8")
    table.do("start_set_up", who=first).type("write_stakes", stakes="The gate")
    table.do("roll_contest", sides=[[{"who": first}], [{"who": second}]], faces="5 4")
    table.do("reroll", payer=first, side=0, at=0)


def delete_a_copy(page):
    before = set(page.records)
    page.do("copy", id=min(key for key in before if key.startswith("character/")).split("/")[1])
    (key,) = (key for key in page.records.keys() - before if key.startswith("character/"))
    page.do("delete", kind="character", id=key.split("/")[1])


if __name__ == "__main__":
    freeze(Path(__file__).parent / "frozen" / f"format-{FORMAT}")
