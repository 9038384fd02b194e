"""A character's budgets, and the problems that keep a character from being legal."""

from collections import Counter
from collections.abc import Iterator

from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.ladder import dice_in_use, price
from rules_py.games.wherewithal.limits import clipped
from rules_py.games.wherewithal.rules import WherewithalRules
from rules_py.games.wherewithal.state import Ability, Hero
from rules_py.state import Problem
from rules_py.words import counted


def price_of(rules: WherewithalRules, character: Hero, ability: Ability) -> int:
    return price(rules, ability.die, character.options, ability.sorcery)


def points_left(rules: WherewithalRules, character: Hero) -> int:
    """Count the unspent points. A die costs the same at creation as it does by steps in play."""
    spent = sum(price_of(rules, character, each) for each in character.abilities)
    return rules.creation.points - spent


def is_weakness(rules: WherewithalRules, ability: Ability) -> bool:
    return ability.die == rules.creation.weakness_die and not ability.learned


def is_bought_off(rules: WherewithalRules, ability: Ability) -> bool:
    """Whether a weakness was developed, and has not been stepped back to its first die since."""
    return ability.bought_off and not is_weakness(rules, ability)


def descriptors_due(rules: WherewithalRules, character: Hero) -> int:
    earning = sum(is_weakness(rules, each) or each.bought_off for each in character.abilities)
    return rules.creation.descriptors + earning * rules.creation.descriptors_per_weakness


def summary(rules: WherewithalRules, character: Hero) -> str:
    abilities = ", ".join(f"{each.called} d{each.die}" for each in character.abilities)
    left = points_left(rules, character)
    points = f"{counted(abs(left), 'point')} {'over' if left < 0 else 'saved'}"
    return f"{abilities or 'No abilities yet'}. {points}."


def problems(rules: WherewithalRules, character: Hero) -> list[Problem]:
    return [
        *_ability_problems(rules, character),
        *_descriptor_problems(rules, character),
        *(
            Problem(f"Write a {kind} motive.", Rule.MOTIVES)
            for kind, text in (("major", character.major_motive), ("minor", character.minor_motive))
            if not text.strip()
        ),
        *_advice(rules, character),
    ]


def many_cheap_dice(rules: WherewithalRules, character: Hero) -> bool:
    cheap = sum(each.die >= rules.creation.cheap_die for each in character.abilities)
    return cheap >= rules.contests.many_dice


def _ability_problems(rules: WherewithalRules, character: Hero) -> Iterator[Problem]:
    if not character.abilities:
        yield Problem("Add at least one ability.", Rule.ABILITIES)
    in_use = dice_in_use(rules, character.options)
    for number, ability in enumerate(character.abilities, 1):
        if not ability.name.strip():
            yield Problem(f"Give ability {number} a name.", Rule.NAMING_ABILITIES)
        if ability.die not in in_use:
            text = f"{ability.called} has a d{ability.die}, which is not among the dice in use."
            yield Problem(text, Rule.EVERY_DIE)
    for name in _repeated([each.name for each in character.abilities]):
        yield Problem(f"“{name}” is listed as an ability more than once.", Rule.ABILITIES)
    if (left := points_left(rules, character)) < 0:
        points = rules.creation.points
        yield Problem(
            f"These dice cost {points - left} points, and you have {points}.", Rule.POINTS
        )


def _descriptor_problems(rules: WherewithalRules, character: Hero) -> Iterator[Problem]:
    written, due = len(character.written_descriptors), descriptors_due(rules, character)
    if written < due:
        yield Problem(f"Write your descriptors: {written} of {due} so far.", Rule.DESCRIPTORS)
    if written > due:
        text = f"You have {written} descriptors and may keep {due}. Delete {written - due}."
        yield Problem(text, Rule.WEAKNESSES)
    for name in _repeated(list(character.descriptors)):
        text = f"“{name}” is written twice, and only one descriptor counts in a roll."
        yield Problem(text, Rule.ONE_BETTER, advice=True)


def _advice(rules: WherewithalRules, character: Hero) -> Iterator[Problem]:
    if many_cheap_dice(rules, character):
        text = (
            "Several cheap dice rolled together can beat one expensive die. "
            "Ask your GM which of these abilities could apply at once."
        )
        yield Problem(text, Rule.MANY_DICE, advice=True)
    for ability in character.abilities:
        if is_bought_off(rules, ability):
            yield Problem(bought_off_note(ability), Rule.DEVELOPMENT, advice=True)


def bought_off_note(ability: Ability) -> str:
    return f"For the GM: {ability.called} began as a weakness. The descriptor that it earned stays."


def same_name(name: str) -> str:
    """The form in which two names count as one."""
    return " ".join(name.casefold().split())


def _repeated(names: list[str]) -> list[str]:
    counts = Counter(same_name(name) for name in names)
    repeats = {same_name(name): clipped(name) for name in names if counts[same_name(name)] > 1}
    return [name for name in repeats.values() if name]
