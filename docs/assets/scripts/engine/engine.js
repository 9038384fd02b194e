// The worker's life: started once a visit, watched, and started again if it stalls.

import { root, site, state, storageName } from "../site.js";
import { memo } from "../storage/memo.js";

/** How long starting may go without a sign of life. */
const START_PATIENCE = 20_000;
/** How long a request may take, and how much longer for each character of a large one. */
const PATIENCE = 15_000;
const PATIENCE_PER_CHARACTER = 0.01;

/** @type {import("./worker.js").Order} */
const order = {
  root: root.href,
  files: site.engine,
  cache: `${storageName}snapshot`,
  key: `${root}snapshot?${site.engine.runtime}&${site.engine.stdlib}&${site.engine.app}`,
};

/** @type {Worker} */
let worker;
/** @type {() => void} */
let announceStart;
let started = nextStart();

/** @returns {Promise<void>} */
function nextStart() {
  return new Promise((resolve) => {
    announceStart = resolve;
  });
}

/** Resolves once Python can be asked, however many tries that takes. */
export function engineStarted() {
  return started;
}

export async function startEngine() {
  state.engine = "loading";
  try {
    worker = newWorker();
    state.startedFrom = await exchange(worker, order, START_PATIENCE);
    announceStart();
  } catch (error) {
    console.error(error);
    worker.terminate();
    if (await dropSnapshot()) await startEngine();
    else state.engine = "failed";
  }
}

function newWorker() {
  return new Worker(new URL(site.worker, root), { type: "module" });
}

/** Keep Python's memory as it is after starting, so that the next visit skips the start. */
export async function keepSnapshot() {
  // Once for each engine: a browser in which it fails is not made to try at every visit.
  if (state.startedFrom === "snapshot" || memo.get("snapshot") === order.key) return;
  const maker = newWorker();
  await exchange(maker, { ...order, makeSnapshot: true }, START_PATIENCE).catch(console.warn);
  maker.terminate();
  memo.set("snapshot", order.key);
}

/** Snapshots rest on Pyodide's private API, so after any failure the snapshot goes first. */
async function dropSnapshot() {
  try {
    return await caches.delete(order.cache);
  } catch {
    return false;
  }
}

/** Start again with new copies of the engine's files, in case a cached one is damaged. */
export async function retryEngine() {
  state.engine = "loading";
  const { runtime, stdlib, app } = site.engine;
  const files = [`${runtime}pyodide.asm.wasm`, `${runtime}pyodide.asm.mjs`, stdlib, app];
  const signal = AbortSignal.timeout(START_PATIENCE);
  await Promise.allSettled(
    files.map((file) => fetch(new URL(file, root), { cache: "reload", signal })),
  );
  await startEngine();
}

/**
 * Python cannot be interrupted, so one that hangs or breaks is replaced.
 * @param {object} request
 * @returns {Promise<import("../widgets/widget.js").Reply>}
 */
export async function ask(request) {
  const text = JSON.stringify(request);
  try {
    return JSON.parse(
      await exchange(worker, text, PATIENCE + text.length * PATIENCE_PER_CHARACTER),
    );
  } catch (error) {
    worker.terminate();
    started = nextStart();
    dropSnapshot().then(startEngine);
    throw error;
  }
}

/** @param {Worker} worker @param {unknown} message @param {number} patience @returns {Promise<string>} */
function exchange(worker, message, patience) {
  return new Promise((resolve, reject) => {
    const watch = () => setTimeout(() => reject(new Error("The engine stalled.")), patience);
    let watchdog = watch();
    worker.onerror = (event) => reject(new Error(event.message ?? "The worker did not load."));
    worker.onmessage = ({ data }) => {
      clearTimeout(watchdog);
      if ("reply" in data) return resolve(data.reply);
      if ("error" in data) return reject(new Error(data.error));
      watchdog = watch();
      document.getElementById("engine-progress")?.setAttribute("value", `${data.progress * 0.9}`);
    };
    worker.postMessage(message);
  });
}
