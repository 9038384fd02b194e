// The service worker: keeps one release whole, and waits for the player before taking over.
import { precacheAndRoute } from "workbox-precaching";

/** The build writes RELEASE_FILES above this script. */
const worker =
  /** @type {{RELEASE_FILES: import("workbox-precaching").PrecacheEntry[], skipWaiting(): void, clients: {claim(): void}}} */ (
    /** @type {unknown} */ (self)
  );

precacheAndRoute(worker.RELEASE_FILES, {
  ignoreURLParametersMatching: [/.*/],
  cleanURLs: false,
});
addEventListener("message", () => worker.skipWaiting());
addEventListener("activate", () => worker.clients.claim());
