"""A site gets the parts of Material's stylesheet that it uses."""

import pytest

from site_build.material_styles import AFTER_A_TABLE, PARTS, material_styles
from site_build.plugin import MATERIAL

TABS = ".md-typeset .tabbed-labels>label{"


def styles(*pages, is_extended=False):
    return material_styles(MATERIAL, pages, is_extended).decode()


def test_unused_parts_go_and_the_base_stays():
    kept = styles("<p>A page that says tabbed-set and md-nav.</p>")
    assert (TABS in kept, ".md-nav__link{" in kept) == (False, False)
    assert (".md-typeset{" in kept, ".md-header{" in kept) == (True, True)
    assert kept.count("{") == kept.count("}")


@pytest.mark.parametrize("html", ['<div class="a tabbed-set">', "<div CLASS = 'tabbed-set'>"])
def test_a_part_that_an_author_writes_in_html_stays(html):
    kept = styles("<p>One page</p>", html)
    assert (TABS in kept, ".md-nav__link{" in kept) == (True, False)


def test_a_site_with_templates_or_hooks_of_its_own_keeps_every_part():
    whole = next(MATERIAL.glob("assets/stylesheets/main.*.css")).read_text("utf-8")
    assert [each for each in (*PARTS, AFTER_A_TABLE) if each not in whole] == []
    assert styles(is_extended=True) == whole.replace(AFTER_A_TABLE, "")
