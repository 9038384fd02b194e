"""Slow steps, kept by the content that went into them."""

import hashlib
import os
import shutil
import tempfile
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


def cached(step: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` filled for this key. A build that is stopped leaves none behind."""
    root = Path(os.environ.get("ROLLBOOK_CACHE") or user_cache_path("rollbook")).resolve()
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
