"""From a click to its painted result, and what many clicks leave behind."""

from contextlib import contextmanager
from statistics import median, quantiles

from tests.browser.visitor import PHONE, Visitor
from tests.chromium import launch_chromium
from tests.hosting import Host

ROUNDS = 10
# The page, the button that sets it up, and the buttons to click in turn.
SCENES = {
    "Wizarding builder": ("wizarding/builder/", None, ["Raise Charm", "Lower Charm"]),
    "Wherewithal builder": (
        "wherewithal/builder/",
        "Surprise me",
        ["Lower ability 1", "Raise ability 1"],
    ),
    "Wizarding table": ("wizarding/table/", "Start with a sample party", ["Cleverness", "Undo"]),
    "Wherewithal table": (
        "wherewithal/table/",
        "Start with a sample party",
        ["[data-action=roll_ability]", "Undo"],
    ),
}
CLICK = """async ([names, count]) => {
  const announcer = document.querySelector("#announcer");
  const named = (name) => name.startsWith("[") ? document.querySelector(`main ${name}`)
    : [...document.querySelectorAll("main button")]
      .find((it) => (it.ariaLabel ?? it.textContent).includes(name));
  const times = [];
  for (let at = 0; at < count; at++) {
    const button = named(names[at % names.length]);
    // A click may come at any point in a frame.
    await new Promise((resolve) => setTimeout(resolve, 25 + (at * 7) % 17));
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
BUSY = """() => {
  const start = performance.now();
  for (let i = 0; i < 1e8; i++);
  return performance.now() - start;
}"""


@contextmanager
def scene(playwright, site, name, characters=20, lines=1000):
    address, start, buttons = SCENES[name]
    browser = launch_chromium(playwright)
    with Host(site) as host:
        visitor = Visitor(browser.new_context(viewport=PHONE), host.url).open(address)
        visitor.tap(start) if start else visitor.fill("Name", "Bench")
        visitor.put_records(campaign(visitor.records(), characters, lines))
        visitor.page.wait_for_selector("[data-offline=ready]")
        visitor.page.wait_for_timeout(3000)
        yield visitor, lambda count: visitor.page.evaluate(CLICK, [buttons, count])
    browser.close()


def campaign(records, characters, lines):
    """More records like those given, up to these numbers."""
    made = [body for key, body in records.items() if key.startswith("character/")]
    more = {f"character/c{n}": {**made[0], "id": f"c{n}"} for n in range(characters - len(made))}
    for key, ledger in records.items():
        if key.startswith("ledger/"):
            journal = key.replace("ledger", "journal")
            more |= {f"{journal}/{n:07}": records[f"{journal}/0000000"] for n in range(lines)}
            more[key] = {**ledger, "lines": lines}
    return more


def engine_of(visitor):
    return next(worker for worker in visitor.page.workers if "/fixed/worker" in worker.url)


def clicks(playwright, site):
    for name in SCENES:
        with (
            scene(playwright, site, name) as (visitor, click),
            scene(playwright, site, name, 200, 10_000) as (_, click_in_large),
        ):
            session = visitor.context.new_cdp_session(visitor.page)
            engine = engine_of(visitor)
            usual, large, slowed, worker = [], [], [], []
            for _ in range(ROUNDS):  # interleaved, so that a busy spell weighs on all alike
                usual += click(20)
                large += click_in_large(20)
                free = engine.evaluate(BUSY)
                session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
                slowed += click(10)
                worker.append(engine.evaluate(BUSY) / free)
                session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        yield (
            f"{name}: median, 95th percentile",
            f"{median(usual):.0f} ms, {quantiles(usual, n=20)[-1]:.0f} ms",
        )
        yield (
            "  CPU slowed four times",
            f"{median(slowed):.0f} ms (worker slowed {median(worker):.1f} times)",
        )
        yield (
            "  200 characters and 10,000 lines",
            f"{median(large):.0f} ms: {median(large) / median(usual):.2f}",
        )


def memory(playwright, site):
    with scene(playwright, site, "Wizarding table") as (visitor, click):
        session = visitor.context.new_cdp_session(visitor.page)

        def counted():
            for _ in range(2):
                session.send("HeapProfiler.collectGarbage")
            python = "import gc; gc.collect(); len(gc.get_objects())"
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
        click(1900)
        for name, late in counted().items():
            yield (
                f"{name}: 100, 2,000 actions",
                f"{early[name]:,}, {late:,}: {late / early[name] - 1:+.1%}",
            )
