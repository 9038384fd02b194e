// Whether this tab can reach a live table's GM. A sheet rolls by itself when it cannot.
import { state } from "../site.js";
import { tabMemo } from "../storage/memo.js";

/** A tap on a sheet waits this long for a table that is still being looked for. */
const PATIENCE = 6000;

/** The address of the table whose host is answering, or "". @returns {string} */
export const reachedTable = () => (state.link === "connected" && tabMemo.get("live")?.id) || "";

/** @param {() => void} listener */
export function onReachChange(listener) {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ["data-link"] });
  return observer;
}

const isLooking = () => (state.link ?? "connecting") === "connecting";

/** @param {Element} widget */
export const isWaitingForTable = (widget) => isLooking() && !!widget.querySelector("[data-visit]");

/** Resolves once it is known whether the GM is there. @returns {Promise<void>} */
export function tableAnswered() {
  return new Promise((resolve) => {
    const finish = () => {
      observer.disconnect();
      resolve();
    };
    const observer = onReachChange(() => isLooking() || finish());
    setTimeout(finish, PATIENCE);
  });
}
