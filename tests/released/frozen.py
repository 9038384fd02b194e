"""What commit 87db0b9 made, which is never edited.

`tests/frozen/release-2/` holds three archives:

- `house.zip` is a house edition: the bundled games with edits, games in YAML and Python, and pages.
- `saves.zip` has what a GM and their players stored as they played it, and the script that played.
- `surface.zip` lists the public Python names with their parameters, and every address and anchor.
"""

import json
from zipfile import ZipFile

from tests.editing import RELEASED, House
from tests.hosting import build

PLAYED = ("wizarding", "wherewithal", "night_post", "nerve_club")


def content_of(archive, name):
    with ZipFile(RELEASED.with_name(f"{archive}.zip")) as files:
        return files.read(name)


def saved(name):
    return json.loads(content_of("saves", f"{name}.json"))


def surface(name):
    return json.loads(content_of("surface", f"{name}.json"))


def build_edition(folder):
    build(folder, House(folder.with_name(f"{folder.name}-source"), RELEASED).folder)
