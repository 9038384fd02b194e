// Finds the widgets in a page, and turns taps and typing in them into actions.

import { on } from "../site.js";
import { onChangeElsewhere } from "../storage/storage.js";
import { declaredArgs, valuesOf } from "./fields.js";
import { isControl } from "./morph.js";
import { act, refresh, resumeTyping } from "./queue.js";
import { tick, Widget } from "./widget.js";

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
  widgetsInPage();
  for (const widget of widgetsInPage("main [data-routed]:not([data-asked])")) {
    widget.element.dataset.asked = "";
    // The fragment is no anchor, so nothing else would bring the top of the page into view.
    if (widget.route) scrollTo(0, 0);
    resumeTyping(widget);
    if (widget.route || widget.reads.length) refresh(widget);
  }
}

export function followFragment() {
  for (const widget of widgetsInPage("[data-routed]")) {
    if (widget.route === location.hash.slice(1)) continue;
    widget.retired = true;
    widgets.delete(widget.element);
    scrollTo(0, 0);
    refresh(widgetAround(widget.element));
  }
}

/** @param {HTMLElement} source @param {HTMLFormElement | null} form */
function send(source, form) {
  const args = {
    ...declaredArgs(form),
    ...valuesOf(form?.elements ?? []),
    ...declaredArgs(source),
  };
  const action = source.dataset.action ?? form?.dataset.action ?? "";
  act({ widget: widgetAround(source), action, args, form, clicked: true });
}

export function listenToControls() {
  on("click", "[data-widget] button[data-action]", (button, event) => {
    event.preventDefault();
    send(button, button.closest("form"));
  });
  on("submit", "[data-widget] form", (form, event) => {
    event.preventDefault();
    if (form.dataset.action) send(event.submitter ?? form, /** @type {HTMLFormElement} */ (form));
  });
  on("input", "[data-widget] :is(input, select, textarea)", (control) => {
    tick(control);
    const live = /** @type {HTMLElement | null} */ (control.closest("[data-live]"));
    if (!live?.dataset.live || !isControl(control)) return;
    const values = valuesOf(live instanceof HTMLFormElement ? live.elements : [control]);
    if (control.type === "file") control.value = ""; // so that the same file can be chosen again
    const args = { ...declaredArgs(live), ...values };
    act({ widget: widgetAround(live), action: live.dataset.live, args, typedIn: control });
  });
  on("click", "[data-rescue]", () => {
    const element = Object.assign(document.createElement("div"), { id: "rescue" });
    element.dataset.widget = "characters";
    act({ widget: widgetAround(element), action: "back_up", args: {} });
  });

  onChangeElsewhere((keys) => {
    for (const widget of widgetsInPage()) if (widget.dependsOn(keys)) refresh(widget);
  });
  // A tab that slept has missed what the others said.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) widgetsInPage("[data-routed]").forEach(refresh);
  });
}
