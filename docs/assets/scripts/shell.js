// The browser's side of Rollbook. It knows no rule, and does not grow with the games.

import { startEngine } from "./engine/engine.js";
import { isSameRelease, keepOffline, listenToReleases } from "./engine/releases.js";
import { listenToHouseRules, showHouseRules } from "./house-rules/start.js";
import { listenForLiveTables } from "./live/start.js";
import { keepAwake } from "./page/awake.js";
import { listenToContents } from "./page/contents.js";
import { listenForWork, showContinue } from "./page/continue.js";
import { listenToDevice } from "./page/device.js";
import { watchPages } from "./page/navigation.js";
import { listenToNotices, showRefusal } from "./page/notices.js";
import { listenToOverlays } from "./page/overlays.js";
import { listenToSearch } from "./page/search.js";
import { hideMeaning, listenToTerms } from "./page/terms.js";
import { listenToTray } from "./page/tray.js";
import { parsed } from "./site.js";
import { checkStorage } from "./storage/storage.js";
import { followFragment, listenToControls, mountWidgets } from "./widgets/controls.js";
import { work } from "./widgets/queue.js";

startEngine();
checkStorage();
keepAwake();
listenToContents();
listenToControls();
listenForLiveTables();
listenForWork();
listenToDevice();
listenToHouseRules();
listenToNotices();
listenToOverlays();
listenToReleases();
listenToSearch();
listenToTerms();
listenToTray();

/** Hide any tooltip or refusal that belongs to the last page or fragment. */
function clearMessages() {
  hideMeaning();
  showRefusal(undefined);
}

watchPages(
  () => {
    clearMessages();
    if (!isSameRelease()) return;
    mountWidgets();
    showHouseRules();
    showContinue();
  },
  () => {
    clearMessages();
    followFragment();
  },
);

parsed.then(() => {
  work();
  keepOffline();
});
