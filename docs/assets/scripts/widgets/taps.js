// One tap is one action: the second half of a double tap reaches nothing in the page.

/** From the end of one tap to the start of the next, in milliseconds. */
const DOUBLE_TAP = 400;
/** How far a finger strays between the two, in pixels. Controls are further apart than this. */
const STRAY = 24;
const TAPPABLE = "button, a[href], summary, input:is([type=checkbox], [type=radio])";

/** @typedef {{control: Element, at: number}} Press */

/** @type {Press & {x: number, y: number} | undefined} */
let lastTap;
/** @type {Press | undefined} */
let lastKey;
let touchedAt = 0;

/** @param {Event} event */
const targetOf = (event) => (event.target instanceof Element ? event.target : document.body);

/** A control that was drawn again is still the same one. @param {Element} a @param {Element} b */
const isSame = (a, b) => a === b || (a.id !== "" && a.id === b.id);

/** @param {MouseEvent} event */
function isSecondHalf(event) {
  // A click with no detail came from a key.
  if (!event.detail && event.type !== "pointerdown") return false;
  if (!lastTap || touchedAt - lastTap.at > DOUBLE_TAP) return false;
  // A label passes the first tap on to its control.
  if (touchedAt < lastTap.at) return false;
  if (Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) > STRAY) return false;
  const repeating = targetOf(event).closest("[data-repeats]");
  return !(repeating && isSame(repeating, lastTap.control));
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function hearClick(event) {
  if (isSecondHalf(event)) {
    drop(event);
    // A button that repeats may have moved from under the finger, by its own first tap.
    const meant = document.getElementById(lastTap?.control.id ?? "");
    if (meant?.matches("[data-repeats]")) meant.click();
    return;
  }
  const control = targetOf(event).closest(TAPPABLE);
  if (control && event.detail) {
    lastTap = { control, at: event.timeStamp, x: event.clientX, y: event.clientY };
  }
}

/** @param {KeyboardEvent} event */
function hearKey(event) {
  const control = targetOf(event);
  const before = lastKey;
  lastTap = lastKey = undefined;
  const presses = event.key === "Enter" || (event.key === " " && control.matches("button"));
  if (!presses || !control.matches("[data-widget] :is(button, input), dialog button")) return;
  lastKey = { control, at: event.timeStamp };
  const { form } = /** @type {HTMLInputElement} */ (control);
  const pressed = control.matches("input") ? form?.querySelector("button:not([type])") : control;
  if (pressed?.matches("[data-repeats]")) return;
  const twice = before && isSame(before.control, control) && lastKey.at - before.at < DOUBLE_TAP;
  if (twice || event.repeat) drop(event);
}

export function guardTaps() {
  // Listen on the window in the capture phase, so that every other listener comes later.
  /** @param {PointerEvent} event */
  const hearTouch = (event) => {
    touchedAt = event.timeStamp;
    // Otherwise the engine would begin on a click that is going to be dropped.
    if (isSecondHalf(event)) event.stopPropagation();
  };
  addEventListener("pointerdown", hearTouch, true);
  // A second mousedown would put the cursor in a box, or open a menu.
  addEventListener("mousedown", (event) => isSecondHalf(event) && drop(event), true);
  addEventListener("click", hearClick, true);
  addEventListener("keydown", hearKey, true);
  addEventListener("input", () => (lastKey = undefined), true);
}
