// Messages as signed Nostr events, encrypted for each reader with NIP-44.
// One event holds a piece for each of several readers, so a move costs the host one event.
import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { finalizeEvent, getPublicKey } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";

/** @typedef {import("nostr-tools/pure").Event} Event */

/** Relays pass on the kinds from 20000 to 29999, and are not expected to keep them. */
export const KIND = 27_655;
/** With its tags and signature, an event stays under 32 KB. */
export const MAX_CONTENT = 29_000;
/** Padded and in Base64, a piece is 22 KB. */
const PIECE = 16_000;
const MAX_PIECES = 32;
const MAX_PEERS = 64;

export class Envelopes {
  /** @param {string} secret */
  constructor(secret) {
    this.secret = hexToBytes(secret);
    this.address = getPublicKey(this.secret);
    /** @type {Map<string, {key: Uint8Array, message: string, pieces: Map<number, string>}>} */
    this.peers = new Map();
  }

  /** @param {string} address */
  peer(address) {
    const peer = this.peers.get(address) ?? {
      key: getConversationKey(this.secret, address),
      message: "",
      pieces: new Map(),
    };
    // The peer that has been silent longest is forgotten first.
    this.peers.delete(address);
    this.peers.set(address, peer);
    if (this.peers.size > MAX_PEERS) this.peers.delete([...this.peers.keys()][0] ?? "");
    return peer;
  }

  /**
   * @param {Record<string, string>} messages ASCII text, by reader.
   * @param {string[][]} [more] Further tags for each event.
   * @returns {Event[]}
   */
  seal(messages, more = []) {
    const [id] = crypto.getRandomValues(new Uint32Array(1));
    /** @type {Record<string, string>[]} */
    const contents = [];
    for (const [reader, text] of Object.entries(messages)) {
      const count = Math.ceil(text.length / PIECE) || 1;
      for (let at = 0; at < count; at++) {
        const piece = `${id} ${at} ${count} ${text.slice(at * PIECE, (at + 1) * PIECE)}`;
        const sealed = { [reader]: encrypt(piece, this.peer(reader).key) };
        const roomy = contents.find(
          (it) => !(reader in it) && JSON.stringify({ ...it, ...sealed }).length <= MAX_CONTENT,
        );
        if (roomy) Object.assign(roomy, sealed);
        else contents.push(sealed);
      }
    }
    return contents.map((content) => {
      const tags = [...Object.keys(content).map((reader) => ["p", reader]), ...more];
      const created_at = Math.floor(Date.now() / 1000);
      const event = { kind: KIND, tags, created_at, content: JSON.stringify(content) };
      return finalizeEvent(event, this.secret);
    });
  }

  /** @param {Event} event @returns The message that it completes, if it does and can be read. */
  open(event) {
    try {
      const peer = this.peer(event.pubkey);
      const piece = decrypt(JSON.parse(event.content)[this.address], peer.key);
      const [, id, at, count, text = ""] = piece.match(/^(\d+) (\d+) (\d+) (.*)$/s) ?? [];
      if (!(Number(at) < Number(count) && Number(count) <= MAX_PIECES)) return undefined;
      if (count === "1") return text;
      if (peer.message !== `${id} ${count}`) peer.pieces.clear();
      peer.message = `${id} ${count}`;
      peer.pieces.set(Number(at), text);
      if (peer.pieces.size < Number(count)) return undefined;
      return Array.from({ length: Number(count) }, (_, it) => peer.pieces.get(it)).join("");
    } catch {
      return undefined;
    }
  }
}
