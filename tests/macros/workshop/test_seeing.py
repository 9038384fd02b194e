import re
from itertools import product
from statistics import mean

import pytest

from macros.workshop.tuned_sets import tuned_sets
from tests.macros.workshop.working import Workshop
from tests.support import GAMES, folder_of


@pytest.mark.parametrize(
    ("game", "changes", "measure", "said"),
    [
        ("wizarding", {"trouble_on": "any"}, "chapter", "21.35 rolls, in place of 360 rolls."),
        ("wizarding", {}, "trouble", "is trouble 0.7% of the time on a d12."),
        ("wizarding", {"out_of_control_by": 2}, "wild_magic", "93.8% .* in place of 97.2%"),
        ("wizarding", {}, "colors", "no dice in 16 of 35."),
        ("wizarding", {"creation.colors.start": 1}, "colors", "in 0 of 35, in place of 16 of 35."),
        ("wizarding", {}, "abilities", "are 2-2-2-2 "),
        ("wherewithal", {}, "best_builds", r"is a d4 \(a d7 as Sorcery\)."),
        ("wherewithal", {"options.prices.default": "steeper"}, "best_builds", r"is a d5 \(a d9 as"),
        ("wherewithal", {"sorcery.multiple": 1.5}, "ready_made", "64, 66, 59 and 55 of 75 points,"),
        ("wherewithal", {}, "cheap_dice", "four d14s for 4 points, which beat one d6 for 45."),
        ("wherewithal", {}, "point", r"by 0.4% \(d4\) to 11.8% \(d14\)."),
        ("wherewithal", {}, "botches", "a d8 botches 16.7% of the time."),
        ("wherewithal", {"contests.reroll_cost": 2}, "pool", "8.0 contests, in place of 18.7"),
    ],
)
def test_known_figures(game, changes, measure, said):
    assert re.search(said, Workshop(game).change(changes).figure(measure))


def test_a_reroll_is_worth_what_counting_every_roll_gives():
    lost = [(mine, theirs) for mine in range(1, 9) for theirs in range(1, 13) if mine >= theirs]
    turned = sum((theirs - 1) / 8 for _, theirs in lost) / len(lost)
    shop = Workshop("wherewithal").change({"options.rerolls.default": "own"})
    assert f"into a win {turned:.1%} of the time" in shop.figure("reroll")


def test_a_change_has_a_sentence_and_a_chart_beside_it():
    card = Workshop("wizarding").change({"trouble_on": "any"}).html.partition("</section>")[0]
    assert "21.35 rolls, in place of 360 rolls" in card
    assert re.findall("</svg>([^<]+)</li>", card) == ["The edition", "These rules"]


def test_a_change_gets_no_credit_for_what_another_does():
    shop = Workshop("wherewithal").change({"creation.points": 90, "creation.descriptors": 5})
    assert shop.text.count("in place of") == shop.text.count("no figure for this change") == 1


def lone_apprentice():
    """A Workshop whose figures are for a table of one, at which every Ability is 2."""
    shop = Workshop("wizarding")
    table = shop.open("wizarding/table").do("start", sample=True)
    wren, *others = table.records[f"table/{table.route}"]["party"]
    for who in others:
        table.do("unseat", who=who)
    levels = dict.fromkeys(shop.game.edition.rules.abilities, 2)
    table.do("correct_character", who=wren, levels=levels)
    return shop.do("answer", question="party", value=table.route)


def test_the_pace_follows_the_gms_answers_and_party():
    shop = lone_apprentice()
    answers = {"rolls_an_hour": 30, "troubles_declared_an_hour": 0, "spells_in_ten_rolls": 0}
    for question, value in answers.items():
        shop.do("answer", question=question, value=str(value))
    assert shop.figure("pace") == "A Book takes 36 evenings (3,240 rolls)."
    shop.do("answer", question="rolls_an_hour", value="0")
    assert "This needs a number from 1 to 200" in shop.text


def test_a_simulation_shows_progress_and_its_margin_holds_the_exact_answer():
    """With one die and one apprentice, Chapter n ends on n tokens of random colors."""
    shop = lone_apprentice()
    shop.change({"dice.1": "", "dice.2": "", "dice.3": "", "dice.4": ""})
    assert "<progress" in shop.do("set", figure="endings").html
    assert "again" in shop.reply
    share, margin = map(float, re.search(r"([\d.]+)% ± ([\d.]+)", shop.figure("endings")).groups())

    def balanced(tokens):
        counts = [sorted(map(it.count, "abc")) for it in product("abc", repeat=tokens)]
        return mean(each[1] == each[2] for each in counts)

    assert abs(100 * mean(map(balanced, range(1, 10))) - share) < margin < 5
    assert "<progress" in shop.do("answer", question="rolls_an_hour", value="9").html
    assert "again" not in shop.do("set", figure="").reply


def test_a_game_in_yaml_shows_each_rolls_odds():
    shop = Workshop("heist")
    rolls = shop.game.edition.rules.rolls
    assert all(f"The odds of {each.name}" in shop.text for each in rolls.values())
    shop.change({"rolls.act.outcomes.messy.when": "highest(@dice) >= 5"})
    after, before = re.search(r"Messy ([\d.]+)%.*in place of.*?Messy ([\d.]+)%", shop.text).groups()
    assert float(after) < float(before)
    assert "Only the numbers in" in shop.change({"rolls.act.outcomes.messy.when": "1 = 1"}).text


def test_an_exact_figure_that_takes_long_is_worked_out_after_the_edit_is_answered():
    shop = Workshop("heist").change({"tracks.xp.size": 2})
    assert "<progress" in shop.html
    assert "are 16.0 for Vesna’s XP, in place of 32.0 for Vesna’s XP." in shop.settle().text


@pytest.mark.parametrize("game", GAMES)
def test_each_tuned_set_opens_with_the_figure_that_its_book_gives(game):
    offers = list(tuned_sets(folder_of(game)))
    assert len(offers) == 3
    for offer in offers:
        assert offer.comparison.sentence in Workshop(game, offer.code).text
        assert "in place of" in offer.comparison.sentence


def test_a_book_in_four_evenings_takes_four():
    offer = next(tuned_sets(folder_of("wizarding")))
    assert offer.tuned.name == "A Book in four evenings"
    assert offer.comparison.sentence.startswith("A Book takes 4 evenings")
