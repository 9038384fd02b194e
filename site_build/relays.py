"""The relays that a site names for live play."""

import re
from collections.abc import Iterable
from ipaddress import ip_address
from urllib.parse import urlsplit

from rules_py.errors import Refusal

# The manual's page on hosting says why these. No test may try them.
DEFAULT_RELAYS = [
    "wss://relay.primal.net",
    "wss://purplerelay.com",
    "wss://relay.fountain.fm",
    "wss://relay.mostr.pub",
]
MAX_RELAYS = 8
# A relay's address goes into each page's Content Security Policy, so it can have no space or `;`.
ADDRESS = re.compile(
    r"wss?://(?:[a-z0-9-]+(?:\.[a-z0-9-]+)*)(?::[1-9]\d{0,3}|:[1-6]\d{4})?(?:/[\w./~-]*)?"
)


def checked_relays(relays: Iterable[str], site_url: str | None) -> list[str]:
    """Each relay once, or a Refusal that names the one which no browser could use."""
    unique = list(dict.fromkeys(_checked(each.strip(), site_url or "") for each in relays))
    if len(unique) > MAX_RELAYS:
        raise Refusal(f"Every message goes to every relay, so name {MAX_RELAYS} at most.")
    return unique


def _checked(relay: str, site_url: str) -> str:
    if not ADDRESS.fullmatch(relay.lower()):
        raise Refusal(
            f"The relay “{relay}” is not an address such as wss://relay.example.org "
            "or ws://127.0.0.1:7447."
        )
    parts = urlsplit(relay)
    if parts.scheme == "ws" and site_url.startswith("https:") and not _is_loopback(parts.hostname):
        raise Refusal(f"A site served over HTTPS cannot reach the relay “{relay}”. Use wss://.")
    return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}"


def _is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False
