"""Pictures as Python gets them from the page. It reads no further than a JPEG's first bytes."""

from random import Random

from tests.support import upload


def chosen(seed, size=500):
    return upload(b"\xff\xd8\xff" + Random(seed).randbytes(size))


def pictures_in(records):
    return sorted(key.removeprefix("picture/") for key in records if key.startswith("picture/"))
