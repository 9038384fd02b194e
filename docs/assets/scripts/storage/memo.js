// Small conveniences in web storage. Nothing depends on them, so a failure is no error.
import { storageName } from "../site.js";

/** @param {"localStorage" | "sessionStorage"} area */
function memoIn(area) {
  return {
    /** @param {string} name @returns {any} */
    get(name) {
      try {
        return JSON.parse(window[area].getItem(storageName + name) ?? "null");
      } catch {
        return null;
      }
    },
    /** @param {string} name @param {unknown} value */
    set(name, value) {
      const text = value === null ? null : JSON.stringify(value);
      try {
        if (window[area].getItem(storageName + name) === text) return;
        window[area].removeItem(storageName + name);
        if (text !== null) window[area].setItem(storageName + name, text);
      } catch {}
    },
  };
}

export const memo = memoIn("localStorage");
export const tabMemo = memoIn("sessionStorage");
