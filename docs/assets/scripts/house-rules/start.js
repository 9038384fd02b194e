// Says whose rules a page is under, and hides the edition's text until the page has been drawn
// under them. The code that swaps the text in is fetched only once a set is in force.

import { askWorker } from "../engine/large-files.js";
import { announce, showBanner } from "../page/notices.js";
import { byId, loadScript, on, parsed, root, site, state } from "../site.js";
import { read } from "../storage/storage.js";
import { mountWidgets, widgetAround } from "../widgets/controls.js";
import { morph } from "../widgets/morph.js";
import { onReply, refresh } from "../widgets/queue.js";
import { changeInForce, checksumFor, inForce, listenToInForce } from "./in-force.js";

const BETWEEN_TRIES = 3000;

const shell = {
  askWorker,
  inForce,
  morph,
  mountWidgets,
  onReply,
  read,
  refresh,
  root,
  site,
  widgetAround,
};
/** @typedef {typeof shell} Shell */

/** @type {Promise<import("./house-book.lazy.js").Books> | undefined} */
let books;
let nextTry = 0;

function loadBooks() {
  books ??= loadScript("house-book").then((script) => new script.Books(shell));
  books.catch(() => {
    books = undefined;
  });
  return books;
}

/** The games whose rules bear on this page. */
function gamesHere() {
  return Object.keys(inForce()).filter((game) => !state.book || game === state.book);
}

/** A table's page has its own notice, since the table's rules beat the device's. */
function tablesNotice() {
  return /** @type {HTMLElement | null} */ (document.querySelector("main [data-table-rules]"));
}

function showWhoseRules() {
  const table = tablesNotice();
  const games = table ? [] : gamesHere();
  const isUnder = table ? Boolean(table.dataset.tableRules) : games.length > 0;
  document.documentElement.toggleAttribute("data-house-rules", isUnder);
  const bars = byId("rb-whose-rules");
  const shown = JSON.stringify(games.map((game) => inForce()[game]?.notice));
  if ((bars.dataset.shown ?? "[]") === shown) return;
  bars.dataset.shown = shown;
  bars.replaceChildren(...games.map(barOf));
}

/** @param {string} game */
function barOf(game) {
  const bar = document.importNode(
    /** @type {HTMLTemplateElement} */ (byId("rb-house-bar")).content,
    true,
  );
  const { notice = "", address = "" } = inForce()[game] ?? {};
  Object.assign(bar.querySelector("a") ?? {}, {
    href: new URL(address, root),
    textContent: notice,
  });
  bar.querySelector("button")?.setAttribute("data-editions-rules", game);
  return bar;
}

/** Redraws widgets that show other rules, as those do which the build drew. @param {string} selector */
function redrawWidgets(selector) {
  for (const element of document.querySelectorAll(selector)) {
    const widget = widgetAround(element);
    if (widget.rules === checksumFor(widget.name) || element.contains(tablesNotice())) continue;
    element.ariaBusy = "true";
    refresh(widget);
  }
}

/** For each page that opens, and whenever the rules in force change. */
export function showHouseRules() {
  showWhoseRules();
  redrawWidgets("main [data-routed], #tray [data-game][open] [data-widget]");
  const isBook = Boolean(state.book) && !document.querySelector("main [data-routed]");
  const isWaiting = isBook && gamesHere().length > 0;
  document.documentElement.toggleAttribute("data-undrawn", isWaiting);
  const article = document.querySelector("article");
  if (article) article.ariaBusy = isWaiting ? "true" : null;
  clearTimeout(nextTry);
  if (!isWaiting) showBanner("not-written", false);
  if (!books && !Object.keys(inForce()).length) return;
  loadBooks().then(
    (it) => {
      showBanner("not-written", false);
      it.showPage(isBook);
    },
    () => isWaiting && tryAgainSoon(),
  );
}

function tryAgainSoon() {
  showBanner("not-written", true);
  nextTry = window.setTimeout(showHouseRules, BETWEEN_TRIES);
}

/** The search's entries, with those of each game as its house rules have them. @param {any[]} entries */
export async function underHouseRules(entries) {
  return Object.keys(inForce()).length ? (await loadBooks()).searched(entries) : entries;
}

export function listenToHouseRules() {
  document.documentElement.toggleAttribute("data-house-rules", gamesHere().length > 0);
  document.documentElement.toggleAttribute(
    "data-undrawn",
    Boolean(state.book && gamesHere().length),
  );
  // A reply that changes the rules is drawn first, since a table's page then names its own.
  listenToInForce(() => parsed.then(showHouseRules));
  onReply((reply, { widget }) => {
    if (reply.house_rules) changeInForce(reply.house_rules);
    if (widget.routed) queueMicrotask(showWhoseRules);
  });
  on("click", "[data-editions-rules]", (button) => {
    changeInForce({ [button.dataset.editionsRules ?? ""]: null });
    announce("The edition’s rules are in force.");
    document.querySelector("article")?.setAttribute("tabindex", "-1");
    document.querySelector("article")?.focus({ preventScroll: true });
  });
  on(
    "toggle",
    "#tray [data-game]",
    () => redrawWidgets("#tray [data-game][open] [data-widget]"),
    true,
  );
}
