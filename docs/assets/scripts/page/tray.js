// The dice tray, and dice written in the text.

import { byId, on } from "../site.js";
import { widgetAround } from "../widgets/controls.js";
import { act, refresh } from "../widgets/queue.js";

/** @type {HTMLElement | undefined} Where focus goes back to. */
let opener;

/** @param {HTMLElement} [from] What opened the tray. With none, it closes. */
function toggle(from) {
  const hadFocus = byId("tray").contains(document.activeElement);
  byId("tray").hidden = !from;
  byId("tray-button").ariaExpanded = String(Boolean(from));
  if (!from && hadFocus) (opener?.isConnected ? opener : byId("tray-button")).focus();
  opener = from;
}

export function listenToTray() {
  on("click", "#tray-button", (button) => {
    if (opener) return toggle();
    toggle(button);
    refresh(widgetAround(byId("tray-roll")));
    // On a phone, focus in the text box would cover the tray with the keyboard.
    byId(matchMedia("(pointer: fine)").matches ? "tray-roll-expression" : "tray-roll").focus();
  });
  on("click", "[data-roll]", (button) => {
    toggle(button);
    const args = { expression: button.dataset.roll };
    act({ widget: widgetAround(byId("tray-roll")), action: "roll", args, clicked: true });
  });
  on("click", "#tray-close, #tray a", () => toggle(), true);
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && opener) toggle();
  });
}
