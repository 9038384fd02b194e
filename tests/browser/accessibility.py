"""Whether everyone can use a page as it stands."""

import json

from tests.hosting import CHECKOUT

NARROW = {"width": 320, "height": 640}
AXE = CHECKOUT / "node_modules" / "axe-core" / "axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
OF_COLOR = ["color-contrast", "link-in-text-block"]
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
  return Map.groupBy(texts, (it) => {
    const { color, fontSize, fontWeight, textDecorationLine, textShadow } = getComputedStyle(it);
    const size = [18.66, 24].map((least) => parseFloat(fontSize) >= least);  // WCAG's large text
    const link = it.closest("a");
    const beside = link && [textDecorationLine, getComputedStyle(link.parentElement).color];
    const isOff = it.closest(":disabled, [aria-disabled=true]") !== null;
    const type = [it instanceof SVGElement, it === link, size, fontWeight >= 700, textShadow];
    return [color, backdrop(it), type, beside, isOff, isCovered].join();
  });
}"""
# The targets that are under WCAG's 24 px, or that another one overlaps. The rest cannot fail.
# Until it has the focus, the skip link lies unseen under the header, and overlaps nothing.
CRAMPED = """() => {
  const targets = [...document.querySelectorAll(`a, button, input, select, textarea,
      summary, [role][tabindex], [tabindex]:not([tabindex="-1"])`)]
    .filter((it) => it.checkVisibility())
    .map((it) => [it, it.getBoundingClientRect()]);
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const shown = targets.filter(([it]) => !it.matches(".md-skip:not(:focus)"));
  const isOverlapped = ([it, box]) =>
    shown.some(([other, its]) => !other.contains(it) && overlap(box, its));
  return targets
    .filter(([, box]) => Math.min(box.width, box.height) < 24)
    .concat(shown.filter(isOverlapped))
    .map(([it]) => it);
}"""
# Colors and sizes are most of axe's work, so it checks them only where they are in doubt.
RUN_AXE = """async (runOnly, newLooks, cramped) => {
  const marks = [["data-new-look", newLooks], ["data-cramped", cramped]];
  for (const [mark, all] of marks) for (const it of all) it.setAttribute(mark, "");
  axe.configure({ rules: [
    { id: "color-contrast", selector: "[data-new-look]" },
    { id: "link-in-text-block", selector: "a[href][data-new-look]" },
    { id: "target-size", selector: "[data-cramped]" },
  ] });
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], selectors: false });
  for (const [mark, all] of marks) for (const it of all) it.removeAttribute(mark);
  return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(
    (node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary.slice(0, 300)}`));
}"""
# Whatever a sticky bar covers at this moment would count as too small a target.
HELD_STILL = ".md-header, .rb-dock { position: relative } * { transition: none !important }"
IN_BOTH_THEMES = f"""async (legible) => {{
  const still = Object.assign(document.createElement("style"), {{ textContent: "{HELD_STILL}" }});
  document.head.append(still);
  const [known, violations] = [new Set(JSON.parse(legible)), []];
  for (const [checks, isWhole] of [[{WCAG_22_AA}, true], [{OF_COLOR}, false]]) {{
    const fresh = [...({LOOKS})()].filter(([look]) => !known.has(look));
    for (const [look] of fresh) known.add(look);
    const [texts, cramped] = [fresh.flatMap(([, all]) => all), isWhole ? ({CRAMPED})() : []];
    if (isWhole || texts.length) violations.push(...await ({RUN_AXE})(checks, texts, cramped));
    document.getElementById("theme").click();
  }}
  still.remove();
  return JSON.stringify([violations, [...known]]);
}}"""
SMALL_TARGETS = """() => [...document.querySelectorAll(
    ":is(button, summary, select, textarea, input, a.rb-button):not(.rb-roll)")]
  .filter((it) => it.checkVisibility({ visibilityProperty: true }))
  .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44)
  .map((it) => `${it.id || it.outerHTML.slice(0, 80)}: ${it.offsetWidth} by ${it.offsetHeight}`)"""

# The looks that have passed. Most are the same on every screen.
_legible = set()


def assert_accessible(page):
    """No axe violation in either theme, and all of it fits 320 px."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    violations, looks = json.loads(page.evaluate(IN_BOTH_THEMES, json.dumps([*_legible])))
    assert not violations, "\n".join([page.url, *violations])
    _legible.update(looks)
    size = page.viewport_size
    page.set_viewport_size(NARROW)
    print(page.url)  # pytest shows it after a failure
    # A widget that had a wide screen's columns is drawn again first.
    page.wait_for_function(
        "(most) => document.documentElement.scrollWidth <= most", arg=NARROW["width"]
    )
    assert page.evaluate(SMALL_TARGETS) == [], page.url
    page.set_viewport_size(size)
