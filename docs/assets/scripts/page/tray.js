// The dice tray, and dice written in the text.

import { byId, on } from "../site.js";
import { widgetAround } from "../widgets/controls.js";
import { act, refresh } from "../widgets/queue.js";
import { closeOverlay, openOverlay } from "./overlays.js";

/** @type {HTMLElement | undefined} Where focus goes back to. */
let opener;

/** @param {HTMLElement} from */
function show(from) {
  openOverlay(hide);
  opener = from;
  byId("tray").hidden = false;
  byId("tray-button").ariaExpanded = "true";
}

function hide() {
  const hadFocus = byId("tray").contains(document.activeElement);
  byId("tray").hidden = true;
  byId("tray-button").ariaExpanded = "false";
  if (hadFocus) (opener?.isConnected ? opener : byId("tray-button")).focus({ preventScroll: true });
  opener = undefined;
}

export function listenToTray() {
  on("click", "#tray-button", (button) => {
    if (opener) return closeOverlay();
    show(button);
    refresh(widgetAround(byId("tray-roll")));
    // On a phone, focus in the text box would cover the tray with the keyboard.
    byId(matchMedia("(pointer: fine)").matches ? "tray-roll-expression" : "tray-roll").focus();
  });
  on("click", "[data-roll]", (button) => {
    show(button);
    const args = { expression: button.dataset.roll };
    act({ widget: widgetAround(byId("tray-roll")), action: "roll", args, clicked: true });
  });
  on("click", "#tray-close", () => closeOverlay());
}
