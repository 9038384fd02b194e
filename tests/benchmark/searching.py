"""From typing a word to a painted result that holds it."""

from statistics import median

from tests.benchmark.bench import against
from tests.browser.visitor import DESKTOP

WORDS = ("botch", "sorcery", "token", "weakness", "chapter", "motive")
WATCH = """(word) => {
  const results = document.querySelector("[role=search]");
  let start;
  addEventListener("keydown", () => { start = performance.now() }, { once: true, capture: true });
  window.found = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`No result holds “${word}”.`)), 15_000);
    const observer = new MutationObserver(() => {
      const links = [...results.querySelectorAll("a")];
      if (!start || !links.some((it) => it.textContent.toLowerCase().includes(word))) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    observer.observe(results, { childList: true, subtree: true });
  });
}"""


def searches(bench, site):
    """Each word's time in one visit. The first includes loading the search itself."""
    with bench.visitor(site, viewport=DESKTOP, service_workers="block") as visitor:
        page = visitor.open("wizarding/rolling/").page
        box = (
            page.get_by_role("search")
            .get_by_label("Search", exact=True)
            .and_(page.locator("input"))
        )
        times = []
        for word in WORDS:
            page.evaluate(WATCH, word)
            box.click()
            page.keyboard.type(word)
            times.append(page.evaluate("window.found"))
            box.fill("")
            page.wait_for_timeout(300)
        return times


def search(bench):
    sites = (bench.site, bench.released)
    runs = [[searches(bench, site) for site in sites] for _ in range(1 if bench.short else 5)]
    visits = list(zip(*runs, strict=True))
    first = (median(times[0] for times in each) for each in visits)
    later = (median(time for times in each for time in times[1:]) for each in visits)
    yield "Typing to search results, against the release: the first", against(*first, "ms")
    yield "  later searches", against(*later, "ms")


SCENES = {"search": search}
