// Runs Python, off the main thread. The first message says what to do: start the engine, or make
// a snapshot of it. Each later one is a request for `handle`.
import "./ipad.js";
import { loadPyodide } from "pyodide";
import { compile, download, supplyPyodide } from "./downloads.js";
import { findSnapshot, memoryIn, storeSnapshot } from "./snapshots.js";

/**
 * @typedef {object} EngineFiles Addresses are relative to the site's root.
 * @property {string} runtime
 * @property {string} stdlib
 * @property {string} app
 * @property {string} contents
 * @property {Record<string, string>} parts What is fetched when first needed, by name.
 * @property {string[]} usualParts
 * @property {string} code Changes when any archive does.
 * @property {import("pyodide").Lockfile} lock
 * @property {number} wasmBytes
 */
/** @typedef {{root: string, files: EngineFiles, cache: string, key: string}} Order */
/** @typedef {import("pyodide").PyodideAPI} Pyodide */

const APP = "/app.zip";
/** The folder in which rules_py/web/boot.py looks for parts. */
const PARTS = "/parts";
/** The usual parts are fetched unasked after this long, so that they are there if the network goes. */
const PARTS_DELAY = 1500;
const BETWEEN_REPORTS = 100;
/** Python's garbage is collected this long after a reply, once the page has drawn it. */
const COLLECTION_DELAY = 30;
const NOT_FETCHED =
  "Part of the rules engine could not be downloaded, and nothing was changed. " +
  "Check your connection and try again. Or reload the page, and update if a new release is offered.";

/** @type {(request: string) => Promise<string>} */
let handle;
let reportedAt = 0;

self.onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") postMessage({ reply: await handle(data) });
    else postMessage({ reply: await (data.makeSnapshot ? makeSnapshot(data) : start(data)) });
  } catch (error) {
    fail(error);
  }
};
// A download can fail before anything waits for it.
self.onunhandledrejection = (event) => {
  event.preventDefault();
  console.error(event.reason);
  fail(event.reason);
};

/** @param {unknown} error */
function fail(error) {
  postMessage({ error: String(error) });
}

/** A sign of life, for the page's watchdog. @param {number} [progress] From 0 to 1, if known. */
function report(progress) {
  if (performance.now() - reportedAt < BETWEEN_REPORTS) return;
  reportedAt = performance.now();
  postMessage({ progress });
}

/** @param {Order} order @returns {Promise<string>} What it started from. */
async function start(order) {
  const { pyodide, boot, contents, source } = await load(order, findSnapshot(order));
  Object.assign(self, { pyodide }); // for the developer tools, and the benchmark
  const python = tidily(pyodide, boot.start(contents, report));
  const fetchParts = partFetcher(pyodide, order);
  setTimeout(() => fetchParts(order.files.usualParts).catch(() => {}), PARTS_DELAY);

  handle = async (request) => {
    const reply = python(request);
    if (!reply.startsWith('{"wanted"')) return reply;
    return fetchParts(JSON.parse(reply).wanted).then(
      () => handle(request),
      () => JSON.stringify({ refusal: `<p>${NOT_FETCHED}</p>`, announcement: NOT_FETCHED }),
    );
  };
  return source;
}

/**
 * Collect each request's garbage while nobody waits. Left to pile up, it would stall a later tap.
 * @param {Pyodide} pyodide @param {(request: string) => import("pyodide/ffi").PyBuffer} python
 */
function tidily(pyodide, python) {
  const { collect } = pyodide.pyimport("gc");
  let collecting = 0;
  return (/** @type {string} */ request) => {
    clearTimeout(collecting);
    const bytes = python(request);
    const reply = new TextDecoder().decode(bytes.toJs());
    bytes.destroy();
    collecting = self.setTimeout(() => collect(1), COLLECTION_DELAY);
    return reply;
  };
}

/** @param {Pyodide} pyodide @param {Order} order */
function partFetcher(pyodide, { root, files }) {
  /** @type {Map<string, Promise<void>>} */
  const asked = new Map();
  pyodide.FS.mkdirTree(PARTS);

  /** @param {string} part */
  async function install(part) {
    const url = root + files.parts[part];
    const alive = () => report();
    try {
      // The second try bypasses the browser's cache, in case the cached copy is the damaged one.
      const content = await download(url, alive).catch(() => download(url, alive, "reload"));
      pyodide.FS.writeFile(`${PARTS}/${part}`, content);
    } catch (error) {
      asked.delete(part);
      throw error;
    }
  }

  return (/** @type {string[]} */ parts) => {
    for (const part of parts) if (!asked.has(part)) asked.set(part, install(part));
    return Promise.all(parts.map((part) => asked.get(part)));
  };
}

/** @param {Order} order */
async function makeSnapshot(order) {
  const { pyodide, boot, contents } = await load(order, undefined, { _makeSnapshot: true });
  await partFetcher(pyodide, order)(order.files.usualParts);
  boot.warm_up(contents);
  await storeSnapshot(order, /** @type {any} */ (pyodide).makeMemorySnapshot());
  return "made";
}

/**
 * Files are fetched in the order in which they are needed, so that on a slow line each step of the
 * start runs while the next one's file arrives.
 * @param {Order} order @param {Promise<Response | undefined>} [stored] @param {object} [settings]
 */
async function load({ root, files }, stored, settings) {
  const runtime = root + files.runtime;
  const wasm = fetch(`${runtime}pyodide.asm.wasm`);
  const script = import(`${runtime}pyodide.asm.mjs`);
  const snapshot = await stored;
  const source = snapshot ? "snapshot" : "archives";
  const onBytes = (/** @type {number} */ bytes) => report(bytes / files.wasmBytes);
  const compiled = compile(wasm, snapshot ? undefined : onBytes);
  const arrived = Promise.all([compiled, script]).then(() => postMessage({ downloaded: source }));
  /** @param {Promise<unknown>} earlier @param {string} file */
  const after = (earlier, file) => earlier.then(() => download(root + file, () => report()));
  const stdlib = after(snapshot ? wasm : arrived, files.stdlib);
  const app = after(stdlib, files.app);
  const contents = after(stdlib, files.contents);
  supplyPyodide(compiled, stdlib, fail);

  const loaded = loadPyodide({
    indexURL: runtime,
    lockFileContents: files.lock,
    packageBaseUrl: runtime,
    _loadSnapshot: snapshot && memoryIn(snapshot),
    ...settings,
  }).finally(() => performance.mark("Pyodide up")); // for the benchmark
  const [pyodide] = await Promise.all([loaded, arrived, app, contents]);
  pyodide.FS.writeFile(APP, await app);
  pyodide.pyimport("sys").path.append(APP);
  const boot = pyodide.pyimport("rules_py.web.boot");
  return { pyodide, boot, contents: new TextDecoder().decode(await contents), source };
}
