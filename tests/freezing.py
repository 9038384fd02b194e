"""`python -m tests.freezing` freezes what today's format stores, for every later release to open.

It plays a little of each game, and writes `tests/frozen/format-<number>/`.
"""

import json
import re
from pathlib import Path

from rules_py.saves.formats import FORMAT
from tests.live import HOST, LiveTable
from tests.macros.workshop.working import Workshop
from tests.pictures import chosen
from tests.support import GAMES, library

NAME = "Zoë 龍 🦉"


def freeze(folder):
    page = library()
    links = [play_alone(page, game) for game in GAMES]
    links.append(play_wizarding(page))
    play_wherewithal(page)
    house_rules = change_the_rules(page)
    play_live(page)
    page.open("roll").do("keep_roll", expression="4d6kh3", name="Stats")
    delete_a_copy(page)
    backup = page.do("back_up").reply["download"]["text"]
    rows = (
        f'"{key}": {json.dumps(body, ensure_ascii=False)}'
        for key, body in sorted(page.records.items())
    )
    folder.mkdir()  # never over a folder that is frozen already
    (folder / "backup.rollbook.json").write_text(backup, "utf-8")
    (folder / "database.json").write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")
    (folder / "house-rules-link.txt").write_text(f"{house_rules}\n", "utf-8")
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
    table.do("save_person", name=NAME, dice="Spear d8")
    table.do("start_set_up", who=first).type("write_stakes", stakes="The gate")
    table.do("roll_contest", sides=[[{"who": first}], [{"who": second}]], faces="5 4")
    table.do("reroll", payer=first, side=0, at=0)


def change_the_rules(page):
    shop = Workshop("wherewithal", records=page.records, games=page.compendium)
    shop.change({"creation.points": 90}).rule("Pets", f"One each, even for {NAME}.")
    page.open("wherewithal/table").do("start", sample=True).do("play_under", id=shop.route)
    return shop.code()


def play_live(page):
    gm = page.open("wizarding/table").do("start", sample=True)
    table = LiveTable(gm)
    who, phone = table.seat_of("Wren Okafor"), table.join("Wren Okafor")
    gm.do("whisper_to_player", who=who, text="The door is ajar.")
    phone.do("whisper_to_gm", text="I listen.", visit=HOST)
    gm.do("add_limit", text="Spiders").do("add_counter", name="Alarm", size=6)
    gm.type("write_private_note", who=who, text="Owes the cook.")
    gm.do("choose_handouts_picture", picture=chosen(1, 300))
    gm.do("hand_out", text="A map", picture_id=gm.view["handouts_picture"])


def delete_a_copy(page):
    before = set(page.records)
    page.do("copy", id=min(key for key in before if key.startswith("character/")).split("/")[1])
    (key,) = (key for key in page.records.keys() - before if key.startswith("character/"))
    page.do("delete", kind="character", id=key.split("/")[1])


if __name__ == "__main__":
    freeze(Path(__file__).parent / "frozen" / f"format-{FORMAT}")
