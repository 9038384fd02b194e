"""One engine that is already running, for all the pages that a run of tests opens.

Starting Pyodide is most of what opening a page costs. So one tab starts the site's own worker, and
each other page gets a stand-in that passes its requests to that one. That is sound because each
request brings all the state that it needs.

Each end keeps its socket in a shared worker, whose messages Playwright does not copy out.
"""

import json
import threading
from contextlib import contextmanager, suppress
from queue import Queue
from typing import NamedTuple

import pytest
from websockets import ConnectionClosed
from websockets.sync.server import serve

from tests.browser.visitor import Visitor
from tests.hosting import Host

# For a test in which each page must start a Pyodide of its own.
cold_start = pytest.mark.parametrize("warm_start", [None], ids=["cold"])

NOTE_WORKER = """window.Worker = class extends Worker {
  constructor(...all) { window.engine = super(...all) }
};"""
SHARE_WORKER = """(url) => {
  const carry = (url) => {
    self.onconnect = ({ ports: [port] }) => {
      const socket = new WebSocket(url);
      socket.onmessage = ({ data }) => port.postMessage(data);
      port.onmessage = ({ data }) => socket.send(data);
    };
  };
  const script = new Blob([`(${carry})("${url}")`], { type: "text/javascript" });
  const { port } = (window.carrier = new SharedWorker(URL.createObjectURL(script)));
  port.onmessage = ({ data }) => window.engine.postMessage(data);
  window.engine.onmessage = ({ data }) => {
    if ("reply" in data || "error" in data) port.postMessage(data.reply ?? data.error);
  };
}"""
PASS_ON = """self.onconnect = ({ ports: [port] }) => {
  const socket = new WebSocket("%s");
  socket.onmessage = ({ data }) => port.postMessage({ reply: data });
  const opened = new Promise((resolve) => { socket.onopen = resolve });
  port.onmessage = async ({ data }) => {
    await opened;
    if (typeof data === "string") socket.send(data);
    else port.postMessage({ reply: "another tab" });
  };
};"""
# A page of any other release needs an engine of its own.
STAND_IN = """const OwnWorker = Worker;
window.Worker = class {
  constructor(url, ...more) {
    const { release } = JSON.parse(document.querySelector("[data-site]").dataset.site);
    if (release !== "%s") return new OwnWorker(url, ...more);
    this.port = new SharedWorker(`${url}?warm`).port;
    this.port.onmessage = (event) => this.onmessage(event);
  }
  postMessage(message) { this.port.postMessage(message) }
  terminate() { this.port.close() }
};"""


class WarmStart(NamedTuple):
    stand_in: str
    """For each page to run first."""
    worker: bytes
    """For a `Host` to serve at the address that the stand-in asks for."""


@contextmanager
def running_engine(browser, site):
    """Gives what a `Host` of that site takes as its `warm_start`."""
    free, closing = Queue(), threading.Event()

    def carry(socket):
        if socket.request.path == "/engine":
            free.put(socket)
            closing.wait()
            return
        with suppress(ConnectionClosed):
            for request in socket:
                engine = free.get()
                engine.send(request)
                reply = engine.recv()
                free.put(engine)
                socket.send(reply)

    with (
        serve(carry, "127.0.0.1", 0, compression=None, max_size=None, ping_interval=None) as server,
        Host(site) as host,
        browser.new_context(service_workers="block", bypass_csp=True) as context,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"ws://127.0.0.1:{server.socket.getsockname()[1]}"
        context.add_init_script(NOTE_WORKER)
        Visitor(context, host.url).open("credits/").page.evaluate(SHARE_WORKER, f"{url}/engine")
        release = json.loads((site / "release.json").read_bytes())["release"]
        try:
            yield WarmStart(STAND_IN % release, (PASS_ON % url).encode())
        finally:
            closing.set()
