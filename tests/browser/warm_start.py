"""Lets a new browser profile start Python as a returning visitor does, from a snapshot."""

import json
from base64 import b64decode

from tests.browser.visitor import Visitor
from tests.hosting import SUB_PATH, Host

READ_SNAPSHOT = """async (name) => {
  const cache = await caches.open(name);
  const [key] = await cache.keys();
  const stored = await cache.match(key);
  const memory = new Uint8Array(await stored.arrayBuffer()).toBase64();
  return { engine: new URL(key.url).search, headers: [...stored.headers], memory };
}"""
# The site's own worker, to which the snapshot comes from the host and not from Cache Storage.
WORKER = """import "./%(worker)s";
const { engine, headers } = %(snapshot)s;
caches.match = async (key) => {
  if (key.endsWith(engine)) return new Response((await fetch("warm.pack")).body, { headers });
};"""
USE_WORKER = """window.Worker = class extends Worker {
  constructor(url, settings) {
    super(`${url}`.replace("%(fixed)s%(worker)s", "%(fixed)sworker.warm.js"), settings);
  }
};"""


def make_warm_start(browser, site, folder):
    """Fill `folder` with what a `Host` of that site needs as its `warm_start`."""
    with Host(site) as host, browser.new_context() as context:
        page = Visitor(context, host.url).open().page
        page.wait_for_selector("html[data-offline=ready]", timeout=120_000)
        snapshot = page.evaluate(READ_SNAPSHOT, f"rollbook:{SUB_PATH}snapshot")
    (worker,) = (each.name for each in site.glob("assets/fixed/worker.*.js"))
    fixed = folder / "assets/fixed"
    fixed.mkdir(parents=True)
    (fixed / "warm.pack").write_bytes(b64decode(snapshot.pop("memory")))
    names = {
        "fixed": f"{SUB_PATH}assets/fixed/",
        "worker": worker,
        "snapshot": json.dumps(snapshot),
    }
    (fixed / "worker.warm.js").write_text(WORKER % names, "utf-8")
    (folder / "use_worker.js").write_text(USE_WORKER % names, "utf-8")
