// The site's relays. Every event goes to every relay that works, and one relay is enough.
import { verifyEvent } from "nostr-tools/pure";
import { Allowance } from "./allowance.js";
import { KIND, MAX_CONTENT } from "./envelopes.js";
import { Relay } from "./relay.js";

/** @typedef {import("nostr-tools/pure").Event} Event */
/** @typedef {import("./relay.js").State} State */
/**
 * @typedef {object} Listener
 * @property {import("./wire.js").Wire} wire
 * @property {(event: Event) => boolean} wants Asked before any work is spent on an event.
 * @property {(event: Event) => void} hearEvent Its signature is checked, and it comes once.
 * @property {() => void} hearUp There is a relay again, or for the first time.
 * @property {(cause: string) => void} hearDown There is none.
 */

const MAX_REMEMBERED = 500;

/**
 * Why no relay works, in the terms of live_parts.html.
 * @param {State[]} states Of relays that do not work.
 */
function causeOf(states) {
  if (!navigator.onLine) return "offline";
  if (states.includes("clock")) return "clock";
  return states.every((each) => each === "silent") ? "relays" : "refused";
}

export class Relays {
  /**
   * @param {import("./envelopes.js").Envelopes} envelopes @param {Listener} listener
   * @param {string} [table] Its host also hears what is written to its address.
   */
  constructor(envelopes, listener, table) {
    this.envelopes = envelopes;
    this.listener = listener;
    // Without `limit: 0`, some relays would send the last few minutes' events again.
    const addresses = new Set([envelopes.address, table || envelopes.address]);
    this.filter = { kinds: [KIND], "#p": [...addresses], limit: 0 };
    /** With the probes, at most 120 events in any minute. */
    this.allowance = new Allowance(24, 1.5);
    /** @type {Set<string>} */
    this.heard = new Set();
    /** Whether any relay works. */
    this.up = false;
    this.all = listener.wire.shell.site.relays.map((url) => new Relay(url, this));
    this.tryAgain();
  }

  /**
   * Dial again after a tap, a wake, or the loss of the last relay that worked.
   * @param {boolean} slept Whether those that seem to work may be dead.
   * @param {Relay} [lost] It has a wait of its own.
   */
  redial(slept, lost) {
    for (const relay of this.all) if (relay !== lost && !relay.isResting) relay.dialSoon(slept);
  }

  /** Someone has asked, so even the relays that are resting are dialled. */
  tryAgain() {
    for (const relay of this.all.filter((each) => !each.works)) {
      relay.become("checking");
      relay.dialSoon(false);
    }
  }

  noteChange() {
    const states = this.all.map((relay) => relay.state);
    const wasUp = this.up;
    this.up = states.includes("works");
    this.listener.wire.showRelays(this.all.map((relay) => relay.refusal ?? relay.state));
    if (this.up) return void (wasUp || this.listener.hearUp());
    if (!states.includes("checking")) this.listener.hearDown(causeOf(states));
  }

  /** An event for this device from itself, which no relay can tell from a message. */
  newProbe() {
    return /** @type {Event} */ (this.envelopes.seal({ [this.envelopes.address]: "probe" })[0]);
  }

  /** @param {Event} event */
  isGenuine(event) {
    const isWanted = event.pubkey === this.envelopes.address || this.listener.wants(event);
    return isWanted && event.content.length <= MAX_CONTENT && verifyEvent(event);
  }

  /** @param {Event} event */
  hear(event) {
    if (event.pubkey === this.envelopes.address || this.heard.has(event.id)) return;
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
    const working = this.all.filter((relay) => relay.works);
    const willing = working.filter((relay) => relay.sparedUntil < performance.now());
    if (this.up) this.allowance.spend();
    try {
      await Promise.any((willing.length ? willing : working).map((relay) => relay.publish(event)));
      return undefined;
    } catch (error) {
      if (!this.up) return undefined; // the listener hears of that, and of their return
      return /** @type {AggregateError} */ (error).errors.includes("clock") ? "clock" : "refused";
    }
  }

  close() {
    this.up = false;
    for (const relay of this.all) relay.hangUp();
  }
}

/** An empty message means that its sender's page is closing. */
export const GOODBYE = "";
/** An idle device reports every HEARTBEAT, and counts as gone after SILENCE. */
export const HEARTBEAT = 45_000;
export const SILENCE = 110_000;
