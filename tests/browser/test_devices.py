"""What iPhones, iPads, Safari and old browsers do differently, played by Chromium."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.warm_start import cold_start
from tests.browser.worker import before_worker, engine_of

SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {SAFARI}"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI}"
# The bytes 0xFB 0x14 are `ref.test`, the wasm-gc instruction in both of Pyodide's small modules.
NOTE_WASM_GC = """self.gcModules = 0;
const note = (source) => {
  const bytes = new Uint8Array(source.buffer ?? source);
  if (bytes.some((byte, at) => byte === 0xfb && bytes[at + 1] === 0x14)) self.gcModules++;
  return source;
};
const { compile, Module } = WebAssembly;
WebAssembly.compile = (source) => compile(note(source));
WebAssembly.Module = new Proxy(Module, { construct: (_, [source]) => new Module(note(source)) });"""
SAFARIS_WAKE_LOCK = """window.granted = [];
navigator.wakeLock.request = async () => {
  if (!window.event?.isTrusted || !/click|touch|key/.test(window.event.type)) throw new Error("no");
  window.granted.push({ release() {} });
  return window.granted.at(-1);
};"""


@pytest.mark.parametrize(
    ("agent", "platform", "touch_points", "gc_modules"),
    [
        pytest.param(IPHONE, "iPhone", 5, 0, id="iPhone"),
        pytest.param(MAC, "MacIntel", 5, 0, id="iPad, which calls itself a Mac"),
        pytest.param(MAC, "MacIntel", 0, 2, id="Mac"),
    ],
)
@cold_start
def test_iphones_and_ipads_run_no_wasm_gc(new_visitor, agent, platform, touch_points, gc_modules):
    visitor = new_visitor(user_agent=agent)
    pose = "Object.defineProperty(navigator, {!r}, {{ value: {} }});".format
    visitor.context.add_init_script(pose("maxTouchPoints", touch_points))
    before_worker(visitor, pose("platform", json.dumps(platform)) + NOTE_WASM_GC)
    visitor.open("wizarding/builder/").tap("Surprise me").roll("2d1").hears("Total 2")
    assert engine_of(visitor).evaluate("gcModules") == gc_modules


@pytest.mark.parametrize("lacking", ["window.WebAssembly", "URL.canParse"])
@cold_start
def test_a_browser_that_cannot_run_the_engine_is_told_so_and_reads_on(visitor, lacking):
    visitor.context.add_init_script(f"delete {lacking}")
    visitor.page.goto(visitor.url)
    visitor.sees("You can still read the rules")
    expect(visitor.page.locator("#unsupported")).to_contain_text("Firefox 125")
    expect(visitor.button("Retry")).to_be_hidden()
    visitor.assert_accessible()
    visitor.page.get_by_role("link", name="Read the rules of Wizarding").click()
    expect(visitor.page.get_by_role("heading", name="Start in five minutes")).to_be_visible()
    assert visitor.page.workers == []


def test_a_wake_lock_that_is_refused_or_taken_back_is_asked_for_at_the_next_tap(visitor):
    visitor.context.add_init_script(SAFARIS_WAKE_LOCK)
    visitor.open("wizarding/table/").tap("Start with a sample party")
    title = visitor.main.get_by_role("heading", name="Sample party")
    granted = "window.granted.length"
    assert visitor.page.evaluate(granted) == 0
    for _ in range(2):
        visitor.press(title)
    assert visitor.page.evaluate(granted) == 1
    visitor.page.evaluate("window.granted[0].onrelease()")
    visitor.press(title)
    assert visitor.page.evaluate(granted) == 2
