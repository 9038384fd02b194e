"""The journal's line for an action. It holds no number that players have not been shown."""

from collections.abc import Iterator
from dataclasses import replace

from rules_py.dice.expression import dice_in
from rules_py.dice.formula.evaluation import number
from rules_py.dice.formula.words import dice_in_words
from rules_py.games.kit.acting.holders import called
from rules_py.games.kit.acting.scope import Landed, Scope
from rules_py.games.kit.model.actions import ALL_DICE, Ask
from rules_py.games.kit.sheets import HeldEntry
from rules_py.journal import MAX_FACES, Face, Line, faces_of
from rules_py.oracles.marks import without_marks
from rules_py.words import shortened, with_minus

NO_OUTCOME = "None of its outcomes fits, so the GM says what happens."
LONGEST_ANSWER = 200


def title(scope: Scope) -> str:
    """Such as "Tuck, Take a risk (Dash +2, advantage)"."""
    how = ", ".join(filter(None, (_answer(scope, *each) for each in scope.action.asks.items())))
    what = f"{scope.action} ({how})" if how else scope.action.name
    return ", ".join(filter(None, (called(scope.play, scope.actor), what)))


def roll_line(scope: Scope, heading: str) -> Line:
    action, result = scope.action, scope.result
    if result:
        verdict, about = result.name, without_marks(result.about)
    elif action.outcomes:
        verdict, about = "No outcome", NO_OUTCOME
    else:
        verdict, about = with_minus(number(action.headline, scope.look)), ""
    rolled = ", ".join(_dice(scope, *each) for each in scope.landed.items())
    text = heading if scope.is_veiled else f"{heading}: {rolled}"
    faces = tuple(_faces(scope))
    return Line(
        f"{text}. {about}".strip(),
        faces=faces if len(faces) <= MAX_FACES else (),
        verdict=verdict,
        tone=result.tone if result else "plain",
        rule=action.rule,
    )


def _dice(scope: Scope, name: str, landed: Landed) -> str:
    total, said = with_minus(landed.roll.total), dice_in_words(landed.expression)
    if not dice_in(landed.expression):
        said = total
    elif {ALL_DICE, f"dice/{name}"} & scope.action.totals_read:
        said = f"{total} on {said}"
    return f"{name.replace('_', ' ')} {said}".strip()


def _faces(scope: Scope) -> Iterator[Face]:
    for name, landed in scope.landed.items():
        label = name.replace("_", " ") if len(scope.landed) > 1 else ""
        for face in faces_of(landed.roll):
            yield replace(face, note=", ".join(filter(None, (label, face.note))))


def _answer(scope: Scope, id: str, ask: Ask) -> str:
    field, answer = ask.field, scope.answers.get(id, "")
    if not answer or (ask.source == "typed" and answer == ask.default == "0"):
        return ""
    if ask.source != "typed":
        return _pointed_at(scope, id, ask)
    if field.type == "flag":
        return field.name if answer == "1" else ""
    if field.type == "choice":
        return field.labels.get(answer, "")
    if field.type == "text":
        return f"“{shortened(answer, LONGEST_ANSWER)}”"
    value = field.written(int(answer)) if field.is_numeric else answer
    return "" if scope.is_veiled else f"{field} {value}"


def _pointed_at(scope: Scope, id: str, ask: Ask) -> str:
    (key, thing), answer = scope.pointed_at(id), scope.answers[id]
    if ask.source == "someone":
        return f"{ask.field}: {called(scope.play, key)}"
    if isinstance(thing, HeldEntry):
        return thing.name
    if not (thing and answer in thing.kind.fields):
        counter = scope.play.table.tabletop.counters.get(answer)
        return counter.name if counter else ""
    cell = thing.cell(answer)
    is_bare = scope.is_veiled or ask.source == "clock" or scope.action.is_advance
    return cell.field.name if is_bare else f"{cell.field} {cell.text}"
