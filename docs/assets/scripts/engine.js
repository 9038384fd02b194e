// The worker's life: started once a visit, watched, and started again if it stalls.
import { root, site, state } from "./site.js";

/** How long starting may go without a sign of life. */
const START_PATIENCE = 20_000;
/** How long a request may take, and how much longer for each character of a large one. */
const PATIENCE = 15_000;
const PATIENCE_PER_CHARACTER = 0.01;

/** @type {Worker | undefined} */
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
    worker = new Worker(new URL(site.worker, root), { type: "module" });
    await exchange({ root: root.href, files: site.engine }, START_PATIENCE);
    announceStart();
  } catch (error) {
    console.error(error);
    worker?.terminate();
    state.engine = "failed";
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
 * @returns {Promise<import("./widget.js").Reply>}
 */
export async function ask(request) {
  const text = JSON.stringify(request);
  try {
    return JSON.parse(await exchange(text, PATIENCE + text.length * PATIENCE_PER_CHARACTER));
  } catch (error) {
    worker?.terminate();
    started = nextStart();
    startEngine();
    throw error;
  }
}

/** @param {unknown} message @param {number} patience @returns {Promise<string>} */
function exchange(message, patience) {
  return new Promise((resolve, reject) => {
    if (!worker) return reject(new Error("There is no worker."));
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
