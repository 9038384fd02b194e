import pytest

from rules_py.dice.errors import NotationError
from rules_py.dice.notation.describe import in_notation
from rules_py.dice.notation.parser import parse


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("3D8+1", "3d8+1"),
        (" 2d10 + 1d4 - 1 ", "2d10+d4-1"),
        ("2d8−3", "2d8-3"),
        ("2d8\u00a0–\u20093", "2d8-3"),
        ("\ufeff2d6\t×\n2\u200b", "2d6*2"),
        ("（２Ｄ６＋１）÷２", "(2d6+1)/2"),
        ("5d10 ≥ 7", "5d10>=7"),
        ("/r 2d6", "2d6"),
        ("/ROLL 2d6 [fire] + 3 [a # b] # to hit [twice", "2d6+3"),
        ("d%", "d100"),
        ("4Df", "4dF"),
        ("4d6k3", "4d6kh3"),
        ("4d6 KH3", "4d6kh3"),
        ("2d20kl", "2d20kl1"),
        ("4d6d1", "4d6dl1"),
        ("4d6dh", "4d6dh1"),
        ("{d8,d12,d13}kl1", "{d8, d12, d13}kl1"),
        ("d6!6", "d6!"),
        ("d6!5", "d6!=5"),
        ("4dF!-1", "4dF!-1"),
        ("4dFro-1>=0", "4dFro=-1>=0"),
        ("5d10!=10>=7", "5d10!=10>=7"),
        ("6d6ro<=2!kh3>4", "6d6ro<=2!kh3>4"),
        ("(-d6)/2", "-d6/2"),
        ("-(d6/2)", "-(d6/2)"),
        ("1-(2-3)*4", "1-(2-3)*4"),
        ("d6/(2*d2-3)", "d6/(2*d2-3)"),
        ("d6/dFrr0", "d6/dFrr0"),
        ("d6/{d6-1, d4}kh1", "d6/{d6-1, d4}kh1"),
        ("3w20", "3d20"),
        ("W6 + w%", "d6+d100"),
        ("1d20 adv +3", "2d20kh1+3"),
        ("d20 dis", "2d20kl1"),
        ("d20adv", "2d20kh1"),
        ("d20+d4+3 with Advantage", "2d20kh1+d4+3"),
        ("d20+d4 dis", "2d20kl1+d4"),
        ("d20 adv - d20 dis + 1", "2d20kh1-2d20kl1+1"),
        ("2d6min2", "2d6min2"),
        ("4d6!min2max5kh3>3", "4d6!min2max5kh3>3"),
        ("[[2d6+1]]", "2d6+1"),
        ("6 # attack", "6"),
        ("1000d10000", "1000d10000"),
        ("(" * 20 + "1" + ")" * 20, "1"),
        ("1+" * 99 + "10", "1+" * 99 + "10"),
    ],
)
def test_reads_as(typed, clean):
    assert in_notation(parse(typed).expression) == clean
    assert parse(typed).expression == parse(clean).expression


def test_labels_are_kept_as_typed():
    assert parse("2d6 [Fire] + 1 # Zoë’s 龍 ×2").label == "Fire, Zoë’s 龍 ×2"


def test_a_comparison_straight_after_an_explosion_belongs_to_it():
    dice = parse("5d10!>=7").expression
    assert (dice.explode, dice.tally) == ((">=", 7), None)


@pytest.mark.parametrize(
    ("typed", "place", "cause"),
    [
        ("", "", "nothing to roll"),
        ("/r # attack", "/", "nothing to roll"),
        ("2d6+", "", "must follow"),
        ("2d6+*3", "*", "must come before"),
        ("2d6 3", "3", "space never joins"),
        ("2d6 d8", "d8", "space never joins"),
        ("2 d6", "d6", "space never joins"),
        ("d6! 3", "3", "space never joins"),
        ("2d6[x]3", "3", "space never joins"),
        ("2d6\u200b3", "3", "space never joins"),
        ("2d6²", "²", "digits 0 to 9"),
        ("2d6\x00", " ", "U+0000"),
        ("2d", "d", "number of sides"),
        ("d(6)", "d", "number of sides"),
        ("(2)d6", "d", "plain number"),
        ("2(d6)", "(", "is missing"),
        ("d6*1.5", ".5", "whole numbers"),
        ("d0", "0", "at least 1 side"),
        ("2d6r1", "r", "ro to re-roll once, or rr"),
        ("3d6x10", "x", "* to multiply, or ! to explode"),
        ("2d6ro", "ro", "which faces"),
        ("4d6d", "d", "say how many"),
        ("5d10>=", ">=", "needs a number"),
        ("d6!>5!", "!", "only one explode"),
        ("4d6kh3dl1", "dl", "only one keep or drop"),
        ("4d6kh3ro1", "ro1", "Write 4d6ro1kh3."),
        ("5d10>=7!", "!", "Write 5d10!=10>=7."),
        ("(4d6)kh3", "kh", "straight after dice"),
        ("{d6, d8}!", "!", "group cannot explode"),
        ("{}", "}", "must come before"),
        ("d20+5>=15", ">=15", "{d20+5}>=15"),
        ("2d6>=7", ">=7", "{2d6}>=7"),
        ("d6>6", ">6", "no face"),
        ("d6/0", "0", "could be zero"),
        ("d6/(d6-3)+1", "(d6-3)", "could be zero"),
        ("d6/dF", "dF", "could be zero"),
        ("d6/2dFrr0", "2dFrr0", "could be zero"),
        ("d6/2d6>=5", "2d6>=5", "could be zero"),
        ("d6/2d6dl2", "2d6dl2", "could be zero"),
        ("d6/(d6!-1001)", "(d6!-1001)", "could be zero"),
        ("d6/(d1000*d1000-4)", "(d1000*d1000-4)", "could be zero"),
        ("1/(300d10000!-500)", "(300d10000!-500)", "could be zero"),
        ("1/{999d10000!-5000, 1}kl1", "{999d10000!-5000, 1}kl1", "could be zero"),
        ("{4d6+2d8}kh3", "{4d6+2d8}kh3", "only one"),
        ("2d20 adv", "adv", "one plain die"),
        ("d6+d8 dis", "dis", "one plain die"),
        ("d6min", "min", "needs a number"),
        ("d6min5max2", "min5", "at least 5 and at most 2"),
        ("d6max3>4", ">4", "no face"),
        ("2d6 kobolds", "kobolds", "[brackets]"),
        ("d20+str", "str", "number that it stands for"),
        ("4d6q3", "q", "The modifiers are"),
        ("0x d6", "0x", "1 to 100 times"),
        ("100#11d6", "11d6", "1,000 dice"),
        ("(2d6", "(", "no closing"),
        ("2d6)", ")", "closes nothing"),
        ("2d6 [fire", "[", "no closing"),
        ("2d6 Fire", "Fire", "[brackets]"),
        ("/r ５d10≥7 ＄", "＄", "not dice notation"),
        ("2d4!>=1", "!>=1", "never end"),
        ("d1!", "!", "never end"),
        ("d6rr<=6", "rr<=6", "never end"),
        ("d6rr<6!", "!", "never end"),
        ("5000000d12", "5000000d12", "1,000 dice"),
        ("600d6+401d6", "401d6", "1,000 dice"),
        ("d10001", "10001", "10,000 sides"),
        ("(" * 21 + "1" + ")" * 21, "(", "20 levels"),
        ("1+" * 100 + "7", "7", "200 characters"),
    ],
)
def test_a_mistake_is_pointed_at_and_named(typed, place, cause):
    with pytest.raises(NotationError) as refused:
        parse(typed)
    assert refused.value.excerpt()[1] == place
    assert cause in refused.value.message


@pytest.mark.parametrize("typed", ["6#4d6dl1", "6x 4d6dl1", "/r 6 # 4d6d1 # Stats", "6X4d6dl1"])
def test_a_roll_can_be_repeated(typed):
    expression, _, times = parse(typed)
    assert in_notation(expression, times) == "6x 4d6dl1"


@pytest.mark.parametrize(
    ("typed", "name", "offer"),
    [
        ("{4d6}dl1", "only one", "4d6dl1"),
        ("{4d6}k3+2", "only one", "4d6kh3+2"),
        ("4d6-L", "-L", "4d6dl1"),
        ("6x 5d6 - 2H + 1", "-H", "6x 5d6dh2+1"),
        ("+d20+3", "advantage", "2d20kh1+3"),
        ("+2d6", "start a roll with +", "2d6"),
        ("3d6!!", "Compounding", "3d6!"),
        ("3d6!p>4", "Penetrating", "3d6!>4"),
        ("3d6e6", "explode", "3d6!"),
        ("3d6!o", "only once", "3d6!"),
        ("5d10>7f1", "failures", ""),
        ("5d10>7f<3", "failures", ""),
        ("5d10t7", "successes", "5d10>=7"),
        ("d20cs>18", "critical", "d20"),
        ("4d6sd", "sort", "4d6"),
        ("4d6u", "Unique", ""),
        ("4d6k>3", "by their faces", ""),
        ("4d6d<3", "by their faces", ""),
        ("adv d20+2", "after the die", "2d20kh1+2"),
        ("4d6kw1", "keep", "4d6kl1"),
        ("4d6b3", "keep", "4d6kh3"),
        ("4d6pl1", "drop", "4d6dl1"),
        ("4d6 drop lowest", "drop", "4d6dl1"),
        ("4d6 keep 3", "keep", "4d6kh3"),
        ("8d6mi2", "floor", "8d6min2"),
        ("4dF.2", "Fate", "4dF"),
        ("d00", "percentile", "d100"),
        ("d6ro<>3", "Not equal", ""),
        ("2d6**2", "Powers", ""),
        ("d20%3", "Remainders", ""),
        ("max(d6, d8)", "max()", "{d6, d8}kh1"),
        ("floor(d6/2)", "floor()", "d6/2"),
        ("round(d6/2)", "Functions", ""),
        ("d20+@str", "sheet", ""),
        ("d6 // fire", "comment", ""),
        ("2d6 // 2", "round down", "2d6/2"),
        ("d20cs!=1", "Not equal", ""),
        ("d20+5 != 15", "Not equal", ""),
        ("5d10cs>=7", "count dice", ""),
        ("d20+5 == 15", "==", "{d20+5}=15"),
        ("2k6+1", "Polish", "2d6+1"),
    ],
)
def test_the_form_of_another_tool_is_named_and_ours_offered(typed, name, offer):
    with pytest.raises(NotationError) as refused:
        parse(typed)
    assert name in refused.value.message
    assert "[brackets]" not in refused.value.message
    assert refused.value.offer == offer
    assert offer in refused.value.message


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("d20+5 => 12", "write {d20+5}>=12."),
        ("d20+5 >= 10+2", "with a number"),
        ("d20+5 > d20", "with a number"),
    ],
)
def test_advice_on_a_comparison_means_what_was_typed(typed, advice):
    with pytest.raises(NotationError) as refused:
        parse(typed)
    assert advice in refused.value.message


def test_the_message_gives_the_place_in_words():
    with pytest.raises(NotationError, match=r"^At character 8: "):
        parse("5d10≥7 x")
    with pytest.raises(NotationError, match=r"^At the end: "):
        parse("d6 + ")
