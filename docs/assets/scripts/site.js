// What the build tells the shell about this site.

/**
 * @typedef {object} EngineFiles Addresses are relative to the site's root.
 * @property {string} runtime
 * @property {string} stdlib
 * @property {string} app
 * @property {string} extras
 * @property {string} data
 * @property {string} templates
 * @property {import("pyodide").Lockfile} lock
 * @property {number} wasmBytes
 */

/** @type {{root: string, release: string, worker: string, engine: EngineFiles, offline: boolean}} */
export const site = JSON.parse(document.currentScript?.dataset.site ?? "{}");

export const root = new URL(site.root, location.href);

/** Storage is named after the path, since all of one owner's Pages sites share an origin. */
export const storageName = `rollbook:${root.pathname}`;

/** The page's state, as attributes of <html> that the stylesheet follows. */
export const state = document.documentElement.dataset;

/** @type {Promise<void>} */
export const parsed = new Promise((resolve) => {
  document.addEventListener("DOMContentLoaded", () => resolve(), { once: true });
});

/** @param {string} id An element that every page has. */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Listen for an event on whatever matches `selector`, now or later.
 * @template {keyof DocumentEventMap} K
 * @param {K} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: DocumentEventMap[K]) => void} listener
 * @param {boolean} [first] Whether to hear it before Material does.
 */
export function on(type, selector, listener, first = false) {
  /** @param {DocumentEventMap[K]} event */
  const delegate = (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element instanceof HTMLElement) listener(element, event);
  };
  document.addEventListener(type, delegate, first);
}
