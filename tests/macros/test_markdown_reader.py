"""The forms of GitHub, Obsidian, Jekyll and MkDocs that need no other page."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from macros.markdown.document import read
from macros.markdown.writer import Writer
from rules_py.dice.notation.habits import USUAL


def html(text, **options):
    return Writer(read(text, **options), USUAL).html().replace("\n", "")


def rolls(text):
    return re.findall(r'data-roll="([^"]*)"', html(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Take:\n- a\n  - b", "<p>Take:</p><ul><li>a<ul><li>b</li></ul></li></ul>"),
        ("Roll:\n2. a\n3. b", '<p>Roll:</p><ol start="2"><li>a</li><li>b</li></ol>'),
        ("It begins at\n1. Then", "<p>It begins at1. Then</p>"),
        ("Steps\n1. a\n\n2. b", "<p>Steps</p><ol><li><p>a</p></li><li><p>b</p></li></ol>"),
        ("It was\n1984. Then", "<p>It was1984. Then</p>"),
        ("~~old~~ ==new== ~5 ft~", "<p><s>old</s> <mark>new</mark> ~5 ft~</p>"),
        ("**Hit:**2 and **a** b", "<p><strong>Hit:</strong>2 and <strong>a</strong> b</p>"),
        ("a == b == c", "<p>a == b == c</p>"),
        ('"It\'s" -- (c) +- ...', "<p>“It’s” – (c) +- …</p>"),
        ("www.example.test", '<p><a href="http://www.example.test">www.example.test</a></p>'),
        ("[a](old map.png)", '<p><a href="old%20map.png">a</a></p>'),
        ("[[1]](notes.md)", '<p><a href="notes.md">[1]</a></p>'),
        ("Sword <rare>, <kbd>K</kbd>", "<p>Sword &lt;rare&gt;, <kbd>K</kbd></p>"),
        ("a %%secret%% b <!-- secret --> `%%c%%`", "<p>a  b  <code>%%c%%</code></p>"),
        ("a\n\n%%\nsecret\n\nsecret\n%%\nb", "<p>a</p><p>b</p>"),
        ("50%% and 20%% of {d, e} {x}", "<p>50%% and 20%% of {d, e} {x}</p>"),
        ("!!! Danger !!!", "<p>!!! Danger !!!</p>"),
        ("Owl\n: A bird", "<dl><dt>Owl</dt><dd>A bird</dd></dl>"),
        ("a\n{: .big #one }", '<p class="big" id="one">a</p>'),
        ("{: .big }\na", '<p class="big">a</p>'),
        ('![m](m.png){:width="60%"}', '<p><img alt="m" src="m.png" width="60%" /></p>'),
        ("## Magic {#spells}", '<h2 id="spells">Magic</h2>'),
        (
            "a ^one\n\n- b ^two",
            '<p><span id="^one"></span>a</p><ul><li><span id="^two"></span>b</li></ul>',
        ),
        (
            '<div class="x" markdown>\n*a*\n</div>\n# B',
            '<div class="x"><p><em>a</em></p></div><h1 id="b">B</h1>',
        ),
        ("<div markdown>*a*</div>", "<div><em>a</em></div>"),
        ("<div>\n*a*\n</div>", "<div>*a*</div>"),
        (
            "|a|b|\n|-|\n|c|d|",
            "<table><thead><tr><th>a</th><th>b</th></tr></thead>"
            "<tbody><tr><td>c</td><td>d</td></tr></tbody></table>",
        ),
    ],
)
def test_a_form_is_drawn(text, expected):
    assert html(text) == expected


@pytest.mark.parametrize(
    ("text", "opening", "title"),
    [
        ("> [!WARNING]\n> *Body*", 'div data-kind="warning" data-tone="warning"', "Warning"),
        (
            ">[!example]- A **big** one\n>*Body*",
            'details data-kind="example" data-tone="plain"',
            "A <strong>big</strong> one",
        ),
        ("> [!bug]+\n>\n> *Body*", 'details data-kind="bug" data-tone="bad" open=""', "Bug"),
        ('!!! note "Mind"\n\n    *Body*', 'div data-kind="note" data-tone="plain"', "Mind"),
        ("??? tip\n    *Body*", 'details data-kind="tip" data-tone="good"', "Tip"),
        ("::: tip Mind\n*Body*\n:::", 'div data-kind="tip" data-tone="good"', "Mind"),
        ("{: .note }\n*Body*", 'div data-kind="note" data-tone="plain"', "Note"),
        ("{: .note-title }\n> Mind\n>\n> *Body*", 'div data-kind="note" data-tone="plain"', "Mind"),
    ],
)
def test_every_tools_callout_is_drawn_alike(text, opening, title):
    tag, inner = opening.split()[0], "summary" if opening.startswith("details") else "p"
    expected = f"<{opening}><{inner}>{title}</{inner}><p><em>Body</em></p></{tag}>"
    assert re.sub(r' class="[^"]*"', "", html(text)) == expected


def test_footnotes_lead_there_and_back_and_stay_apart_on_a_shared_page():
    text = "Ten[^cap].\n\n[^cap]: At most."
    drawn = html(text)
    assert set(re.findall(r'href="#([^"]*)"', drawn)) == set(re.findall(r' id="([^"]*)"', drawn))
    assert "At most." in drawn
    one, other = (html(each, is_page=False) for each in (text, text.replace("Ten", "Six")))
    assert not set(re.findall(r' id="([^"]*)"', one)) & set(re.findall(r' id="([^"]*)"', other))


def test_a_task_has_a_box_with_a_name():
    boxes = re.findall(r"<input[^>]*>", html("- [ ] rope\n- [x] lamp"))
    assert [('aria-label="Done"' in it, "checked" in it) for it in boxes] == [(0, 0), (1, 1)]


def test_a_heading_has_githubs_id_and_the_one_that_was_released():
    document = read("# Healing & Rest\n# Бой\n# Healing & Rest\n# Épée -- *x*")
    ids = [(each.attrs["id"], *each.anchors) for each in document.headings]
    assert ids[:3] == [
        ("healing--rest", "healing-rest"),
        ("бой", "_1"),
        ("healing--rest-1", "healing-rest_1"),
    ]
    assert ids[3][1] == "epee-x"


def test_jekylls_contents_list_the_headings_but_those_that_opt_out():
    fold = '<details markdown="block">\n<summary>\nIn here\n</summary>\n{: .x }\n'
    fold += "- TOC\n{:toc}\n</details>"
    drawn = html(f"# Book\n\n{fold}\n\n## A\n### B\n## C\n{{: .no_toc }}")
    assert re.findall(r'<a href="#(\w)">', drawn) == ["a", "b"]
    assert not re.search(r"TOC|\{:|markdown", drawn)


def test_dice_roll_in_running_text_alone():
    text = """\
# d4

2d6
+ 1 is a list. Take 2d8 +
1, [[3d6]] or `dice: 4d6`, not `d10`, [d12](a.md)
or <span class="no-dice"><span>d3</span> d20</span>.

<div class="no-dice" markdown>
d100
</div>

d8
{: .no-dice }

<p>5d6 <script>d6</script></p>"""
    assert rolls(text) == ["2d6", "2d8 + 1", "3d6", "4d6", "5d6"]


def test_a_vaults_lines_stay_lines():
    assert html("a\nb", breaks=True) == "<p>a<br />b</p>"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a\n##Fights", "needs a space"),
        ("a\nsee [[Page|words] now", "ends with ]]"),
        ("a\n** bold** b", "no space inside"),
        ("a\n| a | b |\n| c | d |", "under its header"),
        ("a\n```mermaid\nA\n```", "a mermaid block"),
    ],
)
def test_what_stays_as_it_was_typed_is_named_with_its_line(text, cause):
    ((line, said),) = read(text).slips()
    assert (line, cause in said) == (1, True)


MARKS = [
    *"\n\n\n  \t*_`[]()|>-:#^=!{}<",
    *("[[", "]]", "![[", "[!a]", "{: .note }", "{:toc}", "^id", "%%", "==", "1. ", "d6", "a"),
    *("!!! note", "::: tip", "<div markdown>", "</div>", "[^a]", "[^a]: "),
    *("|-|-|", "```", "- [ ] ", "{#a}", "    "),
]


@given(st.lists(st.sampled_from(MARKS), max_size=40).map("".join))
def test_any_mix_of_marks_is_read_and_written(text):
    assert "<#" not in html(text)
