"""Whether everyone can use a page as it stands."""

from tests.hosting import CHECKOUT

NARROW = {"width": 320, "height": 640}
AXE = CHECKOUT / "node_modules" / "axe-core" / "axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
OF_COLOR = ["color-contrast", "link-in-text-block"]
RUN_AXE = """async (runOnly) => {
  // Whatever a sticky bar covers at this moment would count as too small a target.
  const unstuck = document.head.appendChild(document.createElement("style"));
  unstuck.append(".md-header, .rb-dock { position: relative } * { transition: none !important }");
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  unstuck.remove();
  return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(
    (node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary.slice(0, 300)}`));
}"""
SMALL_TARGETS = """() => [...document.querySelectorAll(
    ":is(button, summary, select, textarea, input, a.rb-button):not(.rb-roll)")]
  .filter((it) => it.checkVisibility({ visibilityProperty: true }))
  .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44)
  .map((it) => `${it.id || it.outerHTML.slice(0, 80)}: ${it.offsetWidth} by ${it.offsetHeight}`)"""


def assert_accessible(page):
    """No axe violation in either theme, and all of it fits 320 px."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    size = page.viewport_size
    for checks in (WCAG_22_AA, OF_COLOR):  # in this theme, then in the other
        violations = page.evaluate(RUN_AXE, checks)
        assert not violations, "\n".join([page.url, *violations])
        page.evaluate("document.getElementById('theme').click()")
    page.set_viewport_size(NARROW)
    print(page.url)  # pytest shows it after a failure
    # A widget that had a wide screen's columns is drawn again first.
    page.wait_for_function(
        "(most) => document.documentElement.scrollWidth <= most", arg=NARROW["width"]
    )
    assert page.evaluate(SMALL_TARGETS) == [], page.url
    page.set_viewport_size(size)
