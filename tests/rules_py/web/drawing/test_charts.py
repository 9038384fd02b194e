from fractions import Fraction

import pytest

from rules_py.web.drawing.charts import MOST_COLUMNS, Chart, Series
from rules_py.web.rendering import environment


def chart(labels, *columns, **options):
    series = [Series(f"Series {i}", values) for i, values in enumerate(columns, 1)]
    return Chart("Title", "Axis", [str(label) for label in labels], series, **options)


def test_bars_stand_in_proportion_on_a_round_scale():
    drawing = chart("ab", [Fraction(2, 5), 0.1]).drawing()
    assert [tick.text for tick in drawing.grid] == ["0%", "10%", "20%", "30%", "40%"]
    assert drawing.marks[0].spine == "M250 200 250 0M750 200 750 150"


def test_a_stack_starts_where_the_series_beneath_ends():
    drawing = chart("a", [0.1], [0.2], [0.7], kind="stacked").drawing()
    assert drawing.grid[-1].text == "100%"
    assert [marks.spine for marks in drawing.marks] == [
        "M500 200 500 180",
        "M500 180 500 140",
        "M500 140 500 0",
    ]


def test_counts_that_span_orders_of_magnitude_get_a_logarithmic_scale():
    drawing = chart("abc", [4, 360, 32_400], unit="count", kind="lines").drawing()
    assert [tick.text for tick in drawing.grid] == ["1", "10", "100", "1k", "10k", "100k"]
    assert drawing.logarithmic
    assert not chart("ab", [4, 360], unit="count").drawing().logarithmic


def test_thousands_of_labels_keep_their_peak_and_few_ticks():
    values = [0.5 if i == 7777 else 0.0001 for i in range(10_000)]
    drawing = chart(range(1, 10_001), values).drawing()
    assert drawing.marks[0].outline.count("M") == MOST_COLUMNS
    assert drawing.grid[-1].text == "60%"
    narrow = [tick.text for tick in drawing.labels if tick.screen != "wide"]
    assert narrow == ["2000", "4000", "6000", "8000", "10000"]


def test_names_too_long_for_columns_are_all_shown_in_rows():
    names = ["As written", "Every die counts", "Shrinks on a one or a two"]
    drawing = chart(names, [1, 2, 3], unit="count").drawing()
    assert drawing.in_rows
    assert [tick.text for tick in drawing.labels] == names


@pytest.mark.parametrize("kind", ["bars", "lines", "stacked"])
def test_nothing_but_zeros_still_has_a_scale(kind):
    assert chart("ab", [0, 0], kind=kind).drawing().grid[-1].text == "100%"


def test_figures_follow_the_unit():
    counts = chart("a", [1], unit="count")
    assert [counts.figure(value) for value in (3240, Fraction(9, 4))] == ["3,240", "2.3"]
    assert chart("a", [1]).figure(Fraction(15, 16)) == "93.8%"


def test_mismatched_figures_are_a_mistake():
    with pytest.raises(ValueError, match="one value for each label"):
        chart("ab", [1])
    with pytest.raises(ValueError, match="1 to 6 series"):
        chart("a", *[[1]] * 7)


@pytest.mark.parametrize("kind", ["bars", "lines", "stacked"])
def test_a_figure_has_its_legend_and_table_and_no_ids(kind):
    template = environment.from_string('{% from "charts.html" import chart %}{{ chart(c) }}')
    html = template.render(c=chart(["<b>", "d6"], [0.25, 0.5], [0, Fraction(1, 3)], kind=kind))
    assert '<th scope="row">&lt;b&gt;</th><td>25.0%</td><td>0.0%</td>' in html
    assert '<th scope="row">d6</th><td>50.0%</td><td>33.3%</td>' in html
    assert "</svg>Series 2</li>" in html
    assert " id=" not in html
    assert "<b>" not in html
