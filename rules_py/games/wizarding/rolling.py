"""Rolling a pool, and reading what it shows."""

from typing import NamedTuple

from rules_py.dice.rollers import Roller
from rules_py.errors import Refusal
from rules_py.games.wizarding.cites import Rule
from rules_py.games.wizarding.rules import WizardingRules
from rules_py.journal import Face, Line, Tone
from rules_py.words import counted


class Roll(NamedTuple):
    faces: tuple[Face, ...]
    wild: int
    cool: int
    fumbled: bool  # the trouble face shows on every die, or on any, as the rules have it
    too_wild: bool  # out of control, and the table's option makes that trouble

    @property
    def trouble(self) -> bool:
        return self.fumbled or self.too_wild

    @property
    def counts(self) -> str:
        """Count the notable dice, such as "2 of 3 dice out of control, 1 cool"."""
        pool = f"of {counted(len(self.faces), 'die', 'dice')}"
        if not self.wild:
            return f"{self.cool} {pool} cool" if self.cool else ""
        return f"{self.wild} {pool} out of control" + (f", {self.cool} cool" if self.cool else "")

    def line(self, what: str) -> Line:
        verdict, tone, rule = self._reading()
        text = f"{what}: {self.counts}." if self.counts else f"{what}."
        notable = tone == "bad"
        return Line(text, faces=self.faces, verdict=verdict, tone=tone, rule=rule, notable=notable)

    def _reading(self) -> tuple[str, Tone, Rule]:
        if self.trouble:
            return "Trouble", "bad", Rule.TROUBLE if self.fumbled else Rule.WILD_TROUBLE
        if self.wild:
            verdict = "Out of control and cool" if self.cool else "Out of control"
            return verdict, "mixed", Rule.OUT_OF_CONTROL
        if self.cool:
            return "Cool success", "good", Rule.COOL
        return "Success", "good", Rule.SUCCESS


def roll(
    rules: WizardingRules,
    roller: Roller,
    pool: int,
    sides: int,
    confidence: int | None = None,
    wild_trouble: str = "gm",
) -> Roll:
    """An ordinary action or, given the caster's `confidence`, a spell."""
    if pool < 1:
        advice = "" if confidence is None else " That spell needs a teacher’s supervision."
        raise Refusal(f"There are no dice to roll.{advice}", Rule.NO_DICE)
    values = roller.pool(pool, sides)
    is_trouble = [value == rules.trouble_face for value in values]
    if any(is_trouble) if rules.trouble_on == "any" else all(is_trouble):
        faces = tuple(
            Face(sides, value, "bad", "trouble") if is_bad else Face(sides, value)
            for value, is_bad in zip(values, is_trouble, strict=True)
        )
        return Roll(faces, wild=0, cool=0, fumbled=True, too_wild=False)
    limit = rules.highest_tame_face(sides, confidence)
    wild = sum(value > limit for value in values)
    too_wild = {"always": wild > 0, "every_die": wild == pool}.get(wild_trouble, False)
    faces = tuple(_face(sides, value, value > limit) for value in values)
    return Roll(faces, wild, values.count(sides), fumbled=False, too_wild=too_wild)


def _face(sides: int, value: int, wild: bool) -> Face:
    if wild:
        return Face(sides, value, "mixed", "wild, cool" if value == sides else "wild")
    return Face(sides, value, "good", "cool") if value == sides else Face(sides, value)
