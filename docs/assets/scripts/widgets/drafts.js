// A control shows the player's draft if there is one, and otherwise the value that Python drew. A
// draft is keyed by its control's subject, and never by its element, so it cannot leak to another.
import { CONTROLS, drawnValue, isTick, isTyped, shownValue } from "./fields.js";

/** @typedef {import("./fields.js").Control} Control */
/** @typedef {import("./unfinished.js").Unfinished} Unfinished */
/** @typedef {{form: string, at: number} | {control: string, at: number}} Sent The drafts that an action carries. */

/** @typedef {{waiting: number[], refused: number[]}} Answers The host has accepted all other intents. */

let clock = 0;

/** A time that is later at each call, and after a reload too. */
function now() {
  clock = Math.max(clock + 1, Date.now());
  return clock;
}

/**
 * Boxes whose words the engine has accepted, with what it then drew. They keep the player's
 * own spacing until something else changes them.
 * @type {WeakMap<Element, string>}
 */
const agreed = new WeakMap();

/** @param {Control} control */
const isLive = (control) => control.closest("[data-live]") !== null;

/** @param {Element | null | undefined} element @returns {string} */
function subjectOf(element) {
  const holder = element?.closest("[data-about]");
  return holder ? `${subjectOf(holder.parentElement)}/${holder.getAttribute("data-about")}` : "";
}

/** @param {HTMLFormElement | null} form */
function formKey(form) {
  if (!form) return "";
  const { action, live, args } = form.dataset;
  const name = action ?? live ?? form.getAttribute("id") ?? form.elements[0]?.id;
  return [subjectOf(form), name, args].join();
}

/** @param {Control} control */
function controlKey(control) {
  const { id, name, dataset } = control;
  const which = [id || name, dataset.args, isTick(control) ? control.value : ""];
  // A live control is redrawn with each letter. Any other control counts as new if its drawn value
  // changes.
  const start = isLive(control) ? "" : drawnValue(control);
  return [subjectOf(control), formKey(control.form), ...which, start].join();
}

/** @param {Control} control */
const asDrawn = (control) => [controlKey(control), drawnValue(control)].join();

/** @param {Element} element */
function controlsIn(element) {
  const controls = element.querySelectorAll(`:is(${CONTROLS}):not([type=file], [type=hidden])`);
  return /** @type {Control[]} */ ([...controls]);
}

/** @param {HTMLFormElement | Control} source @returns {Sent} */
export function sending(source) {
  const at = now();
  return source instanceof HTMLFormElement
    ? { form: formKey(source), at }
    : { control: controlKey(source), at };
}

export class Drafts {
  /** @param {HTMLElement} element @param {Unfinished} unfinished */
  constructor(element, unfinished) {
    this.element = element;
    this.unfinished = unfinished;
  }

  /** @param {Control} edited */
  note(edited) {
    const { drafts } = this.unfinished;
    // Choosing one radio button clears the others, which get no event.
    const inGroup = (/** @type {Control} */ it) =>
      it.name === edited.name && it.form === edited.form;
    const group = edited.type === "radio" ? controlsIn(this.element).filter(inGroup) : [edited];
    for (const control of group) {
      const value = shownValue(control);
      const untouched = isLive(control) ? control !== edited : value === drawnValue(control);
      if (untouched) drafts.delete(controlKey(control));
      else drafts.set(controlKey(control), { value, form: formKey(control.form), at: now() });
    }
    this.unfinished.save();
    this.markUnsaved();
  }

  /** Discard the drafts that were sent, unless they have been edited since. @param {Sent} sent */
  discard(sent) {
    for (const [key] of this.carriedBy(sent)) this.unfinished.drafts.delete(key);
  }

  /** Refused words stay to be mended, and a refused choice springs back. @param {Sent} sent @param {boolean} words */
  refuse(sent, words) {
    if (!words) return this.discard(sent);
    for (const [, draft] of this.carriedBy(sent)) draft.refused = true;
  }

  /** A guest's form keeps what was typed until the host accepts it. @param {Sent} sent @param {number} intent */
  hold(sent, intent) {
    for (const [, draft] of this.carriedBy(sent)) draft.intent = intent;
  }

  /** @param {Answers} answers */
  hear({ waiting, refused }) {
    for (const [key, draft] of this.unfinished.drafts) {
      if (!draft.intent || waiting.includes(draft.intent)) continue;
      if (refused.includes(draft.intent)) draft.intent = undefined;
      else this.unfinished.drafts.delete(key);
    }
  }

  /** @param {Sent} sent */
  carriedBy(sent) {
    return [...this.unfinished.drafts].filter(
      ([key, { form, at }]) =>
        at < sent.at && ("form" in sent ? form === sent.form : key === sent.control),
    );
  }

  /** @param {Element} [accepted] A box whose words have just been accepted. @param {Sent} [sent] */
  show(accepted, sent) {
    const { drafts } = this.unfinished;
    /** @type {[Control, string | boolean][]} */
    const drafted = [];
    for (const control of controlsIn(this.element)) {
      if (control === accepted && sent && isSource(control, sent))
        agreed.set(control, asDrawn(control));
      const draft = drafts.size ? drafts.get(controlKey(control)) : undefined;
      if (!draft && agreed.has(control) && agreed.get(control) === asDrawn(control)) continue;
      agreed.delete(control);
      if (draft) drafted.push([control, draft.value]);
      else put(control, drawnValue(control));
    }
    // Last, so that a drafted radio button wins over the one that was drawn chosen.
    for (const [control, value] of drafted) {
      // Faces that were typed before a reload must not act from inside a closed fold.
      if (put(control, value) && isTyped(control))
        control.closest("details")?.setAttribute("open", "");
    }
    this.markUnsaved();
  }

  /** "Saved" is not shown beside words that are not. */
  markUnsaved() {
    const { drafts } = this.unfinished;
    const isUnsaved = (/** @type {Control} */ control) => {
      const draft = isTyped(control) && control.name !== "faces" && drafts.get(controlKey(control));
      return draft && (draft.refused || !isLive(control));
    };
    const unsaved = drafts.size > 0 && controlsIn(this.element).some(isUnsaved);
    this.element.toggleAttribute("data-unsaved", unsaved);
  }
}

/** @param {Control} control @param {Sent} sent */
function isSource(control, sent) {
  return "form" in sent
    ? formKey(control.form) === sent.form
    : controlKey(control) === sent.control;
}

/** @param {Control} control @param {string | boolean} value @returns Whether it changed. */
function put(control, value) {
  if (shownValue(control) === value) return false;
  if (isTick(control)) control.checked = Boolean(value);
  else control.value = String(value);
  // If the drafted choice is no longer on the menu, go back to the drawn one.
  if (control instanceof HTMLSelectElement && control.selectedIndex < 0)
    control.value = String(drawnValue(control));
  return true;
}
