// The slow lane, which rules_py/live/deliveries.py describes. Python writes each request and
// answer.
import { Allowance } from "./allowance.js";

/** This is a quarter of the events that a relay allows. */
const MOST_A_MINUTE = 30;
/** An answer may wait behind those of all the other guests. */
const PATIENCE = 20_000;
/** If the host lacks a picture, it may be on its way there from another phone, so ask again. */
const FIRST_RETRY = 3000;

/** @param {string} text */
export const isSlow = (text) => text.startsWith('{"what"');

/** The host's side. Each guest has one request waiting at most, and they take turns. */
export class Deliveries {
  /** @param {(sender: string, text: string) => Promise<unknown>} deliver */
  constructor(deliver) {
    this.deliver = deliver;
    /** @type {Map<string, string>} */
    this.requests = new Map();
    /** Slower than the relays' allowance fills, so that a move always finds some of it left. */
    this.allowance = new Allowance(10, 1);
    /** @type {number[]} When each of the latest was sent. */
    this.sentAt = [];
    this.busy = false;
  }

  /** @param {string} sender @param {string} text */
  async hear(sender, text) {
    this.requests.set(sender, text);
    if (this.busy) return;
    this.busy = true;
    for (const [guest] of this.requests) {
      const minuteEnds = (this.sentAt.at(-MOST_A_MINUTE) ?? -Infinity) + 60_000;
      const wait = Math.max(this.allowance.wait, minuteEnds - performance.now());
      await new Promise((resolve) => setTimeout(resolve, wait));
      this.sentAt = [...this.sentAt.slice(-MOST_A_MINUTE), performance.now()];
      const request = this.requests.get(guest) ?? "";
      this.requests.delete(guest);
      this.allowance.spend();
      await this.deliver(guest, request);
    }
    this.busy = false;
  }
}

/** A guest's side. It asks for a picture once that is on screen. */
export class Errands {
  /** @param {import("./wire.js").Wire} wire @param {(text: string) => unknown} send */
  constructor(wire, send) {
    this.wire = wire;
    this.send = send;
    /** @type {Set<HTMLElement>} */
    this.onScreen = new Set();
    /** @type {Map<string, {until: number, wait: number}>} Pictures that the host lacked. */
    this.putOff = new Map();
    this.isAsking = false;
    this.timer = 0;
    this.watcher = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries)
        if (isIntersecting) this.onScreen.add(/** @type {HTMLElement} */ (target));
      if (this.wanted().length) this.begin();
    });
  }

  wanted() {
    for (const each of this.onScreen)
      if (!each.isConnected || each.hasAttribute("src")) this.onScreen.delete(each);
    const names = new Set([...this.onScreen].map((each) => each.dataset.picture ?? ""));
    return [...names].filter((name) => (this.putOff.get(name)?.until ?? 0) <= Date.now());
  }

  /** @param {HTMLElement} image One whose picture this device lacks. */
  watch(image) {
    this.watcher.unobserve(image);
    this.watcher.observe(image);
  }

  begin() {
    if (!this.isAsking) this.ask();
  }

  /** @param {string} [arrived] */
  async ask(arrived) {
    clearTimeout(this.timer);
    this.isAsking = true;
    const { fetch, lacked } = await this.wire.call("fetch", { arrived, wanted: this.wanted() });
    clearTimeout(this.timer);
    if (this.wire.closed) return;
    if (lacked) this.tryLater(lacked);
    this.isAsking = Boolean(fetch);
    if (!fetch) return;
    this.send(fetch);
    this.timer = window.setTimeout(() => {
      this.isAsking = false;
      if (this.wire.shell.state.link === "connected") this.ask();
    }, PATIENCE);
  }

  /** @param {string} name */
  tryLater(name) {
    const wait = 2 * (this.putOff.get(name)?.wait ?? FIRST_RETRY / 2);
    this.putOff.set(name, { wait, until: Date.now() + wait });
    setTimeout(() => this.wanted().length && this.begin(), wait + 10);
  }

  stop() {
    clearTimeout(this.timer);
    this.watcher.disconnect();
  }
}
