"""Real Nostr relays on loopback, and a copy of a built site that names them."""

import asyncio
import json
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

from tests.hosting import CHECKOUT, RELAY


class Relay:
    """In a process of its own, so that it can die as a real one does, and return on its port."""

    def __init__(self, events_a_minute=120):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self.port}"
        self.events_a_minute = events_a_minute
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        command = [sys.executable, "-m", __name__, str(self.port), str(self.events_a_minute)]
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, cwd=CHECKOUT, stdin=pipe, stdout=pipe)
        assert self.process.stdout.readline(), "the relay did not start"
        return self

    def stop(self):
        if self.process:
            with self.process as process:
                process.kill()
        self.process = None


def naming(relays, site, folder):
    """`site` with these relays in place of the one that it was built with.

    Its pages no longer match the offline copy's hashes, so it keeps no offline copy.
    """
    urls = [each.url for each in relays]

    def copy(source, target):
        if source.endswith(".html"):
            page = Path(source).read_text("utf-8").replace(json.dumps([RELAY]), json.dumps(urls))
            Path(target).write_text(re.sub(rf"{RELAY}\b", " ".join(urls), page), "utf-8")
        else:
            Path(target).symlink_to(Path(source).resolve())  # so that a host packs it only once

    shutil.copytree(site, folder, copy_function=copy)
    return folder


async def serve(port, events_a_minute):
    from nostr_sdk import LocalRelayBuilder, RateLimit

    limit = RateLimit(max_reqs=20, notes_per_minute=events_a_minute)
    relay = LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit).build()
    await relay.run()
    print("ready", flush=True)
    await asyncio.to_thread(sys.stdin.read)  # it ends with the test that started it


if __name__ == "__main__":
    asyncio.run(serve(*map(int, sys.argv[1:])))
