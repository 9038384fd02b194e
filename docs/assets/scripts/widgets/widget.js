// One widget in the page: its state between requests, and how it shows a reply.

import { checksumFor } from "../house-rules/in-force.js";
import { replaceFragment } from "../page/navigation.js";
import { site, state } from "../site.js";
import { covers } from "../storage/database.js";
import { memo } from "../storage/memo.js";
import { Drafts } from "./drafts.js";
import { morph, noteFolds } from "./morph.js";
import { Unfinished } from "./unfinished.js";

/** @typedef {import("./queue.js").Job} Job */
/**
 * @typedef {object} Reply As in rules_py/web/protocol.py.
 * @property {string[]} [needs]
 * @property {string} [html]
 * @property {DocumentFragment} [parsed] The same, if the page has parsed it ahead.
 * @property {Record<string, unknown>} [view]
 * @property {Record<string, string>} [sight]
 * @property {string[]} [fleeting]
 * @property {string} [route]
 * @property {string[]} [reads]
 * @property {Record<string, unknown>} [writes]
 * @property {string} [announcement]
 * @property {string} [refusal]
 * @property {string} [traceback]
 * @property {boolean} [transient] Whether the HTML must not be kept for the next visit.
 * @property {string} [go]
 * @property {string} [focus]
 * @property {{name: string, text: string, type: string, is_base64: boolean}} [download]
 * @property {number} [again]
 * @property {Record<string, import("../house-rules/in-force.js").InForce | null>} [house_rules]
 * @property {number} [intent]
 * @property {import("./drafts.js").Answers} [answers]
 * @property {Record<string, any>} [live]
 */

export class Widget {
  /** @param {HTMLElement} element */
  constructor(element) {
    const data = element.dataset;
    this.element = element;
    this.name = data.widget ?? "";
    this.routed = "routed" in data;
    this.route = this.routed ? location.hash.slice(1) : "";
    this.drafts = new Drafts(element, Unfinished.at(this.key));
    /** @type {Record<string, unknown>} */
    this.view = this.drafts.unfinished.view ?? JSON.parse(data.view ?? "{}");
    this.reads = data.reads?.split(" ") ?? [];
    /** @type {Record<string, string> | undefined} What the moves on screen are aimed at. */
    this.sight = undefined;
    /**
     * Set once the address has moved on. The widget's actions are still carried out, but not drawn.
     */
    this.retired = false;
    this.keeping = 0;
    this.nextTurn = 0;
    /** @type {string | undefined} The checksum of the house rules that it shows, if any. */
    this.rules = undefined;
    noteFolds(element);
    if (this.routed) this.standIn();
    if (this.drafts.unfinished.drafts.size) this.drafts.show();
    data.mounted = "";
  }

  get key() {
    return [this.name, this.element.id, this.route].join(" ");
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
    const hasWork = this.reads.length && memo.get("has-work");
    if (!this.route && !hasWork && !checksumFor(this.name)) return;
    const last = state.engine === "ready" ? null : memo.get(`last:${this.name}`);
    if (
      last?.release === site.release &&
      last.route === this.route &&
      last.rules === checksumFor(this.name)
    ) {
      this.become(last.html);
      this.drafts.show();
      const { reads, sight, rules } = last;
      Object.assign(this, { view: this.drafts.unfinished.view ?? last.view, reads, sight, rules });
    } else {
      this.element.ariaBusy = "true";
    }
  }

  /** @param {Reply} reply @param {Job} job */
  show(reply, job) {
    const { html, view = this.view, reads = this.reads, route = this.route } = reply;
    const moved = route !== this.route;
    Object.assign(this, { view, reads, route });
    this.settleDrafts(reply, job);
    if (moved && job.typedIn) this.drafts.unfinished.moveTo(this.key);
    else if (moved) this.drafts.unfinished = Unfinished.at(this.key);
    const lasting = Object.entries(view).filter(([name]) => !reply.fleeting?.includes(name));
    if (reply.view)
      this.drafts.unfinished.view = lasting.length ? Object.fromEntries(lasting) : undefined;
    this.drafts.unfinished.save();
    if (!this.onShow) return;
    if (html === undefined) {
      // Nothing can be drawn, so the reason takes the skeleton's place.
      if (this.element.ariaBusy) this.element.innerHTML = reply.refusal ?? "";
      this.drafts.show();
    } else {
      this.sight = reply.sight;
      this.rules = checksumFor(this.name);
      this.draw(html, reply, job);
      const last = {
        html,
        view: this.drafts.unfinished.view ?? {},
        reads,
        route,
        sight: this.sight,
        rules: this.rules,
      };
      if (this.routed) this.keep(reply.transient ? null : last);
    }
    this.element.ariaBusy = null;
    if (this.routed && moved) {
      // A tap that opens another character or table shows it from the top.
      if (job.clicked && !reply.focus && this.reads.length) scrollTo(0, 0);
      replaceFragment(route);
    }
  }

  /** @param {Reply} reply @param {Job} job */
  settleDrafts({ refusal, intent, answers }, { sent, clicked, box }) {
    if (answers) this.drafts.hear(answers);
    if (!sent) return;
    if (intent && clicked) this.drafts.hold(sent, intent);
    else if (!refusal) this.drafts.discard(sent);
    else if (!clicked) this.drafts.refuse(sent, Boolean(box));
    this.drafts.unfinished.save();
  }

  /** @param {string} html @param {Reply} reply @param {Job} job */
  draw(html, reply, job) {
    const { element } = this;
    const focused = element.contains(document.activeElement) ? document.activeElement : null;
    this.become(html, reply.parsed);
    this.drafts.show(job.box && !reply.refusal ? job.typedIn : undefined, job.sent);
    const wanted = reply.focus && document.getElementById(`${element.id}-${reply.focus}`);
    if (wanted) {
      const whole = wanted.closest("[data-whole]");
      wanted.focus({ preventScroll: Boolean(whole) });
      whole?.scrollIntoView({ block: "nearest" });
      if (wanted instanceof HTMLInputElement && wanted.readOnly) wanted.select();
    } else if (focused && !element.contains(document.activeElement)) {
      const next = document.getElementById(focused.id) ?? element.querySelector("[data-next]");
      if (next instanceof HTMLElement) next.focus();
      else element.focus({ preventScroll: true });
    }
    if (job.clicked && !reply.refusal && reply.announcement) this.reveal();
  }

  /** @param {string} html @param {DocumentFragment} [parsed] */
  become(html, parsed) {
    const { element } = this;
    morph(element, html, parsed);
    // For latest.css. With `:has()`, the browser would restyle much of the widget at every tap.
    element.toggleAttribute("data-has-result", element.querySelector("[data-result]") !== null);
  }

  /** Scroll the result of a tap into view. */
  reveal() {
    this.element.querySelector("[data-reveal]:not(:empty)")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {object | null} last What to show at the next visit, until Python is up. */
  keep(last) {
    // Store the copy after the paint, which it would otherwise delay.
    clearTimeout(this.keeping);
    this.keeping = window.setTimeout(() => {
      memo.set(`last:${this.name}`, last && { ...last, release: site.release });
    }, 20);
  }
}
