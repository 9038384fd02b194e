"""Someone using the site, in the words that the browser tests share."""

import json
import time
from pathlib import Path

from playwright.sync_api import Error, expect

from tests.browser.accessibility import assert_accessible

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 800}
# As JSON, since Playwright is slow to carry nested data.
IN_DATABASE = """([rows, clear]) => new Promise((resolve) => {
  indexedDB.open("rollbook:/games/").onsuccess = ({ target: { result: database } }) => {
    const store = database.transaction("records", "readwrite").objectStore("records");
    if (clear) store.clear();
    for (const [key, body] of JSON.parse(rows)) store.put({ key, revision: "put", body });
    const all = store.getAll();
    store.transaction.oncomplete = () => { database.close(); resolve(JSON.stringify(all.result)) };
  };
})"""
# The shell takes a tap that soon follows another for its second half, unless a key came between.
PRESS_A_KEY = "() => { dispatchEvent(new KeyboardEvent('keydown')) }"
# A question that has been answered goes away just as its action begins. The pause is not a timer's,
# since a test may have stopped the clock.
UNTIL_SETTLED = """async () => {
  const busy = "html[data-busy], html[data-turning], [aria-busy], .rb-question:not([open])";
  for (let waited = 0; waited < 60_000; waited += 10) {
    if (document.querySelector("html[data-engine=ready]") && !document.querySelector(busy)) return;
    await scheduler.postTask(() => {}, { delay: 10 });
  }
  const tags = [...document.querySelectorAll(`html, ${busy}`)]
    .map((it) => it.cloneNode().outerHTML);
  throw new Error(`The page did not settle in a minute: ${tags}`);
}"""
NO_SLOW_TIMERS = """const plainTimeout = setTimeout;
window.setTimeout = (work, delay, ...more) =>
  plainTimeout(delay >= 2000 ? () => {} : work, delay, ...more);"""
FOLLOW = """(href) => {
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
  link.click();
  link.remove();
}"""


def new_profile(browser, host, **settings):
    """A phone's, with no offline copy. Settings are those of Playwright's `new_context`."""
    usual = {"viewport": PHONE, "service_workers": "block", "reduced_motion": "reduce"}
    settings = usual | settings
    context = browser.new_context(**settings)
    if host.warm_start and settings["service_workers"] == "block":  # the copy holds a snapshot
        context.add_init_script(host.warm_start.stand_in)
    return context


class Visitor:
    """One tab. Script errors and requests to other origins fail the test at its end."""

    def __init__(self, context, url, faults=None):
        self.context = context
        self.url = url
        self.faults = [] if faults is None else faults
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or error.message))
        self.page.on("console", self._heard)
        self.page.on("request", self._requested)

    def another_tab(self):
        return Visitor(self.context, self.url, self.faults)

    def open(self, address=""):
        """Load a page, by its address under the site or its whole URL, and wait for the engine."""
        self.page.goto(address if address.startswith("http") else self.url + address)
        return self.settle()

    def turn_to(self, address):
        """Go to a page as a link does, which is quicker than `open`, since the engine runs on."""
        return self._turning(lambda: self.page.evaluate(FOLLOW, self.url + address))

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self):
        """Wait until every action so far is answered, stored and drawn.

        `wait_for_function` would first put a second copy of Playwright's script into each page.
        """
        try:
            self.page.evaluate(UNTIL_SETTLED)
        except Error as error:
            if "navigation" not in error.message:
                raise
            self.settle()
        return self

    def button(self, name, exact=True):
        return self.page.get_by_role("button", name=name, exact=exact)

    def box(self, name, exact=True):
        return self.page.get_by_role("textbox", name=name, exact=exact)

    def tap(self, name, exact=True):
        return self.press(self.button(name, exact))

    def press(self, control):
        """Tap what a locator finds, and never as the second half of a double tap."""
        self._click(control)
        return self.settle()

    def double_tap(self, name, gap_ms=100):
        """Tap a button, by name or locator, and then the same point, whatever is there by then."""
        control = self.button(name) if isinstance(name, str) else name
        control.hover()
        self.page.evaluate(PRESS_A_KEY)
        box = control.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        mouse, start = self.context.new_cdp_session(self.page), time.time()
        for delay in (0, gap_ms):
            self.page.wait_for_timeout(delay)
            # Each tap says when it was made, so a busy machine cannot stretch the gap.
            tap = {**point, "button": "left", "clickCount": 1, "timestamp": start + delay / 1000}
            for kind in ("mousePressed", "mouseReleased"):
                mouse.send("Input.dispatchMouseEvent", {"type": kind, **tap})
        mouse.detach()
        return self.settle()

    def fill(self, name, text):
        self.box(name).fill(text)
        return self.settle()

    def follow(self, name):
        link = self.page.get_by_role("link", name=name, exact=True).first
        return self._turning(lambda: self._click(link))

    def download(self, name):
        """Tap a button, and give the name and bytes of the file that it downloads."""
        with self.page.expect_download() as downloading:
            self.tap(name)
        return downloading.value.suggested_filename, Path(downloading.value.path()).read_bytes()

    def roll(self, expression):
        self._click(self.button("Dice"))
        self.box("Dice notation").fill(expression)
        self.page.keyboard.press("Enter")
        return self.settle()

    def search(self, words):
        """The first result."""
        self._click(self.box("Search"))
        self.page.keyboard.type(words)
        return self.page.get_by_role("search").get_by_role("link").first

    def choose_file(self, content):
        file = {"name": "mine.json", "mimeType": "application/json", "buffer": content}
        self.page.get_by_label("Import", exact=True).set_input_files(file)
        return self.settle()

    def records(self, prefixes=""):
        """The bodies in this browser's database, by key."""
        found = json.loads(self.page.evaluate(IN_DATABASE, ["[]", False]))
        return {each["key"]: each["body"] for each in found if each["key"].startswith(prefixes)}

    def put_records(self, bodies, clear=False):
        self.page.evaluate(IN_DATABASE, [json.dumps([*bodies.items()]), clear])

    def do_nothing_unasked(self):
        """For a test that counts requests or holds one back, before it opens a page.

        A timer draws Home's list now and then. A button that is down just then is asked for twice.
        """
        self.page.add_init_script(NO_SLOW_TIMERS)
        return self

    def count_announcements(self):
        """From now on, in `window.announcements`."""
        self.page.evaluate("""() => {
          window.announcements = 0;
          new MutationObserver((changes) => { window.announcements += changes.length })
            .observe(document.querySelector("#announcer"), { childList: true, subtree: true });
        }""")

    @property
    def announcer(self):
        return self.page.locator("#announcer")

    @property
    def main(self):
        return self.page.locator("main")

    def hears(self, text):
        expect(self.announcer).to_contain_text(text)

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def assert_accessible(self):
        assert_accessible(self.page)

    def _click(self, control):
        self.page.evaluate(PRESS_A_KEY)
        control.click()

    def _turning(self, turn):
        before = self.page.locator("main").element_handle()
        turn()
        self.page.wait_for_function("(main) => !main.isConnected", arg=before)
        return self.settle()

    def _heard(self, message):
        if message.type == "error" and "Traceback" in message.text:
            self.faults.append(message.text)

    def _requested(self, request):
        if request.url.startswith("http") and not request.url.startswith(self.url):
            self.faults.append(f"A request left the site: {request.url}")
