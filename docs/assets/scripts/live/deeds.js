// A deed signs a table over from one of the GM's devices to the next. It is a signed Nostr event,
// so anyone may carry it and anyone can check it. The first is signed by the table's own address.
import { finalizeEvent, verifyEvent } from "nostr-tools/pure";
import { KIND } from "./envelopes.js";

/** @typedef {import("nostr-tools/pure").Event} Event */
/** @typedef {{host: string, term: number}} Holder The device that hosts, and how many did before it. */

const TAG = ["t", "deeds"];
/** As many as fit into one event. A guest who is further behind gets the rest by writing again. */
const MOST_AT_ONCE = 40;

/** @param {string} content @param {string[][]} tags @param {Uint8Array} secret */
function signed(content, tags, secret) {
  const created_at = Math.floor(Date.now() / 1000);
  return finalizeEvent({ kind: KIND, tags, created_at, content }, secret);
}

/** @param {Holder & {table: string}} terms @param {Uint8Array} secret */
export const signDeed = (terms, secret) =>
  JSON.stringify(signed(JSON.stringify(terms), [], secret));

/**
 * The event that leads guests on from a device that used to host.
 * @param {string[]} deeds @param {string} former @param {string[]} readers @param {Uint8Array} secret
 * @returns {Event[]} None, if that device never hosted.
 */
export function deedsFrom(deeds, former, readers, secret) {
  const first = deeds.findIndex((deed) => signerOf(deed) === former);
  if (first < 0 || !readers.length) return [];
  const content = `[${deeds.slice(first, first + MOST_AT_ONCE).join()}]`;
  return [signed(content, [TAG, ...readers.map((reader) => ["p", reader])], secret)];
}

/** @param {string} deed @returns {string} */
export const signerOf = (deed) => JSON.parse(deed).pubkey;

/** @param {Event} event */
export const bringsDeeds = ({ tags }) => tags.some((tag) => tag.join() === TAG.join());

/**
 * Follow the deeds in an event, as long as each is signed by the last holder, and return the
 * holder.
 * @param {Event} event @param {string} table @param {Holder} holder @returns {Holder}
 */
export function holderAfter(event, table, holder) {
  let latest = holder;
  try {
    for (const deed of JSON.parse(event.content)) {
      if (deed.pubkey !== latest.host) continue;
      const { table: signedOver, host, term } = JSON.parse(deed.content);
      if (signedOver !== table || term !== latest.term + 1 || !verifyEvent(deed)) break;
      latest = { host, term };
    }
  } catch {
    // The deeds that were checked up to here still count.
  }
  return latest;
}
