import pytest

from macros.reading.report import Report
from macros.reading.sources import Source


def read(tmp_path, text):
    """What a file of texts reads as, and what is said about it."""
    file, report = tmp_path / "slip.yaml", Report()
    file.write_text(f"title: Zoë 🦉\n{text}\nlast: word\n", "utf-8")
    value = Source(file, report).decoded(dict[str, str])
    return value, sorted(report.findings)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("text: The key is in locker #12, behind the gym.", "cut at “#12, behind the gym.”"),
        ("text: Zoë 🦉 is in room # 12", "cut at “# 12”"),
        ("text: Count the # of sixes", "cut at “# of sixes”"),
        ("text: #1 rule of the school", "cut at “#1 rule of the school”"),
        ("text: !Warning this bites", "“!Warning” for a label"),
        ("text: &c and so on", "“&c” for a label"),
    ],
)
def test_words_that_yaml_drops_get_a_warning_and_the_cure(tmp_path, line, cause):
    (warning,) = (each for each in read(tmp_path, line)[1] if each.warning)
    assert warning.line == 2
    assert cause in warning.cause
    assert "Put quotes around" in warning.cause


@pytest.mark.parametrize(
    "line",
    [
        "text: *Close attack* rolls 2d4.",
        "text: **Close attack** rolls 2d4.",
        "text: *Close*",
        "text: [Trouble](rule:trouble) is near.",
        "text: [Optional] rule",
        "text: [Optional]",
        "text: {{ rules.name }} is fun",
        "text: `2d4` is small",
        "text: @home",
        "text: > Read this aloud.",
        "text: Note: it bites",
        "text: {about: big, red}",
    ],
)
def test_a_text_that_yaml_cannot_read_is_told_to_take_quotes(tmp_path, line):
    error, *_ = read(tmp_path, line)[1]
    assert (error.line, error.warning) == (2, False)
    assert "Put quotes around" in error.cause


def test_a_text_that_starts_with_speech_is_told_to_become_a_block(tmp_path):
    (error,) = read(tmp_path, 'text: "Run," she said.')[1]
    assert "write >- here" in error.cause


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        ("text: Go home # a comment", "Go home"),
        ("text: 12 #dozen", "12"),
        ('text: "Locker #12" #noted', "Locker #12"),
        ("text: >-\n  Locker #12", "Locker #12"),
        ("text: C# and F#", "C# and F#"),
        ("other: &same Twice\ntext: *same", "Twice"),
        ("<<: [{text: First}, {text: Second}]", "First"),
    ],
)
def test_yaml_that_means_what_it_says_is_left_in_peace(tmp_path, lines, text):
    value, findings = read(tmp_path, lines)
    assert (value["text"], findings) == (text, [])


@pytest.mark.parametrize(
    ("first", "repeated"),
    [
        ("{a: b}", "{{<<: *m{0}, <<: *m{0}, <<: *m{0}, <<: *m{0}}}"),
        ("a" * 9000, "[*m{0}, *m{0}, *m{0}]"),
    ],
)
def test_aliases_that_stand_for_millions_of_values_are_refused(tmp_path, first, repeated):
    lines = [f"m0: &m0 {first}", *(f"m{n + 1}: &m{n + 1} {repeated.format(n)}" for n in range(14))]
    (error,) = read(tmp_path, "\n".join(lines))[1]
    assert "more than 200,000 values" in error.cause
