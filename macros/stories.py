"""Each adventure's text, drawn for the GM to read at the table."""

from dataclasses import replace

from macros.addresses import ROOT
from macros.loading import GameFolder
from macros.text.prose import Prose
from rules_py.editions import StorySection


def with_stories(folder: GameFolder) -> GameFolder:
    stories = {key: _sections(folder, key) for key in folder.book.adventures}
    return replace(folder, edition=replace(folder.edition, stories=stories))


def _sections(folder: GameFolder, key: str) -> dict[str, StorySection]:
    """Draw an adventure's sections, without figures or the buttons of random tables."""
    prose = Prose(folder).knowing(adventure=folder.edition.rules.adventures[key])
    file, page = folder.book.adventures[key], prose.address("page", f"adventures/{key}")
    sections = {}
    for id, passage in file.story.sections.items():
        place = file.place / "sections" / id
        prose.start_section([])
        html = str(prose.block(passage.text, place / "text"))
        for mark, plain_table in prose.drawing.searched.items():
            html = html.replace(mark, plain_table)
        # At a table, the address's fragment says which table is open.
        html = html.replace('href="#', f'href="{page}#')
        if html.strip():
            title = prose.plain(passage.title, place / "title")
            sections[id] = StorySection(title, html.split(ROOT))
    return sections
