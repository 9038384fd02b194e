// A guest's side. It resends Python's message until the host answers, and shows the connection's
// state. A device that takes a table over is its old host's guest until the handover is done.
import { bringsDeeds, holderAfter } from "./deeds.js";
import { Errands, isSlow } from "./deliveries.js";
import { passFor } from "./door.js";
import { Envelopes } from "./envelopes.js";
import { GOODBYE, HEARTBEAT, Relays, SILENCE } from "./relays.js";

/** @typedef {import("./wire.js").Job} Job */

/** Typing is sent once it pauses for this long. */
const PAUSE = 700;
const FIRST_RETRY = 1500;
/** If the host has not answered after this long, the player is told. */
const PATIENCE = 5000;

export class Guest {
  /** @param {import("./wire.js").Wire} wire */
  constructor(wire) {
    this.wire = wire;
    /** @type {{envelopes: Envelopes, relays: Relays} | undefined} */
    this.link = undefined;
    /** @type {Map<number, Job>} Taps that the host has yet to answer, by their intent's number. */
    this.taps = new Map();
    /** @type {string[]} */
    this.arrived = [];
    this.listening = false;
    /** @type {import("./deeds.js").Holder} */
    this.holder = { host: wire.table.id, term: 0 };
    /** @type {string | undefined} The latest message, if it is held back. It repeats all before it. */
    this.unsent = undefined;
    /** Whether the table is closed, or the invitation spent. Nothing is then sent unasked. */
    this.shut = false;
    /** @type {string[] | undefined} Made from the token that each message names. */
    this.pass = undefined;
    this.heardAt = Date.now();
    this.retries = 0;
    /** @type {Map<string, number>} */
    this.timers = new Map();
    this.errands = new Errands(wire, (text) => this.transmit(text));
    this.start();
  }

  async start() {
    const { site } = this.wire.shell;
    const { secret, host, term } = await this.wire.call("start_wire", { release: site.release });
    if (!secret || this.wire.closed) return this.stop();
    if (host) this.holder = { host, term };
    const envelopes = new Envelopes(secret);
    this.link = { envelopes, relays: new Relays(envelopes, this) };
  }

  /** @param {import("./relays.js").Event} event */
  wants(event) {
    return event.pubkey === this.holder.host || this.holderAfter(event) !== this.holder;
  }

  /** @param {import("./relays.js").Event} event */
  holderAfter(event) {
    return bringsDeeds(event) ? holderAfter(event, this.wire.table.id, this.holder) : this.holder;
  }

  /** @param {import("./deeds.js").Holder} holder */
  async follow(holder) {
    if (holder === this.holder) return;
    this.holder = holder;
    await this.wire.call("follow_host", holder);
    this.greet();
  }

  hearUp() {
    this.greet();
  }

  /** @param {string} cause */
  hearDown(cause) {
    this.cancel("retry", "patience", "beat");
    this.wire.show(cause);
  }

  /** @param {import("./relays.js").Event} event */
  async hearEvent(event) {
    if (bringsDeeds(event)) return this.follow(this.holderAfter(event));
    const text = this.link?.envelopes.open(event);
    if (text === GOODBYE) return this.shut || this.wire.show("away");
    if (text === undefined) return;
    if (isSlow(text)) return this.errands.ask(text);
    this.arrived.push(text);
    if (this.listening) return;
    this.listening = true;
    while (this.arrived.length)
      await this.wire.call("exchange", { arrived: this.arrived.splice(0) });
    this.listening = false;
  }

  /** @param {import("./wire.js").Reply} reply @param {Job} job */
  hearReply(reply, job) {
    const isOwn = this.wire.settle(reply, job);
    if (!isOwn && !reply.live?.send) this.hearChange(Object.keys(reply.writes ?? {}));
    const {
      send,
      number,
      heard,
      waiting = [],
      accepted = [],
      expects = true,
      pausing,
      errands,
      urgent,
      shut,
      hello,
      over,
    } = reply.live ?? {};
    if (this.wire.closed) return;
    if (over) return void this.transmit(send).then(() => this.stop());
    if (number && job.clicked) this.taps.set(number, job);
    if (heard) this.noteHeard(heard, shut, waiting.length > 0 || pausing);
    if (heard && !shut && (errands || this.errands.wanted().length)) this.errands.begin();
    if (heard) this.settleTaps(accepted, waiting);
    if (hello) this.greet();
    if (!send) return;
    if (number || urgent) this.link?.relays.up || this.link?.relays.redial(false);
    const expectsAnswer = expects || waiting.length > 0;
    this.unsent = send;
    const delay = Math.max(job.box ? PAUSE : 0, this.link?.relays.allowance.wait ?? 0);
    if (delay) this.after("send", delay, () => this.flush(expectsAnswer));
    else this.flush(expectsAnswer);
  }

  /** Words that the player edits in the builder follow them to the table. @param {string[]} keys */
  hearChange(keys) {
    if (this.shut || !keys.some((key) => key.startsWith("character/"))) return;
    this.after("words", PAUSE, () => this.wire.call("exchange"));
  }

  /** @param {string} heard @param {boolean} shut @param {boolean} isWaiting */
  noteHeard(heard, shut, isWaiting) {
    Object.assign(this, { shut, heardAt: Date.now() });
    const stuck = heard === "other release" ? "release" : shut ? "shut" : undefined;
    this.wire.show(stuck ?? "connected");
    this.cancel("patience");
    this.retries = 0;
    if (stuck || !isWaiting) this.cancel("retry");
    if (shut) this.cancel("beat");
  }

  /** @param {number[]} accepted @param {number[]} waiting */
  settleTaps(accepted, waiting) {
    for (const [number, { widget }] of this.taps) {
      if (waiting.includes(number)) continue;
      this.taps.delete(number);
      if (accepted.includes(number)) requestAnimationFrame(() => widget.reveal());
    }
  }

  /** @param {boolean} expectsAnswer */
  async flush(expectsAnswer) {
    const text = this.unsent;
    this.unsent = undefined;
    this.cancel("send");
    if (!this.link?.relays.up) return; // `hearUp` sends it
    this.after("beat", HEARTBEAT, () => this.beat());
    if (expectsAnswer) {
      this.after("retry", Math.min(FIRST_RETRY * 2 ** this.retries, HEARTBEAT), () => {
        this.retries += 1;
        this.wire.call("exchange", { wants: "answer" });
      });
      if (!this.timers.has("patience"))
        this.after("patience", PATIENCE, () => this.wire.show(this.shut ? "shut" : "away"));
    }
    const refusal = await this.transmit(text);
    if (!refusal) return;
    this.cancel("patience");
    this.wire.show(refusal);
  }

  beat() {
    if (this.shut || this.timers.has("retry")) return;
    const silent = Date.now() - this.heardAt > SILENCE;
    this.wire.call("exchange", { wants: silent ? "answer" : "nothing" });
  }

  greet() {
    this.retries = 0;
    if (this.link?.relays.up) this.wire.call("exchange", { wants: "answer" });
  }

  /** @param {boolean} slept */
  wake(slept) {
    this.link?.relays.redial(slept);
    this.greet();
  }

  /** @param {string | undefined} text */
  async transmit(text) {
    if (text === undefined || !this.link?.relays.up) return undefined;
    const { envelopes, relays } = this.link;
    if (text !== GOODBYE) this.pass = passFor(JSON.parse(text).token, envelopes.address);
    // The table may have moved. Its present host listens for events that bear the table's address.
    const [{ host }, table] = [this.holder, this.wire.table.id];
    const tags = [...(host === table ? [] : [["p", table]]), ...(this.pass ? [this.pass] : [])];
    return relays.send(envelopes.seal({ [host]: text }, tags));
  }

  sayGoodbye() {
    this.transmit(this.unsent);
    if (!this.shut) this.transmit(GOODBYE);
  }

  /** @param {string} name @param {number} delay @param {() => void} act */
  after(name, delay, act) {
    this.cancel(name);
    const timer = window.setTimeout(() => {
      this.timers.delete(name);
      act();
    }, delay);
    this.timers.set(name, timer);
  }

  /** @param {string[]} names */
  cancel(...names) {
    for (const name of names) {
      clearTimeout(this.timers.get(name));
      this.timers.delete(name);
    }
  }

  stop() {
    this.cancel(...this.timers.keys());
    this.errands.stop();
    this.link?.relays.close();
    this.link = undefined;
    this.wire.close();
  }
}
