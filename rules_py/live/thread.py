"""A thread is the host's record of one device: what the device has, and what to send it next."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from rules_py.live.limits import PAGE_LENGTH
from rules_py.live.messages import Serial, Update, Wants
from rules_py.live.parts import Part
from rules_py.live.scene import Refused

# The checksum of a part that the device may or may not have.
UNKNOWN = -1


@dataclass(frozen=True, kw_only=True)
class Thread:
    token: str = ""
    done: Serial = 0
    refused: tuple[Refused, ...] = ()
    texts: tuple[str, ...] = ()
    """Checksums of the texts that the guest has typed lately."""
    version: Serial = 0
    # These two are stored at every move, so no time is spent on checking their entries.
    sent: Any = field(default_factory=dict)
    """The checksum of each part that was sent, by path.

    If this is empty, the next update is whole.
    """
    unconfirmed: Any = field(default_factory=dict)
    """The version in which each part last changed or was removed, until the device confirms it."""
    began: Serial = 1
    """The version at which the host last started sending the whole scene."""
    base: Serial | None = None
    """An earlier version that the device is stuck at, from which the next update starts."""
    has_more: bool = False
    """Whether the last update was only a page. The next waits until that one has arrived."""

    def hearing(self, have: int, wants: Wants) -> "Thread":
        """Note which version the device holds, and plan to resend anything that it has missed."""
        if wants == "whole" or have > self.version or (wants == "the rest" and have < self.began):
            version = max(have, self.version)
            return replace(
                self, version=version, sent={}, unconfirmed={}, base=None, has_more=False
            )
        unconfirmed = {path: at for path, at in self.unconfirmed.items() if at > have}
        if wants == "the rest" and have < self.version:
            sent = {**self.sent, **dict.fromkeys(unconfirmed, UNKNOWN)}
            return replace(self, sent=sent, unconfirmed=unconfirmed, base=have, has_more=False)
        return replace(
            self, unconfirmed=unconfirmed, has_more=self.has_more and have < self.version
        )

    def news(self, parts: Mapping[str, Part]) -> list[str]:
        """The paths of the parts that have changed or gone since they were sent."""
        changed = [path for path, part in parts.items() if self.sent.get(path) != part.checksum]
        return [*changed, *(path for path in self.sent if path not in parts)]

    def telling(self, parts: Mapping[str, Part], release: str) -> "tuple[Thread, Update]":
        page, length = list[str](), 0
        news = [] if self.has_more else self.news(parts)
        for path in news:
            length += len(path) + (parts[path].length if path in parts else 0)
            if page and length > PAGE_LENGTH:
                break
            page.append(path)
        changed = {path: parts[path] for path in page if path in parts}
        gone = tuple(path for path in page if path not in parts)
        version = self.version + (bool(page) or self.base is not None)
        has_more = self.has_more or len(page) < len(news)
        update = Update(
            release=release,
            version=version,
            base=(self.version if self.base is None else self.base) if self.sent else 0,
            changed={path: part.value for path, part in changed.items()},
            gone=gone,
            more=has_more,
        )
        if version == self.version:
            return self, update
        sent = {**self.sent, **{path: part.checksum for path, part in changed.items()}}
        for path in gone:
            del sent[path]
        unconfirmed = {**self.unconfirmed, **dict.fromkeys(page, version)}
        after = replace(self, version=version, sent=sent, unconfirmed=unconfirmed)
        began = self.began if self.sent else version
        return replace(after, began=began, base=None, has_more=has_more), update


@dataclass(frozen=True, kw_only=True)
class Threads:
    by_device: dict[str, Thread] = field(default_factory=dict)
