// Puts new HTML in place without disturbing what the player is doing.
import { Idiomorph } from "idiomorph";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

const CONTROLS = "input, select, textarea";

/**
 * Whether Python last drew each fold open. The player's choice stands until that changes.
 * @type {WeakMap<Element, boolean>}
 */
const drawnOpen = new WeakMap();

/**
 * @param {HTMLElement} element
 * @param {string} html
 * @param {(control: Control) => boolean} isBusy Whether the player is ahead of this HTML there.
 */
export function morph(element, html, isBusy) {
  // Given text, Idiomorph would make a whole new document to parse it in.
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  Idiomorph.morph(element, [...parsed.content.childNodes], {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed(old, next) {
        if (!(old instanceof Element && next instanceof Element) || old === element) return true;
        if (old.isEqualNode(next) && !isControl(old) && !old.querySelector(CONTROLS)) return false;
        if (old instanceof HTMLDetailsElement && next instanceof HTMLDetailsElement) {
          const changed = drawnOpen.get(old) !== next.open;
          drawnOpen.set(old, next.open);
          if (!changed) next.open = old.open;
        }
        if (isControl(old) && isControl(next) && old.type === next.type) {
          morphControl(old, next, isBusy(old));
          return false;
        }
        return true;
      },
    },
  });
  noteFolds(element);
}

/** @param {HTMLElement} element Holds folds that are still as Python drew them. */
export function noteFolds(element) {
  for (const fold of element.querySelectorAll("details")) {
    if (!drawnOpen.has(fold)) drawnOpen.set(fold, fold.open);
  }
}

/** @param {unknown} node @returns {node is Control} */
export function isControl(node) {
  return node instanceof Element && node.matches(CONTROLS);
}

/** @param {Control} control @returns {control is HTMLInputElement} */
export function isTick(control) {
  return control.type === "checkbox" || control.type === "radio";
}

/** @param {Control} control */
export function isTyped(control) {
  return !isTick(control) && !(control instanceof HTMLSelectElement);
}

/**
 * A control keeps what the player put in it until Python changes its value. A live choice
 * always follows Python, so that one which was refused springs back.
 * @param {Control} old @param {Control} next @param {boolean} busy
 */
function morphControl(old, next, busy) {
  const follows = !isTyped(old) && old.closest("[data-live]") !== null;
  const keep = busy || (!follows && drawnValue(old) === drawnValue(next));
  const value = keep ? shownValue(old) : drawnValue(next);
  for (const name of old.getAttributeNames())
    if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old.innerHTML !== next.innerHTML) old.replaceChildren(...next.childNodes);
  if (shownValue(old) === value) return;
  if (isTick(old)) old.checked = Boolean(value);
  else old.value = String(value);
  if (old instanceof HTMLSelectElement && old.selectedIndex < 0)
    old.value = String(drawnValue(old));
}

/** @param {Control} control */
function shownValue(control) {
  return isTick(control) ? control.checked : control.value;
}

/** @param {Control} control */
function drawnValue(control) {
  if (control instanceof HTMLSelectElement) {
    const options = [...control.options];
    return (options.find((option) => option.defaultSelected) ?? options[0])?.value ?? "";
  }
  return isTick(control) ? control.defaultChecked : control.defaultValue;
}
