// The browser's side of Rollbook. It knows no rule, and does not grow with the games.
import { followFragment, listenToControls, mountWidgets } from "./controls.js";
import { listenToDevice } from "./device.js";
import { startEngine } from "./engine.js";
import { watchPages } from "./navigation.js";
import { listenToNotices, showRefusal } from "./notices.js";
import { work } from "./queue.js";
import { isSameRelease, keepOffline, listenToReleases } from "./releases.js";
import { parsed } from "./site.js";
import { checkStorage } from "./storage.js";
import { hideMeaning, listenToTerms } from "./terms.js";
import { listenToTray } from "./tray.js";

startEngine();
checkStorage();
listenToControls();
listenToDevice();
listenToNotices();
listenToReleases();
listenToTerms();
listenToTray();

/** Whatever floated over the last page or fragment has no place over this one. */
function clearOverlays() {
  hideMeaning();
  showRefusal(undefined);
  document.getElementById("contents")?.hidePopover?.();
}

watchPages(
  () => {
    clearOverlays();
    if (isSameRelease()) mountWidgets();
  },
  () => {
    clearOverlays();
    followFragment();
  },
);

parsed.then(() => {
  document.querySelector(".md-search")?.setAttribute("aria-label", "Search");
  work();
  keepOffline();
});
