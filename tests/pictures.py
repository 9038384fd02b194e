"""Small pictures, as the page makes them of whatever is chosen."""

from io import BytesIO
from random import Random

from PIL import Image

from tests.support import upload


def jpeg(seed, side=16):
    """Noise, which takes about a byte for each pixel and a half."""
    file = BytesIO()
    Image.frombytes("RGB", (side, side), Random(seed).randbytes(3 * side * side)).save(file, "JPEG")
    return file.getvalue()


def chosen(seed, side=16):
    return upload(jpeg(seed, side))


def pictures_in(records):
    return sorted(key.removeprefix("picture/") for key in records if key.startswith("picture/"))
