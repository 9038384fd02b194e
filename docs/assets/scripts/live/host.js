// The GM's side. It hands arriving messages to Python, and sends Python's answers. Only one tab
// hosts.
import { deedsFrom, signDeed, signerOf } from "./deeds.js";
import { Deliveries, isSlow } from "./deliveries.js";
import { Door } from "./door.js";
import { Envelopes } from "./envelopes.js";
import { HostingTab } from "./hosting-tab.js";
import { GOODBYE, HEARTBEAT, Relays, SILENCE } from "./relays.js";

/** @param {Iterable<string>} readers @param {string} text */
const toEach = (readers, text) => Object.fromEntries([...readers].map((key) => [key, text]));

export class Host {
  /** @param {import("./wire.js").Wire} wire */
  constructor(wire) {
    this.wire = wire;
    /** @type {{envelopes: Envelopes, relays: Relays, beating: number} | undefined} While it hosts. */
    this.link = undefined;
    /** @type {{sender: string, text: string}[]} */
    this.arrived = [];
    /** @type {Map<string, number>} When each device was last heard. */
    this.heardAt = new Map();
    this.door = new Door();
    this.deliveries = new Deliveries((sender, text) => this.deliver(sender, text));
    /** @type {string[]} Those by which the table came to this device. */
    this.deeds = [];
    /** @type {{beat?: boolean, roll_call?: boolean, deed?: string} | undefined} What the next round is for. */
    this.due = undefined;
    this.busy = false;
    this.refusals = 0;
    this.retry = 0;
    // The players depend on this screen staying on, whatever page it shows.
    wire.bar.element.dataset.awake = "";
    wire.shell.memo.set("hosted", wire.table);
    this.tab = new HostingTab(
      wire.table.id,
      (lost) => this.start(lost),
      () => this.standBy(),
    );
  }

  /** @param {AbortSignal} lost Aborted when another tab takes over. */
  async start(lost) {
    this.wire.show("connecting");
    const { secret, table } = await this.wire.call("start_wire");
    if (lost.aborted) return;
    if (!secret) return this.stop();
    const envelopes = new Envelopes(secret);
    const beating = window.setInterval(() => this.exchange({ beat: true }), HEARTBEAT);
    this.link = { envelopes, relays: new Relays(envelopes, this, table), beating };
    this.exchange();
  }

  standBy() {
    this.hangUp();
    this.wire.show("elsewhere");
  }

  hearUp() {
    this.wire.show("connected");
    this.exchange({ roll_call: true });
  }

  /** @param {string} cause */
  hearDown(cause) {
    this.wire.show(cause);
    if (!this.heardAt.size) return;
    this.heardAt.clear();
    this.exchange();
  }

  /** @param {import("./relays.js").Event} event */
  wants(event) {
    return this.door.allowanceFor(event)?.wait === 0;
  }

  /** @param {import("./relays.js").Event} event */
  hearEvent(event) {
    const sender = event.pubkey;
    this.door.allowanceFor(event)?.spend();
    const text = this.link?.envelopes.open(event);
    if (text === undefined) return this.leadHere(event.tags[0]?.[1] ?? "", [sender]);
    if (isSlow(text)) return void this.deliveries.hear(sender, text);
    if (text === GOODBYE) this.heardAt.delete(sender);
    else {
      this.heardAt.set(sender, Date.now());
      this.arrived.push({ sender, text });
    }
    // A device that closes one tab may have another open, which answers the roll call.
    this.exchange(text === GOODBYE ? { roll_call: true } : {});
  }

  /** @param {string} sender @param {string} text */
  async deliver(sender, text) {
    const { release } = this.wire.shell.site;
    const { send } = await this.wire.call("deliver", { release, sender, text });
    if (send) this.link?.relays.send(this.link.envelopes.seal({ [sender]: send }));
  }

  /** Show the deeds to guests who write to a device that used to host. @param {string} former @param {string[]} guests */
  leadHere(former, guests) {
    if (!this.link || this.link.relays.allowance.wait) return;
    this.link.relays.send(deedsFrom(this.deeds, former, guests, this.link.envelopes.secret));
  }

  /** @param {import("./wire.js").Reply} reply @param {import("./wire.js").Job} job */
  hearReply(reply, job) {
    if (!this.wire.settle(reply, job)) this.hearChange(Object.keys(reply.writes ?? {}));
  }

  /** @param {string[]} keys Records that the GM has changed, in this tab or another. */
  hearChange(keys) {
    if (!this.wire.bar.dependsOn(keys)) return;
    this.link?.relays.up || this.link?.relays.redial(false);
    this.exchange();
  }

  /** @param {boolean} slept */
  wake(slept) {
    this.link?.relays.redial(slept);
  }

  /**
   * Ask for a round. Rounds run one at a time, so everything that happens during one goes into the
   * next.
   */
  async exchange(purpose = {}) {
    this.due = { ...this.due, ...purpose };
    if (this.busy) return;
    this.busy = true;
    while (this.due && this.link) {
      const { wait } = this.link.relays.allowance;
      if (wait) await new Promise((resolve) => setTimeout(resolve, wait));
      else await this.round(this.link);
    }
    this.busy = false;
  }

  /** @param {{envelopes: Envelopes, relays: Relays}} link */
  async round({ envelopes, relays }) {
    for (const [key, at] of this.heardAt) if (Date.now() - at > SILENCE) this.heardAt.delete(key);
    const args = {
      ...this.due,
      release: this.wire.shell.site.release,
      address: envelopes.address,
      arrived: this.arrived.splice(0),
      present: [...this.heardAt.keys()],
    };
    this.due = undefined;
    const told = await this.wire.call("exchange", args);
    const { guests, tokens, deeds = [], sign, farewell, over } = told;
    if (guests) this.door.expect(guests, tokens);
    this.deeds = deeds;
    if (args.roll_call && deeds.length) {
      const absent = guests.filter((/** @type {string} */ key) => !this.heardAt.has(key));
      this.leadHere(signerOf(deeds.at(-1)), absent);
    }
    if (sign) this.exchange({ deed: signDeed(sign, envelopes.secret) });
    const send = farewell ? toEach(this.door.guests.keys(), farewell) : told.send;
    const events = envelopes.seal(send ?? {});
    const sent = relays.send(events);
    if (over) await sent.then(() => this.stop());
    else if (events.length) sent.then((refusal) => this.noteSent(refusal));
  }

  /** @param {string | undefined} refusal */
  noteSent(refusal) {
    if (!this.link?.relays.up) return;
    this.wire.show(refusal ?? "connected");
    this.refusals = refusal ? this.refusals + 1 : 0;
    clearTimeout(this.retry);
    const delay = Math.min(500 * 2 ** this.refusals, HEARTBEAT);
    if (refusal) this.retry = window.setTimeout(() => this.exchange({ roll_call: true }), delay);
  }

  sayGoodbye() {
    this.link?.relays.send(this.link.envelopes.seal(toEach(this.heardAt.keys(), GOODBYE)));
  }

  hangUp() {
    clearInterval(this.link?.beating);
    clearTimeout(this.retry);
    this.link?.relays.close();
    this.link = undefined;
    this.heardAt.clear();
  }

  stop() {
    this.hangUp();
    this.tab.leave();
    this.wire.close();
  }
}
