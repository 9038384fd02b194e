"""The words in and around a table that say whether it is rolled on, and how."""

import re

ROLL_WORD = re.compile(r"\broll(s|ed)?\b", re.I)
# Over a column of numbers, these say nothing of what the numbers count.
VAGUE_WORD = re.compile(
    r"|[#№%–—-]|no\.?|nr\.?|number|d|die|dice|(die |dice )?(result|total)", re.I
)
NOT_BY_CHANCE = re.compile(r"\b(level|lvl|rank|tier|step|price|cost|xp|experience)s?\b", re.I)
# A table that is read by some other number, such as the damage taken, says so in words like these.
LOOKED_UP = re.compile(
    r"\b(based on|according to|depending on|equal to|compare|look up"
    r"|com base|basad[oa]|según|selon|je nach|in base a|основан\w*|göre)\b",
    re.I,
)
AMOUNT = re.compile(r"\W*[\d.,]+ ?(\w{1,2}|gold|silver|coins?)?\W*", re.I)
EACH_COLUMN = re.compile(r"\b(each|every|per) column\b", re.I)
NO_REPEATS = re.compile(r"\b(without repeat|no repeats|as (from )?a deck)", re.I)
# A table whose roll is one die of several, and so is not as flat as its numbers look.
POOL = re.compile(
    r"\b(?:(?:take|tak|keep|us|use|read|pick|choos|choose|count|look at|check)(?:s|ing)? "
    r"(?:only )?(?:the |your )?(?:single )?(?P<end>highest|higher|best|lowest|lower|worst)\b"
    r"(?P<several> (?:\d|two|three))?|dice pool|pool of"
    r"|(?:highest|lowest|best) (?:die|roll|result))",
    re.I,
)
# A list rolls only where the words above it end by naming its die, or are little but that.
ASKS_FOR_A_ROLL = re.compile(r"\b(roll|throw)\b[^.:!?]*\b\d*d[\d%]+\b[^.!?]{0,60}[.:]?$", re.I)
USUALLY_RANDOM = re.compile(r"\b(random|wandering) (encounter|monster|event)|\brumou?rs\b", re.I)
# As in "Omens (2d6)", "d6 omens" and "What went wrong? Roll 1d6:".
DICE_IN_TITLE = re.compile(
    r"\s*\(\d*d[\d%]+\)|^\d*d[\d%]+ |[\s,–—-]*\broll (an? )?\d*d[\d%]+\W*$", re.I
)
