"""The service worker and the manifest that make a built site an offline app."""

import base64
import hashlib
import json
from pathlib import Path
from urllib.parse import quote

from site_build.bundle.assets import FOLDER, LIVE
from site_build.bundle.cache import files_in

NOT_KEPT = ("404.html", "sitemap.xml.gz", "release.json", "sw.js", "licenses.txt", "CNAME")
# Served by `rollbook serve`, where a worker left by a built site would hide every edit.
RETIRING_WORKER = """\
self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", () => self.registration.unregister());
"""


def service_worker(site_dir: Path, script: str) -> str:
    """`script`, after the lists of what it keeps.

    Each file carries its hash, so a release that changes in mid-download is not installed.
    """
    entries, once_used = [], []
    for address, content in files_in(site_dir).items():
        if address.startswith(LIVE):
            once_used.append(address)
        # Pages does not serve a file whose name starts with a dot.
        elif address not in NOT_KEPT and "/." not in f"/{address}":
            hashed = base64.b64encode(hashlib.sha256(content).digest()).decode()
            revision = None if address.startswith(FOLDER) else hashed[:12]
            url = quote(address, safe="/!'()*")  # as encodeURIComponent does, in the worker
            entries.append({"url": url, "revision": revision, "integrity": f"sha256-{hashed}"})
    lists = {"RELEASE_FILES": entries, "KEPT_ONCE_USED": once_used}
    return "".join(f"self.{name} = {json.dumps(it)};\n" for name, it in lists.items()) + script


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
