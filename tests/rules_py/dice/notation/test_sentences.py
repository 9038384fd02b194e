import pytest

from rules_py.dice.notation.habits import DiceHabits
from rules_py.dice.notation.sentences import rolls_in


@pytest.mark.parametrize(
    "marked",
    [
        "Take «2d6 + 3» damage.",
        "Roll «2D6», «d%», «4dF» or «3d6!» and see.",
        "Hit: 7 («1d8 + 3») slashing plus 3 («1d6») fire.",
        "It has «2d8 − 1» hit points, or «2d8–1», or «2d8\n+ 2».",
        "«2d6» kobolds, «2d6» dragons, «d6» rolls, «d4» minutes and «d20» disasters.",
        "«2d6» + Strength, «1d6»/level, «2d6» + 10%, «d6» + 3rd, «d6» + 1.5 hours.",
        "Spear («d8») - 2 points.",
        "«(1d6 + 1) × 10» feet, «3d6 x 10» gp, «2d4x100» sp and «1d6 × 1,000» cp.",
        "«10 + 2d6» years. Level 3 - «2d6» goblins.",
        "From «d4»–«d12», «d6»/«d8», or «d4»,«d6», «d8».",
        "A «d6» — 3 of them; a «d6»—2 more; a «d20»-based game.",
        "«4d6kh3», «4d6dl1», «{d8, d12}kh1», «5d10>=7», «2d6ro1» and «2d6min2».",
        "«d20 + 5» >= 15, «2d6» = 7, «d6» > 3.",
        "«1d20 adv +3» and «3W20» and «W6», «6#4d6dl1».",
        "«d6» [fire] # 3",
        "Area D3, rooms D4 and D6, [[#^4d3324]], #4d3324. It deals «D3» wounds.",
        "造成«3d6»点伤害，«2D6»を振る、«２Ｄ６＋１»で、«2d6»을",
        "Бросьте «2к6» или «д20», к 5 утра, 2k6.",
        "Room D7, rule W25, df, 3D, add6, d6s, id20, 1.5d6, d0, 5000000d12, 4d6-L, 2d6r1.",
    ],
)
def test_a_roll_is_found_whole_and_without_the_words_around_it(marked):
    text = found = marked.replace("«", "").replace("»", "")
    for start, end, _ in reversed(list(rolls_in(text))):
        found = f"{found[:start]}«{found[start:end]}»{found[end:]}"
    assert found == marked


@pytest.mark.parametrize(
    ("written", "notation"),
    [
        ("d66", "d6*10+d6"),
        ("D666", "d6*100+d6*10+d6"),
        ("2d66kh1", "{d6*10+d6, d6*10+d6}kh1"),
        ("3d6 x 1,000", "3d6 * 1000"),
    ],
)
def test_what_books_write_becomes_notation(written, notation):
    assert [each.notation for each in rolls_in(written)] == [notation]


def test_a_books_own_habits_decide_what_its_dice_mean():
    habits = DiceHabits((("dX+dX", "{dX, dX}kh1"), ("d66", "d66")), k_is_d=True)
    text = "d8 + d8, 1d6+1d6, d8+d6, d8+d8+1, d66, 2k6, k20, 4d6k3, 4k6k3"
    assert [each.notation for each in rolls_in(text, habits)] == [
        *("{d8, d8}kh1", "{d6, d6}kh1", "d8+d6", "d8+d8+1", "d66"),
        *("2d6", "d20", "4d6k3", "4d6k3"),
    ]
