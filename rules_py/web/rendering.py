"""The Jinja environment that draws widgets, in the browser and during the build alike."""

import json
import posixpath
import re
import zlib
from collections.abc import Callable, Mapping, MutableMapping
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from jinja2 import (
    BaseLoader,
    Environment,
    FileSystemLoader,
    ModuleLoader,
    StrictUndefined,
    Template,
    runtime,
)
from jinja2.environment import TemplateModule
from markupsafe import Markup, escape

from rules_py.errors import Refusal
from rules_py.limits import MAX_FACE_BYTES, MAX_PICTURE_BYTES
from rules_py.web.drawing.dice import drawn_die
from rules_py.web.remembered import memoized, remembered
from rules_py.web.widget import Call, Context, Widget
from rules_py.words import counted, percent, series, words

if TYPE_CHECKING:
    from rules_py.editions import Edition


def template_folder(game: str) -> str:
    """The folder of a game's own templates, or of the shared templates if `game` is empty."""
    package = import_module(f"rules_py.games.{game}" if game else "rules_py.web")
    return f"{package.__path__[0]}/templates"


def package_templates(package: str) -> str:
    """The templates' folder of a package beside `rules_py`.

    The package is not imported, because an author may have a module of the same name.
    """
    installed = __file__.rpartition("rules_py")[0]
    return f"{installed}{package.replace('.', '/')}/templates"


class _SourceLoader(BaseLoader):
    """Finds `ui.html` among the shared templates, and `<game>/x.html` in that game's folder.

    `<package>:x.html` is among the templates of any other package.
    """

    def get_source(self, environment: Environment, template: str) -> Any:
        package, _, inside = template.rpartition(":")
        game, _, name = inside.rpartition("/")
        folder = package_templates(package) if package else template_folder(game)
        return FileSystemLoader(folder).get_source(environment, name)


class _LazyModule:
    """An imported template, which is run only when one of its names is first used."""

    def __init__(self, make: Callable[[], TemplateModule]) -> None:
        self._make = make

    def __getattr__(self, name: str) -> Any:
        if "_module" not in vars(self):
            self._module = self._make()
            vars(self).update(vars(self._module))
        return getattr(self._module, name)


class _Template(Template):
    """Jinja runs each `import … with context` at every drawing, and a tap uses few of them."""

    def make_module(self, vars: Any = None, shared: bool = False, locals: Any = None) -> Any:
        make = partial(super().make_module, vars, shared, locals)
        return _LazyModule(make) if shared else make()


class _Context(runtime.Context):
    def call(self, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        """Jinja would first ask each function whether it wants the context. None here does."""
        kwargs.pop("_block_vars", None)
        kwargs.pop("_loop_vars", None)
        return function(*args, **kwargs)


class _Environment(Environment):
    template_class = _Template
    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Jinja's own ChainMap is slow to copy, and every `include` copies it."""
        return {**self.globals, **(d or {})}


def control_id(*parts: object) -> str:
    """Make an id that stays the same while a control means the same, so the control keeps focus."""
    text = "-".join(str(part) for part in parts if part not in ("", None, {}))
    return text if re.fullmatch(r"[\w-]+", text) else f"c{zlib.crc32(ascii(text).encode()):x}"


def attributes(values: Mapping[str, object]) -> Markup:
    """Write HTML attributes.

    `data_args` becomes `data-args`, a dict becomes JSON, None is left out.
    """
    parts = []
    for name, value in values.items():
        if value is None or value is False or value == {}:
            continue
        text = json.dumps(value) if isinstance(value, dict) else "" if value is True else value
        parts.append(f' {name.replace("_", "-")}="{escape(text)}"')
    return Markup("".join(parts))


FILTERS: dict[str, Any] = {"percent": percent, "words": words, "series": series}

environment = _Environment(
    loader=_SourceLoader(),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    cache_size=-1,  # keep every template: tracking the least used one slows each tap
)
environment.globals.update(control_id=control_id, drawn_die=drawn_die, counted=counted)
environment.globals.update(MAX_FACE_BYTES=MAX_FACE_BYTES, MAX_PICTURE_BYTES=MAX_PICTURE_BYTES)
environment.filters.update(FILTERS, attributes=attributes, memoized=memoized)


def use_compiled_templates(folder: str) -> None:
    # An engine that starts from a snapshot has its loader already, with templates loaded.
    if not isinstance(environment.loader, ModuleLoader):
        environment.loader = ModuleLoader(folder)
    environment.auto_reload = False


def edition_names(edition: "Edition") -> dict[str, object]:
    """The names that a game's templates and prose can all use."""
    helpers = {name: partial(call, edition.rules) for name, call in edition.game.helpers.items()}
    return {**helpers, "edition": edition, "rules": edition.rules, "Rule": edition.game.cites}


def render_widget(call: Call, widget: Widget, context: Context) -> str:
    uid = call.request.uid or widget.name
    names = {**_names(call), "uid": uid, "view": call.view, "result": call.view.result, **context}
    names["remembered"] = partial(remembered, uid, (names.get("edition"), call.base))
    folder = call.edition.templates if call.game_id else ""
    template = posixpath.join(folder, widget.template).lstrip("/")
    html = environment.get_template(f"{template}.html").render(names)
    return _whose_rules(call, names) + html if call.game_id and widget.page else html


def _whose_rules(call: Call, names: Context) -> str:
    """Draw a notice of which rules a table plays under, if they may not be the device's."""
    table = call.in_force.table
    if table is None or not (table.rules or call.in_force.on_device(call.game_id).own):
        return ""
    is_gm = call.request.widget.endswith("/table")
    return environment.get_template("table_rules.html").render(names, at=table, is_gm=is_gm)


def render_refusal(refusal: Refusal, call: Call | None = None, traceback: str | None = None) -> str:
    names = _names(call) if call else {}
    return environment.get_template("refusal.html").render(
        names, refusal=refusal, traceback=traceback
    )


def _names(call: Call) -> dict[str, object]:
    return {"base": call.base, **(edition_names(call.edition) if call.game_id else {})}
