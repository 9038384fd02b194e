"""The service worker and the manifest that make a built site an offline app."""

import base64
import hashlib
import json
import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote, unquote

from site_build.bundle.assets import FOLDER, WHEN_WANTED

# The bytes of an author's pictures and other files that every visitor downloads, unasked.
BUDGET = 5_000_000
# Every build writes these, and no reader needs them offline.
NOT_KEPT = ("404.html", "sitemap.xml.gz", "release.json", "sw.js", "licenses.txt")
LIST = re.compile(r"^self\.[A-Z_]+ = (\[.*\]);$", re.M)
# Served by `rollbook serve`, where a worker left by a built site would hide every edit.
RETIRING_WORKER = """\
self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", () => self.registration.unregister());
"""


def service_worker(site_dir: Path, script: str, optional: Sequence[str] = ()) -> str:
    """Write the service worker: the lists of files to keep offline, and then `script`.

    `optional` has the author's pictures and other files, the most wanted first. The files that fit
    the budget are kept with the text and the engine, and the rest are kept once seen or asked for.
    Each file of the release carries its hash, so a file that changes in mid-download is not
    installed.
    """
    sizes = {name: (site_dir / name).stat().st_size for name in optional}
    over_budget, spent = set(), 0
    for name, size in sizes.items():
        if spent + size > BUDGET:
            over_budget.add(name)
        else:
            spent += size
    release, once_used, unserved = [], [], []
    for file in sorted(filter(Path.is_file, site_dir.rglob("*"))):
        address = file.relative_to(site_dir).as_posix()
        url = quote(address, safe="/!'()*")  # as encodeURIComponent does, in the worker
        with file.open("rb") as content:
            hashed = base64.b64encode(hashlib.file_digest(content, "sha256").digest()).decode()
        entry = {"url": url, "revision": None if address.startswith(FOLDER) else hashed[:12]}
        if address == "CNAME" or "/." in f"/{address}":  # Pages serves neither
            unserved.append(url)
        elif address in over_budget or address.startswith(WHEN_WANTED):
            once_used.append({**entry, "offeredBytes": sizes.get(address, 0)})
        elif address not in NOT_KEPT:
            release.append({**entry, "integrity": f"sha256-{hashed}"})
    lists = {"RELEASE_FILES": release, "KEPT_ONCE_USED": once_used, "UNSERVED": unserved}
    return "".join(f"self.{name} = {json.dumps(it)};\n" for name, it in lists.items()) + script


def files_of_release(site_dir: Path) -> set[str]:
    """The files that the last build into this folder wrote, as its service worker lists them."""
    try:
        lists = LIST.findall((site_dir / "sw.js").read_text("utf-8"))
        entries = [entry for each in lists for entry in json.loads(each)]
        urls = {unquote(it["url"] if isinstance(it, dict) else it) for it in entries}
    except (OSError, ValueError, LookupError, TypeError):  # it is no worker of Rollbook's
        return set()
    return urls.union(NOT_KEPT) if any(url.startswith(FOLDER) for url in urls) else set()


def web_manifest(name: str, description: str) -> str:
    icons = [
        {"src": f"assets/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": name,
        "short_name": name,
        "description": description,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#faf6ec",
        "theme_color": "#faf6ec",
        "icons": icons,
    }
    return json.dumps(manifest, ensure_ascii=False, indent=2)
