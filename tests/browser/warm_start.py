"""One engine that is already running, for all the pages that a run of tests opens.

Starting Pyodide is most of what opening a page costs. So one tab starts the site's own worker, and
each other page gets a worker that passes its requests to that one. That is sound because each
request brings all the state that it needs.
"""

import threading
from contextlib import contextmanager, suppress
from queue import Queue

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
# Playwright would copy out every message of a socket, but it does not watch a shared worker.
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
PASS_ON = """const socket = new WebSocket("%s");
socket.onmessage = ({ data }) => postMessage({ reply: data });
const opened = new Promise((resolve) => { socket.onopen = resolve });
self.onmessage = async ({ data }) => {
  await opened;
  if (typeof data === "string") socket.send(data);
  else postMessage({ reply: "another tab" });
};"""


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
        (worker,) = site.glob("assets/fixed/worker.*.js")
        try:
            yield {worker.resolve(): (PASS_ON % url).encode()}
        finally:
            closing.set()
