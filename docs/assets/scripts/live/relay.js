// One relay: dialled until it answers, and counted as working once an event of ours comes back.
import { AbstractRelay } from "nostr-tools/abstract-relay";

/** @typedef {import("nostr-tools/pure").Event} Event */
/** @typedef {keyof typeof REFUSALS | "refused"} Refusal */
/**
 * The states that live_relays.html names. A silent relay takes no connection, and a deaf one loses
 * events.
 * @typedef {"checking" | "works" | "silent" | "deaf" | Refusal} State
 */

/**
 * Patterns for the reasons that relays give. Most start with one of the protocol's own prefixes.
 */
const REFUSALS = {
  pow: /^pow:/,
  login: /^auth-required:/,
  closed: /^(blocked|restricted):|web of trust/,
  limited: /^rate-limited:/,
  clock: /created_at|creation date|timestamp|expired|future|too old/i,
};
/** These refusals are a relay's policy, so there is no point in asking again soon. */
const LASTING = ["pow", "login", "closed"];
/** khatru says `mute:` when nobody is listening. */
const NO_REFUSAL = /^(mute|duplicate):/;
const NO_ANSWER = "publish timed out";

/** How long a relay has to connect, and then to deliver. */
const PATIENCE = 5000;
/**
 * How long a relay has to answer an event, or to deliver a probe that it claims to have refused.
 */
const SHORT_PATIENCE = 2000;
/**
 * The wait between dials doubles up to LONGEST_WAIT, or up to LONGEST_IDLE_WAIT while other relays
 * work.
 */
const LONGEST_WAIT = 10_000;
const LONGEST_IDLE_WAIT = 30_000;
const REST = 300_000;
/** However often someone taps, dials are this far apart. */
const SHORTEST_WAIT = 2000;
const SPARED_FOR = 3000;

/** @param {string} reason @returns {Refusal} */
function refusalIn(reason) {
  const found = Object.entries(REFUSALS).find(([, words]) => words.test(reason));
  return /** @type {Refusal} */ (found?.[0] ?? "refused");
}

export class Relay {
  /** @param {string} url @param {import("./relays.js").Relays} relays */
  constructor(url, relays) {
    this.url = url;
    this.relays = relays;
    /** @type {State} */
    this.state = "checking";
    /** @type {AbstractRelay | undefined} */
    this.socket = undefined;
    /** The latest event that was sent only to see whether it comes back. */
    this.probe = { id: "", sentAt: 0, delivered: false, refused: false };
    this.deliveredAt = 0;
    this.dialledAt = -Infinity;
    this.failures = 0;
    /** @type {Refusal | undefined} Why it refused the latest event, although it works. */
    this.refusal = undefined;
    /** Until this time, the relay is sent no more events, as long as other relays take them. */
    this.sparedUntil = 0;
    this.timer = 0;
  }

  get works() {
    return this.state === "works";
  }

  get isResting() {
    return LASTING.includes(this.state);
  }

  /** @param {boolean} mayBeDead Whether a socket that seems open must be replaced too. */
  dialSoon(mayBeDead) {
    const wait = this.dialledAt + SHORTEST_WAIT - performance.now();
    if (this.socket && (!mayBeDead || wait > 0)) return;
    if (wait > 0) this.after(wait, () => this.dial());
    else this.dial();
  }

  async dial() {
    this.hangUp();
    if (this.works) this.become("checking");
    this.dialledAt = performance.now();
    const { relays } = this;
    const socket = new AbstractRelay(this.url, { verifyEvent: (it) => relays.isGenuine(it) });
    // When the socket closes, this handler runs before the subscription's own.
    const closed = () => this.socket === socket && this.fail("silent");
    this.socket = Object.assign(socket, { onclose: closed, publishTimeout: SHORT_PATIENCE });
    try {
      await socket.connect({ timeout: PATIENCE });
    } catch {
      return closed();
    }
    socket.subscribe([relays.filter], {
      eoseTimeout: 1000,
      oneose: () => this.socket === socket && this.subscribed(),
      onclose: (reason) => this.socket === socket && this.fail(refusalIn(reason)),
      alreadyHaveEvent: (id) => relays.heard.has(id),
      onevent: (event) => this.hear(event),
    });
  }

  /** A relay that has just worked is used at once, which saves a waking phone a round trip. */
  subscribed() {
    const hasWorked = this.probe.delivered;
    this.prove();
    if (hasWorked) this.become("works");
  }

  async prove() {
    const { socket } = this;
    const event = this.relays.newProbe();
    const probe = { id: event.id, sentAt: performance.now(), delivered: false, refused: false };
    this.probe = probe;
    this.after(PATIENCE, () => this.fail("deaf"));
    const refusal = await this.answerTo(event);
    if (!refusal || refusal === NO_ANSWER || this.socket !== socket) return;
    probe.refused = true;
    if (!probe.delivered) this.after(SHORT_PATIENCE, () => this.fail(refusal));
  }

  /** @param {Event} event */
  hear(event) {
    this.deliveredAt = performance.now();
    if (event.id !== this.probe.id) return this.relays.hear(event);
    clearTimeout(this.timer);
    this.probe.delivered = true;
    this.become("works");
  }

  /** @param {Event} event @returns {Promise<void>} It rejects with the State that kept it back. */
  async publish(event) {
    const { socket } = this;
    const sentAt = performance.now();
    const answer = await this.answerTo(event);
    if (answer && this.socket !== socket) throw "silent";
    if (answer === NO_ANSWER) return this.doubt(sentAt);
    // A relay that delivered a probe while refusing it cannot be judged by its answers.
    const refusal = this.probe.delivered && this.probe.refused ? undefined : answer;
    this.noteRefusal(refusal);
    if (!refusal) return;
    if (LASTING.includes(refusal)) this.fail(refusal);
    else this.sparedUntil = performance.now() + SPARED_FOR;
    throw refusal;
  }

  /** @param {Refusal | undefined} refusal */
  noteRefusal(refusal) {
    if (refusal === this.refusal) return;
    this.refusal = refusal;
    this.relays.noteChange();
  }

  /** Some relays answer late and still deliver, so silence only calls for a probe. @param {number} since */
  doubt(since) {
    if (this.deliveredAt > since || !this.probe.delivered) return;
    this.after(this.probe.sentAt + LONGEST_WAIT - performance.now(), () => this.prove());
  }

  /** @param {Event} event @returns {Promise<Refusal | typeof NO_ANSWER | undefined>} */
  async answerTo(event) {
    try {
      await this.socket?.publish(event);
      return undefined;
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      if (message === NO_ANSWER) return NO_ANSWER;
      return NO_REFUSAL.test(message) ? undefined : refusalIn(message);
    }
  }

  /** @param {State} state */
  fail(state) {
    // A relay that drops each connection at once must not be dialled every second.
    const hadLasted = this.works && performance.now() - this.dialledAt > LONGEST_WAIT;
    this.failures = hadLasted ? 0 : this.failures + 1;
    this.hangUp();
    this.probe.delivered &&= state === "silent";
    const wasUp = this.relays.up;
    this.become(state);
    const longest = this.relays.up ? LONGEST_IDLE_WAIT : LONGEST_WAIT;
    const wait = this.isResting ? REST : Math.min(1000 * 2 ** this.failures, longest);
    // A table's devices may share an IP address, so they must not all dial at the same moment.
    this.after(wait * (0.75 + Math.random() / 2), () => this.dial());
    if (wasUp && !this.relays.up) this.relays.redial(false, this);
  }

  /** @param {State} state */
  become(state) {
    this.state = state;
    this.refusal = undefined;
    this.relays.noteChange();
  }

  /**
   * Set this relay's one timer, in place of any earlier one.
   * @param {number} delay @param {() => void} act
   */
  after(delay, act) {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(act, delay);
  }

  hangUp() {
    const { socket } = this;
    clearTimeout(this.timer);
    this.socket = undefined;
    socket?.close();
  }
}
