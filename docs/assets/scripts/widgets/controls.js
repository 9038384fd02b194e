// Finds the widgets in a page, and turns taps and typing in them into actions.

import { isWaitingForTable, onReachChange, tableAnswered } from "../live/reach.js";
import { on } from "../site.js";
import { onChangeElsewhere } from "../storage/storage.js";
import { wideScreen } from "./answers.js";
import { sending } from "./drafts.js";
import { declared, isControl, isTyped, nameOf, valuesOf, wordsIn } from "./fields.js";
import { isConfirmed } from "./question.js";
import { act, isWaiting, refresh, resumeTyping, work } from "./queue.js";
import { guardTaps } from "./taps.js";
import { Widget } from "./widget.js";

/** Only in a game's widgets: an import or a backup takes seconds, and a scroll must not start one. */
const BEGUN_EARLY =
  '[data-widget*="/"] :is(button[data-action], form[data-action] button:not([type]))';

/** @type {WeakMap<Element, Widget>} */
const widgets = new WeakMap();

/** @param {Element} inner A widget's element, or something inside it. */
export function widgetAround(inner) {
  const element = /** @type {HTMLElement} */ (inner.closest("[data-widget]"));
  const widget = widgets.get(element) ?? new Widget(element);
  widgets.set(element, widget);
  return widget;
}

/** @param {string} [selector] */
function widgetsInPage(selector = "[data-widget]") {
  return [...document.querySelectorAll(selector)].map(widgetAround);
}

export function mountWidgets() {
  for (const widget of widgetsInPage("main [data-widget]:not([data-routed])")) {
    if (widget.drafts.unfinished.view) refresh(widget);
  }
  for (const widget of widgetsInPage("main [data-routed]:not([data-asked])")) {
    widget.element.dataset.asked = "";
    resumeTyping(widget);
    if (widget.route || widget.reads.length || widget.drafts.unfinished.view) refresh(widget);
  }
}

export function followFragment() {
  for (const widget of widgetsInPage("[data-routed]")) {
    if (widget.route === location.hash.slice(1)) continue;
    widget.retired = true;
    widgets.delete(widget.element);
    refresh(widgetAround(widget.element));
  }
}

/** @param {HTMLElement} source A button, or a form. @param {HTMLFormElement | null} around */
async function send(source, around) {
  const job = jobOf(source, around);
  if ("cancel" in source.dataset && around) job.widget.drafts.discard(sending(around));
  // On a slow device, a second tap is a player wondering whether the first was felt.
  if (!job.tap.repeats && isWaiting(job)) return;
  const ask = questionOf(source, around);
  if (ask && !(await isConfirmed(ask, buttonOf(source)?.textContent?.trim() || "Go ahead"))) return;
  if (job.action !== "set" && isWaitingForTable(job.widget.element)) await tableAnswered();
  act(job);
}

/** @param {HTMLElement} button It has gone down, and will probably be clicked. */
function beginEarly(button) {
  const around = button.closest("form");
  if (!questionOf(button, around)) work(jobOf(button, around));
}

/** @param {HTMLElement} source @param {HTMLFormElement | null} around */
function jobOf(source, around) {
  const widget = widgetAround(source);
  const action = actionOf(source, around);
  const form = isApart(source, around) ? null : around;
  return {
    widget,
    action,
    args: { ...declared(form), ...valuesOf(form?.elements ?? []), ...declared(source) },
    viewAfter: { ...declared(form, "then"), ...declared(source, "then") },
    sent: form ? spentBy(source, action, form) : undefined,
    clicked: true,
    tap: {
      sight: widget.sight,
      label: nameOf(buttonOf(source) ?? source),
      words: wordsIn(form?.elements ?? []),
      repeats: "repeats" in source.dataset,
    },
  };
}

/** @param {HTMLElement} source @param {HTMLFormElement | null} around */
const actionOf = (source, around) => source.dataset.action ?? around?.dataset.action ?? "";

/** What the player must confirm first. @param {HTMLElement} source @param {HTMLFormElement | null} around */
const questionOf = (source, around) =>
  isApart(source, around) ? undefined : (source.dataset.ask ?? around?.dataset.ask);

/**
 * A button that cancels, or only shows something else such as a tab, has no use for its form.
 * @param {HTMLElement} source @param {HTMLFormElement | null} around
 */
function isApart(source, around) {
  const shows = actionOf(source, around) === "set" && source !== around && "args" in source.dataset;
  return shows || "cancel" in source.dataset;
}

/**
 * The drafts that are used up if the action is accepted.
 * @param {HTMLElement} source @param {string} action @param {HTMLFormElement} form
 */
function spentBy(source, action, form) {
  if (action === "set" || "aside" in source.dataset) return undefined;
  const isItsOwn =
    action === (form.dataset.action ?? action) || source.matches(":not([type]), [data-ends]");
  if (isItsOwn) return sending(form);
  // Any other button in the form, such as a download, spends only the dice faces and not the
  // player's words.
  const faces = form.elements.namedItem("faces");
  return isControl(faces) ? sending(faces) : undefined;
}

/** @param {HTMLElement} source */
const buttonOf = (source) => (source instanceof HTMLFormElement ? submitterOf(source) : source);

/** The button that Enter presses. @param {HTMLFormElement} form @returns {HTMLElement | undefined} */
function submitterOf(form) {
  const marked = form.querySelector("[data-enter]") ?? form.querySelector("button:not([type])");
  const acting = form.querySelectorAll("button[data-action]:not([data-action=set], [data-aside])");
  const found = marked ?? (acting.length === 1 && !form.dataset.action ? acting[0] : undefined);
  return /** @type {HTMLElement | undefined} */ (found);
}

/** @param {HTMLElement} box @param {KeyboardEvent} event */
function submitOnEnter(box, event) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  const breaksLine = box instanceof HTMLTextAreaElement && !event.ctrlKey && !event.metaKey;
  if (breaksLine && (box.rows > 1 || box.closest("[data-live]"))) return;
  event.preventDefault();
  const form = box.closest("form");
  const button = form && submitterOf(form);
  if (button) button.click();
  else if (form?.dataset.action) form.requestSubmit();
  // There is nothing to send, so a phone's keyboard gets out of the way.
  else if (matchMedia("(pointer: coarse)").matches) box.blur();
}

/** @param {HTMLElement} control */
function hearEdit(control) {
  if (!isControl(control)) return;
  const widget = widgetAround(control);
  if (control.type !== "file") widget.drafts.note(control);
  const live = /** @type {HTMLElement | null} */ (control.closest("[data-live]"));
  if (!live?.dataset.live) return;
  const whole = live instanceof HTMLFormElement;
  const args = { ...declared(live), ...valuesOf(whole ? live.elements : [control]) };
  if (control.type === "file") control.value = ""; // so that the same file can be chosen again
  const sent = sending(whole ? live : control);
  const box =
    isTyped(control) && control.type !== "file"
      ? [control.id, live.dataset.args].join()
      : undefined;
  const viewAfter = declared(live, "then");
  const words = wordsIn(whole ? live.elements : [control]);
  const tap = { sight: widget.sight, label: nameOf(control), words };
  act({ widget, action: live.dataset.live, args, viewAfter, sent, typedIn: control, box, tap });
}

export function listenToControls() {
  guardTaps();
  on("pointerdown", BEGUN_EARLY, beginEarly);
  // The space bar clicks as it comes up, like a finger. Enter clicks at once.
  on("keydown", BEGUN_EARLY, (button, { key, repeat }) => {
    if (key === " " && !repeat) beginEarly(button);
  });
  on("click", "[data-widget] button[data-action]", (button, event) => {
    event.preventDefault();
    send(button, button.closest("form"));
  });
  on("submit", "[data-widget] form", (form, event) => {
    event.preventDefault();
    if (form.dataset.action) send(event.submitter ?? form, /** @type {HTMLFormElement} */ (form));
  });
  on("keydown", "[data-widget] :is(input:not([type=file]), textarea)", submitOnEnter);
  on("input", "[data-widget] :is(input, select, textarea)", hearEdit);
  on("click", "[data-rescue]", () => {
    const element = Object.assign(document.createElement("div"), { id: "rescue" });
    element.dataset.widget = "characters";
    act({ widget: widgetAround(element), action: "back_up", args: {} });
  });

  onChangeElsewhere((keys) => {
    for (const widget of widgetsInPage()) if (widget.dependsOn(keys)) refresh(widget);
  });
  onReachChange(() => widgetsInPage("[data-routed]:has([data-visit])").forEach(refresh));
  wideScreen.addEventListener("change", () => widgetsInPage("[data-routed]").forEach(refresh));
  // A tab that slept has missed what the others said.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) widgetsInPage("[data-routed]").forEach(refresh);
  });
}
