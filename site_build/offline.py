"""The service worker and the manifest that make a built site an offline app."""

import base64
import hashlib
import json
import re
from pathlib import Path
from urllib.parse import quote, unquote

from site_build.bundle.assets import FOLDER, LIVE
from site_build.bundle.cache import files_in

# Every build writes these, and no reader needs them offline.
NOT_KEPT = ("404.html", "sitemap.xml.gz", "release.json", "sw.js", "licenses.txt")
LIST = re.compile(r"^self\.[A-Z_]+ = (\[.*\]);$", re.M)
# Served by `rollbook serve`, where a worker left by a built site would hide every edit.
RETIRING_WORKER = """\
self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", () => self.registration.unregister());
"""


def service_worker(site_dir: Path, script: str) -> str:
    """`script`, after the lists of what it keeps.

    Each file carries its hash, so a release that changes in mid-download is not installed.
    """
    entries, once_used, unserved = [], [], []
    for address, content in files_in(site_dir).items():
        url = quote(address, safe="/!'()*")  # as encodeURIComponent does, in the worker
        if address.startswith(LIVE):
            once_used.append(url)
        elif address == "CNAME" or "/." in f"/{address}":  # Pages serves neither
            unserved.append(url)
        elif address not in NOT_KEPT:
            hashed = base64.b64encode(hashlib.sha256(content).digest()).decode()
            revision = None if address.startswith(FOLDER) else hashed[:12]
            entries.append({"url": url, "revision": revision, "integrity": f"sha256-{hashed}"})
    lists = {"RELEASE_FILES": entries, "KEPT_ONCE_USED": once_used, "UNSERVED": unserved}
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
