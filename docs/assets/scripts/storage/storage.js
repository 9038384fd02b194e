// Reads for a request and commits its writes, unless another tab got there first.
// What cannot be stored is held in memory, so that play goes on and it can be downloaded.

import { showBanner } from "../page/notices.js";
import { state, storageName } from "../site.js";
import { covers, find, transact } from "./database.js";
import { memo } from "./memo.js";

/** @typedef {import("./database.js").Stored} Stored */
/** @typedef {{found: Map<string, Stored[]>, answers: Record<string, Record<string, unknown>>}} Reading */

/**
 * Each write that failed, and the stored record that it was meant to replace, if that is known.
 * @type {Map<string, {body: unknown, over: Stored[] | undefined}>}
 */
const unsaved = new Map();
const otherTabs = new BroadcastChannel(storageName);
let blocked = false;

export const hasUnsavedWork = () => unsaved.size > 0;

/** @param {(keys: string[]) => void} listener */
export function onChangeElsewhere(listener) {
  otherTabs.addEventListener("message", (event) => listener(event.data));
}

/** @param {string[]} queries @param {boolean} [_optional] @returns {Promise<Reading>} */
export async function read(queries, _optional = false) {
  /** @type {Stored[][]} */
  let lists = [];
  try {
    lists = await transact("readonly", (records) =>
      Promise.all(queries.map((query) => find(records, query))),
    );
    blocked = false;
  } catch {
    blocked = true;
  }
  showTrouble();
  const found = new Map(queries.map((query, at) => [query, lists[at] ?? []]));
  const answers = Object.fromEntries(
    [...found].map(([query, list]) => [query, answer(query, list)]),
  );
  return { found, answers };
}

/** @param {string} query @param {Stored[]} list */
function answer(query, list) {
  /** @type {Record<string, unknown>} */
  const bodies = Object.fromEntries(list.map((record) => [record.key, record.body ?? record]));
  for (const [key, { body }] of unsaved) if (covers(query, key)) bodies[key] = body;
  return bodies;
}

/**
 * @param {Reading} reading What the writes were worked out from.
 * @param {Record<string, unknown>} writes Bodies by key. Null deletes.
 * @returns {Promise<boolean>} False if the reading is out of date, and nothing was done.
 */
export async function commit(reading, writes) {
  const fresh = Object.entries(writes);
  if (!fresh.length) return true;
  try {
    if (blocked) throw new Error("Storage is blocked.");
    const all = new Map([...unsaved].map(([key, { body }]) => [key, body]));
    for (const [key, body] of fresh) all.set(key, body);
    if (!(await store(reading, all))) return false;
    unsaved.clear();
    otherTabs.postMessage([...all.keys()]);
    if (fresh.some(([key]) => !key.startsWith("setting/"))) askToKeep();
  } catch {
    for (const [key, body] of fresh) {
      const over = unsaved.has(key) ? unsaved.get(key)?.over : reading.found.get(key);
      unsaved.set(key, { body, over });
    }
  }
  showTrouble();
  return true;
}

/** @param {Reading} reading @param {Map<string, unknown>} writes */
function store(reading, writes) {
  return transact("readwrite", async (records) => {
    /** @param {string} query @param {Stored[] | undefined} list */
    const holds = async (query, list) =>
      !list || revisions(await find(records, query)) === revisions(list);
    // A journal's last lines are only shown, and its ledger changes whenever they do.
    const relied = [...reading.found].filter(([query]) => !query.includes("*"));
    const current = await Promise.all(relied.map((entry) => holds(...entry)));
    if (current.includes(false)) return false;
    const free = await Promise.all([...unsaved].map(([key, { over }]) => holds(key, over)));
    if (free.includes(false)) throw new Error("Another tab has saved over the unsaved work.");
    const revision = crypto.getRandomValues(new Uint32Array(2)).join("-");
    await Promise.all(
      [...writes].map(async ([key, body]) =>
        body === null ? records.delete(key) : records.put({ key, revision, body }),
      ),
    );
    return true;
  });
}

/** @param {Stored[]} list */
function revisions(list) {
  return list.map((record) => `${record.key}@${record.revision}`).join();
}

function showTrouble() {
  showBanner("storage-blocked", blocked);
  showBanner("not-saved", !blocked && hasUnsavedWork());
}

let asked = false;

/** Once there is work to lose, ask the browser not to clear it. */
async function askToKeep() {
  if (asked) return;
  asked = true;
  memo.set("has-work", true);
  notePersistence(navigator.storage?.persist?.());
}

/** @param {Promise<boolean> | undefined} granted */
async function notePersistence(granted) {
  state.persistent = (await granted?.catch(() => false)) ? "yes" : "no";
}

export function checkStorage() {
  read([]);
  notePersistence(navigator.storage?.persisted?.());
  addEventListener("beforeunload", (event) => {
    if (hasUnsavedWork()) event.preventDefault();
  });
}
