"""A real relay on loopback, behind a front that behaves as some public relays do."""

import asyncio
import json
import threading
from contextlib import suppress

from websockets import ConnectionClosed, connect, serve


class StandIn:
    """Each of these may be changed while it runs.

    `refusal` is what it answers to every event, which it passes on only if it `delivers`. One that
    starts with `auth-required` ends every subscription too. `answers_after`
    holds each `OK` back for some seconds. `delay` is added to every message, each way. While it is
    `down` it turns connections away.
    """

    def __init__(self, relay, refusal="", delivers=None, answers_after=0, delay=0, down=False):
        self.relay = relay
        self.refusal = refusal
        self.delivers = not refusal if delivers is None else delivers
        self.answers_after = answers_after
        self.delay = delay
        self.down = down
        self.dials = 0

    def __enter__(self):
        # Playwright has an event loop of its own in this thread.
        self._listening, self._closing = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve()])
        self._thread.start()
        assert self._listening.wait(30), "the stand-in did not start"
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._thread.join()

    async def _serve(self):
        async with serve(self._carry, "127.0.0.1", 0, process_request=self._dialled) as server:
            self.url = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"
            self._listening.set()
            await asyncio.to_thread(self._closing.wait)

    async def _dialled(self, device, _request):
        self.dials += 1
        await asyncio.sleep(2 * self.delay)  # for the handshake
        return device.respond(503, "") if self.down else None

    async def _carry(self, device):
        sending = set()

        def send(socket, text, wait=0):
            async def later():
                await asyncio.sleep(self.delay + wait)
                with suppress(ConnectionClosed):
                    await socket.send(text)

            sending.add(asyncio.create_task(later()))

        async def from_relay():
            async for text in relay:
                is_answer = text.startswith('["OK"')
                if not is_answer or (self.delivers and not self.refusal):
                    send(device, text, self.answers_after * is_answer)

        async with connect(self.relay.url, proxy=None) as relay:
            sending.add(asyncio.create_task(from_relay()))
            with suppress(ConnectionClosed):
                async for text in device:
                    kind, subject, *_ = json.loads(text)
                    if kind == "REQ" and self.refusal.startswith("auth-required"):
                        send(device, json.dumps(["CLOSED", subject, self.refusal]))
                    elif kind != "EVENT" or self.delivers:
                        send(relay, text)
                    if kind == "EVENT" and (self.refusal or not self.delivers):
                        answer = ["OK", subject["id"], not self.refusal, self.refusal]
                        send(device, json.dumps(answer), self.answers_after)
            for task in sending:
                task.cancel()
            await asyncio.gather(*sending, return_exceptions=True)
