"""Starting, waiting, failing and recovering."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.warm_start import cold_start
from tests.browser.worker import before_worker, engine_of

pytestmark = cold_start
WASM = "pyodide.asm.wasm"
HEAR_THE_WORKER = """window.heard = [];
window.Worker = class extends Worker {
  constructor(...all) {
    super(...all);
    this.addEventListener("message", ({ data }) => window.heard.push(data));
  }
};"""


def engine_is(visitor, state, timeout=60_000):
    expect(visitor.page.locator("html")).to_have_attribute("data-engine", state, timeout=timeout)


def hurry_until(visitor, happened):
    """Run the page's clock ahead, so that no test sits out a watchdog."""
    for _ in range(60):
        if happened():
            return
        visitor.page.clock.run_for(5000)
    raise AssertionError("It did not happen in five minutes of the page's time.")


@pytest.fixture
def held(visitor):
    """Holds the engine back. Call it to let the engine start."""
    routes = []
    visitor.context.route(f"**/{WASM}", lambda route: routes.append(route))

    def release():
        while not routes:
            visitor.page.wait_for_timeout(50)
        routes.pop().continue_()
        return visitor.settle()

    return release


def test_a_deep_page_rolls_and_misses_no_file_and_the_next_visit_rolls_other_dice(visitor, host):
    said = visitor.open("wizarding/rolling/").roll("12d100").announcer.inner_text()
    visitor.fill("Dice notation", "3d1+4").page.keyboard.press("Enter")
    visitor.hears("Total 7")
    assert host.missing == []
    assert visitor.open("wizarding/rolling/").roll("12d100").announcer.inner_text() != said


def test_what_is_typed_and_tapped_while_it_loads_is_kept_and_answered(visitor, held):
    visitor.page.goto(visitor.url + "wizarding/builder/")
    engine_is(visitor, "loading")
    expect(visitor.page.get_by_role("progressbar")).to_be_visible()
    visitor.box("Name").press_sequentially("Early Bird")
    visitor.button("Raise Charm").click()
    visitor.button("Raise Charm").click()
    held()
    expect(visitor.box("Name")).to_have_value("Early Bird")
    expect(visitor.page.get_by_role("group", name="Charm")).to_contain_text("3")


def test_typing_outlives_a_reload_before_the_engine_is_up(visitor, host):
    host.faults[WASM] = b"not wasm"
    visitor.page.goto(visitor.url + "wizarding/builder/")
    visitor.box("Name").fill("Impatient")
    engine_is(visitor, "failed")
    host.faults.clear()
    visitor.page.reload()
    html = visitor.page.wait_for_selector("[data-engine=failed], [data-engine=ready]")
    if html.get_attribute("data-engine") == "failed":
        visitor.button("Retry").click()  # the damaged file was still in the browser's cache
    expect(visitor.settle().box("Name")).to_have_value("Impatient")


def test_a_returning_player_sees_their_work_before_python_answers(visitor):
    visitor.open("wizarding/builder/").fill("Name", "Old Hand")
    visitor.page.wait_for_function("() => Object.values(localStorage).join().includes('Old Hand')")
    visitor.context.route("**/worker.*.js", lambda route: None)
    visitor.page.reload()
    expect(visitor.box("Name")).to_have_value("Old Hand")
    engine_is(visitor, "loading")
    visitor.page.goto(visitor.url + "wizarding/builder/?bare")
    expect(visitor.page.locator("[aria-busy]")).to_be_attached()
    expect(visitor.box("Name")).to_be_hidden()


@pytest.mark.parametrize("file", [WASM, "pyodide.asm.mjs", ".pack"])
def test_a_corrupt_file_leaves_the_rules_readable_and_retry_keeps_the_roll(visitor, host, file):
    host.faults[file] = b"\0asm garbage"
    visitor.page.goto(visitor.url + "wizarding/")
    visitor.button("d4").first.click()
    engine_is(visitor, "failed")
    visitor.sees("The rules engine did not start")
    expect(visitor.page.get_by_role("heading", name="Start in five minutes")).to_be_visible()
    visitor.assert_accessible()
    host.faults.clear()
    visitor.tap("Retry")
    expect(visitor.announcer).to_have_text(re.compile("Total [1-4]"))


def test_a_file_that_fails_while_the_snapshot_is_sought_is_no_uncaught_error(visitor, host):
    host.faults["pyodide.asm.mjs"] = b"\0asm garbage"
    before_worker(visitor, "caches.match = () => new Promise(() => {})")
    visitor.page.goto(visitor.url)
    engine_is(visitor, "failed")
    assert visitor.faults == []


def test_a_stalled_download_ends_in_a_message(visitor, host):
    host.faults[WASM] = None
    visitor.page.clock.install()
    visitor.page.goto(visitor.url)
    hurry_until(visitor, visitor.button("Retry").is_visible)
    engine_is(visitor, "failed")


@pytest.mark.parametrize("archive", ["stdlib", "app"])
def test_a_stalled_archive_ends_in_a_message(visitor, host, built_site, archive):
    host.faults[next(built_site.glob(f"assets/fixed/{archive}.*.pack")).name] = None
    before_worker(visitor, "const plain = setInterval; self.setInterval = (it) => plain(it, 100)")
    visitor.page.goto(visitor.url)
    engine_is(visitor, "failed")
    host.faults.clear()
    visitor.tap("Retry").roll("2d1").hears("Total 2")


def test_a_start_that_is_slow_once_all_has_arrived_is_waited_for(visitor):
    """The worker is held where Python begins, for a minute and a half of the page's time."""
    before_worker(
        visitor,
        """const plain = WebAssembly.instantiate;
        const gate = new Promise((resolve) => { self.carryOn = resolve });
        WebAssembly.instantiate = async (...all) => (await gate, plain(...all));""",
    )
    visitor.page.clock.install()
    visitor.context.add_init_script(HEAR_THE_WORKER)
    visitor.page.goto(visitor.url)
    # The bar may be full a moment earlier, while the download's own patience still holds.
    visitor.page.wait_for_function("() => window.heard.some((it) => it.downloaded)")
    expect(visitor.page.locator("#engine-progress")).to_have_attribute("value", "0.9")
    visitor.page.clock.run_for(90_000)
    engine_of(visitor).evaluate("carryOn()")
    visitor.settle().roll("2d1").hears("Total 2")


def test_a_long_request_lives_while_it_reports_progress(visitor):
    visitor.page.clock.install()
    visitor.context.add_init_script(HEAR_THE_WORKER)
    engine = engine_of(visitor.open().roll("1d1"))
    engine.evaluate("""() => {
      const answer = self.onmessage;
      self.onmessage = (event) => { self.onmessage = answer; self.finish = () => answer(event) };
    }""")
    visitor.box("Dice notation").fill("7d1")
    visitor.page.keyboard.press("Enter")
    for _ in range(6):
        heard = visitor.page.evaluate("window.heard.length")
        engine.evaluate("postMessage({ progress: 0.5 })")
        visitor.page.wait_for_function("(before) => window.heard.length > before", arg=heard)
        visitor.page.clock.run_for(10_000)
    engine.evaluate("finish()")
    visitor.hears("Total 7")


def test_the_first_roll_needs_no_part_and_a_part_that_fails_can_be_tried_again(
    visitor, host, built_site
):
    for file in built_site.glob("assets/fixed/*.pack"):
        if not file.name.startswith(("stdlib.", "app.")):
            host.faults[file.name] = host.GONE
    visitor.open().roll("4d1kh3 + 1").hears("Total 4")
    assert host.sent < 5_000_000
    visitor.open("wizarding/builder/").tap("Raise Charm").hears("could not be downloaded")
    host.faults.clear()
    visitor.tap("Raise Charm")
    expect(visitor.page.get_by_role("group", name="Charm")).to_contain_text("2")


def test_garbage_is_collected_between_taps_and_not_only_once_it_has_piled_up(visitor):
    python = partial(engine_of(visitor.open().roll("1d1")).evaluate, "it => pyodide.runPython(it)")
    python("import gc, weakref; gc.set_threshold(10**9); left = weakref.ref(it := lambda: 0)")
    python("it.itself = it; del it")
    assert python("left() is not None")
    for _ in range(40):
        visitor.box("Dice notation").press("Enter")
        visitor.settle().fill("Dice notation", "1d1").page.wait_for_timeout(60)
        if python("left() is None"):
            return
    pytest.fail("Forty rolls later, the garbage is still there.")


def test_python_that_hangs_is_replaced_and_nothing_is_lost(visitor):
    visitor.page.clock.install()
    visitor.open("wizarding/builder/").fill("Name", "Survivor")
    engine_of(visitor).evaluate("self.onmessage = () => {}")
    visitor.button("Raise Charm").click()
    hurry_until(visitor, lambda: "nothing was changed" in visitor.announcer.inner_text())
    visitor.settle().tap("Raise Charm")
    expect(visitor.box("Name")).to_have_value("Survivor")
    expect(visitor.page.get_by_role("group", name="Charm")).to_contain_text("2")
