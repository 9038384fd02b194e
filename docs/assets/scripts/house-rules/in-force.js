// Which house rules are in force on this device. Python decides, and this module keeps the answer
// in local storage, where a page can read it before its first paint.

import { storageName } from "../site.js";
import { memo } from "../storage/memo.js";

/**
 * @typedef {object} InForce As in rules_py/web/rules_in_force.py.
 * @property {string} checksum
 * @property {string} notice
 * @property {string} address Where its changes are listed.
 */

const NAME = "house-rules";

/** @type {Record<string, InForce>} By game. It lasts for the visit even if storage is blocked. */
let entries = memo.get(NAME) ?? {};
let listener = () => {};

export const inForce = () => entries;

/** @param {string} widget Its name. */
export const checksumFor = (widget) => entries[widget.split("/")[0] ?? ""]?.checksum;

/** @param {Record<string, InForce | null>} changes By game. Null returns to the edition's rules. */
export function changeInForce(changes) {
  const kept = Object.entries({ ...entries, ...changes }).filter(([, entry]) => entry);
  entries = Object.fromEntries(/** @type {[string, InForce][]} */ (kept));
  memo.set(NAME, kept.length ? entries : null);
  listener();
}

/** A change in another tab counts too. @param {() => void} onChange */
export function listenToInForce(onChange) {
  listener = onChange;
  addEventListener("storage", ({ key }) => {
    if (key !== null && key !== storageName + NAME) return;
    entries = memo.get(NAME) ?? {};
    listener();
  });
}
