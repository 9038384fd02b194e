from math import inf

from site_build.menu import completed, without

NAV = [{"Home": "index.md"}, {"Manual": ["manual/index.md", "manual/a.md"]}, {"Credits": "c.md"}]


def test_unlisted_pages_get_a_menu_from_their_folders():
    pages = "index.md faq.md 02-core_rules/10-end.md 02-core_rules/9-fight.md"
    pages += " 02-core_rules/index.md 02-core_rules/magic/spells.md manual/new.md owls/lore.md"
    assert completed(
        NAV, [{"Owls": ["owls/index.md", "owls/odds/index.md"]}], dict.fromkeys(pages.split(), inf)
    ) == [
        {"Home": "index.md"},
        {"Owls": ["owls/index.md", "owls/odds/index.md", "owls/lore.md"]},
        {
            "Core rules": [
                "02-core_rules/index.md",
                "02-core_rules/9-fight.md",
                "02-core_rules/10-end.md",
                {"Magic": ["02-core_rules/magic/spells.md"]},
            ]
        },
        "faq.md",
        {"Manual": ["manual/index.md", "manual/a.md", "manual/new.md"]},
        {"Credits": "c.md"},
    ]


def test_a_new_page_joins_its_folders_section_and_not_a_part_of_it():
    nav = [{"Manual": [{"For players": ["manual/a.md"]}]}]
    assert completed(nav, [], {"manual/new.md": inf}) == [
        {"Manual": [{"For players": ["manual/a.md"]}, "manual/new.md"]}
    ]


def test_a_page_or_a_folders_front_page_may_say_where_it_stands():
    ranks = {"a.md": inf, "z.md": 2, "m/index.md": 1, "m/b.md": inf, "README.md": inf}
    assert completed([], [], ranks) == [
        "README.md",
        {"M": ["m/index.md", "m/b.md"]},
        "z.md",
        "a.md",
    ]


def test_a_section_goes_with_its_last_page():
    assert without(NAV, ["manual/a.md"])[1] == {"Manual": ["manual/index.md"]}
    assert without(NAV, ["manual/a.md", "manual/index.md", "c.md"]) == [{"Home": "index.md"}]
