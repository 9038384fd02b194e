// Shows the book under house rules. macros/workshop/book_writer.py draws each page once, and
// stores it. From then on the page needs neither the engine nor the network.

import { markChanges } from "./marks.js";

/** @typedef {{html: string, outline: Record<string, string>}} DrawnPage */

/** While a reader is waiting, the engine is asked again this often, in case a download failed. */
const PATIENCE = 5000;

export class Books {
  /** @param {import("./start.js").Shell} shell */
  constructor(shell) {
    this.shell = shell;
    /** @type {WeakMap<Element, Element>} Each page as the site has it. */
    this.originals = new WeakMap();
    /** @type {WeakMap<Element, string>} The key of the record that each page shows. */
    this.shown = new WeakMap();
    /** @type {(() => void)[]} */
    this.waiting = [];
    /** @type {Set<string>} The games whose Workshop files are kept for offline use. */
    this.kept = new Set();
    shell.onReply((reply, { widget }) => {
      if (!widget.name.endsWith("/rules-book-writer") || reply.refusal) return;
      for (const wake of this.waiting.splice(0)) wake();
    });
  }

  /** The key of one record of a game's book, if the game is under house rules. @param {string} game @param {string} name */
  keyOf(game, name) {
    const entry = this.shell.inForce()[game];
    return entry && `setting/drawn/${this.shell.site.release}-${game}-${entry.checksum}/${name}`;
  }

  /**
   * Waits until that record has been written. It gives nothing if the house rules are dropped first.
   * @param {string} game @param {string} name @returns {Promise<any>}
   */
  async record(game, name) {
    let asks = true;
    for (let key = this.keyOf(game, name); key; key = this.keyOf(game, name)) {
      const body = (await this.shell.read([key], true)).answers[key]?.[key];
      if (key !== this.keyOf(game, name)) continue;
      if (body) return body;
      const writer = this.writerOf(game);
      if (name.endsWith("/")) writer.view = { address: name };
      if (asks) this.shell.refresh(writer);
      asks = await new Promise((wake) => {
        this.waiting.push(() => wake(false));
        if (name !== "titles") setTimeout(wake, PATIENCE, true);
      });
    }
  }

  /** The unseen widget that draws a game's book. @param {string} game */
  writerOf(game) {
    const id = `writer-${game}`;
    const element =
      document.getElementById(id) ?? document.body.appendChild(document.createElement("div"));
    Object.assign(element, { id, hidden: true }).dataset.widget = `${game}/rules-book-writer`;
    return this.shell.widgetAround(element);
  }

  /** @param {boolean} isBook Whether the page is text, and no tool. */
  async showPage(isBook) {
    const { book = "", page } = document.documentElement.dataset;
    const article = /** @type {HTMLElement} */ (document.querySelector("article"));
    const address = decodeURIComponent(
      location.pathname.slice(this.shell.root.pathname.length),
    ).replace(/index\.html$/, "");
    const key = this.keyOf(book, address);
    if (isBook && this.shown.get(article) !== key) {
      const drawn = await this.record(book, address);
      if (!article.isConnected || key !== this.keyOf(book, address)) return;
      this.put(article, drawn);
      this.shown.set(article, /** @type {string} */ (key));
    }
    delete document.documentElement.dataset.undrawn;
    article.removeAttribute("aria-busy");
    if (!key) retitle({}, this.shell.root);
    // Have the rest of the book written now, but not in the Workshop, where each edit outdates it.
    for (const game of Object.keys(this.shell.inForce())) {
      this.keepOffline(game);
      if (game === book && page?.endsWith("workshop")) continue;
      const titles = await this.record(game, "titles");
      if (game === book && article.isConnected) retitle(titles ?? {}, this.shell.root);
    }
  }

  /** Without `drawn`, the page goes back to the edition's. @param {HTMLElement} article @param {DrawnPage} [drawn] */
  put(article, drawn) {
    const original =
      this.originals.get(article) ?? /** @type {Element} */ (article.cloneNode(true));
    this.originals.set(article, original);
    const under = original.querySelector(":scope > .rb-page-contents:not([data-search-exclude])");
    const landed = article.querySelector("[data-landed]")?.id;
    this.shell.morph(article, drawn ? drawn.html + (under?.outerHTML ?? "") : original.innerHTML);
    if (drawn) markChanges(article, original);
    if (landed) document.getElementById(landed)?.setAttribute("data-landed", "");
    for (const link of document.querySelectorAll("#contents .rb-outline a")) {
      relabel(link, drawn?.outline[decodeURIComponent(link.getAttribute("href")?.slice(1) ?? "")]);
    }
    this.shell.mountWidgets();
  }

  /** @param {{game: string, kind: string}[]} entries */
  async searched(entries) {
    let found = entries;
    for (const game of Object.keys(this.shell.inForce())) {
      /** @type {typeof entries | undefined} */
      const drawn = await this.record(game, "search");
      if (!drawn) continue;
      const others = found.filter((it) => it.game !== game || it.kind === "Tool");
      found = [...others, ...drawn.filter((it) => it.kind !== "Tool")];
    }
    return found;
  }

  /** Has the service worker keep the Workshop's files, which may have loaded before it began. @param {string} game */
  keepOffline(game) {
    const { site, root, askWorker } = this.shell;
    if (this.kept.has(game) || !site.offline || !navigator.serviceWorker) return;
    this.kept.add(game);
    const { parts } = site.engine;
    const files = [parts["workshop.zip"], parts[`workshop-${game}.json`]];
    askWorker({ seen: files.map((file) => new URL(file ?? "", root).href) }).catch(console.warn);
  }
}

/** @param {Record<string, string>} titles Those that have changed, by address. @param {URL} root */
function retitle(titles, root) {
  for (const link of document.querySelectorAll(
    "#contents a:not(.rb-outline a), .rb-footer nav a",
  )) {
    const address = /** @type {HTMLAnchorElement} */ (link).href.slice(root.href.length);
    relabel(link, titles[decodeURIComponent(address)]);
  }
}

/** Without `words`, a link gets back the edition's. @param {Element} link @param {string} [words] */
function relabel(link, words) {
  const text = link.lastChild;
  if (!text || (words === undefined && !link.hasAttribute("data-was"))) return;
  if (!link.hasAttribute("data-was")) link.setAttribute("data-was", text.textContent ?? "");
  text.textContent = words ?? link.getAttribute("data-was");
}
