// The search box and its results. The searching is in search.lazy.js, loaded when it is wanted.

import { inForce } from "../house-rules/in-force.js";
import { underHouseRules } from "../house-rules/start.js";
import { byId, loadScript, on, root, site } from "../site.js";
import { go } from "./navigation.js";
import { closeOverlay, openOverlay } from "./overlays.js";

/** @typedef {import("./search.lazy.js").Entry} Entry */

const MESSAGES = {
  empty: "Ask a question, or type a word from the rules.",
  loading: "Searching…",
  none: "Nothing found. Try fewer words, or other ones.",
  failed: "The search did not load. Check your connection, and type again.",
};

/** @type {Promise<import("./search.lazy.js").Index> | undefined} */
let index;
/** The house rules that the index was made under. */
let indexed = inForce();
/** @type {Element | null} Where focus was when "/" was pressed. */
let opener = null;

const box = () => /** @type {HTMLInputElement} */ (byId("search-box"));
const isOpen = () => !byId("search-panel").hidden;
const links = () => [...byId("search-results").querySelectorAll("a")];

async function loadIndex() {
  const [{ Index }, entries] = await Promise.all([
    loadScript("search"),
    fetch(new URL(`search.json?${site.release}`, root)).then((response) => response.json()),
  ]);
  return new Index(await underHouseRules(entries));
}

function show() {
  openOverlay(hide);
  byId("search-panel").hidden = false;
  return answer();
}

function hide() {
  const hadFocus = byId("search").contains(document.activeElement);
  byId("search-panel").hidden = true;
  if (hadFocus) {
    const back = opener instanceof HTMLElement && opener.isConnected ? opener : box();
    back.focus({ preventScroll: true });
    // On a phone, focus in the box would keep the keyboard over the page.
    if (matchMedia("(pointer: coarse)").matches) box().blur();
  }
  opener = null;
}

/** Show the results for what the box holds. */
async function answer() {
  const say = (/** @type {string} */ text) => byId("search-status").replaceChildren(text);
  if (indexed !== inForce()) [index, indexed] = [undefined, inForce()];
  if (!index) say(box().value ? MESSAGES.loading : MESSAGES.empty);
  index ??= loadIndex();
  try {
    const loaded = await index;
    const question = box().value.trim();
    const game = document.documentElement.dataset.book;
    const found = loaded.ask(question, game ?? "");
    byId("search-results").replaceChildren(...found.map(drawn));
    byId("search-panel").scrollTo(0, 0);
    if (found.length) say(found.length === 1 ? "1 result" : `${found.length} results`);
    else say(question ? MESSAGES.none : MESSAGES.empty);
  } catch {
    index = undefined;
    say(MESSAGES.failed);
  }
}

/** @param {Entry} entry */
function drawn(entry) {
  const template = /** @type {HTMLTemplateElement} */ (byId("search-result"));
  const result = document.importNode(template.content, true);
  result.querySelector("a")?.setAttribute("href", new URL(entry.address, root).href);
  if (entry.game) result.querySelector("a")?.setAttribute("data-game", entry.game);
  for (const part of /** @type {const} */ (["title", "book", "kind", "brief"])) {
    result.querySelector(`[data-part=${part}]`)?.append(entry[part]);
  }
  return result;
}

/** @param {HTMLElement} _ @param {KeyboardEvent} event */
function moveByArrows(_, event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  if (!isOpen()) return void show();
  /** @type {(Element | null)[]} */
  const stops = [box(), ...links()];
  const at = stops.indexOf(document.activeElement);
  const next = stops.at((at + step) % stops.length);
  if (next instanceof HTMLElement) next.focus();
}

function begin() {
  if (isOpen()) return;
  show();
  box().focus({ preventScroll: true });
  box().select(); // the last question is there to go on from, or to type over
}

export function listenToSearch() {
  on("click", "#search-box", begin);
  on("input", "#search-box", show);
  on("click", "#search-close", () => closeOverlay());
  on("keydown", "#search", moveByArrows);
  on("submit", "#search", async (_, event) => {
    event.preventDefault();
    await show();
    const [first] = links();
    if (first && isOpen()) go(first.href);
  });
  on("keydown", "body", (_, event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey) return;
    if (document.activeElement?.matches("input, textarea, select, dialog *")) return;
    event.preventDefault();
    opener = document.activeElement;
    begin();
  });
  for (const type of /** @type {const} */ (["click", "focusin"])) {
    on(type, "body", (_, { target }) => {
      if (target instanceof Element && !target.closest("#search")) closeOverlay(hide);
    });
  }
}
