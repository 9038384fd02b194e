"""A cache for the build's slow steps, keyed by the content that goes into each."""

import hashlib
import io
import json
import os
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

Files = Mapping[str, bytes]
# The folders that this build has found whole. Checking the largest takes a tenth of a second.
_whole: set[Path] = set()


def digest(*contents: Files) -> str:
    """A short name for some files, which changes when any of them does."""
    hashed = hashlib.sha256()
    for files in contents:
        for name in sorted(files):
            hashed.update(f"{name}\0{len(files[name])}\0".encode() + files[name])
    return hashed.hexdigest()[:12]


def files_in(folder: Path, pattern: str = "**/*", prefix: str = "") -> dict[str, bytes]:
    return {
        prefix + file.relative_to(folder).as_posix(): file.read_bytes()
        for file in sorted(folder.glob(pattern))
        if file.is_file()
    }


def write_files(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def zipped(files: Files) -> bytes:
    """An uncompressed archive, whose bytes depend on nothing but `files`."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return content.getvalue()


def cached(step: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` filled for this key. One that has been damaged is made again."""
    entry = _root() / f"{step}-{key}"
    if entry not in _whole and not _is_whole(entry):
        entry.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f"unfinished-{step}-", dir=entry.parent) as scratch:
            made = Path(scratch, "entry")
            (made / "files").mkdir(parents=True)
            make(made / "files")
            (made / "checksums.json").write_text(json.dumps(_checksums(made / "files")), "utf-8")
            if not _is_whole(entry):  # else another build got there first, with the same result
                shutil.rmtree(entry, ignore_errors=True)
                try:
                    made.rename(entry)
                except OSError:
                    if not _is_whole(entry):
                        raise
    _whole.add(entry)
    return entry / "files"


def check_cache_again() -> None:
    """Forget which entries were checked. Each build does so, as `serve` may outlive the cache."""
    _whole.clear()


def cached_each(step: str, sources: Files, make: Callable[[Files], Files]) -> dict[str, bytes]:
    """Return `make`'s result for each source, by name. `make` is given only uncached sources."""
    folder = _root() / step
    places = {name: folder / digest({name: source}) for name, source in sources.items()}
    results = {}
    for name, place in places.items():
        with suppress(OSError, zlib.error):  # zlib's own checksum finds a damaged file
            results[name] = zlib.decompress(place.read_bytes())
    if unseen := {name: source for name, source in sources.items() if name not in results}:
        folder.mkdir(parents=True, exist_ok=True)
        for name, made in make(unseen).items():
            results[name] = made
            with tempfile.NamedTemporaryFile(dir=folder, delete=False) as scratch:
                scratch.write(zlib.compress(made, 0))
            Path(scratch.name).replace(places[name])
    return results


def _is_whole(entry: Path) -> bool:
    try:
        noted: dict[str, int] = json.loads((entry / "checksums.json").read_bytes())
        return all(zlib.crc32((entry / "files" / it).read_bytes()) == noted[it] for it in noted)
    except (OSError, ValueError):
        return False


def _checksums(folder: Path) -> dict[str, int]:
    return {name: zlib.crc32(content) for name, content in files_in(folder).items()}


def _root() -> Path:
    return Path(os.environ.get("ROLLBOOK_CACHE") or user_cache_path("rollbook")).resolve() / "steps"
