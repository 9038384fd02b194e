// Offline copies and new releases. Text and engine only ever change together, by a reload.

import { showBanner } from "../page/notices.js";
import { byId, on, root, site, state } from "../site.js";
import { settled } from "../widgets/queue.js";
import { keepSnapshot, retryEngine } from "./engine.js";
import { askWorker, listenToLargeFiles, offerLargeFiles } from "./large-files.js";

/** Keeping the whole site is a large download, so it waits until the first rolls are made. */
const KEEPING_DELAY = 1500;
const TAKE_OVER_PATIENCE = 3000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** Whether this page came from the release that the running engine belongs to. If not, reload. */
export function isSameRelease() {
  if (byId("release").dataset.release === site.release) return true;
  byId("release").closest(".md-container")?.setAttribute("hidden", "");
  reloadBetweenMoves();
  return false;
}

async function reloadBetweenMoves() {
  if (state.engine === "ready") await settled();
  location.reload();
}

export async function keepOffline() {
  await settled();
  await new Promise((resolve) => setTimeout(resolve, KEEPING_DELAY));
  try {
    const workers = navigator.serviceWorker;
    if (!site.offline) return;
    const hadWorker = workers.controller !== null;
    registration = await workers.register(new URL("sw.js", root), { updateViaCache: "none" });
    const offer = () => {
      if (registration?.waiting && workers.controller) showBanner("new-release", true);
    };
    const watch = () => registration?.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", watch);
    watch();
    offer();
    // Another tab has updated. This tab keeps its own release until it opens another page.
    workers.addEventListener(
      "controllerchange",
      () => hadWorker && showBanner("new-release", true),
    );
    // In WebKit, a look that waits behind an install and outlives its page blocks all later ones.
    const look = () =>
      document.hidden || registration?.installing || registration?.update().catch(() => {});
    document.addEventListener("visibilitychange", look);
    look();
    await workers.ready;
    document.addEventListener("visibilitychange", () => document.hidden || checkCopy());
    addEventListener("online", checkCopy);
    checkCopy();
  } catch {
    // Without a service worker the site still works online.
  }
}

/**
 * Check the offline copy. The browser may clear it at any time, so it is ready only when found
 * whole.
 */
async function checkCopy() {
  const outcome = await askWorker("refill");
  if (outcome === "incomplete") {
    delete state.offline;
  } else {
    await keepSnapshot(outcome === "refilled");
    await offerLargeFiles();
    state.offline = "ready";
  }
}

async function update() {
  if (!registration?.waiting) return reloadBetweenMoves();
  // Chromium stalls the take-over if a request wakes the old worker just as it stops.
  const fallback = setTimeout(leaveOldRelease, TAKE_OVER_PATIENCE);
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    clearTimeout(fallback);
    reloadBetweenMoves();
  });
  registration.waiting.postMessage("take over");
}

/** Reload past every cache, if the host can be reached and has another release. */
async function leaveOldRelease() {
  const published = await fetch(new URL("release.json", root), { cache: "no-store" })
    .then((response) => response.json())
    .catch(() => site);
  if (published.release === site.release) return false;
  await (await navigator.serviceWorker?.getRegistration(root))?.unregister();
  await fetch(location.href, { cache: "reload" }).finally(reloadBetweenMoves);
  return true;
}

/** If a deploy has deleted the files that this page names, only a newer page can help. */
async function retry() {
  if (!(await leaveOldRelease())) await retryEngine();
}

export function listenToReleases() {
  listenToLargeFiles();
  on("click", "#update", update);
  /** @param {HTMLElement} _ @param {Event} event */
  const insteadOfReloading = (_, event) => {
    event.stopPropagation();
    retry();
  };
  on("click", "#retry", insteadOfReloading, true);
}
