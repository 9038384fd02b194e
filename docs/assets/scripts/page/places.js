// Where the page is scrolled and where focus is: after a link, and on coming back.

import { tabMemo } from "../storage/memo.js";
import { PAGE } from "./swap.js";

/**
 * @typedef {object} Place How a history entry was left.
 * @property {number} y
 * @property {boolean[]} switches Which folds were open and which boxes ticked: both move the text.
 * @property {number} link Which of the page's links had focus, or -1.
 */

const MOST_PLACES = 50;
const SWITCHES = "article :is(details, [type=checkbox]):not([data-widget] *)";
// A term would show its meaning on getting focus back.
const LINKS = `${PAGE} a[href]:not(.rb-term)`;

/** @type {Map<string, Place>} By the entry's key, the latest last. */
const places = new Map(tabMemo.get("places") ?? []);
/** @type {(() => void) | undefined} Set while the page is being held at a place. */
let letGo;

/** @param {string} selector */
function all(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/** @param {HTMLElement} control */
function switchOf(control) {
  return control instanceof HTMLDetailsElement ? "open" : "checked";
}

/** @param {string} key */
export function keepPlace(key) {
  if (letGo && places.has(key)) return; // the page has not yet got back there
  places.delete(key);
  places.set(key, {
    y: scrollY,
    switches: all(SWITCHES).map((it) => Reflect.get(it, switchOf(it))),
    link: all(LINKS).indexOf(/** @type {HTMLElement} */ (document.activeElement)),
  });
  tabMemo.set("places", [...places].slice(-MOST_PLACES));
}

/** After a page or a fragment has changed. @param {string} key */
export function arriveAt(key) {
  const place = places.get(key);
  if (place) {
    returnTo(place);
    const link = all(LINKS)[place.link];
    const inView = all("article :is(h1, h2, h3)").find((it) => it.getBoundingClientRect().top >= 0);
    link?.focus({ preventScroll: true });
    // A link that is no longer on show takes no focus.
    if (document.activeElement !== link) focus(inView);
  } else {
    const target = anchor();
    if (target) landOn(target);
    else hold(() => scrollTo(0, 0));
    focus(target ?? all("article h1")[0]);
  }
}

/** After the browser has loaded a page itself, which leaves focus alone. @param {string} key */
export function resumePlace(key) {
  const [place, target] = [places.get(key), anchor()];
  if (place) returnTo(place);
  else if (target) landOn(target);
}

/** The element that the fragment names, if the fragment is an anchor and not a widget's route. */
function anchor() {
  const fragment = location.hash.slice(1);
  return all("article [id]").find(({ id }) => id === fragment || encodeURI(id) === fragment);
}

/** @param {HTMLElement} target */
function landOn(target) {
  for (const fold of all("details")) if (fold.contains(target)) fold.setAttribute("open", "");
  for (const last of all("[data-landed]")) delete last.dataset.landed;
  target.dataset.landed = ""; // `:target` does not follow pushState
  hold(() => target.scrollIntoView());
}

/** @param {Place} place */
function returnTo({ y, switches }) {
  for (const [at, it] of all(SWITCHES).entries()) Reflect.set(it, switchOf(it), switches[at]);
  hold(
    () => scrollTo(0, y),
    () => Math.abs(scrollY - y) < 1,
  );
}

/** @param {HTMLElement | undefined} element */
function focus(element = all("article")[0]) {
  if (element && element.tabIndex < 0) element.tabIndex = -1;
  element?.focus({ preventScroll: true });
}

/**
 * Scroll, and again as widgets and pictures arrive, until the page is whole or the player acts.
 * @param {() => void} scroll
 * @param {() => boolean} [isThere]
 */
function hold(scroll, isThere = () => true) {
  letGo?.();
  const again = () => {
    scroll();
    const drawn = !document.querySelector("main [aria-busy]");
    if (drawn && [...document.images].every((it) => it.complete) && isThere()) letGo?.();
  };
  const changes = new MutationObserver(again);
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true, passive: true };
  letGo = () => {
    changes.disconnect();
    listening.abort();
    letGo = undefined;
  };
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["aria-busy"],
  });
  for (const type of ["load", "error"]) document.addEventListener(type, again, options);
  for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, letGo, options);
  again();
}
