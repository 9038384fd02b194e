// Links, Back and Forward. Pages are swapped in place, so that the engine outlives them.

import { on, parsed, root, state } from "../site.js";
import { showRefusal } from "./notices.js";
import { closeOverlay, historyMoved, isSteppingBack, steppedBack } from "./overlays.js";
import { arriveAt, keepPlace, resumePlace } from "./places.js";
import { fetchPage, pinAddresses, swapIn } from "./swap.js";

const UNREACHABLE = "<p>That page did not load. Check your connection, and tap it again.</p>";

/** The history entry that is on screen. After Back, the address runs ahead of it for a moment. */
let shown = { key: history.state?.key ?? newKey(), path: pathOf(location) };
/** @type {Map<string, string>} By key. An entry that is not the current one cannot be rewritten. */
const replacedAddresses = new Map();
let journey = new AbortController();
let listeners = { onPage() {}, onFragment() {} };

function newKey() {
  return Math.random().toString(36).slice(2);
}

/** @param {URL | Location} url */
function pathOf(url) {
  return url.pathname + url.search;
}

/** @param {URL} url */
function isOurs(url) {
  return pathOf(url) === shown.path
    ? url.origin === root.origin
    : url.href.startsWith(root.href) && url.pathname.endsWith("/");
}

/** Only the latest link or Back counts, however the answers arrive. */
function newJourney() {
  journey.abort();
  journey = new AbortController();
  return journey.signal;
}

/** Follow a link. @param {string} address */
export async function go(address) {
  const url = new URL(address, new URL(shown.path, root));
  if (!isOurs(url)) return location.assign(url);
  await parsed;
  const signal = newJourney();
  const withinPage = pathOf(url) === shown.path && url.href.includes("#");
  const page = withinPage ? undefined : await fetchPage(url, signal);
  await steppedBack();
  if (signal.aborted) return;
  if (page === "unreachable") return showRefusal(UNREACHABLE);
  if (page === "foreign") return location.assign(url);
  const replaces = history.state?.overlay || url.href === location.href;
  history[replaces ? "replaceState" : "pushState"]({ key: newKey() }, "", url);
  show(page);
}

/** Change what follows the `#`, with no new history entry and no scrolling. @param {string} fragment */
export function replaceFragment(fragment) {
  const address = shown.path + (fragment ? `#${fragment}` : "");
  replacedAddresses.set(shown.key, address);
  if (history.state?.key === shown.key && !isSteppingBack()) {
    history.replaceState(history.state, "", address);
  }
}

/** Back, Forward, or a fragment typed into the address bar. */
async function followHistory() {
  const key = history.state?.key ?? newKey();
  history.replaceState({ ...history.state, key }, "", replacedAddresses.get(key));
  const byPlayer = !isSteppingBack();
  historyMoved();
  if (!byPlayer && key === shown.key) return;
  const signal = newJourney();
  if (key === shown.key) return;
  const withinPage = pathOf(location) === shown.path;
  const page = withinPage ? undefined : await fetchPage(new URL(location.href), signal);
  if (signal.aborted) return;
  if (typeof page === "string") location.reload();
  else show(page);
}

/** Bring the screen to the current history entry. @param {Document} [page] */
function show(page) {
  keepPlace(shown.key);
  shown = { key: history.state.key, path: pathOf(location) };
  closeOverlay();
  if (page) {
    swapIn(page);
    listeners.onPage();
    document.dispatchEvent(new Event("rollbook:page"));
  } else {
    listeners.onFragment();
  }
  arriveAt(shown.key);
}

/** @param {HTMLElement} link @param {MouseEvent} event */
function followLink(link, event) {
  if (event.defaultPrevented) return;
  if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  const url = new URL(link.getAttribute("href") ?? "", new URL(shown.path, root));
  if (!isOurs(url)) return;
  event.preventDefault();
  go(url.href);
}

/**
 * @param {() => void} onPage Called for the first page and each later one, before it is scrolled.
 * @param {() => void} onFragment Called when only the fragment has changed.
 */
export async function watchPages(onPage, onFragment) {
  listeners = { onPage, onFragment };
  document.documentElement.classList.remove("no-js");
  // In a browser that is too old for all this, links stay ordinary links.
  if ("unsupported" in state) return;
  history.scrollRestoration = "manual";
  history.replaceState({ ...history.state, key: shown.key }, "");
  on("click", "a[href]:not([target], [download])", followLink);

  await parsed;
  pinAddresses();
  onPage();
  resumePlace(shown.key);
  addEventListener("popstate", followHistory);
  addEventListener("pagehide", () => keepPlace(shown.key));
  // A phone may discard a tab in the background without a `pagehide`.
  document.addEventListener("visibilitychange", () => document.hidden && keepPlace(shown.key));
  closeOverlay(); // a reload has closed it, but left its history entry
}
