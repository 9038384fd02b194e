"""Each page's Content Security Policy: the site, its relays, and what its author wrote into it."""

import re
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from html import escape, unescape
from urllib.parse import urlsplit

# The theme leaves this mark in the head, above everything that the policy must govern.
MARK = "<!--content security policy-->"
INLINE_SCRIPT = re.compile(
    r"<script(?![^>]*\s(?:src=|type=.application/json))[^>]*>(.*?)</script>", re.S
)
HANDLER = re.compile(r"""\son[a-z]+=(["'])(.*?)\1""", re.S)
REMOTE = re.compile(
    r"""<(?:(script|img|iframe|audio|video|source)\s[^>]*?\bsrc"""
    r"""|(link)\s+rel=.(?:stylesheet|preconnect)[^>]*?\bhref)=["']((?:https?:)?//[^"']+)"""
)
DIRECTIVES_OF_TAG = {
    "script": ("script-src", "connect-src"),
    "link": ("style-src", "font-src"),
    "img": ("img-src",),
    "iframe": ("frame-src",),
    "audio": ("media-src",),
    "video": ("media-src",),
    "source": ("media-src",),
}


def guarded(html: str, relays: Iterable[str], serving: bool, becomes: str = "") -> str:
    """Insert a page's policy. `becomes` is any HTML with which the page later replaces itself."""
    return html.replace(MARK, _tag(html + becomes, relays, serving), 1)


def _tag(html: str, relays: Iterable[str], serving: bool) -> str:
    sources = {
        "default-src": [],
        # MkDocs adds its live reload as it serves, in a script that differs each time.
        "script-src": ["'wasm-unsafe-eval'", *(["'unsafe-inline'"] if serving else _hashes(html))],
        "style-src": ["'unsafe-inline'"],  # charts are laid out in style attributes
        "img-src": ["data:", "blob:"],
        "connect-src": [_origin(relay) for relay in relays],
        "base-uri": [],
        "form-action": [],
    }
    for tag, link, address in REMOTE.findall(html):
        for directive in DIRECTIVES_OF_TAG[tag or link]:
            sources.setdefault(directive, []).append(_origin(address))
    directives = (" ".join([name, "'self'", *dict.fromkeys(it)]) for name, it in sources.items())
    policy = "; ".join([*directives, "object-src 'none'"])
    content = escape(policy, quote=False).replace('"', "&quot;")
    return f'<meta http-equiv="Content-Security-Policy" content="{content}">'


def _hashes(html: str) -> list[str]:
    handlers = [unescape(code) for _, code in HANDLER.findall(html)]
    digests = (sha256(code.encode()).digest() for code in (*INLINE_SCRIPT.findall(html), *handlers))
    hashes = [f"'sha256-{b64encode(each).decode()}'" for each in digests]
    return ["'unsafe-hashes'", *hashes] if handlers else hashes


def _origin(address: str) -> str:
    parts = urlsplit(address)
    host = parts.netloc.rpartition("@")[2]
    return f"{parts.scheme}://{host}" if parts.scheme else host
