"""Pipe tables as rulebooks really print them."""

import pytest
from markdown import markdown

from macros.markdown_pages.playable import playable
from macros.markdown_pages.random_tables import readings


def html_of(table, above="## Omens"):
    """`table` has its rows parted by semicolons. The first is the header."""
    header, *rows = (f"|{row}|" for row in table.split(";"))
    under = "|---" * (header.count("|") - 1) + "|"
    return markdown("\n".join([above, "", header, under, *rows]), extensions=["tables", "smarty"])


def read(table, above="## Omens"):
    (reading,) = readings(html_of(table, above))
    return reading


def told(oracle):
    rows = (f"{row.label} {'/'.join(row.cells)}" for row in oracle.rows)
    return f"{oracle.dice}: {', '.join(rows)}"


FOUR = "d4: 1 a, 2 b, 3 c, 4 d"


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("d4|Omen;1|a;2|b;3|c;4|d", FOUR),
        ("Roll (d4)|Omen;1.|a;2.|b;3.|c;4.|d", FOUR),
        (" | ;**d4**|**Omen**;1|a;2|b;3|c;4|d", FOUR),
        (" | ;**1**|a;**2**|b;**3**|c;**4**|d", FOUR),
        ("Roll|Omen;01|a;02|b;03|c;04|d", FOUR),
        ("#|Omen;1|a;2|b;3|c;4|d", FOUR),
        ("1|a;2|b;3|c;4|d", FOUR),
        ("d4|Omen;4|d;3|c;2|b;1|a", FOUR),
        (" | | | ;1|a|3|c;2|b|4|d", FOUR),
        (" | | | ;1|a|2|b;3|c|4|d", FOUR),
        ("d4|Omen| |d4|Omen;1|a| |4|d;2|b| | | ;3|c| | | ", FOUR),
        ("d4|1|2|3|4;Omen|a|b|c|d", FOUR),
        ("1|2|3|4;a|b|c|d", FOUR),
        ("d8|Omen;1-2|a;3 – 4|b;5—6|c;7−8|d", "d8: 1–2 a, 3–4 b, 5–6 c, 7–8 d"),
        ("d%|Omen;01–95|a;96–00|b", "d%: 1–95 a, 96–100 b"),
        (" | ;01-99|a;00|b", "d100: 1–99 a, 100 b"),
        (" | ;00-49|a;50-99|b", "d100-1: 0–49 a, 50–99 b"),
        ("d10|Omen;1-9|a;0|b", "d10: 1–9 a, 10 b"),
        ("2d6|Omen;6-|a;7-9|b;10+|c", "2d6: 6 or less a, 7–9 b, 10+ c"),
        (" | ;2-6|a;7|b;8-12|c", "2d6: 2–6 a, 7 b, 8–12 c"),
        ("d66|Omen;11-36|a;41-66|b", "d66: 11–36 a, 41–66 b"),
        (" | | ;***1-3***|**a**|x;***4***|b| ", "d4: 1–3 **a** – x, 4 b"),
        ("d2|Item|Cost|Note;1|a|3|x;2|b|4|y", "d2: 1 a/3/x, 2 b/4/y"),
        (
            "d2|Omen;1|A **big** [owl](../owl/);2|b & c",
            "d2: 1 A **big** [owl](../owl/), 2 b & c",
        ),
    ],
)
def test_a_random_table_is_read(table, expected):
    (oracle,) = read(table).oracles
    assert (oracle.title, told(oracle)) == ("Omens", expected)


@pytest.mark.parametrize(
    "above", ["## Omens (2d6)", "## Omens. Roll 2d6:", "## Omens\n\nPay 1d4 coins, and roll 2d6:"]
)
def test_the_die_may_be_named_above_the_table(above):
    (oracle,) = read(" | ;6 or less|a;7-9|b;10+|c", above).oracles
    assert (oracle.title, oracle.dice) == ("Omens", "2d6")
    assert [row.chances[0] for row in oracle.rows] == ["41.7%", "41.7%", "16.7%"]


def test_the_text_above_may_ask_for_a_roll_for_each_column():
    table = " | | ;**d2**|**Hair**|**Eyes**;1|a|x;2|b|y"
    assert read(table, "## Looks\n\nRoll once for each column.").oracles[0].each_column
    assert not read(table).oracles[0].each_column


def test_separate_lists_side_by_side_each_roll():
    oracles = read("d2|Hair|d3|Eyes;1|a|1|x;2|b|2|y; | |3|z").oracles
    assert {each.title: told(each) for each in oracles} == {
        "Hair": "d2: 1 a, 2 b",
        "Eyes": "d3: 1 x, 2 y, 3 z",
    }


@pytest.mark.parametrize(
    ("table", "modifiers"),
    [("2d6 + Wits|Omen;6-|a;7+|b", range(-5, 6)), ("d4+Wits|Omen;1-4|a;5-6|b", range(3))],
)
def test_a_modifier_in_the_header_is_asked_for(table, modifiers):
    (oracle,) = read(table).oracles
    assert (oracle.modifier_name, oracle.modifiers) == ("Wits", tuple(modifiers))


@pytest.mark.parametrize(
    ("table", "above"),
    [
        ("Level|Title;1|a;2|b;3|c;4|d", "## Hit points (d4)"),
        ("Level|1|2|3|4;Title|a|b|c|d", "## Growing"),
        ("Cost|Item;1|a;2|b;3|c;4|d", "Roll 1d4 for your purse."),
        ("Players|Foes;1|a;2|b;3|c;4|d", "Roll 1d4."),
        ("Item|Price;Rope|1;Lamp|2;Mule|3;Cart|4", "## Shop"),
        ("#|Item|Price;1|a|5;2|b|6;3|c|7;4|d|9", "## Shop"),
        (" | ;1|100 gp;2|300 gp;3|900 gp;4|2,700 gp", "## Training"),
        (" | ;1|a;2|b;3|c;4|d", "## Levels"),
        (" | ;5|Rope;10|Lamp;50|Mule", "## Shop"),
        ("Dice|Chance;1|17%;2|31%;3|42%;4|52%", "## Pools"),
        ("Die|Weapon;d4|Knife;d6|Club", "## Weapons"),
    ],
)
def test_a_table_of_prices_or_levels_is_left_as_it_is(table, above):
    reading = read(table, above)
    assert (reading.oracles, reading.doubt) == ((), "")


@pytest.mark.parametrize(
    ("table", "doubt"),
    [
        ("Roll|Omen;6-|a;7-9|b;10+|c", "its die is in doubt. Write the die over its numbers"),
        (" | ;1-3|a;4-7|b", "its die is in doubt"),
        ("d6|Omen;1-2|a;4-6|b", "gap: d6 can give 3"),
        ("d6|Omen;1-4|a;4-6|b", "overlap: a 4"),
        ("d4|Omen;1-4|a;5-6|b", "this row cannot come up"),
        ("d2|Omen;1|a;2|b;2|c", "two rows have the number 2"),
        ("d4|Omen;1|a;2|b;3-4|c;doubles|d", "“doubles” is not a number"),
    ],
)
def test_a_table_in_doubt_does_not_roll_and_says_why(table, doubt):
    reading = read(table)
    assert reading.oracles == ()
    assert doubt in reading.doubt


def test_dice_and_tables_roll_unless_they_opt_out():
    table = html_of("d2|Omen;1|a;2|b", "")
    html = playable(f'<p>2d6 + 3</p>{table}<div class="no-dice"><div>d8</div>d10{table}</div>d12')
    assert [part.split('"')[0] for part in html.split('data-roll="')[1:]] == ["2d6 + 3", "d12"]
    assert (html.count("Roll on this table"), html.count(table)) == (1, 1)


def test_check_names_the_line_of_a_doubt_and_of_a_missing_file(released):
    page = """\
---
title: Travel
---
```
| a | b |
|---|---|
```
![Map](../img/map.png) and [home](../index.md), [help](../manual/index.md) or [lore](lore.md).
| Roll | Omen |
|------|------|
| 1-9  | a    |
| 10+  | b    |
"""
    released.write("docs/rules/travel.md", page.replace("\n", "\r\n"))
    released.write("docs/quiet.md", page.replace("title: Travel", "dice: false").split("!")[0])
    released.write("docs/img/maps.png", b"picture")
    found = [(each.line, each.cause[:64]) for each in sorted(released.read().report.findings)]
    assert found == [
        (8, "there is no file “../img/map.png”. Did you mean “../img/maps.png"),
        (8, "there is no file “lore.md”. Put it in docs/"),
        (9, "this looks like a random table, but its die is in doubt. Write t"),
    ]
