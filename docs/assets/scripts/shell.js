// The browser's side of Rollbook. It knows no rule, and does not grow with the games.

import { startEngine } from "./engine/engine.js";
import { isSameRelease, keepOffline, listenToReleases } from "./engine/releases.js";
import { listenToDevice } from "./page/device.js";
import { watchPages } from "./page/navigation.js";
import { listenToNotices, showRefusal } from "./page/notices.js";
import { hideMeaning, listenToTerms } from "./page/terms.js";
import { listenToTray } from "./page/tray.js";
import { parsed } from "./site.js";
import { checkStorage } from "./storage/storage.js";
import { followFragment, listenToControls, mountWidgets } from "./widgets/controls.js";
import { work } from "./widgets/queue.js";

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
