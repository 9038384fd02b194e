"""What house rules cost: an edit, rolls during long work, and a visit's first roll under a set."""

import time
from statistics import median

from tests.benchmark.acting import CLICK, CLICKING
from tests.benchmark.bench import against

EDITS = {
    "wherewithal": ("creation.points", 80),
    "wizarding": ("out_of_control_by", 2),
}
# Every edit is to a new number, so that no figure has been worked out before.
EDIT = """async ([name, first, count]) => {
  const times = [];
  for (let at = 0; at < count; at++) {
    await new Promise((resolve) => setTimeout(resolve, 200));
    const box = document.querySelector(`[name="${name}"]`);
    const start = performance.now();
    box.value = first + at;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    while (box.defaultValue !== box.value) await new Promise((resolve) => setTimeout(resolve));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
  }
  return times;
}"""
ROLL = """async () => {
  const dice = document.body.appendChild(document.createElement("span"));
  dice.dataset.roll = "2d6";
  const answered = new Promise((resolve) => new MutationObserver(resolve)
    .observe(document.querySelector("#announcer"), { childList: true }));
  const start = performance.now();
  dice.click();
  await answered;
  return { took: performance.now() - start, at: performance.now() };
}"""


def local_tap(visitor, count):
    scene = CLICKING["wizarding-table"]
    visitor.turn_to(scene.address).tap(scene.start)
    return median(visitor.page.evaluate(CLICK, [scene.buttons, count]))


def seconds(work):
    start = time.perf_counter()
    work()
    return f"{time.perf_counter() - start:.1f} s"


def rolls_while(visitor, selector):
    """The median and the worst time of rolls that are made for as long as `selector` is found."""
    times = []
    while not times or visitor.main.locator(selector).count():
        times.append(visitor.page.evaluate(ROLL)["took"])
        visitor.page.wait_for_timeout(100)
    visitor.page.keyboard.press("Escape")
    return f"{median(times):.0f} ms, {max(times):.0f} ms"


def first_roll(visitor):
    """On a return visit to a chapter, from navigation to the answer."""
    visitor.page.goto("about:blank")
    visitor.page.goto(f"{visitor.url}wherewithal/characters/", wait_until="domcontentloaded")
    return visitor.page.evaluate(ROLL)["at"]


def workshop(bench):
    count = 4 if bench.short else 20
    with bench.visitor() as visitor:
        requested = []
        visitor.context.on("request", lambda request: requested.append(request.url))
        page = visitor.open().page
        page.wait_for_selector("[data-offline=ready]", timeout=120_000)
        tap = local_tap(visitor, 2 * count)
        yield "A local tap", f"{tap:.0f} ms"
        early = [url for url in requested if "/assets/fixed/workshop" in url]
        yield "Files of the Workshop that load before it is opened", str(len(early))
        yield (
            "Opening the Workshop for the first time",
            seconds(lambda: visitor.turn_to("wizarding/workshop/")),
        )
        for game, (name, first) in EDITS.items():
            visitor.turn_to(f"{game}/workshop/")
            took = median(page.evaluate(EDIT, [name, first, count]))
            yield (
                f"From an edit to its exact figures, in {game}",
                f"{took:.0f} ms, or {took / tap:.1f} local taps",
            )
            yield (
                f"A roll while the checks of {game} run: median, worst",
                rolls_while(visitor, "[data-checking=yes]"),
            )
        visitor.tap("How often each ending comes")
        start = time.perf_counter()
        yield "A roll during a simulation: median, worst", rolls_while(visitor, "progress")
        yield (
            "That simulation, of 100 Books before and 100 after",
            f"{time.perf_counter() - start:.1f} s",
        )

        visitor.turn_to("wherewithal/workshop/").tap("Use these rules")
        yield (
            "The first page under a new set, in a new visit",
            seconds(lambda: visitor.open("wherewithal/characters/")),
        )
        visitor.search("points").wait_for()
        page.wait_for_timeout(1000)
        in_force = page.evaluate(
            "Object.entries(localStorage).find(([key]) => key.endsWith('house-rules'))"
        )
        rolls = {True: [], False: []}
        for is_in_force in (True, False) * (count // 3):
            page.evaluate(
                f"([key, set]) => localStorage.{'set' if is_in_force else 'remove'}Item(key, set)",
                in_force,
            )
            rolls[is_in_force].append(first_roll(visitor))
        yield (
            "The first roll under a set, against none",
            against(median(rolls[True]), median(rolls[False]), "ms"),
        )


SCENES = {"workshop": workshop}
