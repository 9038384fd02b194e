"""Slow steps, kept by the content that went into them."""

import hashlib
import io
import os
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

from platformdirs import user_cache_path

Files = Mapping[str, bytes]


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
    """The folder that `make` filled for this key. A build that is stopped leaves none behind."""
    root = _root()
    folder = root / f"{step}-{key}"
    if not folder.exists():
        root.mkdir(parents=True, exist_ok=True)
        scratch = Path(tempfile.mkdtemp(prefix=f"unfinished-{step}-", dir=root))
        try:
            make(scratch)
            scratch.rename(folder)
        except OSError:
            if not folder.exists():  # else another build got there first, with the same result
                raise
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
    return folder


def cached_each(step: str, sources: Files, make: Callable[[Files], Files]) -> dict[str, bytes]:
    """What `make` turns each source into, by name. It is given only those that it has not seen."""
    folder = _root() / step
    places = {name: folder / digest({name: source}) for name, source in sources.items()}
    if unseen := {name: sources[name] for name, place in places.items() if not place.exists()}:
        folder.mkdir(parents=True, exist_ok=True)
        for name, made in make(unseen).items():
            with tempfile.NamedTemporaryFile(dir=folder, delete=False) as scratch:
                scratch.write(made)
            Path(scratch.name).replace(places[name])
    return {name: place.read_bytes() for name, place in places.items()}


def _root() -> Path:
    return Path(os.environ.get("ROLLBOOK_CACHE") or user_cache_path("rollbook")).resolve()
