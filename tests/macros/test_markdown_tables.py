"""Pipe tables as rulebooks really print them."""

import pytest

from macros.markdown.document import read as read_markdown
from macros.markdown_pages.random_tables import readings
from tests.markdown_sites import Pages


def markdown_of(table, above="## Omens"):
    """`table` has its rows parted by semicolons. The first is the header."""
    header, *rows = (f"|{row}|" for row in table.split(";"))
    under = "|---" * (header.count("|") - 1) + "|"
    return "\n".join([above, "", header, under, *rows])


def read_text(text):
    (reading,) = readings(read_markdown(text))
    return reading


def read(table, above="## Omens"):
    return read_text(markdown_of(table, above))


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
        ("d4|Omen;1,2|a;3, 4|b", "d4: 1–2 a, 3–4 b"),
        ("d4|Omen;1 or 4|a;2/3|b", "d4: 1 a, 2–3 b, 4 a"),
        ("d4|Omen;1-2|a;—|—;3=4|b", "d4: 1–2 a, 3–4 b"),
        ("dice: 1d%|Omen;1-99|a;0|b", "1d%: 1–99 a, 100 b"),
        ("d2|d4|Omen;1|1-3|a; |4|b;2|1-4|c", "d2, d4: 11–13 a, 14 b, 21–24 c"),
        ("d2 and d2|1|2;1|a|b;2|c|d", "d2, d2: 11 a, 12 b, 21 c, 22 d"),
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
        (" | ;1|a;2|b;3|c;4|d", "Look below, based on the damage taken:"),
        ("Roll|Omen;1-3|a;4-5|b;6|c", "Roll your dice and take the highest.\n\nThen read this."),
        ("d6|Omen;1-3|a;4-5|b;6|c", "Roll 1d6 for each point, and keep the best."),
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


def test_a_pool_of_a_stated_size_has_its_own_chances():
    (oracle,) = read("Roll|Omen;1-3|a;4-5|b;6|c", "Roll 2d6 and take the highest.").oracles
    assert [row.chances[0] for row in oracle.rows] == ["25.0%", "44.4%", "30.6%"]


def test_a_modifier_in_the_words_above_is_asked_for():
    (oracle,) = read("Roll|Omen;6-|a;7+|b", "When you run, roll 2d6 + Wits and read on.").oracles
    assert (oracle.modifier_name, len(oracle.modifiers)) == ("Wits", 11)


@pytest.mark.parametrize(
    ("table", "expected", "slip"),
    [
        ("d100|Omen;1-50|a;50-00|b", "d100: 1–50 a, 51–100 b", "two rows have 50"),
        ("d100|Omen;1-50|a;51-99|b", "d100: 1–50 a, 51–99 b, 100 Roll again", "no row has 100"),
    ],
)
def test_a_d100_table_with_one_wrong_number_rolls_and_says_what_it_made_of_it(
    table, expected, slip
):
    reading = read(table)
    assert (told(reading.oracles[0]), slip in reading.doubt) == (expected, True)


STEPS = "1. a\n2. b\n3. c\n4. d"


@pytest.mark.parametrize(
    "text",
    [
        f"## Omens\nRoll a d4:\n{STEPS}",
        f"## Omens\nAt night, roll a d4 to see:\n{STEPS}",
        f"## Omens (d4)\n{STEPS}",
        f"## Night\n**d4 omens**\n{STEPS}",
        "## Omens\nd4\tOmen\n1\ta\n2\tb\n3\tc\n4\td",
        "## Omens\nRoll a d4:\n1\ta\n2\tb\n3\tc\n4\td",
    ],
)
def test_a_numbered_list_and_pasted_rows_roll(text):
    (oracle,) = read_text(text).oracles
    assert (oracle.title, told(oracle)) == ("Omens", FOUR)


@pytest.mark.parametrize(
    ("above", "doubt"),
    [
        ("## Making camp", ""),
        ("It deals d4 damage. Then do this:", ""),
        ("Roll 3d6 for each, in this order:", ""),
        ("## Wandering monsters", "write “Roll a d4:”"),
        ("Roll a d6:", "gap: d6 can give 5 to 6"),
    ],
)
def test_a_list_of_steps_does_not_roll(above, doubt):
    reading = read_text(f"{above}\n\n{STEPS}")
    assert (reading.oracles, doubt in reading.doubt, bool(reading.doubt)) == ((), True, bool(doubt))


@pytest.mark.parametrize(("above", "below"), [("Draw without repeats.", ""), ("", "{: .deck }")])
def test_a_table_may_be_a_deck(above, below):
    assert read_text(f"{markdown_of('d2|Omen;1|a;2|b', above)}\n{below}").oracles[0].deck


def test_tables_roll_unless_they_opt_out_and_lose_no_row(tmp_path):
    table = markdown_of("d2|Omen;1|a;2|b;—|Only by *choice*", "")
    html = Pages(tmp_path, {"a.md": f'{table}\n\n<div class="no-dice" markdown>{table}\n</div>'})[
        "a/"
    ]
    assert (html.count("Roll on A"), html.count("<table>")) == (1, 1)
    assert html.count("Only by <em>choice</em>") == 2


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
