// The service worker: keeps one release whole, and waits for the player before taking over.
import {
  addPlugins,
  createHandlerBoundToURL,
  matchPrecache,
  precacheAndRoute,
} from "workbox-precaching";

/** The build writes the two lists above this script. */
const worker =
  /** @type {{RELEASE_FILES: import("workbox-precaching").PrecacheEntry[], KEPT_ONCE_USED: string[], skipWaiting(): void, clients: {claim(): void}}} */ (
    /** @type {unknown} */ (self)
  );
const root = new URL("./", location.href);
const onceUsed = worker.KEPT_ONCE_USED.map((address) => new URL(address, root).href);
const usedCache = () => caches.open(`rollbook:${root.pathname}used`);

/** So that a table that is open to players still opens when the network has gone. */
async function keepOnceUsed(/** @type {Request} */ request) {
  const cache = await usedCache();
  const kept = request.cache === "reload" ? undefined : await cache.match(request);
  const response = kept ?? (await fetch(request));
  if (!kept && response.ok) await cache.put(request, response.clone()).catch(console.warn);
  return response;
}

async function dropUsedOfOtherReleases() {
  const cache = await usedCache();
  for (const request of await cache.keys()) {
    if (!onceUsed.includes(request.url)) await cache.delete(request);
  }
}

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
addEventListener("fetch", (/** @type {any} */ event) => {
  if (onceUsed.includes(event.request.url)) event.respondWith(keepOnceUsed(event.request));
});
addEventListener("activate", (/** @type {any} */ event) => {
  worker.clients.claim();
  event.waitUntil(dropUsedOfOtherReleases());
});
addEventListener("message", (/** @type {any} */ event) => {
  if (event.data !== "refill") return worker.skipWaiting();
  const outcome = refill(event).catch(() => "incomplete");
  event.waitUntil(outcome.then((it) => event.ports[0].postMessage(it)));
});
