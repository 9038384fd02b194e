// Whether the browser has agreed not to clear this site's data.
import { state } from "../site.js";
import { memo } from "./memo.js";

let asked = false;

/** Once there is work to lose, ask the browser not to clear it. */
export function askToKeep() {
  if (asked) return;
  asked = true;
  memo.set("has-work", true);
  note(navigator.storage?.persist?.());
}

export function checkPersistence() {
  note(navigator.storage?.persisted?.());
}

/** @param {Promise<boolean> | undefined} granted */
async function note(granted) {
  state.persistent = (await granted?.catch(() => false)) ? "yes" : "no";
}
