// A widget's unfinished state: its view and its drafts. The state belongs to one browser tab, and
// outlasts links and reloads there.
import { tabMemo } from "../storage/memo.js";

/**
 * @typedef {object} Draft What the player has put in a control, and the engine has not accepted.
 * @property {string | boolean} value
 * @property {string} form
 * @property {number} at
 * @property {boolean} [refused]
 * @property {number} [intent] It was sent to a live table's host under this number.
 */

/** @type {Map<string, Unfinished>} */
const opened = new Map();

export class Unfinished {
  /** A widget that is opened again shares its record with actions still under way. @param {string} key */
  static at(key) {
    const found = opened.get(key) ?? new Unfinished(key);
    opened.set(key, found);
    return found;
  }

  /** @param {string} key */
  constructor(key) {
    const kept = tabMemo.get(`unfinished:${key}`);
    this.key = key;
    /** @type {Record<string, unknown> | undefined} */
    this.view = kept?.view;
    /** @type {Map<string, Draft>} */
    this.drafts = new Map(kept?.drafts);
  }

  save() {
    const { view, drafts } = this;
    const kept = view || drafts.size ? { view, drafts: [...drafts] } : null;
    tabMemo.set(`unfinished:${this.key}`, kept);
  }

  /** @param {string} key */
  moveTo(key) {
    opened.delete(this.key);
    tabMemo.set(`unfinished:${this.key}`, null);
    this.key = key;
    opened.set(key, this);
  }
}
