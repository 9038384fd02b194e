// The door decides whose events the host spends any work on, and how many of them.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { Allowance } from "./allowance.js";

/** @typedef {import("nostr-tools/pure").Event} Event */

const PASS = "pass";

/**
 * The tag by which a sender proves that it has an invitation. Anyone can read the tag, but it is
 * valid for that sender alone.
 * @param {string} token @param {string} sender
 */
export function passFor(token, sender) {
  return [PASS, bytesToHex(hmac(sha256, utf8ToBytes(token), utf8ToBytes(sender)))];
}

export class Door {
  constructor() {
    /** @type {Map<string, Allowance>} One for each guest, by their address. */
    this.guests = new Map();
    /** @type {Map<string, Allowance>} The strangers who have one invitation share one, by its token. */
    this.invitations = new Map();
  }

  /** @param {string[]} guests @param {string[]} tokens Of the invitation, and of those it replaced. */
  expect(guests, tokens) {
    this.guests = new Map(guests.map((it) => [it, this.guests.get(it) ?? new Allowance(40, 2)]));
    this.invitations = new Map(
      tokens.map((it) => [it, this.invitations.get(it) ?? new Allowance(30, 1)]),
    );
  }

  /** @param {Event} event @returns Nothing for a stranger who has no invitation. */
  allowanceFor({ pubkey, tags }) {
    const pass = tags.find(([name]) => name === PASS);
    const fits = (/** @type {[string, Allowance]} */ [token]) =>
      passFor(token, pubkey)[1] === pass?.[1];
    return this.guests.get(pubkey) ?? (pass && [...this.invitations].find(fits)?.[1]);
  }
}
