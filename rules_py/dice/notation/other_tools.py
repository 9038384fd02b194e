"""Forms that other dice tools have: each one's name, and our way to write it if there is one."""

import re
from typing import NamedTuple

from rules_py.dice.errors import NotationError
from rules_py.dice.notation.normalize import Normalized


class Form(NamedTuple):
    """Another tool's form.

    `ours` replaces the text that `pattern` matches, and may use its groups.
    """

    pattern: str
    cause: str
    ours: str | None = None


_END = r"(?![a-z])"
_FACES = r"(?: *[<>=]+ *)?-?[0-9]+"
_SORTING = "Other tools sort the dice with this. Rollbook shows them as they fell."
_BY_FACE = "Other tools keep or drop dice by their faces with this. Rollbook goes by rank."
_COUNT_OR_CRITICAL = (
    "With cs and cf, some tools count dice and others mark critical rolls. "
    "To count, write only the comparison, as in 5d10>=7."
)
_LETTER_K = "In Polish and Czech books, k is the letter for a die."
_DROPPING = "Other tools drop dice this way."
_KEEPING = "Other tools keep dice this way."

# The first form that covers the place of a mistake is the one that is named.
_FORMS = (
    Form(r"^ *\+ *1?d20(?![0-9])", "Some tools write +d20 for advantage.", "2d20kh1"),
    Form(r"^ *(adv|dis)[a-z]*(?: +1?d20\b)?", "Advantage goes after the die.", r"d20 \1"),
    Form(r"^ *roll ", "The roll needs no word before it.", ""),
    Form(r"^ *\+", "Some tools start a roll with +. Here it needs a number before it.", ""),
    Form(rf"- *([0-9]*)l{_END}", "Other tools drop the lowest die with -L.", r"dl\1"),
    Form(rf"- *([0-9]*)h{_END}", "Other tools drop the highest die with -H.", r"dh\1"),
    Form(r"!!?p", "Penetrating dice (!p) are not supported. Plain ! adds whole dice.", "!"),
    Form(r"!!", "Compounding dice (!!) are not supported. Plain ! adds separate dice.", "!"),
    Form(r"<>|(?:r[or]|c[sf]|[!0-9)}] *)!=", "“Not equal to” is not supported. Use <, > or =."),
    Form(r"^([^<>=]+)===? *(-?[0-9]+) *$", "Other tools compare a total with ==.", r"{\1}=\2"),
    Form(rf"(?:!o|xo|ra){_END}", "Exploding only once is not supported. Plain ! goes on.", "!"),
    Form(rf"(?<![a-z])i?e{_END}", "Other tools explode dice with e.", "!"),
    Form(rf"(?<=d20)c[sf]{_END}(?:{_FACES})?", "Marking critical rolls is not supported.", ""),
    Form(rf"c[sf]{_END}(?:{_FACES})?", _COUNT_OR_CRITICAL),
    Form(rf"(?<![a-z])d?f{_FACES}", "Subtracting failures (f) is not supported."),
    Form(r"(?<![a-z])t([0-9]+)", "Other tools count successes with t.", r">=\1"),
    Form(r"(?<![a-z])s[ad]?(?![a-ce-jl-z])", _SORTING, ""),
    Form(rf"(?<![a-z])uo?{_END}", "Unique dice (u), which re-roll doubles, are not supported."),
    Form(rf"(?<![a-z])mt?{_END}", "Matching dice (m), which finds doubles, is not supported."),
    Form(r"mi([0-9]+)", "Other tools write mi for a die's floor.", r"min\1"),
    Form(r"ma([0-9]+)", "Other tools write ma for a die's cap.", r"max\1"),
    Form(r"(?<![a-z])[kdp][<>=]+[0-9]*", _BY_FACE),
    Form(rf"p([hl]){_END}", _DROPPING, r"d\1"),
    Form(r" *drop *(?:the )?high(?:est)?", _DROPPING, "dh"),
    Form(r" *drop(?: *(?:the )?low(?:est)?)?", _DROPPING, "dl"),
    Form(rf" *keep *(?:the )?(?:low(?:est)?|worst)|(?<=[0-9}}])(?:kw|[wl]){_END}", _KEEPING, "kl"),
    Form(
        rf" *keep(?: *(?:the )?(?:high(?:est)?|best))?|(?<=[0-9}}])(?:kb|[bh]){_END}",
        _KEEPING,
        "kh",
    ),
    Form(r"df\.[12]", "Of other tools' Fate dice (dF.1, dF.2), only the usual one is here.", "df"),
    Form(r"d00(?![0-9])", "Some books write d00 for percentile dice.", "d%"),
    Form(r"d[{]|d(?= {3})", "Dice with faces of your own, such as d{1,1,2}, are not supported."),
    Form(r"\*\*|\^", "Powers (^, **) are not supported. Multiply with *."),
    Form(r"(?<!d)%", "Remainders (%) are not supported. Percentile dice are d%."),
    Form(r"//(?= *(?:[0-9(]|d[0-9]))", "Other tools round down with //. Here / always does.", "/"),
    Form(r"^ *([1-3]?)k(?=(?:[468]|1[02]|20|100) *(?:$|[-+*/]))", _LETTER_K, r"\1d"),
    Form(r"//|/\*", "Other tools start a comment this way. Here a label goes after #."),
    Form(r"(?<![0-9a-z])max *\(([^()]*)\)", "Other tools have a function max().", r"{\1}kh1"),
    Form(r"(?<![0-9a-z])min *\(([^()]*)\)", "Other tools have a function min().", r"{\1}kl1"),
    Form(r"floor *\(", "Other tools have a function floor(). Here / always rounds down.", "("),
    Form(r"(?<![0-9a-z])[a-z]{3,}\(", "Functions, such as round() and abs(), are not supported."),
    Form(r"[@$][a-z{]", "Values from a sheet, such as @str, are not supported. Type the number."),
)


def named_form(source: Normalized, at: int) -> NotationError | None:
    """The error for another tool's form, if one stands at `at`."""
    for pattern, cause, ours in _FORMS:
        for found in re.finditer(pattern, source.text):
            start, end = found.span()
            if start <= at < end:
                start += len(found[0]) - len(found[0].lstrip())
                offer = "" if ours is None else source.replaced(*found.span(), found.expand(ours))
                return source.error(cause, start, end, offer)
    return None
