// Reads for a request and commits its writes, unless another tab got there first.

import { showBanner } from "../page/notices.js";
import { state, storageName } from "../site.js";
import { covers, find, newRevision, transact, write } from "./database.js";
import { memo } from "./memo.js";
import { askToKeep, checkPersistence } from "./persistence.js";
import { hold, isWork, overtaken, unsaved } from "./unsaved.js";

/** @typedef {import("./database.js").Stored} Stored */
/**
 * @typedef {object} Reading
 * @property {Map<string, Stored[]>} found
 * @property {Record<string, Record<string, unknown>>} answers
 * @property {boolean} failed Whether the store could not be read, and is taken to be empty.
 */

const UNREADABLE =
  "This browser’s storage cannot be read just now, so nothing was changed. " +
  "Try again, or reload the page.";
/** A read that fails is tried again for this long, with a pause before each try. */
const READ_PATIENCE = 800;
const READ_PAUSE = 100;
const RECOVERY_PAUSE = 2000;
const OUT_OF_DATE = new Error("Another tab has changed a record since it was read.");

const otherTabs = new BroadcastChannel(storageName);
let failing = false;
let sawWork = false;
let watching = 0;

const hasUnsavedWork = () => unsaved.size > 0;

/** Whether what is on screen is known to be stored. */
export const isAllSaved = () => !failing && !hasUnsavedWork();

const hasStoredWork = () => sawWork || Boolean(memo.get("has-work"));

/** @type {((keys: string[]) => void)[]} */
const listeners = [];

/**
 * Hear when another tab changes records, or when unreadable records become readable again.
 * @param {(keys: string[]) => void} listener
 */
export function onChangeElsewhere(listener) {
  listeners.push(listener);
  otherTabs.addEventListener("message", (event) => listener(event.data));
}

/**
 * Read records. This throws if the store holds work and cannot be read, so that it never passes for
 * an empty store.
 * @param {string[]} queries
 * @param {boolean} [optional] Whether the caller can do without the records.
 * @returns {Promise<Reading>}
 */
export async function read(queries, optional = false) {
  const lists = await findPatiently(queries);
  failing = !lists;
  sawWork ||= Boolean(lists?.some((list) => list.some((record) => isWork(record.key))));
  showTrouble();
  if (failing && !optional && hasStoredWork() && !queries.every((query) => unsaved.has(query))) {
    watchForRecovery(queries);
    throw Object.assign(new Error(UNREADABLE), { name: "StorageUnreadable" });
  }
  const found = new Map(queries.map((query, at) => [query, lists?.[at] ?? []]));
  const answers = Object.fromEntries(
    [...found].map(([query, list]) => [query, answer(query, list)]),
  );
  return { found, answers, failed: !lists };
}

/** @param {string[]} queries @returns {Promise<Stored[][] | undefined>} */
async function findPatiently(queries) {
  const deadline = performance.now() + (failing ? 0 : READ_PATIENCE);
  for (;;) {
    try {
      return await transact("readonly", (records) =>
        Promise.all(queries.map((query) => find(records, query))),
      );
    } catch {
      if (performance.now() >= deadline) return undefined;
      await new Promise((resolve) => setTimeout(resolve, READ_PAUSE));
    }
  }
}

/** @param {string[]} queries */
function watchForRecovery(queries) {
  clearTimeout(watching);
  watching = window.setTimeout(async () => {
    if (!(await findPatiently(queries))) return watchForRecovery(queries);
    for (const listener of listeners) listener(queries);
  }, RECOVERY_PAUSE);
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
 * @param {() => void} meanwhile Work for the page to do if it has to wait for the database.
 * @returns {Promise<boolean>} False if the reading is out of date, and nothing was done.
 */
export async function commit(reading, writes, meanwhile) {
  const fresh = Object.entries(writes);
  if (!fresh.length && !hasUnsavedWork()) return true;
  const storing = reading.failed ? undefined : store(reading, fresh, meanwhile);
  const stored = await storing?.catch((error) => (error === OUT_OF_DATE ? false : undefined));
  if (stored === undefined) hold(fresh, reading.found);
  showTrouble();
  return stored ?? true;
}

/**
 * Store these writes together with any that failed before. Return false if another tab has saved
 * over those, and throw OUT_OF_DATE if it has changed what was read.
 * @param {Reading} reading @param {[string, unknown][]} fresh @param {() => void} meanwhile
 */
async function store(reading, fresh, meanwhile) {
  const revision = newRevision();
  const all = new Map([...heldUnder([...unsaved.keys()]), ...fresh]);
  const lost = await transact("readwrite", async (records) => {
    const lost = await overtaken(records);
    if (lost.length) {
      // Neither tab's version may erase the other. rules_py/saves/set_aside.py restores this one.
      const aside = { unsaved: Object.fromEntries(heldUnder(lost)) };
      await write(records, new Map([[`aside/${revision}`, aside]]), revision);
      return lost;
    }
    // The check and the writes share one trip. If the check fails, the writes are rolled back.
    const checked = isCurrent(records, reading);
    const written = write(records, all, revision, showProgress).then(meanwhile);
    const [current] = await Promise.all([checked, written]);
    if (!current) throw OUT_OF_DATE;
    return [];
  }).finally(showProgress);
  if (lost.length) {
    for (const key of lost) unsaved.delete(key);
    showBanner("saved-over", true);
    otherTabs.postMessage(["aside/"]);
    return false;
  }
  unsaved.clear();
  otherTabs.postMessage([...all.keys()]);
  if ([...all.keys()].some(isWork)) {
    sawWork = true;
    askToKeep();
  }
  return true;
}

/** @param {string[]} keys @returns {[string, unknown][]} */
function heldUnder(keys) {
  return keys.map((key) => [key, unsaved.get(key)?.body]);
}

/** @param {import("./database.js").Records} records @param {Reading} reading */
async function isCurrent(records, reading) {
  // A journal's last lines are only shown, and its ledger changes whenever they do.
  const relied = [...reading.found].filter(([query]) => !query.includes("*"));
  const same = relied.map(
    async ([query, list]) => revisions(await find(records, query)) === revisions(list),
  );
  return !(await Promise.all(same)).includes(false);
}

/** @param {Stored[]} list */
function revisions(list) {
  return list.map((record) => `${record.key}@${record.revision}`).join();
}

function showTrouble() {
  const blocked = failing && !hasStoredWork();
  showBanner("storage-blocked", blocked);
  showBanner("not-saved", !blocked && hasUnsavedWork());
  if (state.saved !== "saving") state.saved = isAllSaved() ? "saved" : "failed";
}

/** @param {number} [share] From 0 to 1. Without it, the bar only shows that work goes on. */
function showProgress(share) {
  const bar = document.getElementById("working-progress");
  if (share === undefined) bar?.removeAttribute("value");
  else bar?.setAttribute("value", String(share));
}

export function checkStorage() {
  read([], true);
  checkPersistence();
  addEventListener("beforeunload", (event) => {
    if (hasUnsavedWork()) event.preventDefault();
  });
}
