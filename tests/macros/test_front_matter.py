import pytest

from macros.markdown_pages.front_matter import page_text
from macros.reading.report import Report
from macros.reading.text_files import TextFile


def read(tmp_path, text):
    (tmp_path / "page.md").write_bytes(text.encode())
    report = Report()
    return page_text(TextFile(tmp_path / "page.md", report)), report.errors


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("---\ntitle: Secret: the vault\ngm_note: a mimic\n---\nText", 2, "Put quotes around"),
        ("---\ntitle: Vault\n\tgm_note: a mimic\n---\nText", 3, "not tabs"),
        ("---\ntitle Vault\ngm_note: a mimic\n---\nText", 3, "YAML syntax"),
        ("---\ngm_note:a mimic\n---\nText", 2, "keys and values"),
        ("---\ntitle: Vault\ngm_note: a mimic\n\n# Vault", 1, "never ends"),
        ("---\ntitle: Vault\ngm_note: a mimic\n--\n# Vault", 1, "never ends"),
    ],
)
def test_a_slip_is_an_error_with_its_line_and_is_never_text(tmp_path, text, line, cause):
    page, (error,) = read(tmp_path, text)
    assert (error.line, cause in error.cause, "mimic" in page.body) == (line, True, False)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff---\r\ngm_note: a mimic\r\n---\r\nText",
        "\n---\ngm_note: a mimic\n---\nText",
        "----  \ngm_note: a mimic\n...\nText",
    ],
)
def test_it_is_read_as_editors_save_it(tmp_path, text):
    page, errors = read(tmp_path, text)
    assert (page.keys, page.body.strip(), errors) == ({"gm_note": "a mimic"}, "Text", [])
    assert page.body.count("\n") == text.count("\n")


@pytest.mark.parametrize("text", ["---\nA tale.\n\n---\nText", "---\n# A tale", "Note: it bites."])
def test_a_page_that_only_looks_like_it_keeps_its_words(tmp_path, text):
    page, errors = read(tmp_path, text)
    assert (page.keys, page.body, errors) == ({}, text, [])
