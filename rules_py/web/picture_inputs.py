"""Taking in a picture that was chosen with `ui.picture_input`."""

from rules_py.errors import Refusal
from rules_py.limits import MAX_FACE_BYTES, MAX_PICTURE_BYTES
from rules_py.web.open_table import find_table, opened
from rules_py.web.widget import Action, Call


def chosen_picture(call: Call, *, is_face: bool) -> str:
    """Store the picture, which the page has shrunk, and return its name."""
    from rules_py.saves import pictures  # most visits choose none

    file = call.args.get("picture")
    if not isinstance(file, dict):
        raise Refusal("Choose a picture first.")
    most = MAX_FACE_BYTES if is_face else MAX_PICTURE_BYTES
    return pictures.keep(call.store, file.get("base64"), most)


def choose_persons_picture(call: Call, key: str) -> None:
    name = chosen_picture(call, is_face=True)
    opened(find_table(call)).make("picture_person", {"key": key, "picture_id": name})
    call.announce("The picture is added.")


def choose_handouts_picture(call: Call) -> None:
    """Store a handout's picture. Its name waits in the view until the handout is shown or kept."""
    call.view["handouts_picture"] = chosen_picture(call, is_face=False)
    call.announce("The picture is ready to show.")


ACTIONS: tuple[Action, ...] = (choose_persons_picture, choose_handouts_picture)
