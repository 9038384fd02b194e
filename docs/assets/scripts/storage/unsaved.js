// Writes that could not be stored. They are held here, so that play goes on and they can be
// downloaded, and each later request tries to store them again.
import { covers } from "./database.js";

/** @typedef {import("./database.js").Stored} Stored */

/**
 * `over` is the revision that a write was meant to replace: null for none, undefined if unknown.
 * @type {Map<string, {body: unknown, over: string | null | undefined}>}
 */
export const unsaved = new Map();

/**
 * Whether a record is the player's work. For a mere setting, the last write wins.
 * @param {string} key
 */
export const isWork = (key) => !key.startsWith("setting/");

/** @param {[string, unknown][]} writes @param {Map<string, Stored[]>} found What they rest on. */
export function hold(writes, found) {
  const revisions = new Map([...found.values()].flat().map((it) => [it.key, it.revision]));
  const complete = [...found.keys()].filter((query) => !query.includes("*"));
  for (const [key, body] of writes) {
    const wasRead = complete.some((query) => covers(query, key));
    const over = revisions.get(key) ?? (wasRead ? null : undefined);
    unsaved.set(key, { body, over: unsaved.has(key) ? unsaved.get(key)?.over : over });
  }
}

/**
 * The keys held for each character or table that another tab has saved in the meantime.
 * @param {import("./database.js").Records} records
 */
export async function overtaken(records) {
  const idOf = (/** @type {string} */ key) => key.split(/[/.]/)[1];
  const work = [...unsaved].filter(([key]) => isWork(key));
  const ids = new Set();
  await Promise.all(
    work.map(async ([key, { over }]) => {
      if (over === undefined) return;
      if (((await records.get(key))?.revision ?? null) !== over) ids.add(idOf(key));
    }),
  );
  return work.map(([key]) => key).filter((key) => ids.has(idOf(key)));
}
