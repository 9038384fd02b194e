"""A live table without a browser: it plays the scripts' part, over a channel in memory."""

from html import unescape
from re import search

from tests.support import Page

RELAYS = ["ws://127.0.0.1:7447"]
HOST = "ab" * 32


class Device(Page):
    """A page of a site that has relays."""

    now = "2030-01-02T03:04:05Z"

    def send(self, **given):
        return super().send(relays=RELAYS, now=self.now, **given)

    @property
    def live(self):
        return self.reply.get("live", {})


class Phone(Device):
    """A guest's page. What the host refuses is in `refusal`, as a refusal of its own would be."""

    is_away = False

    def __init__(self, table, link, records, release):
        self.table = table
        self.key = f"{len(table.phones):064x}"
        table.phones[self.key] = self
        super().__init__(f"{table.game}/join", link, records, table.gm.compendium)
        self.do("start_wire", release=release).greet()

    def send(self, **given):
        super().send(reached="" if self.is_away else HOST, **given)
        if text := self.live.get("send"):
            self.table.post(self.key, HOST, text)
        return self

    def fetch(self, *wanted):
        """Run its errands to their end, as its script does. Gives the number of deliveries."""
        deliveries, arrived, said = 0, None, (self.announcement, self.refusal)
        while text := self.do("fetch", wanted=wanted, arrived=arrived, visit=HOST).live.get(
            "fetch"
        ):
            wanted = [each for each in wanted if each != self.live["lacked"]]
            arrived, deliveries = self.table.answer(self.key, text), deliveries + 1
            if arrived is None:
                break
        self.announcement, self.refusal = said
        return deliveries

    def greet(self):
        return self.attempt("exchange", wants="answer", visit=HOST)

    def show(self, widget, route):
        """Go to another page, which carries on the exchange with the host."""
        self.widget, self.route, self.view, self.reads = (
            f"{self.table.game}/{widget}",
            route,
            {},
            [],
        )
        return self.do("refresh")

    def refused(self, action, /, **args):
        """The message of an action that this phone or the host must refuse."""
        before = self.table.game_records
        assert self.attempt(action, **args).refusal is not None, self.announcement
        assert self.table.game_records == before
        return self.announcement


class LiveTable:
    """Opens the table on `gm`'s page to players.

    Messages arrive at once. With `holding` set they wait in `channel`, as (sender, reader, text),
    for the test to `deliver`, drop or repeat.
    """

    def __init__(self, gm, release="1", address=HOST):
        self.gm = gm
        self.address = address
        self.game = gm.widget.partition("/")[0]
        self.release = release
        self.phones = {}
        self.channel = []
        self.posted = []
        self.holding = False
        self.wire = Device(f"{self.game}/live_host", gm.route, gm.records, gm.compendium)
        gm.send = self._send_as_gm
        gm.do("open_to_players")

    @property
    def link(self):
        self.gm.do("set", inviting=True)
        link = unescape(search(r'data-copy="[^"#]*/join/#([^"]*)"', self.gm.html)[1])
        self.gm.do("set", inviting=False)
        return link

    @property
    def game_records(self):
        return {key: body for key, body in self.gm.records.items() if not key.startswith("live/")}

    def phone(self, records=None, link=None, release=None):
        """A device that has opened the invitation."""
        return Phone(self, link or self.link, records, release or self.release)

    def seat_of(self, name):
        party = self.gm.records[f"table/{self.gm.route}"]["party"]
        return next(who for who in party if self.gm.records[f"character/{who}"]["name"] == name)

    def join(self, name=""):
        """A phone that the GM has let in: in the seat of that name, or to watch."""
        phone = self.phone().do("knock", seat=name and self.seat_of(name))
        self.gm.do("let_in", guest=phone.key)
        return phone

    def heard(self, phone):
        """All that was ever sent to it."""
        return "\n".join(text for _, reader, text in self.posted if reader == phone.key)

    def post(self, sender, reader, text):
        if self.phones[reader if sender == HOST else sender].is_away:
            return
        self.posted.append((sender, reader, text))
        if self.holding:
            self.channel.append((sender, reader, text))
        else:
            self.deliver(sender, reader, text)

    def deliver(self, sender, reader, text):
        if reader == HOST:
            self.exchange(arrived=[{"sender": sender, "text": text}])
        else:
            self.phones[reader].attempt("exchange", arrived=[text], visit=HOST)

    def answer(self, sender, text):
        """The host's delivery, if it makes one."""
        sent = self.wire.do("deliver", release=self.release, sender=sender, text=text).live.get(
            "send"
        )
        self.posted += [(sender, HOST, text), *([(HOST, sender, sent)] if sent else [])]
        return sent

    def release_held(self):
        """Deliver all that is held, in the order in which it was sent."""
        self.holding = False
        while self.channel:
            self.deliver(*self.channel.pop(0))

    def exchange(self, **args):
        present = [key for key, phone in self.phones.items() if not phone.is_away]
        args = {"release": self.release, "address": self.address, "present": present, **args}
        live = self.wire.do("exchange", **args).live
        told = live.get("send", {})
        read = tuple(query.partition("*")[0] for query in self.gm.reads)
        if any(key.startswith(read) for key in self.wire.reply["writes"]):
            self._redraw()
        for reader, text in sorted(told.items()):
            self.post(HOST, reader, text)

    def _redraw(self):
        said = self.gm.announcement, self.gm.refusal, self.gm.reply
        Page.send(self.gm, relays=RELAYS)
        self.gm.announcement, self.gm.refusal, self.gm.reply = said

    def _send_as_gm(self, **given):
        Page.send(self.gm, relays=RELAYS, **given)
        if self.gm.reply.get("writes"):
            self.exchange()
        return self.gm
