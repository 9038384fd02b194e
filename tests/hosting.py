"""Builds a site, and serves it as GitHub Pages does."""

import gzip
import mimetypes
import subprocess
import sys
import threading
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit
from zlib import crc32

CHECKOUT = Path(__file__).parents[1]
ROLLBOOK = Path(sys.executable).with_name("rollbook")
SUB_PATH = "/games/"
# No test may try a public relay, so every site is built with this one.
RELAY = "ws://127.0.0.1:7447"
TYPES = {".mjs": "text/javascript", ".wasm": "application/wasm"}
ALREADY_PACKED = (".zip", ".pack", ".woff2", ".png", ".gz")


def rollbook(*arguments, cwd=CHECKOUT):
    """Run the command as a user would."""
    command = [ROLLBOOK, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")


def build(site_dir, project=CHECKOUT, url=f"http://127.0.0.1{SUB_PATH}"):
    done = rollbook(
        "build", "--site-dir", site_dir, "--site-url", url, "--relay", RELAY, cwd=project
    )
    assert done.returncode == 0, done.stderr
    return Path(site_dir)


def _packed(file):
    return _packed_once(file.resolve(), file.stat().st_mtime_ns)


@lru_cache(maxsize=2048)
def _packed_once(file, _modified):
    content = file.read_bytes()
    return content if file.suffix in ALREADY_PACKED else gzip.compress(content, 6, mtime=0)


class Host(ThreadingHTTPServer):
    """With gzip, ten minutes of caching, and a sub-path.

    `folder` may be changed, as by a deploy. `faults` maps the end of an address to the bytes
    to serve in its place, to GONE, or to None to stall. `down` drops every request.
    For `warm_start`, see `browser/warm_start.py`.
    """

    GONE = "gone"
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, folder, warm_start=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.warm_start = warm_start
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.faults = {}
        self.down = False
        self.missing = []
        self.served = set()
        self.sent = 0
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def pack_everything(self):
        """Ahead of a timed visit, which would otherwise wait for gzip."""
        for file in self.folder.rglob("*"):
            if file.is_file():
                _packed(file)

    def send(self, stream, content):
        stream.write(content)
        self.sent += len(content)

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # a browser may hang up at any time
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host, path = self.server, unquote(urlsplit(self.path).path)
        file = host.folder / path.removeprefix(SUB_PATH).lstrip("/")
        file = file / "index.html" if path.endswith("/") else file
        faults = [content for end, content in host.faults.items() if path.endswith(end)]
        if host.down or faults == [None]:
            host.closing.wait(0 if host.down else 120)
            self.close_connection = True
            return
        if (
            not path.startswith(SUB_PATH)
            or ".." in path
            or not file.is_file()
            or host.GONE in faults
        ):
            host.missing.append(path)
            self.send_error(404)
            return
        if self.path.endswith("?warm"):
            faults.append(host.warm_start.worker)
        content = gzip.compress(faults[0]) if faults else _packed(file)
        host.served.add(file.name)
        tag = f'"{crc32(content):x}"'
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(304 if unchanged else 200)
        kind = TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "text/plain"
        self.send_header("Content-Type", kind)
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", tag)
        self.send_header("Content-Length", str(len(content)))
        if faults or file.suffix not in ALREADY_PACKED:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        if not unchanged:
            host.send(self.wfile, content)

    def log_message(self, *_):
        pass
