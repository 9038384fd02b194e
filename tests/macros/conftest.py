import shutil

import pytest

from tests.editing import RELEASED, House


@pytest.fixture
def released(tmp_path):
    """An edition that is quick to read: the released Wizarding's rules, and the manual's Nerve."""
    house = House(tmp_path / "released", RELEASED)
    house.keep_only("wizarding")
    house.add_the_manuals_game()
    house.leave_out_the_manual()
    for extra in ("docs", "games/wizarding/adventures", "games/wizarding/pictures"):
        shutil.rmtree(house.folder / extra)
    for chapter in ("07-institute", "08-scene", "09-grounds"):
        (house.folder / f"games/wizarding/book/{chapter}.yaml").unlink()
    return house
