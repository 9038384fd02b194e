"""From navigation to the first roll, against stock Pyodide that only starts."""

import shutil
import threading
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from site_build.bundle.tools import node_modules
from tests.benchmark.bench import against
from tests.browser.visitor import PHONE
from tests.chromium import find_chromium, launch_chromium
from tests.hosting import Host

CHAPTER = "wizarding/rolling/"
STAGES = {
    "page": "worker begun",
    "downloaded": "WebAssembly compiled",
    "Pyodide up": "Pyodide up",
    "started": "engine imported",
}
PEER_PAGE = """<!doctype html><title>Stock</title><script>
window.answered = new Promise((resolve) => {
  new Worker("worker.js", { type: "module" }).onmessage = () => resolve(performance.now());
});
</script>"""
PEER_WORKER = """import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("import json, dataclasses, fractions, random");
postMessage("up");"""
# Asks for a roll as soon as the page can take one.
ROLL = """window.times = {};
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (...message) {
  window.times.page ??= performance.now();
  this.addEventListener("message", ({ data }) => {
    if (data.downloaded) window.times.downloaded ??= performance.now();
    if (data.reply) window.times.started ??= performance.now();
  });
  post.apply(this, message);
};
addEventListener("DOMContentLoaded", () => {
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
MARKS = """(origin) => Object.fromEntries(performance.getEntriesByType("mark")
  .map((it) => [it.name, performance.timeOrigin + it.startTime - origin]))"""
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
        profile, executable_path=find_chromium(playwright), viewport=PHONE
    )
    context.add_init_script(script)
    page = context.pages[0]
    page.wait_for_timeout(1500)
    yield page
    context.close()


def first_roll(page, host, address=""):
    host.sent = 0
    page.goto(host.url + address, wait_until="domcontentloaded")
    ms = page.evaluate("window.answered")
    painted = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
    seen = {"s": ms / 1000, "MB": host.sent / 10**6, "text": page.evaluate(painted)}
    marks = page.workers[0].evaluate(MARKS, page.evaluate("performance.timeOrigin"))
    return seen | page.evaluate("window.times") | marks


def in_new_browsers(playwright, host, stays):
    """Visits with one profile, each in a newly started browser, and staying so many ms after."""
    seen = []
    with TemporaryDirectory() as profile:
        for stay in stays:
            with browser_page(playwright, profile) as page:
                seen.append(first_roll(page, host))
                page.wait_for_timeout(stay)
    return seen


def interleaved(bench, host_type, visits, runs):
    """What `visits(host)` gave in each run: for today's site, the release, and stock Pyodide."""
    with peer_site() as peer, ExitStack() as serving:
        sites = (bench.site, bench.released, peer)
        results = {serving.enter_context(host_type(site)): [] for site in sites}
        for host in results:
            host.pack_everything()
        for _ in range(1 if bench.short else runs):
            for host, seen in results.items():
                seen.append(visits(host))
    return list(results.values())


def compared(results, number=0, unit="s"):
    today, released, stock = (median(run[number][unit] for run in runs) for runs in results)
    return f"{against(today, stock, unit, 2)} (the release: {released / stock:.2f})"


def stages(results, number=0):
    """When today's site reached each stage."""
    times = {it: median(run[number][it] for run in results[0]) for it in STAGES}
    return ", ".join(f"{STAGES[it]} at {ms / 1000:.2f} s" for it, ms in times.items())


def visits(bench):
    results = interleaved(
        bench, Host, lambda it: in_new_browsers(bench.playwright, it, (9000, 0)), 9
    )
    yield "First visit, against stock Pyodide", compared(results)
    yield "  its stages", stages(results)
    yield "Return visit", compared(results, 1)
    yield "  its stages", stages(results, 1)
    yield "Bytes before the first roll", compared(results, unit="MB")


def chapter(bench):
    def visit(host):
        with browser.new_context(viewport=PHONE) as context:
            context.add_init_script(ROLL)
            page = context.new_page()
            page.wait_for_timeout(1000)
            return [first_roll(page, host, CHAPTER if (host.folder / CHAPTER).exists() else "")]

    with launch_chromium(bench.playwright) as browser:
        browser.new_page().wait_for_timeout(1500)
        results = interleaved(bench, Host, visit, 9)
    yield "First visit to a chapter, in a running browser", compared(results)


def slow_line(bench):
    results = interleaved(
        bench, SlowHost, lambda it: in_new_browsers(bench.playwright, it, (0,)), 3
    )
    yield "First visit at 10 Mbit/s", compared(results)
    yield "  its stages", stages(results)
    yield "  text readable after", f"{median(run[0]['text'] for run in results[0]) / 1000:.2f} s"


def steadiness(bench):
    def watched(page):
        page.wait_for_selector("[data-engine=ready]")
        page.wait_for_timeout(300)
        return page.evaluate("[window.shift, window.longest]")

    starts = {
        "wizarding/builder/": "Surprise me",
        "wherewithal/table/": "Start with a sample party",
    }
    with Host(bench.site) as host:
        for address in ("", "wizarding/", *starts):
            runs = []
            for _ in range(1 if bench.short else 3):
                with (
                    TemporaryDirectory() as profile,
                    browser_page(bench.playwright, profile, WATCH) as page,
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


SCENES = {"visits": visits, "chapter": chapter, "slow-line": slow_line, "steadiness": steadiness}
