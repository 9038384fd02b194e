// The contents are a popover, so they open with scripts off. This makes them an overlay too.

import { byId } from "../site.js";
import { closeOverlay, openOverlay } from "./overlays.js";

const hide = () => byId("contents").togglePopover(false);

export function listenToContents() {
  /** @param {Event} event */
  const toggled = ({ target }) => {
    const contents = byId("contents");
    if (target !== contents) return;
    if (contents.matches(":popover-open")) openOverlay(hide);
    else closeOverlay(hide);
  };
  document.addEventListener("toggle", toggled, true);
}
