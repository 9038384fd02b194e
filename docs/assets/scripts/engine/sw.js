// The service worker: keeps one release whole, and waits for the player before taking over.
import {
  addPlugins,
  createHandlerBoundToURL,
  matchPrecache,
  precacheAndRoute,
} from "workbox-precaching";

/** The build writes RELEASE_FILES above this script. */
const worker =
  /** @type {{RELEASE_FILES: import("workbox-precaching").PrecacheEntry[], skipWaiting(): void, clients: {claim(): void}}} */ (
    /** @type {unknown} */ (self)
  );
const root = new URL("./", location.href);

/** A file's address may be encoded in several ways, and the list has one. @param {{url: URL}} _ */
function asListed({ url }) {
  const names = url.pathname.slice(root.pathname.length).split("/");
  const path = names.map((name) => encodeURIComponent(decodeURIComponent(name))).join("/");
  return [new URL(path, root), new URL(`${path}index.html`, root)];
}

/** Fetch again whatever the browser has cleared. It fails if the host has another release. */
async function refill(/** @type {any} */ event) {
  let outcome = "whole";
  for (const { url, integrity } of worker.RELEASE_FILES) {
    if (await matchPrecache(url)) continue;
    const address = new URL(url, root);
    const params = { integrity };
    await createHandlerBoundToURL(url)({ event, params, url: address, request: new Request(url) });
    outcome = "refilled";
  }
  return outcome;
}

addPlugins([
  {
    // A file that was cleared here and has changed on the host fails its hash. Show the host's.
    handlerDidError: async ({ event, request }) =>
      event.type === "fetch" ? fetch(request) : undefined,
  },
]);
precacheAndRoute(worker.RELEASE_FILES, {
  ignoreURLParametersMatching: [/.*/],
  cleanURLs: false,
  urlManipulation: ({ url }) => (url.href.startsWith(root.href) ? asListed({ url }) : []),
});
addEventListener("activate", () => worker.clients.claim());
addEventListener("message", (/** @type {any} */ event) => {
  if (event.data !== "refill") return worker.skipWaiting();
  const outcome = refill(event).catch(() => "incomplete");
  event.waitUntil(outcome.then((it) => event.ports[0].postMessage(it)));
});
