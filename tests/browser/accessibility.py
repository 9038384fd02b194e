"""Whether everyone can use a page as it stands."""

import json

from tests.hosting import CHECKOUT

NARROW = {"width": 320, "height": 640}
AXE = CHECKOUT / "node_modules" / "axe-core" / "axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
OF_COLOR = ["color-contrast", "link-in-text-block"]
# Whatever a sticky bar covers at this moment would count as too small a target.
HOLD_STILL = """(isHeld) => {
  document.getElementById("held-still")?.remove();
  if (isHeld) document.head.insertAdjacentHTML("beforeend", `<style id="held-still">
    .md-header, .rb-dock { position: relative } * { transition: none !important }</style>`);
}"""
RUN_AXE = """async ([runOnly, newLooks]) => {
  const marked = newLooks.flatMap((look) => window.looks.get(look));
  for (const it of marked) it.toggleAttribute("data-new-look", true);
  axe.configure({ rules: [
    { id: "color-contrast", selector: "[data-new-look]" },
    { id: "link-in-text-block", selector: "a[href][data-new-look]" },
  ] });
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  for (const it of marked) it.removeAttribute("data-new-look");
  return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(
    (node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary.slice(0, 300)}`));
}"""
# Sorts the texts and links on show by their look: all that decides whether one can be made out.
LOOKS = """() => {
  const isCovered = document.querySelector("dialog[open], :popover-open, [inert]") !== null;
  const backdrops = new Map([[null, ""]]);
  const backdrop = (it) => {
    if (!backdrops.has(it)) {
      const { backgroundColor, backgroundImage, opacity, clipPath } = getComputedStyle(it);
      const own = [backgroundColor, backgroundImage, opacity, clipPath].join();
      const isClear = own === "rgba(0, 0, 0, 0),none,1,none";
      backdrops.set(it, backdrop(it.parentElement) + (isClear ? "" : own));
    }
    return backdrops.get(it);
  };
  const hasText = (it) => it.matches("a, input, select, textarea")
    || [...it.childNodes].some((node) => node instanceof Text && node.data.trim());
  const texts = [...document.body.querySelectorAll("*")]
    .filter((it) => hasText(it) && it.checkVisibility({ visibilityProperty: true }));
  window.looks = Map.groupBy(texts, (it) => {
    const { color, fontSize, fontWeight, textDecorationLine, textShadow } = getComputedStyle(it);
    const size = [18.66, 24].map((least) => parseFloat(fontSize) >= least);  // WCAG's large text
    const link = it.closest("a");
    const beside = link && [textDecorationLine, getComputedStyle(link.parentElement).color];
    const isOff = it.closest(":disabled, [aria-disabled=true]") !== null;
    const type = [it instanceof SVGElement, it === link, size, fontWeight >= 700, textShadow];
    return [color, backdrop(it), type, beside, isOff, isCovered].join();
  });
  return JSON.stringify([...window.looks.keys()]);
}"""
SMALL_TARGETS = """() => [...document.querySelectorAll(
    ":is(button, summary, select, textarea, input, a.rb-button):not(.rb-roll)")]
  .filter((it) => it.checkVisibility({ visibilityProperty: true }))
  .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44)
  .map((it) => `${it.id || it.outerHTML.slice(0, 80)}: ${it.offsetWidth} by ${it.offsetHeight}`)"""

# The looks that have passed. Colors are most of axe's work, and most are the same on every screen.
_legible = set()


def assert_accessible(page):
    """No axe violation in either theme, and all of it fits 320 px."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    size = page.viewport_size
    page.evaluate(HOLD_STILL, True)
    for checks in (WCAG_22_AA, OF_COLOR):  # in this theme, then in the other
        _assert_no_violations(page, checks)
        page.evaluate("document.getElementById('theme').click()")
    page.evaluate(HOLD_STILL, False)
    page.set_viewport_size(NARROW)
    print(page.url)  # pytest shows it after a failure
    # A widget that had a wide screen's columns is drawn again first.
    page.wait_for_function(
        "(most) => document.documentElement.scrollWidth <= most", arg=NARROW["width"]
    )
    assert page.evaluate(SMALL_TARGETS) == [], page.url
    page.set_viewport_size(size)


def _assert_no_violations(page, checks):
    new_looks = [each for each in json.loads(page.evaluate(LOOKS)) if each not in _legible]
    if new_looks or checks != OF_COLOR:
        violations = page.evaluate(RUN_AXE, [checks, new_looks])
        assert not violations, "\n".join([page.url, *violations])
        _legible.update(new_looks)
