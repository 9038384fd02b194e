// What a widget's next request will probably find in the store. Starting from that saves a trip
// there, and `commit` checks it before anything is stored or shown.

/** @typedef {import("./database.js").Stored} Stored */

/** @type {Map<string, Stored[]>} */
let expected = new Map();

/**
 * @param {string[]} queries Those that the next request will make.
 * @param {Map<string, Stored[]>} found What this request read.
 * @param {Record<string, unknown>} writes What it stored. @param {string} revision
 */
export function expect(queries, found, writes, revision) {
  expected = new Map();
  for (const key of queries.filter((query) => !query.endsWith("/") && !query.includes("*"))) {
    const body = writes[key];
    const list = body === undefined ? found.get(key) : body ? [{ key, revision, body }] : [];
    if (list) expected.set(key, list);
  }
}

/** The answer to each query, if all of them were expected. @param {string[]} queries */
export function guess(queries) {
  const lists = queries.map((query) => expected.get(query));
  return lists.every((list) => list !== undefined) ? lists : undefined;
}
