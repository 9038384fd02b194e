"""What the GM decides about a live table: whether it is open, and who is in."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from rules_py.errors import Refusal
from rules_py.live.handover import Handover
from rules_py.live.limits import MAX_GUESTS, MAX_KNOCKING

MAX_OLD_TOKENS = 8
COLORS = (
    "Red", "Blue", "Green", "Gold", "Gray", "Pink",
    "Black", "White", "Orange", "Purple", "Brown", "Silver",
)  # fmt: skip
ANIMALS = (
    "Fox", "Owl", "Bear", "Otter", "Hare", "Crow", "Frog", "Seal",
    "Wolf", "Moth", "Deer", "Crab", "Goat", "Swan", "Mole", "Lynx",
)  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Guest:
    who: str = ""
    """The id of their character. A spectator has none."""
    admitted: bool = False
    present: bool = True
    character: dict[str, object] | None = None
    """The one that they have brought to the door."""
    knocked_again: bool = False
    """Whether they first asked for something else, and the GM has not answered since."""
    changes: dict[str, object] = field(default_factory=dict)
    """What they changed in the builder, by field, until the GM takes it or declines it."""


@dataclass(frozen=True, kw_only=True)
class Room:
    secret: str
    """The key that signs the host's messages."""
    address: str = ""
    """The table's address for good: the public key of the first device that hosted it."""
    host: str = ""
    """This device's public key, once the page has worked it out."""
    deeds: tuple[str, ...] = ()
    """Each signs the table over from one host to the next. Their number is the term."""
    handover: Handover | None = None
    pairing_tokens: tuple[str, ...] = ()
    """Of the last two codes for moving the table, so that one that was cancelled is told so."""
    token: str
    """What an invitation proves."""
    old_tokens: tuple[str, ...] = ()
    """Whoever comes with one of these is told to ask for the new invitation."""
    open: bool = True
    real_dice: bool = False
    paused: bool = False
    pauses: tuple[str, ...] = ()
    """The words of the latest pauses, by which a phone knows that its own has counted."""
    guests: dict[str, Guest] = field(default_factory=dict)
    """By their public keys."""

    @property
    def admitted(self) -> dict[str, Guest]:
        return {key: each for key, each in self.guests.items() if each.admitted}

    @property
    def knocking(self) -> dict[str, Guest]:
        return {key: each for key, each in self.guests.items() if not each.admitted}

    @property
    def is_still(self) -> bool:
        """Whether the table is on its way to another device, or has gone there."""
        return self.handover is not None and self.handover.stage != "pairing"

    @property
    def has_moved(self) -> bool:
        return self.handover is not None and self.handover.stage in ("signed", "done")

    def live_seats(self, party: Collection[str]) -> dict[str, bool]:
        """Whether each character that a phone plays is connected."""
        guests = self.admitted.values() if self.open else ()
        return {each.who: each.present for each in guests if each.who in party}

    def guest(self, key: str) -> Guest:
        if key not in self.guests:
            raise Refusal("That player has already left.")
        return self.guests[key]

    def with_guest(self, key: str, guest: Guest) -> "Room":
        return replace(self, guests={**self.guests, key: guest})

    def without(self, key: str) -> "Room":
        return replace(self, guests={it: each for it, each in self.guests.items() if it != key})

    def knocked(self, key: str, guest: Guest, party: Collection[str]) -> "Room":
        """Someone who is watching may knock for a seat. They then wait at the door again."""
        if key in self.admitted and self.guests[key].who in party:
            raise Refusal("You are already at this table.")
        if len(self.without(key).knocking) >= MAX_KNOCKING:
            raise Refusal("Too many are waiting to be let in. Try again in a moment.")
        earlier = self.guests.get(key)
        again = (
            earlier is not None
            and not earlier.admitted
            and (earlier.knocked_again or earlier.who != guest.who)
        )
        return self.with_guest(key, replace(guest, knocked_again=again))

    def let_in(self, key: str) -> "Room":
        """A character has one device, so any other that played it is out."""
        guest, room = self.guest(key), self
        for other, each in self.admitted.items():
            if guest.who and each.who == guest.who:
                room = room.without(other)
        if len(room.without(key).admitted) >= MAX_GUESTS:
            raise Refusal(f"A live table takes up to {MAX_GUESTS} devices. Remove one first.")
        return room.with_guest(key, Guest(who=guest.who, admitted=True, present=guest.present))

    def pausing(self, word: str) -> "Room":
        if word in self.pauses:
            return self
        return replace(self, paused=True, pauses=(*self.pauses, word)[-MAX_GUESTS:])

    def renewed(self, token: str) -> "Room":
        """Those who are in stay in."""
        old = (*self.old_tokens, self.token)[-MAX_OLD_TOKENS:]
        return replace(self, token=token, old_tokens=old, guests=self.admitted)

    def with_present(self, present: Collection[str]) -> "Room":
        guests = {key: replace(each, present=key in present) for key, each in self.guests.items()}
        return replace(self, guests=guests)


def device_name(address: str) -> str:
    """Name a device after its key, so that two people can check that they mean the same one.

    >>> device_name("0a03" + "0" * 60)
    'Brown Otter'
    """
    color, animal = (int(address[at : at + 2] or "0", 16) for at in (0, 2))
    return f"{COLORS[color % len(COLORS)]} {ANIMALS[animal % len(ANIMALS)]}"
