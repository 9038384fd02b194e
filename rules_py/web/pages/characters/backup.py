"""The Characters page's downloads: a backup of everything, and the set-aside records."""

import json
from typing import Annotated

from rules_py.errors import Refusal
from rules_py.saves import set_aside
from rules_py.saves.dossiers import Dossier
from rules_py.saves.exchange import files, packing
from rules_py.shapes import Between
from rules_py.web.dates import local_time
from rules_py.web.widget import Call

LAST_BACKUP = "setting/last-backup"


def back_up(call: Call, part: Annotated[int, Between(1)] = 1) -> None:
    bundle = packing.pack_everything(call.shelf)
    if bundle.is_empty:
        raise Refusal("There is nothing to back up yet.")
    texts = packing.write_files(bundle)
    part = min(part, len(texts))
    name = f"Backup {local_time(call, call.now)[:10]}"
    if len(texts) > 1:
        name += f" ({part} of {len(texts)})"
    call.download(files.file_name(name, "rollbook.json"), texts[part - 1])
    warnings = []
    if len(texts) > 1:
        warnings.append(
            f"Your work is past the limit of {files.LIMIT} for one file, so it takes "
            f"{len(texts)}. This is file {part}. Download each on the Characters page, "
            "and import them in order."
        )
    if files.is_too_large(texts[part - 1]):
        warnings.append(
            f"This file holds one journal so long that it is past the limit of {files.LIMIT}, "
            "and Rollbook cannot import it. Keep it, and carry on at a new table."
        )
    call.announce(" ".join(warnings) or "It holds everything, secrets included.")
    next_part = part + 1 if part < len(texts) else None
    call.view["backup"] = {"warnings": warnings, "next": next_part, "of": len(texts)}
    if warnings:
        call.focus("backup")
    if next_part is None:
        call.store.put(LAST_BACKUP, call.now)


def download_set_aside(call: Call, key: str) -> None:
    """Download a lone record as it is stored, or a whole dossier as a Rollbook file."""
    held = set_aside.contents(call.shelf, key)
    name = f"Unreadable {key}"
    if isinstance(held, Dossier) and (held.journal or len(held.documents) != 1):
        text = files.write_file(packing.as_they_are(call.shelf, [held], {}))
        call.download(files.file_name(name, "rollbook.json"), text)
    else:
        call.download(files.file_name(name, "json"), json.dumps(call.store.get(key), indent=2))
    call.view["downloaded"] = key


ACTIONS = (back_up, download_set_aside)
