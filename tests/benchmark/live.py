"""A live table of six guests, on loopback relays that take 120 events a minute of each device."""

from statistics import median

from tests.benchmark.bench import against
from tests.browser.live import gathering
from tests.chromium import launch_chromium

SEATS = ("Wren Okafor", "Tobias Quill", "Inés Marlowe", "Kip Haldane", "", "")
# All the pages share this machine's clock.
WATCH = """() => {
  const now = () => performance.timeOrigin + performance.now();
  window.tap = (name) => {
    const buttons = [...document.querySelectorAll("main button")];
    const button = buttons.find((it) => it.textContent.includes(name));
    const start = now();
    button.click();
    return start;
  };
  const latest = document.querySelector("main .rb-latest .rb-outcome");
  window.painted = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(now())));
    });
    observer.observe(latest, { childList: true, subtree: true, characterData: true });
  });
}"""


# The host's work runs from a guest's event coming in to its answer going out.
TIME_THE_HOST = """{
  const { send } = WebSocket.prototype;
  const watched = new WeakSet();
  WebSocket.prototype.send = function (frame) {
    if (!watched.has(this)) {
      watched.add(this);
      this.addEventListener("message", ({ data, timeStamp }) => {
        if (data.startsWith('["EVENT"')) window.heardAt ??= timeStamp;
      });
    }
    if (frame.startsWith('["EVENT"') && window.heardAt) window.sentAt ??= performance.now();
    send.call(this, frame);
  };
}"""


def hosts_work(gm, guest):
    gm.page.evaluate("window.heardAt = window.sentAt = undefined")
    until_painted(guest, "Cleverness", [guest])
    return gm.page.evaluate("window.sentAt - window.heardAt")


def until_painted(tapper, button, screens, before=lambda: None):
    """Milliseconds from a tap to its result on each screen."""
    for each in {tapper, *screens}:
        each.page.evaluate(WATCH)
    before()
    start = tapper.page.evaluate("(name) => window.tap(name)", button)
    tapper.page.wait_for_timeout(1000)  # the browsers have the cores to themselves
    return [each.page.evaluate("window.painted") - start for each in screens]


def live(bench):
    turns = range(3 if bench.short else 30)
    with (
        launch_chromium(bench.playwright) as browser,
        gathering(browser, bench.site, bench.scratch / "live") as people,
    ):
        gm = people.gm = people.device()
        gm.context.add_init_script(TIME_THE_HOST)
        gm.open("wizarding/table/").tap("Start with a sample party")
        local = median(until_painted(gm, "Cleverness", [gm])[0] for _ in turns)
        people.invite()
        wren = people.join(SEATS[0])
        pair = median(max(until_painted(wren, "Cleverness", [gm, wren])) for _ in turns)
        yield "A guest's tap on both screens, against a local tap", against(pair, local, "ms")
        for_one = median(hosts_work(gm, wren) for _ in turns)
        screens = [gm, wren, *(people.join(name) for name in SEATS[1:])]
        for_six = median(hosts_work(gm, wren) for _ in turns)
        yield "The host's work with six guests, against one", against(for_six, for_one, "ms")

        def outage():
            gm.page.wait_for_timeout(11_000)  # or each device would still be backing off
            for relay in people.relays:
                relay.stop()
            gm.is_("lost")
            for relay in people.relays:
                relay.start()

        def wake():
            wren.page.evaluate("document.dispatchEvent(new Event('resume'))")

        for measure, fault in (("the relays' return", outage), ("a phone's waking", wake)):
            worst = max(max(until_painted(wren, "Cleverness", screens, fault)) for _ in range(3))
            yield f"In step after {measure}, the worst of three", f"{worst / 1000:.2f} s"

        gm.page.wait_for_timeout(5000)
        before, minutes = {each: set(each.sent) for each in screens}, 1 if bench.short else 3
        gm.page.wait_for_timeout(minutes * 60_000)
        idle = max(len(set(each.sent) - before[each]) for each in screens) / minutes
        yield "Events a minute when idle, from the busiest device", f"{idle:.1f}"
        yield (
            "The largest event",
            f"{max(len(it) for each in screens for it in each.sent) / 1000:.1f} KB",
        )


SCENES = {"live": live}
