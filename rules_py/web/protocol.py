"""The request that a page sends to the engine, and the reply that it gets back."""

import json
from dataclasses import dataclass, field, replace
from typing import Any

from rules_py.errors import Refusal
from rules_py.flaws import Misfit
from rules_py.limits import MAX_TEXT
from rules_py.shapes import decode


@dataclass(frozen=True, kw_only=True)
class Request:
    widget: str
    """The widget's name, such as `roll` or `<game>/table`."""
    uid: str = ""
    """The id of the widget's element. Its controls' ids begin with this id."""
    action: str = "refresh"
    args: dict[str, object] = field(default_factory=dict)
    """The control's arguments and its form's fields, which the action decodes."""
    faces: str = ""
    """The faces that the player typed in from real dice."""
    view_after: dict[str, object] = field(default_factory=dict)
    """The values to put into the view once the action is accepted."""
    typed_in: str = ""
    """Names the text box whose typing made this request, if one did."""
    label: str = ""
    """The label by which the player knows the control."""
    words: tuple[object, ...] = ()
    """The texts that the player had typed into the control's boxes."""
    repeats: bool = False
    """Whether the control is meant to be tapped again and again, as + is."""
    sight: dict[str, str] = field(default_factory=dict)
    """The sight of the reply that was on screen at the tap."""
    view: dict[str, object] = field(default_factory=dict)
    route: object = ""
    """The address's fragment. A link may be longer than any field, so `Call` reads it."""
    base: str = ""
    now: str = ""
    utc_offset: int = 0
    """Minutes to add to `now` for the device's own time."""
    wide: bool = False
    """Whether the screen has room for the GM's three columns."""
    relays: tuple[str, ...] = ()
    """The site's relays for live play. With none, there is no live play."""
    reached: str = ""
    """The address of the live table whose GM this tab can reach just now, if any."""
    release: str = ""
    house_rules: dict[str, object] = field(default_factory=dict)
    """The last value of `Reply.house_rules` for each game."""
    seed: str | None = None
    """The dice's seed, from the system's entropy.

    A request that is retried rolls the same faces.
    """
    records: dict[str, object] | None = None
    """The answer to each query of the store. The build has none."""


@dataclass(frozen=True)
class Download:
    name: str
    text: str
    type: str
    is_base64: bool = False


@dataclass(frozen=True)
class Answers:
    """The numbers of a guest's waiting and refused intents.

    The host has accepted all the others.
    """

    waiting: list[int]
    refused: list[int]


@dataclass(kw_only=True)
class Reply:
    needs: list[str] | None = None
    """Queries that the page must answer before it asks again. Nothing else is then set."""
    html: str | None = None
    view: dict[str, Any] | None = None
    sight: dict[str, str] = field(default_factory=dict)
    """Checksums of the facts on screen. The next tap brings them back, to have its aim checked."""
    fleeting: list[str] | None = None
    """The keys of the view that are not kept when the page is left."""
    route: str | None = None
    reads: list[str] | None = None
    """The queries that the HTML depends on.

    The page sends their records next time, and watches them.
    """
    writes: dict[str, Any] | None = None
    """Bodies by key, stored together or not at all. None deletes."""
    announcement: str = ""
    refusal: str | None = None
    """Why nothing was done, as HTML."""
    traceback: str | None = None
    """Set when the cause is a fault in the code."""
    transient: bool = False
    """Whether the HTML must not be kept for the next visit, as when it shows a secret."""
    go: str | None = None
    focus: str | None = None
    download: Download | None = None
    intent: int | None = None
    """The number under which this action waits for a live table's host. Its drafts wait too."""
    answers: Answers | None = None
    again: int | None = None
    """Milliseconds after which the page asks the widget to go on with long work.

    Taps come first.
    """
    house_rules: dict[str, object] | None = None
    """The house rules for the page to keep, for each game whose rules in force have changed."""
    live: dict[str, Any] | None = None
    """Data for the script that carries a live table's messages. The page then loads that script."""


def read_request(text: str) -> Request:
    try:
        request = decode(Request, json.loads(text))
        # Faces come as a field of the form, and a template may give `then` as an argument.
        faces, then = request.args.get("faces", request.faces), request.args.pop("then", None)
        return replace(
            request,
            faces=str(faces)[:MAX_TEXT],
            view_after=request.view_after or decode(dict[str, object], then or {}),
        )
    except (ValueError, RecursionError, Misfit) as error:
        raise Refusal(f"The page sent a request that cannot be read. {error}") from error


def write_reply(reply: Reply) -> str:
    given = {name: value for name, value in vars(reply).items() if value is not None}
    return json.dumps(given, default=vars)
