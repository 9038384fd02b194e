// One widget in the page: what it remembers between requests, and how a reply is shown.

import { site, state } from "../site.js";
import { covers } from "../storage/database.js";
import { memo } from "../storage/memo.js";
import { Drafts } from "./drafts.js";
import { isTyped, morph, noteFolds } from "./morph.js";

/**
 * @typedef {object} Reply What rules_py/web/handler.py sends back.
 * @property {string[]} [needs]
 * @property {string} [html]
 * @property {object} [view]
 * @property {string} [route]
 * @property {string[]} [reads]
 * @property {Record<string, unknown>} [writes]
 * @property {string} [announcement]
 * @property {string} [refusal]
 * @property {boolean} [transient] Whether the HTML must not be kept for the next visit.
 * @property {string} [go]
 * @property {string} [focus]
 * @property {{name: string, text: string, type: string}} [download]
 */

/** @type {WeakMap<Element, number>} */
const editedAt = new WeakMap();
let clock = 0;

/** @param {Element} [edited] The control that the player has just changed. */
export function tick(edited) {
  clock += 1;
  if (edited) editedAt.set(edited, clock);
  return clock;
}

export class Widget {
  /** @param {HTMLElement} element */
  constructor(element) {
    const data = element.dataset;
    this.element = element;
    this.name = data.widget ?? "";
    this.routed = "routed" in data;
    this.route = this.routed ? location.hash.slice(1) : "";
    /** @type {object} */
    this.view = JSON.parse(data.view ?? "{}");
    this.reads = data.reads?.split(" ") ?? [];
    /** Set once the address has moved on. Its actions are still carried out, but not drawn. */
    this.retired = false;
    this.keeping = 0;
    this.drafts = new Drafts(element);
    noteFolds(element);
    if (this.routed) this.standIn();
    data.mounted = "";
  }

  get onShow() {
    return this.element.isConnected && !this.retired;
  }

  /** @param {string[]} keys */
  dependsOn(keys) {
    return this.reads.some((query) => keys.some((key) => covers(query, key)));
  }

  /** Until Python answers, a returning player sees their work or a skeleton, never a blank form. */
  standIn() {
    if (!this.route && !(this.reads.length && memo.get("has-work"))) return;
    const last = state.engine === "ready" ? null : memo.get(`last:${this.name}`);
    if (last?.release === site.release && last.route === this.route) {
      morph(this.element, last.html, () => false);
      Object.assign(this, { view: last.view, reads: last.reads });
    } else {
      this.element.ariaBusy = "true";
    }
  }

  /** @param {Reply} reply @param {import("./queue.js").Job} job */
  show(reply, job) {
    const { html, view = this.view, reads = this.reads, route = this.route } = reply;
    const moved = route !== this.route;
    Object.assign(this, { view, reads, route });
    if (!this.onShow) return;
    if (html === undefined) {
      // Nothing can be drawn, so the reason takes the skeleton's place.
      if (this.element.ariaBusy) this.element.innerHTML = reply.refusal ?? "";
    } else {
      this.draw(html, reply, job);
      if (this.routed) this.keep(reply.transient ? null : { html, view, reads, route });
    }
    this.element.ariaBusy = null;
    if (this.routed && moved) {
      // A tap that opens another character or table shows it from the top.
      if (job.clicked && !reply.focus && this.reads.length) scrollTo(0, 0);
      history.replaceState(history.state, "", location.pathname + (route ? `#${route}` : ""));
    }
  }

  /** @param {string} html @param {Reply} reply @param {import("./queue.js").Job} job */
  draw(html, reply, job) {
    const { element } = this;
    const focused = element.contains(document.activeElement) ? document.activeElement : null;
    const editedSince = (/** @type {Element} */ it) => (editedAt.get(it) ?? 0) > job.madeAt;
    const accepted = job.clicked && !reply.refusal;
    const sent = accepted && job.action !== "set" ? job.form : null;
    this.drafts.around(sent, () =>
      morph(element, html, (it) => editedSince(it) || (it === job.typedIn && isTyped(it))),
    );
    if (sent) {
      const spent = "reset" in sent.dataset ? "input, textarea" : "[name=faces]";
      for (const box of sent.querySelectorAll(spent)) {
        const typed = /** @type {HTMLInputElement} */ (box);
        if (isTyped(typed) && !editedSince(typed)) typed.value = typed.defaultValue;
      }
    }
    const wanted = reply.focus && document.getElementById(`${element.id}-${reply.focus}`);
    if (wanted) {
      wanted.focus();
      if (wanted instanceof HTMLInputElement && wanted.readOnly) wanted.select();
    } else if (focused && !element.contains(document.activeElement)) {
      const next = document.getElementById(focused.id) ?? element.querySelector("[data-next]");
      if (next instanceof HTMLElement) next.focus();
      else element.focus({ preventScroll: true });
    }
    if (accepted && reply.announcement) {
      element.querySelector("[data-reveal]:not(:empty)")?.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {object | null} last What to show at the next visit, until Python is up. */
  keep(last) {
    // After the paint, which it would only delay.
    clearTimeout(this.keeping);
    this.keeping = window.setTimeout(() => {
      memo.set(`last:${this.name}`, last && { ...last, release: site.release });
    }, 20);
  }
}
