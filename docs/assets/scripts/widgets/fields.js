// The values of controls: as drawn, as shown, and as an action's arguments.
import { loadScript } from "../site.js";

/** @typedef {Record<string, any>} Args */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

export const CONTROLS = "input, select, textarea";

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

/** @param {Control} control */
export function shownValue(control) {
  return isTick(control) ? control.checked : control.value;
}

/** @param {Control} control */
export function drawnValue(control) {
  if (control instanceof HTMLSelectElement) {
    const options = [...control.options];
    return (options.find((option) => option.defaultSelected) ?? options[0])?.value ?? "";
  }
  return isTick(control) ? control.defaultChecked : control.defaultValue;
}

/** The label by which a player knows a control. @param {HTMLElement} control */
export function nameOf(control) {
  const named = isControl(control) ? control.labels?.[0] : control;
  return (control.ariaLabel ?? named?.textContent ?? "").replace(/\s+/g, " ").trim().slice(0, 200);
}

/** The texts that have been typed into these controls. @param {Iterable<Element>} controls */
export function wordsIn(controls) {
  const boxes = [...controls].filter(isControl).filter(isTyped);
  const written = boxes.filter((box) => box.name !== "faces" && !/file|hidden/.test(box.type));
  return written.map((box) => box.value);
}

/** @param {HTMLElement | null} element @param {"args" | "then"} [kind] @returns {Args} */
export function declared(element, kind = "args") {
  return JSON.parse(element?.dataset[kind] ?? "{}");
}

/**
 * A name like `a[]` joins a list, and one like `a.b` a mapping. A file is given as a File.
 * @param {Iterable<Element>} controls
 */
export function valuesOf(controls) {
  /** @type {Args} */
  const args = {};
  for (const control of controls) {
    if (!isControl(control) || !control.name) continue;
    const keys = control.name.replace("[]", "").split(".");
    const last = keys.pop() ?? "";
    let owner = args;
    for (const key of keys) {
      if (!Object.hasOwn(owner, key))
        Object.defineProperty(owner, key, { value: {}, enumerable: true });
      owner = owner[key];
    }
    const unticked = isTick(control) && !control.checked;
    if (control.name.endsWith("[]")) {
      owner[last] = [...(owner[last] ?? []), ...(unticked ? [] : [control.value])];
    } else if (control instanceof HTMLInputElement && control.type === "checkbox") {
      owner[last] = control.checked;
    } else if (control instanceof HTMLInputElement && control.type === "file") {
      owner[last] = control.files?.[0];
    } else if (!unticked) {
      owner[last] = control.value;
    }
  }
  return args;
}

/**
 * Read each file in `args` as Base64. A picture is shrunk to fit its input's limit, and any other
 * file past the limit is sent as its size alone.
 * @param {Args} args @param {HTMLElement} [input]
 */
export async function withFilesRead(args, input) {
  const read = { ...args };
  for (const [name, chosen] of Object.entries(args)) {
    if (!(chosen instanceof File)) continue;
    const { mostBytes, mostPixels, square } = input?.dataset ?? {};
    const most = { bytes: Number(mostBytes), pixels: Number(mostPixels), square: square === "" };
    const file = mostPixels ? await (await loadScript("shrinking")).shrunk(chosen, most) : chosen;
    const base64 = !file || file.size > most.bytes ? "" : await base64Of(file);
    read[name] = { size: chosen.size, base64 };
  }
  return read;
}

/** @param {Blob} file @returns {Promise<string>} */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
