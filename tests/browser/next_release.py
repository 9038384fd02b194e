"""A house edition that stands for a site's next release."""

from tests.editing import House
from tests.hosting import build

HANDOUTS = ("Handout #1.txt", "Who? 100% (Zoë’s map, v2) [a+b].txt")


def build_next_release(folder):
    house = House(folder)
    house.edit("wherewithal/rules.yaml", "points: 75", "points: 83")
    house.edit("wherewithal/rules.yaml", "4: {cost: 66,", "4: {cost: 80,")
    house.add_the_manuals_game()
    (folder / "docs").mkdir(exist_ok=True)
    for name in HANDOUTS:
        (folder / "docs" / name).write_text(name, "utf-8")
    build(folder / "site", folder)
