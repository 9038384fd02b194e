// Sockets to the site's relays. Every event goes to all of them, and one that works is enough.
import { AbstractRelay } from "nostr-tools/abstract-relay";
import { verifyEvent } from "nostr-tools/pure";
import { Allowance } from "./allowance.js";
import { KIND, MAX_CONTENT } from "./envelopes.js";

/** @typedef {import("nostr-tools/pure").Event} Event */
/**
 * @typedef {object} Line One relay.
 * @property {string} url
 * @property {AbstractRelay} [socket]
 * @property {boolean} up
 * @property {number} failures
 * @property {number} restsUntil It has refused an event, and is spared while others work.
 * @property {number} [timer]
 */
/**
 * @typedef {object} Listener
 * @property {(event: Event) => void} hearEvent Its signature is checked, and it comes once.
 * @property {() => void} hearUp There is a relay again, or for the first time.
 * @property {(cause: string) => void} hearDown There is none.
 */

const PATIENCE = 4000;
/** With no relay at all, dial each second for this many tries, since a table is waiting. */
const EAGER_TRIES = 300;
const REST = 3000;
const MAX_REMEMBERED = 500;
const ABOUT_THE_CLOCK = /created_at|creation date|timestamp|expired|future|too old/i;

export class Relays {
  /** @param {string[]} urls @param {import("nostr-tools/filter").Filter} filter @param {Listener} listener */
  constructor(urls, filter, listener) {
    // With no limit, some relays would send the last minutes' events again.
    this.filter = { ...filter, kinds: [KIND], limit: 0 };
    this.listener = listener;
    /** At most 120 events in any minute. */
    this.allowance = new Allowance(30, 1.5);
    /** @type {Set<string>} */
    this.heard = new Set();
    /** @type {Line[]} */
    this.lines = urls.map((url) => ({ url, up: false, failures: 0, restsUntil: 0 }));
    this.redial(false);
  }

  get up() {
    return this.lines.some((line) => line.up);
  }

  /** @param {boolean} all Whether even those that seem to be up may be dead. */
  redial(all) {
    if (all) this.close();
    for (const line of this.lines) if (!line.socket) this.dial(line);
  }

  /** @param {Line} line */
  async dial(line) {
    clearTimeout(line.timer);
    const socket = new AbstractRelay(line.url, {
      verifyEvent: (event) => event.content.length <= MAX_CONTENT && verifyEvent(event),
    });
    const fail = () => line.socket === socket && this.fail(line);
    line.socket = Object.assign(socket, { onclose: fail, publishTimeout: PATIENCE });
    try {
      await socket.connect({ timeout: PATIENCE });
    } catch {
      return fail();
    }
    socket.subscribe([this.filter], {
      eoseTimeout: 1000,
      oneose: () => line.socket === socket && this.rise(line),
      onclose: fail,
      alreadyHaveEvent: (id) => this.heard.has(id),
      onevent: (event) => this.hear(event),
    });
  }

  /** @param {Line} line */
  rise(line) {
    const wasUp = this.up;
    Object.assign(line, { up: true, failures: 0 });
    if (!wasUp) this.listener.hearUp();
  }

  /** @param {Line} line */
  fail(line) {
    const wasUp = line.up;
    hangUp(line);
    line.failures += 1;
    const eager = !this.up && line.failures < EAGER_TRIES;
    const delay = eager ? 1000 : Math.min(1000 * 2 ** line.failures, 30_000);
    line.timer = window.setTimeout(() => this.dial(line), delay);
    if (this.up) return;
    if (wasUp)
      for (const other of this.lines) if (other !== line && !other.socket) this.dial(other);
    if (this.lines.every((each) => each.failures))
      this.listener.hearDown(navigator.onLine ? "relays" : "offline");
  }

  /** @param {Event} event */
  hear(event) {
    if (this.heard.has(event.id)) return;
    this.heard.add(event.id);
    if (this.heard.size > MAX_REMEMBERED) this.heard.delete(this.heard.values().next().value ?? "");
    this.listener.hearEvent(event);
  }

  /** @param {Event[]} events @returns {Promise<string | undefined>} Why relays refused any. */
  async send(events) {
    return (await Promise.all(events.map((event) => this.publish(event)))).find(Boolean);
  }

  /** @param {Event} event */
  async publish(event) {
    const up = this.lines.filter((line) => line.up);
    const rested = up.filter((line) => line.restsUntil < performance.now());
    if (up.length) this.allowance.spend();
    try {
      await Promise.any((rested.length ? rested : up).map((line) => this.publishOn(line, event)));
      return undefined;
    } catch (error) {
      if (!this.up) return undefined; // the listener hears of that, and of their return
      const reasons = /** @type {AggregateError} */ (error).errors.join();
      return ABOUT_THE_CLOCK.test(reasons) ? "clock" : "refused";
    }
  }

  /** @param {Line} line @param {Event} event */
  async publishOn(line, event) {
    const { socket } = line;
    try {
      await socket?.publish(event);
    } catch (error) {
      line.restsUntil = performance.now() + REST;
      if (line.socket === socket && `${error}`.includes("timed out")) this.fail(line);
      throw error;
    }
  }

  close() {
    this.lines.forEach(hangUp);
  }
}

/** @param {Line} line */
function hangUp(line) {
  const { socket } = line;
  clearTimeout(line.timer);
  Object.assign(line, { socket: undefined, up: false });
  socket?.close();
}

/** A message with nothing in it: its sender's page is closing. */
export const GOODBYE = "";
/** How often an idle device says that it is there, and how long a silent one is believed to be. */
export const HEARTBEAT = 45_000;
export const SILENCE = 110_000;
