// The settings that the build gives the shell, and small helpers that every script uses.

/**
 * @typedef {object} Site
 * @property {string} root
 * @property {string} release
 * @property {string} worker
 * @property {import("./engine/worker.js").EngineFiles} engine
 * @property {Record<string, string>} scripts The address of each `<name>.lazy.js`.
 * @property {string[]} relays
 * @property {boolean} offline Whether a copy is kept, which `rollbook serve` does not do.
 */

/** @type {Site} */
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

/**
 * Load `<name>.lazy.js`. It is bundled alone, so hand it whatever it needs of the shell's state.
 * @param {string} name
 */
export function loadScript(name) {
  return import(new URL(site.scripts[name] ?? "", root).href);
}

/** @param {string} id An element that every page has. */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Listen for an event on any element that matches `selector`, now or later.
 * @template {keyof DocumentEventMap} K
 * @param {K} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: DocumentEventMap[K]) => void} listener
 * @param {boolean} [first] Whether to hear it before other listeners, such as the one for links.
 */
export function on(type, selector, listener, first = false) {
  /** @param {DocumentEventMap[K]} event */
  const delegate = (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element instanceof HTMLElement) listener(element, event);
  };
  document.addEventListener(type, delegate, first);
}
