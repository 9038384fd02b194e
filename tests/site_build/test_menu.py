import pytest

from site_build.contents import Contents, Gap
from site_build.menu import site_menu
from tests.markdown_sites import Pages


def titled(**keys):
    return "---\n" + "".join(f"{key}: {value}\n" for key, value in keys.items()) + "---\n"


def told(entries):
    """A title in capitals is a section's, and any other a page's."""
    return ", ".join(
        (it.title if it.href else it.title.upper())
        + (f" ({told(it.children)})" if it.children else "")
        for it in entries
    )


@pytest.fixture
def menu(tmp_path):
    def made(files, nav=({"Home": "index.md"},)):
        files = files if isinstance(files, dict) else dict.fromkeys(files.split(), "")
        site = Pages(tmp_path, {"index.md": "", **files}).site
        return site_menu(list(nav), site, lambda _, cause: made.warnings.append(cause))

    made.warnings = []
    return made


def test_unlisted_pages_get_a_menu_from_their_folders(menu):
    pages = "faq.md 02-core_rules/10-end.md 02-core_rules/9-fight.md 02-core_rules/magic/spells.md"
    nav = [{"Home": "index.md"}, {"Help": [{"First": ["help/a.md"]}]}, {"Thanks": "c.md"}]
    assert told(menu(f"{pages} help/a.md help/new.md c.md", nav)) == (
        "Home, CORE RULES (Fight, End, MAGIC (Spells)), Faq, HELP (FIRST (A), New), Thanks"
    )


@pytest.mark.parametrize("own", ["rules.md", "rules/index.md", "rules/README.md", "rules/rules.md"])
def test_a_folder_and_its_own_page_are_one_entry(menu, own):
    assert told(menu(f"{own} rules/a.md")) == "Home, Rules (A)"


def test_a_page_or_a_folders_own_page_may_say_where_it_stands(menu):
    files = {
        "a.md": "",
        "z.md": titled(nav_order=2),
        "m/index.md": titled(nav_order=1),
        "m/b.md": "",
    }
    assert told(menu(files)) == "Home, M (B), Z, A"


def test_jekylls_pages_stand_under_the_parent_that_they_name(menu):
    files = {
        "one.md": "",
        "two.md": "",
        "t1.md": titled(title="Tools", parent="One"),
        "t2.md": titled(title="Tools", parent="Two"),
        "x/saw.md": titled(parent="Tools", grand_parent="Two"),
        "x/notes.md": titled(nav_exclude="true"),
        "x/shop.md": titled(parent="One", redirect_to="https://example.test/"),
        "hen.md": titled(parent="Egg"),
        "egg.md": titled(parent="Hen"),
    }
    entries = menu(files)
    assert told(entries) == "Home, Hen (Egg), One (Shop, Tools), Two (Tools (Saw))"
    assert entries[2].children[0].href == "https://example.test/"


def test_an_entry_of_nav_that_leads_nowhere_is_named(menu):
    nav = ["index.md", {"Gone": ["gone.md"]}, {"Shop": "https://example.test/"}]
    assert told(menu("", nav)) == "Home, Shop"
    assert menu.warnings == ["nav lists “gone.md”, and docs/ has no such page"]


def test_a_page_carries_only_its_own_part_of_a_large_menu(menu):
    contents = Contents(menu(" ".join(f"{folder}/p{n}.md" for folder in "ab" for n in range(60))))
    _, first, second = contents.root.children
    trail = contents.trail(first.children[30].page)

    def shown(parent, whole=False):
        return [
            it.count if isinstance(it, Gap) else it for it in contents.shown(parent, trail, whole)
        ]

    own = first.children
    assert shown(first) == [*own[:4], 19, *own[23:38], 18, *own[56:]]
    assert (shown(second), shown(second, whole=True)) == ([60], second.children)
    assert contents.neighbors(own[30].page) == {"Previous": own[29], "Next": own[31]}
