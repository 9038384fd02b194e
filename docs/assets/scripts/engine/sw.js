// The service worker: keeps one release whole, and waits for the player before taking over.
import {
  addPlugins,
  createHandlerBoundToURL,
  getCacheKeyForURL,
  matchPrecache,
  precacheAndRoute,
} from "workbox-precaching";

/**
 * @typedef {object} KeptOnceUsed A file that is not downloaded until it is wanted.
 * @property {string} url
 * @property {string | null} revision
 * @property {number} offeredBytes Its size, if it is among those that a reader may ask to keep.
 */

/** The build writes these lists above this script, in site_build/offline.py. */
const worker =
  /** @type {{RELEASE_FILES: import("workbox-precaching").PrecacheEntry[], KEPT_ONCE_USED: KeptOnceUsed[], skipWaiting(): void, clients: {claim(): void}}} */ (
    /** @type {unknown} */ (self)
  );
const root = new URL("./", location.href);
const onceUsed = new Map(worker.KEPT_ONCE_USED.map((it) => [new URL(it.url, root).href, it]));
const usedCache = () => caches.open(`rollbook:${root.pathname}used`);

/** A file's key in the cache, which changes whenever a release changes the file. @param {KeptOnceUsed} file */
const keyOf = ({ url, revision }) => new URL(revision ? `${url}?${revision}` : url, root).href;

/** @param {string} address */
function onceUsedAt(address) {
  const url = new URL(address);
  const listed = address.startsWith(root.href) ? asListed({ url }) : [];
  return listed.map(({ href }) => onceUsed.get(href)).find(Boolean);
}

/** @param {KeptOnceUsed} file @param {any} event @param {Request} [request] The page's own. */
async function keepOnceUsed(file, event, request) {
  const cache = await usedCache();
  const kept = request?.cache === "reload" ? undefined : await cache.match(keyOf(file));
  if (kept) return kept;
  if (request?.headers.has("range")) return fetch(request); // a player of sound wants only a part
  const response = await fetch(new URL(file.url, root), { cache: "no-cache" });
  const keeping = response.ok ? cache.put(keyOf(file), response.clone()) : Promise.resolve();
  if (request) event.waitUntil(keeping.catch(console.warn));
  else await keeping;
  return response;
}

/** The files that a reader may ask to keep, and that are not kept yet. */
async function notYetKept() {
  const kept = new Set((await (await usedCache()).keys()).map(({ url }) => url));
  return worker.KEPT_ONCE_USED.filter((file) => file.offeredBytes && !kept.has(keyOf(file)));
}

/** Keep the files at these addresses, and answer with how many bytes are still to be had. @param {any} event */
async function keepMore(event) {
  const wanted = event.data.keep === "next" ? (await notYetKept()).slice(0, 1) : [];
  wanted.push(...(event.data.seen ?? []).map(onceUsedAt).filter(Boolean));
  for (const file of wanted) await keepOnceUsed(file, event).catch(console.warn);
  return (await notYetKept()).reduce((sum, file) => sum + file.offeredBytes, 0);
}

/**
 * Keep the new versions of any optional code that was used, so that live play and house rules still
 * work offline after an update.
 * @param {any} event
 */
async function keepSuccessors(event) {
  const stem = (/** @type {string} */ url) => url.match(/assets\/fixed\/(.*)\.\w+\.\w+$/)?.[1];
  const used = new Set((await (await usedCache()).keys()).map(({ url }) => stem(url)));
  const successors = worker.KEPT_ONCE_USED.filter(({ url }) => stem(url) && used.has(stem(url)));
  await Promise.all(successors.map((file) => keepOnceUsed(file, event)));
}

async function dropUsedOfOtherReleases() {
  const [cache, current] = [await usedCache(), new Set(worker.KEPT_ONCE_USED.map(keyOf))];
  for (const request of await cache.keys()) {
    if (!current.has(request.url)) await cache.delete(request);
  }
}

/** As a host does, add the slash that a page's address lacks. @param {URL} url */
function withLastSlash(url) {
  const whole = new URL(`${url.pathname}/${url.search}`, url);
  const page = whole.href.startsWith(root.href) && asListed({ url: whole })[1];
  return page && getCacheKeyForURL(page.href) ? Response.redirect(whole, 301) : undefined;
}

/**
 * A file's address can be encoded in several ways. Return the forms that the list may have.
 * @param {{url: URL}} _
 */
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
    // A file that was cleared here and has changed on the host fails its hash. Show the host's
    // version.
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
  const { url, mode } = event.request;
  const file = onceUsedAt(url);
  const response = file
    ? keepOnceUsed(file, event, event.request)
    : mode === "navigate" && withLastSlash(new URL(url));
  if (response) event.respondWith(response);
});
addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepSuccessors(event)));
addEventListener("activate", (/** @type {any} */ event) => {
  worker.clients.claim();
  event.waitUntil(dropUsedOfOtherReleases());
});
addEventListener("message", (/** @type {any} */ event) => {
  if (event.data === "take over") return worker.skipWaiting();
  const outcome =
    event.data === "refill" ? refill(event).catch(() => "incomplete") : keepMore(event);
  event.waitUntil(outcome.then((it) => event.ports[0].postMessage(it)));
});
