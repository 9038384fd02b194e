"""How two versions of a character or a table differ, by the labels that the rules give."""

from collections.abc import Iterator

from rules_py.games.kit.reading.whole import model_of
from rules_py.games.kit.rules import KitRules
from rules_py.games.kit.standing import standing
from rules_py.games.kit.state import Holder, KitCharacter, KitTable
from rules_py.games.kit.wording.changes import changes


def differences(rules: KitRules, old: Holder, new: Holder) -> Iterator[str]:
    model = model_of(rules)
    before, after = standing(model, old), standing(model, new)
    if isinstance(new, KitCharacter) and before.template is not after.template:
        was, now = before.template or "none", after.template or "none"
        yield f"{rules.playbook_name} goes from {was} to {now}"
    said = list(changes(before, after))
    if isinstance(old, KitTable) and isinstance(new, KitTable):
        for key in old.foes.keys() & new.foes.keys() & new.tabletop.cast.keys():
            foes = (standing(model, each.foes[key]) for each in (old, new))
            said += changes(next(foes), next(foes), new.tabletop.cast[key].name)
    yield from (each.removesuffix(".") for each in said)
