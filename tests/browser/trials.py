"""Uses a control as a hurried player would: types and leaves, cancels, and taps twice."""

import json
import re
from itertools import count

from playwright.sync_api import expect

from tests.browser.exploring import explore, kind_of
from tests.browser.visitor import UNTIL_SETTLED
from tests.controls import action_of, is_box

HEAR_REQUESTS = """const post = Worker.prototype.postMessage;
window.actions = new Map();
Worker.prototype.postMessage = function (message, ...more) {
  const { action, seed } = typeof message === "string" ? JSON.parse(message) : {};
  if (action && action !== "refresh") window.actions.set(seed, action);
  post.call(this, message, ...more);
};"""
# Draws the widget anew, as a reload would. `set` replaces any view that the browser has kept.
MOUNT = f"""async ({{ id, widget, route, view }}) => {{
  history.replaceState(history.state, "", `${{location.pathname}}#${{route}}`);
  const element = Object.assign(document.createElement("div"), {{ id, className: "rb-widget" }});
  Object.assign(element.dataset, {{ widget, view, routed: "" }});
  element.ariaBusy = "true";
  document.querySelector("main [data-widget]").replaceWith(element);
  const button = element.appendChild(document.createElement("button"));
  Object.assign(button.dataset, {{ action: "set", args: view }});
  button.click();
  await ({UNTIL_SETTLED})();
  for (const fold of document.querySelectorAll("main details")) fold.open = true;
  window.actions.clear();
}}"""
NOT_AS_DRAWN = """() => [...document.querySelectorAll("main :is(input, select, textarea)")]
  .filter((it) => !it.closest("[data-live]") && it.type !== "file")
  .filter((it) => it.options
    ? it.selectedIndex !== Math.max(0, [...it.options].findIndex((each) => each.defaultSelected))
    : /checkbox|radio/.test(it.type) ? it.checked !== it.defaultChecked
    : it.value !== it.defaultValue)
  .map((it) => it.id)"""
# The attributes that change what the shell does with a control or its form.
MARKS = re.compile("data-(?!args|then|next)")


class Trial:
    """One control, drawn in the browser as it was when the exploring found it."""

    numbers = count()

    def __init__(self, visitor, use):
        self.visitor, self.page, self.use = visitor, visitor.page, use
        self.id = f"trial{next(self.numbers)}"
        self.restore()

    def restore(self):
        """Back to the moment before the control was used, but for the browser's drafts."""
        self.visitor.put_records(self.use.page.records, clear=True)
        self.redraw()

    def redraw(self):
        found = self.use.page
        where = {"id": self.id, "widget": found.widget, "route": found.route}
        self.page.evaluate(MOUNT, {**where, "view": json.dumps(found.view)})

    def find(self, id):
        name = self.use.page.widget.rpartition("/")[2]
        return self.page.locator(f"[id='{self.id}{id.removeprefix(name)}']")

    def edit(self, field, value):
        control = self.find(field["id"])
        if field["choices"]:
            control.select_option(value)
        elif is_box(field):
            control.fill(value)
        else:
            control.evaluate("(tick, ticked) => tick.checked === ticked || tick.click()", value)
        self.visitor.settle()

    def actions(self):
        return self.page.evaluate("() => [...window.actions.values()]")


def drafts_for(use):
    """The fields that are filled in before a button is tapped, each with its value."""
    control, edits = use.control, use.edits
    unsent = [it for it in control["form"].get("fields", []) if "id" in it and not action_of(it)]
    if "data-cancel" in control:
        return [(each, "Not this") for each in unsent if is_box(each)]
    return [(each, edits[each["id"]]) for each in unsent if each["id"] in edits]


def takes_words(use):
    control = use.control
    is_number = control.get("inputmode") or str(use.edits.get(control["id"]))[:1].isdigit()
    return is_box(control) and not is_number


def shape_of(use):
    """All that the shell can tell of a control. It treats controls of one shape alike."""
    control, form = use.control, use.control["form"]
    marks = [sorted(filter(MARKS.match, each)) for each in (control, form)]
    own = form.get("data-action") == action_of(control), action_of(control) == "set"
    shape = [control["tag"], control.get("type"), marks, own, use.page.widget.endswith("/join")]
    if control["tag"] != "button":
        return str([*shape, takes_words(use)])
    # A draft is kept by its form's name and subject, which each template gives for itself.
    names = {field["name"] for field, _ in drafts_for(use)}
    return str([*shape, names and (form.get("data-action"), [it["name"] for it in form["fields"]])])


def try_button(trial):
    control = trial.use.control
    cancels = "data-cancel" in control
    for field, value in drafts_for(trial.use):
        if trial.find(field["id"]).is_visible():
            trial.edit(field, value)
    if edited := trial.page.evaluate(NOT_AS_DRAWN):
        trial.redraw()
        assert trial.page.evaluate(NOT_AS_DRAWN) == edited, "what was typed is lost"

    trial.visitor.double_tap(trial.find(control["id"]), 30)
    if "data-ask" in control or ("data-ask" in control["form"] and not cancels):
        assert trial.actions() == [], "it did not wait for an answer"
        trial.visitor.double_tap(trial.page.locator("dialog[open] button").last, 30)
    done, once = trial.actions(), [action_of(control)]
    assert done in (once, once * (1 + ("data-repeats" in control))), done

    own = control["form"].get("data-action", action_of(control)) == action_of(control)
    spends = own and action_of(control) != "set" and "data-aside" not in control
    spends &= not trial.use.page.widget.endswith("/join")  # until the host accepts it
    if edited and (cancels or spends) and trial.page.locator("#refusal").is_hidden():
        trial.restore()
        assert trial.page.evaluate(NOT_AS_DRAWN) == [], "the form did not reset"


def try_live_control(trial):
    control, edits = trial.use.control, trial.use.edits
    if not takes_words(trial.use):
        trial.edit(control, edits[control["id"]])
        assert set(trial.actions()) <= {action_of(control)}
        return
    steps = len(trial.visitor.records("step/"))
    box = trial.find(control["id"])
    box.fill("")
    box.press_sequentially("Two words ")
    trial.visitor.settle()
    expect(box).to_have_value("Two words ")
    assert len(trial.visitor.records("step/")) <= steps + 1, "typing floods Undo"
    if action_of(control) != "set" and trial.use.page.widget != "odds":
        assert "Two words" in json.dumps(trial.visitor.records()), "typing is not saved"


def try_each_shape(visitor, address, widgets):
    """`address` is a page that has a widget, for each trial to take the place of."""
    visitor.page.add_init_script(HEAR_REQUESTS)
    visitor.page.route("**/live.*.js", lambda route: route.abort())  # test_live.py connects
    visitor.do_nothing_unasked().open(address)
    found = (use for widget in widgets for use in explore(widget).values())
    uses = {shape_of(use): use for use in found}
    for use in uses.values():
        print(use.page.widget, kind_of(use.control), use.edits)  # pytest shows it after a failure
        if not visitor.page.url.startswith(visitor.url + address):
            visitor.turn_to(address)
        attempt = try_button if use.control["tag"] == "button" else try_live_control
        attempt(Trial(visitor, use))
