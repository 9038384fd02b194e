// The worker's life: started once a visit, watched, and started again if it stalls.

import { showBanner } from "../page/notices.js";
import { root, site, state, storageName } from "../site.js";
import { memo } from "../storage/memo.js";
import { exchange } from "./exchange.js";
import { isSupported } from "./support.js";

/** How long Pyodide's own files may go without a byte. The worker watches the archives. */
const DOWNLOAD_PATIENCE = 20_000;
/** How long Python may then take to start. It gives no sign of life meanwhile. */
const START_PATIENCE = 180_000;
/** How long a request may go without a sign of life, and how much longer for each character. */
const PATIENCE = 15_000;
const PATIENCE_PER_CHARACTER = 0.01;
/** On a slow or busy device, a request may take as long as this many starts. */
const PATIENCE_IN_STARTS = 10;

const files = site.engine;

/** @type {import("./worker.js").Order} */
const order = {
  root: root.href,
  files,
  cache: `${storageName}snapshot`,
  key: `${root}snapshot?${files.runtime}&${files.code}`,
};

/** @type {Worker} */
let worker;
/** @type {() => void} */
let announceStart;
let started = nextStart();
let patience = PATIENCE;
let makingSnapshot = false;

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
  if (!isSupported) {
    Object.assign(state, { engine: "failed", unsupported: "" });
    return showBanner("unsupported", true);
  }
  state.engine = "loading";
  let downloadedAt = 0;
  const watch = {
    patience: DOWNLOAD_PATIENCE,
    onProgress: showStartProgress,
    onDownloaded(/** @type {string} */ source) {
      downloadedAt = performance.now();
      // A snapshot gets no extra patience: a damaged one may hang, and the archives are a safe
      // fallback.
      if (source === "archives") watch.patience = START_PATIENCE;
      showStartProgress(1);
    },
  };
  try {
    worker = newWorker();
    state.startedFrom = await exchange(worker, order, watch);
    const took = performance.now() - downloadedAt;
    patience = Math.min(Math.max(PATIENCE, took * PATIENCE_IN_STARTS), START_PATIENCE);
    announceStart();
  } catch (error) {
    console.error(error);
    worker?.terminate();
    if (await dropSnapshot()) await startEngine();
    else state.engine = "failed";
  }
}

/** @param {number} downloaded */
function showStartProgress(downloaded) {
  document.getElementById("engine-progress")?.setAttribute("value", `${downloaded * 0.9}`);
}

function newWorker() {
  const name = String(navigator.maxTouchPoints); // for ipad.js
  return new Worker(new URL(site.worker, root), { type: "module", name });
}

/**
 * Keep Python's memory as it is after starting, so that the next visit skips the start.
 * @param {boolean} cleared Whether the browser has emptied its caches since the last one.
 */
export async function keepSnapshot(cleared) {
  // Try only once for each engine, so that a browser in which this fails does not try at every
  // visit.
  if (!cleared && (state.startedFrom === "snapshot" || memo.get("snapshot") === order.key)) return;
  if (makingSnapshot) return;
  makingSnapshot = true;
  const maker = newWorker();
  const watch = { patience: START_PATIENCE };
  await exchange(maker, { ...order, makeSnapshot: true }, watch).catch(console.warn);
  maker.terminate();
  memo.set("snapshot", order.key);
  makingSnapshot = false;
}

/**
 * Delete the snapshot. It rests on Pyodide's private API, so it is the first suspect in any
 * failure.
 */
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
  const { runtime, stdlib, app, contents } = files;
  const needed = [`${runtime}pyodide.asm.wasm`, `${runtime}pyodide.asm.mjs`, stdlib, app, contents];
  const signal = AbortSignal.timeout(DOWNLOAD_PATIENCE);
  await Promise.allSettled(
    needed.map((file) => fetch(new URL(file, root), { cache: "reload", signal })),
  );
  await startEngine();
}

/**
 * Send Python a request. Python cannot be interrupted, so a worker that hangs or breaks is
 * replaced.
 * @param {object} request
 * @returns {Promise<import("../widgets/widget.js").Reply>}
 */
export async function ask(request) {
  await started;
  const text = JSON.stringify(request);
  try {
    const watch = { patience: patience + text.length * PATIENCE_PER_CHARACTER };
    return JSON.parse(await exchange(worker, text, watch));
  } catch (error) {
    worker.terminate();
    started = nextStart();
    dropSnapshot().then(startEngine);
    throw error;
  }
}
