"""A game's `house_rulings.yaml`, from the Workshop. Its words are no template or Markdown."""

from pathlib import Path

from macros.reading.report import Report
from macros.reading.sources import Place, Source
from rules_py.house_rules import RULING_ID, HouseRulings

HOUSE_RULINGS = "house_rulings.yaml"


def read_house_rulings(folder: Path, report: Report, edited: str | None) -> HouseRulings | None:
    """Read the house rulings, if the game has any. `edited` replaces the file's text."""
    if edited is None and not (folder / HOUSE_RULINGS).exists():
        return None
    source = Source(folder / HOUSE_RULINGS, report, optional=True, text=edited)
    house = source.decoded(HouseRulings)
    for key in house.rulings if house else ():
        if not RULING_ID.fullmatch(key):
            Place(source, ("rulings", key)).error("this id is up to 20 small letters and digits")
    return house
