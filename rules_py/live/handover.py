"""Moving a live table to another of the GM's devices: the messages, and what each side stores.

1. The new device, the heir, scans a code that only pairs the two.
2. The GM confirms on the old device. The table stands still, and the heir fetches it as a parcel.
3. Once the heir has stored all of it, the old device signs a deed to the heir's key, with a higher
   term. From then on it can never host.
4. The heir unpacks the table, and shows the deeds to each guest, who follows the highest term.

Until the deed is signed the old device can take the table back, and afterwards both hold it whole.
"""

from dataclasses import dataclass
from typing import Literal

from rules_py.shapes import Count

Stage = Literal["pairing", "sending", "signed", "done", "refused"]


@dataclass(frozen=True, kw_only=True)
class Handover:
    """The state of a handover on the old device."""

    token: str
    """The secret in the pairing code. A device that knows it has scanned the code."""
    stage: Stage = "pairing"
    heir: str = ""
    """The public key of the device that scanned the code first."""
    term: Count = 0
    pages_sent: Count = 0
    pages: Count = 0


@dataclass(frozen=True, kw_only=True)
class Heir:
    """The state of a handover on the new device."""

    secret: str
    """The private key with which the new device will host."""
    token: str
    release: str = ""
    name: str = ""
    device: str = ""
    stage: Stage | None = None
    """The stage that the old device last reported, if it has answered."""
    parcel: str = ""
    """The checksum of the parcel that is being fetched."""
    held: tuple[object, ...] = ()
    pages: Count = 0
    table: str = ""
    """The table's id on this device, once the parcel is unpacked."""


@dataclass(frozen=True, kw_only=True)
class HeirAsks:
    release: str
    token: str
    parcel: str
    held: Count
    """How many pages of that parcel the new device has stored."""
    is_hosting: bool = False


@dataclass(frozen=True, kw_only=True)
class HeirIsTold:
    release: str
    stage: Stage = "refused"
    name: str = ""
    device: str = ""
    parcel: str = ""
    pages: Count = 0
    number: Count = 0
    page: object = None
    deeds: tuple[str, ...] = ()
