"""From a click to its painted result, and what many clicks leave behind."""

from collections import defaultdict
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from statistics import median, quantiles

from tests.benchmark.bench import against
from tests.browser.worker import engine_of


@dataclass(frozen=True)
class Clicking:
    title: str
    address: str
    start: str | None
    """The button that sets the page up. With none, a name is typed."""
    buttons: tuple[str, ...]
    """Clicked in turn: each a part of a button's name, or a selector in brackets."""


SAMPLE_PARTY = "Start with a sample party"
CLICKING = {
    "wizarding-builder": Clicking(
        "Wizarding builder", "wizarding/builder/", None, ("Raise Charm", "Lower Charm")
    ),
    "wherewithal-builder": Clicking(
        "Wherewithal builder",
        "wherewithal/builder/",
        "Surprise me",
        ("Lower ability 1", "Raise ability 1"),
    ),
    "wizarding-table": Clicking(
        "Wizarding table", "wizarding/table/", SAMPLE_PARTY, ("Cleverness", "Undo")
    ),
    "wherewithal-table": Clicking(
        "Wherewithal table",
        "wherewithal/table/",
        SAMPLE_PARTY,
        ("[data-action=roll_ability]", "Undo"),
    ),
}
# How many milliseconds a quick finger stays on a button. The wait is timed from its release.
HELD = 50
CLICK = """async ([names, count, held]) => {
  const announcer = document.querySelector("#announcer");
  const named = (name) => name.startsWith("[") ? document.querySelector(`main ${name}`)
    : [...document.querySelectorAll("main button")]
      .find((it) => (it.ariaLabel ?? it.textContent).includes(name));
  const times = [];
  for (let at = 0; at < count; at++) {
    const button = named(names[at % names.length]);
    // A click may come at any point in a frame.
    await new Promise((resolve) => setTimeout(resolve, 25 + (at * 7) % 17));
    if (held) {
      button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve, held));
    }
    const answered = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(announcer, { childList: true });
    });
    const start = performance.now();
    button.click();
    await answered;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
    if (!document.querySelector("#refusal").hidden) throw new Error(announcer.textContent);
  }
  return times;
}"""
# Notes the time at which each part of a click ends.
MARK_PARTS = """() => {
  window.marks = [];
  const mark = (part) => window.marks.push([part, performance.now()]);
  addEventListener("click", () => mark(""), true);
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    mark("reading");
    const { onmessage } = this;
    this.onmessage = (event) => { if ("reply" in event.data) mark("Python"); onmessage(event) };
    postMessage.call(this, message);
  };
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (store, mode) {
    const begun = transaction.call(this, store, mode);
    if (mode === "readwrite") begun.addEventListener("complete", () => mark("storing"));
    return begun;
  };
  new MutationObserver(() => {
    mark("morphing");
    requestAnimationFrame(() => setTimeout(() => mark("painting")));
  }).observe(document.querySelector("#announcer"), { childList: true });
}"""
BUSY = """() => {
  const start = performance.now();
  for (let i = 0; i < 1e8; i++);
  return performance.now() - start;
}"""


@contextmanager
def prepared(bench, scene, site, characters=20, lines=1000, motion="no-preference"):
    """A visitor on the scene's page, and a function that makes so many clicks and times each."""
    with bench.visitor(site, reduced_motion=motion) as visitor:
        visitor.open(scene.address)
        visitor.tap(scene.start) if scene.start else visitor.fill("Name", "Bench")
        visitor.put_records(campaign(visitor.records(), characters, lines))
        visitor.page.wait_for_selector("[data-offline=ready]", timeout=120_000)
        visitor.page.wait_for_timeout(0 if bench.short else 3000)

        def click(count, held=0):
            return visitor.page.evaluate(CLICK, [scene.buttons, count, held])

        yield visitor, click


def campaign(records, characters, lines):
    """More records like those given, up to these numbers."""
    made = [body for key, body in records.items() if key.startswith("character/")]
    more = {f"character/c{n}": {**made[0], "id": f"c{n}"} for n in range(characters - len(made))}
    for key, ledger in records.items():
        journal = key.replace("ledger", "journal")
        if key.startswith("ledger/") and (line := records.get(f"{journal}/0000000")):
            more |= {f"{journal}/{n:07}": line for n in range(lines)}
            more[key] = {**ledger, "lines": lines}
    return more


def clicks(scene, bench):
    site = bench.site
    set_ups = {"today": (site,), "released": (bench.released,)}
    if not bench.short:
        set_ups["large"] = (site, 200, 10_000)
    if scene.start == SAMPLE_PARTY:
        set_ups["still"] = (site, 20, 1000, "reduce")
    times, held = defaultdict(list), defaultdict(list)
    with ExitStack() as browsers:
        pages = {
            name: browsers.enter_context(prepared(bench, scene, *it))
            for name, it in set_ups.items()
        }
        for _ in range(2 if bench.short else 10):
            for name, (_, click) in pages.items():  # in turn, so a busy spell weighs on all alike
                times[name] += click(20)
            for name in ("today", "released"):
                held[name] += pages[name][1](20, HELD)
            visitor, click = pages["today"]
            with slowed(visitor) as worker:
                times["slowed"] += click(10)
                held["slowed"] += click(10, HELD)
            times["worker"].append(worker)
        parts = {name: parts_of_a_click(*pages[name]) for name in ("today", "released")}
    for how, each in {f"held for {HELD} ms": held, "not held": times}.items():
        usual, highest = median(each["today"]), quantiles(each["today"], n=20)[-1]
        yield f"{scene.title}, {how}: median, 95th percentile", f"{usual:.0f} ms, {highest:.0f} ms"
        yield "  against the release", against(usual, median(each["released"]), "ms")
        yield "  the slowest, likewise", against(max(each["today"]), max(each["released"]), "ms")
        yield (
            "  CPU slowed four times",
            f"{median(each['slowed']):.0f} ms (worker slowed {median(times['worker']):.1f} times)",
        )
    if "still" in times:
        still = against(median(times["still"]), median(times["released"]), "ms")
        yield "  against the release, with dice that do not tumble", still
    for name, each in parts.items():
        yield f"  its parts, {name}", each
    if "large" in times:
        large = against(median(times["large"]), median(times["today"]), "ms")
        yield "  200 characters and 10,000 lines", large


def parts_of_a_click(visitor, click):
    visitor.page.evaluate(MARK_PARTS)
    click(120)
    spent = defaultdict(list)
    for (_, start), (part, end) in pairwise(visitor.page.evaluate("window.marks")):
        spent[part].append(end - start)
    return ", ".join(f"{part} {median(times):.1f}" for part, times in spent.items() if part)


@contextmanager
def slowed(visitor):
    """Chromium's slowing. It gives how much of that reached the worker."""
    session, engine = visitor.context.new_cdp_session(visitor.page), engine_of(visitor)
    free = engine.evaluate(BUSY)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    yield engine.evaluate(BUSY) / free
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def memory(bench):
    actions = 200 if bench.short else 2000
    with prepared(bench, CLICKING["wizarding-table"], bench.site) as (visitor, click):
        session = visitor.context.new_cdp_session(visitor.page)

        def counted():
            for _ in range(2):
                session.send("HeapProfiler.collectGarbage")
            python = "import gc; gc.collect(); len(gc.get_objects()) + gc.get_freeze_count()"
            return {
                "JavaScript heap of the page, bytes": session.send("Runtime.getHeapUsage")[
                    "usedSize"
                ],
                "DOM nodes": session.send("Memory.getDOMCounters")["nodes"],
                "Live Python objects": engine_of(visitor).evaluate(
                    f"pyodide.runPython('{python}')"
                ),
            }

        click(100)
        early = counted()
        click(actions - 100)
        for name, late in counted().items():
            yield (
                f"{name}: 100, {actions:,} actions",
                f"{early[name]:,}, {late:,}: {late / early[name] - 1:+.1%}",
            )


SCENES = {name: partial(clicks, scene) for name, scene in CLICKING.items()} | {"memory": memory}
