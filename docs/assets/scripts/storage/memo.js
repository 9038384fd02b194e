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
      try {
        window[area].removeItem(storageName + name);
        if (value !== null) window[area].setItem(storageName + name, JSON.stringify(value));
      } catch {}
    },
  };
}

export const memo = memoIn("localStorage");
export const tabMemo = memoIn("sessionStorage");
