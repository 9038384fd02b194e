// The records in IndexedDB. Queries are those of rules_py/saves/store.py.
import { openDB, unwrap } from "idb";
import { storageName } from "../site.js";

/** @typedef {{key: string, revision: string, body: unknown}} Stored */
/** @typedef {import("idb").IDBPObjectStore<unknown, ["records"], "records", "readonly" | "readwrite">} Records */

const OPENING_PATIENCE = 5000;
/** After so many writes, the page gets a turn to draw. */
const BATCH = 2000;

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let connection;

function connect() {
  const opening = openDB(storageName, 1, {
    upgrade: (database) => database.createObjectStore("records", { keyPath: "key" }),
    // Let another tab upgrade or clear the database.
    blocking: (_from, _to, event) => /** @type {IDBDatabase} */ (event.target).close(),
  });
  /** @type {Promise<never>} */
  const stalled = new Promise((_, reject) => setTimeout(reject, OPENING_PATIENCE));
  return Promise.race([opening, stalled]);
}

/**
 * Do `work` in one transaction: all of it is stored, or none.
 * @template T
 * @template {"readonly" | "readwrite"} Mode
 * @param {Mode} mode
 * @param {(records: import("idb").IDBPObjectStore<unknown, ["records"], "records", Mode>) => Promise<T>} work
 */
export async function transact(mode, work) {
  const begin = async () => {
    connection ??= connect();
    return (await connection).transaction("records", mode);
  };
  // A phone may close the connection while the page sleeps, so a failure gets a second try.
  const transaction = await begin().catch(() => {
    connection = undefined;
    return begin();
  });
  const done = transaction.done;
  done.catch(() => {}); // a failure in `work` is the one to report
  try {
    const result = await work(transaction.store);
    if (mode === "readwrite") await done;
    return result;
  } catch (error) {
    try {
      transaction.abort();
    } catch {} // it has already ended
    throw error;
  }
}

/** @param {string} query @param {string} key */
export function covers(query, key) {
  const [prefix = ""] = query.split("*");
  return prefix.endsWith("/") ? key.startsWith(prefix) : key === query;
}

/** @param {Records} records @param {string} query @returns {Promise<Stored[]>} */
export async function find(records, query) {
  const [prefix = "", last] = query.split("*");
  if (!prefix.endsWith("/")) {
    const record = await records.get(query); // quicker than `getAll`
    return record ? [record] : [];
  }
  const from = (/** @type {IDBValidKey} */ key) => IDBKeyRange.bound(key, `${prefix}\uffff`);
  let first = last ? await records.openKeyCursor(from(prefix), "prev") : null;
  if (first && Number(last) > 1) first = await first.advance(Number(last) - 1);
  return records.getAll(from(first?.key ?? prefix));
}

export const newRevision = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * @param {import("idb").IDBPObjectStore<unknown, ["records"], "records", "readwrite">} records
 * @param {Map<string, unknown>} writes Bodies by key. Null deletes.
 * @param {string} revision
 * @param {(share: number) => void} [onProgress]
 */
export async function write(records, writes, revision, onProgress) {
  // A promise for each of a backup's records is costly, and any failure aborts the transaction.
  const plain = /** @type {IDBObjectStore} */ (unwrap(records));
  let done = 0;
  /** @type {Promise<unknown> | undefined} */
  let stored;
  for (const [key, body] of writes) {
    if (body === null) plain.delete(key);
    else plain.put({ key, revision, body });
    done += 1;
    if (done % BATCH === 0) {
      // Wait only for the previous batch, so that the database and the page work at the same time.
      const earlier = stored;
      stored = records.getKey(key);
      stored.catch(() => {}); // the transaction reports it
      await earlier;
      onProgress?.(done / writes.size);
    }
  }
}
