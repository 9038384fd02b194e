"""A live table's room: whether the GM has opened it, and which guests are in."""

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
    """The character that the guest has brought to the door."""
    knocked_again: bool = False
    """Whether the guest changed their request before the GM answered the first one."""
    changes: dict[str, object] = field(default_factory=dict)
    """The guest's changes from the builder, by field, until the GM accepts or declines them."""


@dataclass(frozen=True, kw_only=True)
class Room:
    secret: str
    """The key that signs the host's messages."""
    address: str = ""
    """The table's permanent address: the public key of the first device that hosted the table."""
    host: str = ""
    """This device's public key, once the page has worked it out."""
    deeds: tuple[str, ...] = ()
    """Each deed signs the table over from one host to the next. The count of deeds is the term."""
    handover: Handover | None = None
    pairing_tokens: tuple[str, ...] = ()
    """The tokens of the last two pairing codes, so that a cancelled one is recognised."""
    token: str
    """The secret in the invitation. A device that knows it has been invited."""
    old_tokens: tuple[str, ...] = ()
    """The tokens of earlier invitations.

    A device that brings one is told to ask for the new one.
    """
    open: bool = True
    real_dice: bool = False
    paused: bool = False
    pauses: tuple[str, ...] = ()
    """The words of the latest pauses, by which a phone knows that its own has counted."""
    guests: dict[str, Guest] = field(default_factory=dict)
    """The guests, by their public keys."""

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
        """Put a guest at the door. A spectator who knocks for a seat waits at the door again."""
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
        """Admit a guest.

        A character has one device, so any other device that played it is removed.
        """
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
        """Replace the invitation. Admitted guests stay in, and guests at the door are dropped."""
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
