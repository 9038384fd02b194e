"""People at a live table, each in a browser profile of their own."""

from contextlib import ExitStack, contextmanager

from playwright.sync_api import expect

from tests.browser.visitor import Visitor, new_profile
from tests.hosting import Host
from tests.relay import Relay, naming
from tests.stand_in_relay import StandIn

LOSE_SIGNAL = """() => {
  const { send } = WebSocket.prototype;
  const become = (isOnline) => {
    WebSocket.prototype.send = isOnline ? send : () => {};
    Object.defineProperty(navigator, "onLine", { value: isOnline, configurable: true });
    dispatchEvent(new Event(isOnline ? "online" : "offline"));
  };
  window.regainSignal = () => become(true);
  become(false);
}"""


class Device(Visitor):
    """It notes every event that it sends, once for each relay."""

    def __init__(self, context, url, faults=None):
        super().__init__(context, url, faults)
        self.sent = []
        self.page.on("websocket", lambda socket: socket.on("framesent", self._note))

    def is_(self, state, timeout=None):
        expect(self.page.locator("html")).to_have_attribute(
            "data-connection", state, timeout=timeout
        )
        return self

    def shows(self, text):
        expect(self.main).to_contain_text(text, use_inner_text=True)

    def loses_signal(self):
        """Playwright's `set_offline` would cut off the shared engine, and keep a core busy."""
        self.page.evaluate(LOSE_SIGNAL)
        return self.is_("lost")

    def regains_signal(self):
        self.page.evaluate("window.regainSignal()")
        return self

    @property
    def latest(self):
        return self.page.get_by_role("group", name="What just happened")

    def _note(self, frame):
        if frame.startswith('["EVENT"'):
            self.sent.append(frame)


class Gathering:
    def __init__(self, browser, host, relays):
        self.browser = browser
        self.host = host
        self.relays = relays
        self.devices = []
        self.gm = self.link = None

    def device(self, **settings):
        self.devices.append(Device(new_profile(self.browser, self.host, **settings), self.host.url))
        return self.devices[-1]

    def open_table(self, game, **settings):
        self.gm = self.device(**settings).open(f"{game}/table/")
        self.gm.tap("Start with a sample party")
        return self.invite()

    def invite(self):
        self.gm.tap("Invite players").tap("Open the table").is_("connected")
        self.link = self.gm.box("Invitation link").input_value()
        return self.gm.tap("Done")

    def join(self, name="", device=None):
        """As the character of that name, or with none to watch."""
        guest = (device or self.device()).open(self.link)
        guest.tap(f"Join as {name}" if name else "Just watch")
        self.gm.tap(f"Let {name or 'a spectator'} in")
        guest.latest.wait_for()
        return guest.is_("connected")


@contextmanager
def gathering(browser, site, folder, limits=(120, 120), warm_start=None, stand_ins=()):
    """With a relay for each of `limits`, which is how many events a minute it takes of a device.

    With the settings of some `stand_ins`, the site names those, in front of the first relay.
    """
    with ExitStack() as stack:
        relays = [stack.enter_context(Relay(limit)) for limit in limits]
        relays = [stack.enter_context(StandIn(relays[0], **each)) for each in stand_ins] or relays
        host = stack.enter_context(Host(naming(relays, site, folder), warm_start))
        people = Gathering(browser, host, relays)
        stack.callback(lambda: [each.context.close() for each in people.devices])
        yield people
    faults = [fault for each in people.devices for fault in each.faults]
    assert not faults, faults
