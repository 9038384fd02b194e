"""A name for a device that has only a key, by which two people can tell that they mean the same."""

COLORS = (
    "Red", "Blue", "Green", "Gold", "Gray", "Pink",
    "Black", "White", "Orange", "Purple", "Brown", "Silver",
)  # fmt: skip
ANIMALS = (
    "Fox", "Owl", "Bear", "Otter", "Hare", "Crow", "Frog", "Seal",
    "Wolf", "Moth", "Deer", "Crab", "Goat", "Swan", "Mole", "Lynx",
)  # fmt: skip


def device_name(address: str) -> str:
    """
    >>> device_name("0a03" + "0" * 60)
    'Brown Otter'
    """
    color, animal = (int(address[at : at + 2] or "0", 16) for at in (0, 2))
    return f"{COLORS[color % len(COLORS)]} {ANIMALS[animal % len(ANIMALS)]}"
