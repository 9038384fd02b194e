"""A damaged cache is made again, and never published."""

import pytest

from site_build.bundle.cache import (
    cached,
    cached_each,
    check_cache_again,
    files_in,
    write_files,
)

MADE = {"app.zip": b"engine", "inner/contents.json": b"{}"}
DAMAGE = {
    "emptied": lambda file: file.write_bytes(b""),
    "zeroed": lambda file: file.write_bytes(bytes(file.stat().st_size)),
    "missing": lambda file: file.unlink(),
}


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ROLLBOOK_CACHE", str(tmp_path))


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("pattern", ["app.zip", "*"])
def test_a_step_is_kept_until_it_is_damaged(tmp_path, damage, pattern):
    runs = []

    def build():
        check_cache_again()
        return files_in(cached("step", "key", lambda it: runs.append(write_files(it, MADE))))

    assert (build(), build(), len(runs)) == (MADE, MADE, 1)
    for file in list(filter(type(tmp_path).is_file, tmp_path.rglob(pattern))):
        DAMAGE[damage](file)
    assert (build(), build(), len(runs)) == (MADE, MADE, 2)


@pytest.mark.parametrize("damage", DAMAGE)
def test_only_a_damaged_file_is_compiled_again(tmp_path, damage):
    compiled = []

    def upper(sources):
        compiled.extend(sources)
        return {name: source.upper() for name, source in sources.items()}

    cached_each("step", MADE, upper)
    DAMAGE[damage](next(file for file in tmp_path.rglob("*") if file.is_file()))
    assert cached_each("step", MADE, upper) == {"app.zip": b"ENGINE", "inner/contents.json": b"{}"}
    assert len(compiled) == 3
