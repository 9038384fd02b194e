"""A value of `rules.yaml` that house rules can change, and what may be typed for it."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from macros.workshop.yaml_edits import NewValue
from rules_py.dice.notation.sentences import rolls_in
from rules_py.errors import Refusal
from rules_py.flaws import Misfit
from rules_py.limits import MAX_HOUSE_NAME, MAX_HOUSE_NUMBER, MAX_LADDER
from rules_py.shapes import Between, decode

Kind = Literal["whole", "decimal", "ladder", "formula", "choice", "option", "name"]

# A name ends up in templates, Markdown and YAML, so it may hold no sign that is markup in any of
# them. A colon or a dot before a letter could make a web address, which Markdown would link.
MARK_IN_A_NAME = re.compile(r"""[#$%*;<=>@[\\\]^_`{|}~]|:(?! )|\.(?=[^\W\d])""")
STARTS_A_BLOCK = re.compile(r"[-+!:]|[0-9]+[.)]( |$)")
NUMBER = re.compile("[0-9]+")


@dataclass(frozen=True, kw_only=True)
class Value:
    path: str
    label: str
    hint: str = ""
    kind: Kind
    written: str
    """Its value in the edition. A ladder's numbers have commas between them."""
    least: int = 0
    most: int = 0
    choices: dict[str, str] = field(default_factory=dict)
    rule: str = ""
    """The id of the rule that it governs."""
    used_by: tuple[str, ...] = ()
    """The ids of all the rules whose texts use it."""
    first: int = 0
    """Its place among the few that matter most, or 0."""

    @property
    def top_key(self) -> str:
        return self.path.partition(".")[0]

    def label_under(self, title: str) -> str:
        """The label, without a start that only repeats the title of its card."""
        return re.sub(f"^{re.escape(title)}[,:] ", "", self.label)

    def read(self, typed: str) -> NewValue:
        """What is written into `rules.yaml` for the GM's text, or a Refusal that says why not."""
        if self.kind == "ladder":
            return self._ladder(typed)
        if self.kind == "name":
            return _name(typed, self.written)
        if self.kind == "formula":
            return self._formula(" ".join(typed.split()))
        if not self.choices:
            return self._number(typed)
        if typed not in self.choices:
            raise Refusal(f"“{typed}” is not one of its choices.")
        return typed

    def is_the_editions(self, typed: str) -> bool:
        return self._tidied(typed) == self.written

    def shown(self, typed: str) -> str:
        return self.choices.get(typed) or self._tidied(typed)

    def _tidied(self, typed: str) -> str:
        """As `rules.yaml` would have it, such as 1.5 for “1,5”. A mistake stays as it was typed."""
        try:
            new = self.read(typed)
        except Refusal:
            return typed
        return new if isinstance(new, str) else ", ".join(new)

    def _number(self, typed: str) -> str:
        kind = float if self.kind == "decimal" else int
        shape: Any = Annotated[kind, Between(self.least, self.most)]
        try:
            return str(decode(shape, typed.strip(), from_text=True))
        except Misfit as misfit:
            raise Refusal(f"This {misfit.flaws[0].plainly}.") from misfit

    def _ladder(self, typed: str) -> list[str]:
        steps = [each for each in steps_of(typed) if each]
        if not 1 <= len(steps) <= MAX_LADDER:
            raise Refusal(f"This needs from 1 to {MAX_LADDER} numbers.")
        if any(" " in each for each in steps):
            raise Refusal("Type one number in each box.")
        return [self._number(each) for each in steps]

    def _formula(self, typed: str) -> str:
        if re.fullmatch("-?[0-9]+", self.written):
            return self._number(typed)
        if NUMBER.sub("0", typed).replace(" ", "") != NUMBER.sub("0", self.written).replace(
            " ", ""
        ):
            raise Refusal(f"Only the numbers in “{self.written}” can be changed here.")
        if max(map(int, NUMBER.findall(typed))) > self.most:
            raise Refusal(f"No number here can be above {self.most:,}.")
        numbers = iter(NUMBER.findall(typed))
        return NUMBER.sub(lambda _: str(int(next(numbers))), self.written)


def steps_of(ladder: str) -> list[str]:
    """What each of its boxes holds. An empty box is no step."""
    return [each.strip() for each in ladder.split(",")]


def largest_beside(written: str) -> int:
    """The most that a set may make a number, so that no number can keep the engine busy."""
    return max(MAX_HOUSE_NUMBER, *(10 * int(each) for each in NUMBER.findall(written)), 0)


def _name(typed: str, written: str) -> str:
    name = re.sub(r'(^| )"', r"\1“", " ".join(typed.split())).replace('"', "”").replace("'", "’")
    if not 1 <= len(name) <= MAX_HOUSE_NAME:
        raise Refusal(f"A name needs from 1 to {MAX_HOUSE_NAME} characters.")
    if not name.isprintable():
        raise Refusal("This name has an invisible character in it. Type it again.")
    if mark := MARK_IN_A_NAME.search(name):
        place = "without a space after it" if mark[0] in ":." else "in it"
        raise Refusal(f"A name cannot have “{mark[0]}” {place}.")
    if start := STARTS_A_BLOCK.match(name):
        raise Refusal(f"A name cannot start with “{start[0].strip()}”.")
    if dice := _dice_in(name) - _dice_in(written):
        raise Refusal(f"A name cannot have “{min(dice)}” in it, since the book would roll that.")
    return name


def _dice_in(name: str) -> set[str]:
    return {name[each.start : each.end] for each in rolls_in(name)}
