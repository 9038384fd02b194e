// The values of controls, as an action's arguments.
import { isControl, isTick } from "./morph.js";

/** @typedef {Record<string, any>} Args */

/** @param {HTMLElement | null} element @returns {Args} */
export function declaredArgs(element) {
  return JSON.parse(element?.dataset.args ?? "{}");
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
 * `args` with each file read as base64. One past `limit` is sent by its size alone.
 * @param {Args} args @param {number} limit
 */
export async function withFilesRead(args, limit) {
  const read = { ...args };
  for (const [name, file] of Object.entries(args)) {
    if (!(file instanceof File)) continue;
    read[name] = { size: file.size, base64: file.size > limit ? "" : await base64Of(file) };
  }
  return read;
}

/** @param {File} file @returns {Promise<string>} */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
