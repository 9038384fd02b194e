// Getting Python's reply to a job, and storing its writes.
import { ask } from "../engine/engine.js";
import { inForce } from "../house-rules/in-force.js";
import { reachedTable } from "../live/reach.js";
import { root, site } from "../site.js";
import { commit, read } from "../storage/storage.js";
import { withFilesRead } from "./fields.js";
import { parse } from "./morph.js";

/** @typedef {import("./queue.js").Job} Job */
/** @typedef {import("./widget.js").Reply} Reply */
/**
 * @typedef {object} Attempt One trip to Python.
 * @property {object} request With its time and seed, which any later trip for the job keeps.
 * @property {import("../storage/storage.js").Reading} reading
 * @property {Reply} reply
 */

export const wideScreen = matchMedia("(width >= 1200px)");

/** A move is dated by its request, so a reply that has waited longer for its click is not used. */
const LONGEST_PRESS = 2000;

/** @type {{request: string, attempt: Promise<Attempt>, readyAt: number} | undefined} */
let ahead;

/**
 * Work out a job's reply while its button is still held down. Nothing is stored or shown, so a
 * press that turns into a scroll has no effect.
 * @param {Job} job
 */
export async function workAhead(job) {
  const request = await requestFor(job);
  const attempt = askWith(withTimeAndSeed(request), job.widget.reads, job);
  try {
    parseAhead((await attempt).reply);
  } finally {
    ahead = { request: JSON.stringify(request), attempt, readyAt: Date.now() };
  }
}

/**
 * Ask Python until it has the records that it needs, and its writes are stored over unchanged
 * records.
 * @param {Job} job
 */
export async function answer(job) {
  const first = await requestFor(job);
  const queries = [...job.widget.reads];
  let attempt = takeAhead(first) ?? askWith(withTimeAndSeed(first), queries, job);
  for (;;) {
    const { request, reading, reply } = await attempt;
    if (reply.needs) queries.push(...reply.needs);
    else if (await commit(reading, reply.writes ?? {}, () => parseAhead(reply))) return reply;
    attempt = askWith(request, queries, job);
  }
}

/**
 * The attempt that was begun ahead for this same request. Any other job discards it, because that
 * job may change the records.
 * @param {object} request
 */
function takeAhead(request) {
  const begun = ahead;
  ahead = undefined;
  const isFresh = begun && Date.now() - begun.readyAt < LONGEST_PRESS;
  return isFresh && begun.request === JSON.stringify(request) ? begun.attempt : undefined;
}

/** @param {object} request @param {string[]} queries @param {Job} job @returns {Promise<Attempt>} */
async function askWith(request, queries, { widget }) {
  const reading = await read(queries, !widget.routed);
  return { request, reading, reply: await ask({ ...request, records: reading.answers }) };
}

/** @param {Reply} reply */
function parseAhead(reply) {
  reply.parsed ??= parse(reply.html ?? "");
}

/** @param {Job} job */
async function requestFor({ widget, action, args, viewAfter, typedIn, box, tap }) {
  return {
    ...tap,
    widget: widget.name,
    uid: widget.element.id,
    action,
    args: await withFilesRead(args, typedIn),
    view_after: viewAfter,
    typed_in: box,
    view: widget.view,
    route: widget.route,
    base: root.href,
    utc_offset: -new Date().getTimezoneOffset(),
    wide: wideScreen.matches,
    relays: site.relays,
    release: site.release,
    house_rules: inForce(),
    reached: reachedTable(),
  };
}

/** @param {object} request */
function withTimeAndSeed(request) {
  const seed = crypto.getRandomValues(new Uint32Array(8)).join();
  return { ...request, now: new Date().toISOString(), seed };
}
