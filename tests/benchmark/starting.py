"""From navigation to the first roll, against stock Pyodide that only starts."""

import shutil
import threading
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from site_build.bundle.tools import node_modules
from tests.chromium import find_chromium
from tests.hosting import Host

RUNS = 5
PEER_PAGE = """<!doctype html><title>Stock</title><script>
window.answered = new Promise((resolve) => {
  new Worker("worker.js", { type: "module" }).onmessage = () => resolve(performance.now());
});
</script>"""
PEER_WORKER = """import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("import json, dataclasses, fractions, random");
postMessage("up");"""
# Asks for a roll as soon as the page can take one.
ROLL = """addEventListener("DOMContentLoaded", () => {
  const announcer = document.querySelector("#announcer");
  if (!announcer) return;
  window.answered = new Promise((resolve) => {
    const heard = () => announcer.textContent.includes("Total") && resolve(performance.now());
    new MutationObserver(heard).observe(announcer, { childList: true });
  });
  document.querySelector("#tray-button").click();
  document.querySelector("#tray-roll-expression").value = "4d6kh3";
  document.querySelector("#tray-roll form").requestSubmit();
});"""
WATCH = """window.shift = 0; window.longest = 0;
new PerformanceObserver((seen) => { for (const it of seen.getEntries()) window.shift += it.value })
  .observe({ type: "layout-shift", buffered: true });
new PerformanceObserver((seen) => {
  for (const it of seen.getEntries()) window.longest = Math.max(window.longest, it.duration);
}).observe({ type: "longtask", buffered: true });"""


class SlowHost(Host):
    """One line of 10 Mbit/s for all connections, with 20 ms before each answer."""

    BYTES_A_SECOND = 10_000_000 / 8
    CHUNK = 8192
    free_at = 0
    turn = threading.Lock()

    def send(self, stream, content):
        time.sleep(0.02)
        for start in range(0, len(content), self.CHUNK):
            chunk = content[start : start + self.CHUNK]
            with self.turn:
                # A little credit makes up for a late wake-up.
                begin = max(self.free_at, time.monotonic() - 0.02)
                done = self.free_at = begin + len(chunk) / self.BYTES_A_SECOND
            time.sleep(max(done - time.monotonic(), 0))
            super().send(stream, chunk)


@contextmanager
def peer_site():
    with TemporaryDirectory() as folder:
        shutil.copytree(node_modules() / "pyodide", folder, dirs_exist_ok=True)
        Path(folder, "index.html").write_text(PEER_PAGE)
        Path(folder, "worker.js").write_text(PEER_WORKER)
        yield Path(folder)


@contextmanager
def browser_page(playwright, profile, script=ROLL):
    """A newly started browser, so that only what is on disk carries over from another visit."""
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=find_chromium(playwright), viewport={"width": 390, "height": 844}
    )
    context.add_init_script(script)
    page = context.pages[0]
    page.wait_for_timeout(1500)
    yield page
    context.close()


def visit(playwright, host, profile, stay):
    with browser_page(playwright, profile) as page:
        host.sent = 0
        page.goto(host.url, wait_until="domcontentloaded")
        seen = {"ms": page.evaluate("window.answered"), "bytes": host.sent}
        seen["text"] = page.evaluate(
            "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
        )
        page.wait_for_timeout(stay)
    return seen


def interleaved(playwright, site, host_type, stays, runs):
    """For us and then for the peer: each run's visits."""
    with peer_site() as peer, host_type(site) as ours, host_type(peer) as theirs:
        results = {ours: [], theirs: []}
        for _ in range(runs + 1):
            for host, seen in results.items():
                with TemporaryDirectory() as profile:
                    seen.append([visit(playwright, host, profile, stay) for stay in stays])
    return [seen[1:] for seen in results.values()]  # the first run waits for the host's gzip


def compared(results, number, key="ms", scale=1000, unit="s"):
    ours, theirs = (median(run[number][key] for run in runs) / scale for runs in results)
    return f"{ours:.2f} {unit} against {theirs:.2f} {unit}: {ours / theirs:.2f}"


def visits(playwright, site):
    results = interleaved(playwright, site, Host, (9000, 0), RUNS)
    yield "First visit", compared(results, 0)
    yield "Return visit", compared(results, 1)
    yield "Bytes before the first roll", compared(results, 0, "bytes", 10**6, "MB")


def slow_line(playwright, site):
    results = interleaved(playwright, site, SlowHost, (0,), 3)
    yield "First visit at 10 Mbit/s", compared(results, 0)
    yield "  text readable after", f"{median(run[0]['text'] for run in results[0]) / 1000:.2f} s"


def steadiness(playwright, site):
    def watched(page):
        page.wait_for_selector("[data-engine=ready]")
        page.wait_for_timeout(300)
        return page.evaluate("[window.shift, window.longest]")

    starts = {
        "wizarding/builder/": "Surprise me",
        "wherewithal/table/": "Start with a sample party",
    }
    with Host(site) as host:
        for address in ("", "wizarding/", *starts):
            runs = []
            for _ in range(3):
                with (
                    TemporaryDirectory() as profile,
                    browser_page(playwright, profile, WATCH) as page,
                ):
                    page.goto(host.url + address)
                    seen = [watched(page)]
                    if address in starts:  # and again, with the player's work to show
                        page.get_by_role("button", name=starts[address]).click()
                        page.wait_for_timeout(1000)
                        page.reload()
                        seen.append(watched(page))
                runs.append([max(column) for column in zip(*seen, strict=True)])
            shift, longest = (median(column) for column in zip(*runs, strict=True))
            task = f"{longest:.0f} ms" if longest else "under 50 ms"
            yield f"Layout shift and longest task, /{address}", f"{shift:.3f}, {task}"
