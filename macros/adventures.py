"""A game's `adventures/`. Each file holds data for the table, and a story for the GM to read."""

import re
from dataclasses import dataclass, fields
from pathlib import Path

from macros.book import Story
from macros.reading.report import Report
from macros.reading.sources import Place, Source, yaml_files


@dataclass(frozen=True)
class AdventureFile:
    data: Source
    """The keys that the game declares. They alone reach the browser's engine."""
    story: Story
    place: Place


def read_adventures(game_folder: Path, report: Report) -> dict[str, AdventureFile]:
    """The adventures by id, in the order of their files."""
    adventures: dict[str, AdventureFile] = {}
    for file in yaml_files(game_folder / "adventures"):
        source = Source(file, report)
        if source.name in adventures or not re.fullmatch(r"[\w-]+", source.name, re.ASCII):
            cause = f"“{source.name}” is taken, or cannot be an address. Rename the file"
            report.add(file, 1, cause)
        told, data = source.divided([each.name for each in fields(Story)])
        adventures[source.name] = AdventureFile(data, told.decoded(Story) or Story(), Place(source))
    return adventures
