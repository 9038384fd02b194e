import re

INSIDE_PYODIDE = ("Emscripten", "expat", "libffi", "libmpdec", "zstd", "zlib", "bzip2", "musl")


def test_all_that_is_served_has_its_license(built_site):
    text = (built_site / "licenses.txt").read_text("utf-8")
    notices = dict(re.findall(r"^={72}\n(.+?)\n\n(.*?)(?=^={72}$|\Z)", text, re.M | re.S))
    # Nothing lists workbox-core: it is there because the bundler met it.
    named = {"idb", "workbox-core", "@fontsource/alegreya", "jinja2", "Material Design Icons"}
    assert named <= notices.keys()
    assert "esbuild" not in notices
    assert [name for name, notice in notices.items() if len(notice) < 300] == []
    assert [name for name in INSIDE_PYODIDE if name not in notices["Pyodide and Python"]] == []
