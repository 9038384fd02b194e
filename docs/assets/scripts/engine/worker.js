// Runs Python, off the main thread. The first message says what to do: start the engine, or make
// a snapshot of it. Each later one is a request for `handle`.
import { loadPyodide } from "pyodide";
import { watchWasm } from "./wasm.js";

/** @typedef {{root: string, files: import("../site.js").EngineFiles, cache: string, key: string}} Order */

const APP = "/app.zip";
const EXTRAS = "/extras.zip";
/** The extras are fetched unasked after this long, so that they are there if the network goes. */
const EXTRAS_DELAY = 2000;

/** @type {(request: string) => Promise<string>} */
let handle;

self.onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") postMessage({ reply: await handle(data) });
    else postMessage({ reply: await (data.makeSnapshot ? makeSnapshot(data) : start(data)) });
  } catch (error) {
    fail(error);
  }
};
self.onunhandledrejection = (event) => fail(event.reason);

/** @param {unknown} error */
function fail(error) {
  postMessage({ error: String(error) });
}

/** @param {Order} order @returns {Promise<string>} What it started from. */
async function start(order) {
  const snapshot = await storedSnapshot(order);
  const { pyodide, boot, data } = await load(order, { _loadSnapshot: snapshot?.arrayBuffer() });
  Object.assign(self, { pyodide }); // for the developer tools, and the benchmark
  /** @type {(request: string) => string | undefined} */
  const python = boot.start(data, `${APP}/${order.files.templates}`, EXTRAS);

  const fetchExtras = async () => {
    const extras = await (await download(order.root + order.files.extras)).arrayBuffer();
    pyodide.FS.writeFile(EXTRAS, new Uint8Array(extras));
  };
  setTimeout(() => fetchExtras().catch(() => {}), EXTRAS_DELAY);
  handle = async (request) => {
    const reply = python(request);
    if (reply) return reply;
    await fetchExtras();
    return python(request) ?? "";
  };
  return snapshot ? "snapshot" : "archives";
}

/** @param {Order} order */
async function makeSnapshot(order) {
  const { pyodide, boot, data } = await load(order, { _makeSnapshot: true });
  boot.warm_up(data, `${APP}/${order.files.templates}`);
  const memory = /** @type {any} */ (pyodide).makeMemorySnapshot();
  await caches.delete(order.cache);
  await (await caches.open(order.cache)).put(order.key, new Response(memory));
  return "made";
}

/** @param {Order} order */
async function storedSnapshot({ cache, key }) {
  try {
    return await caches.match(key, { cacheName: cache });
  } catch {
    return undefined; // storage is blocked
  }
}

/** Everything is fetched at once. @param {Order} order @param {object} settings */
async function load({ root, files }, settings) {
  watchWasm((bytes) => postMessage({ progress: bytes / files.wasmBytes }), fail);
  const [pyodide, app, data] = await Promise.all([
    loadPyodide({
      indexURL: root + files.runtime,
      stdLibURL: root + files.stdlib,
      lockFileContents: files.lock,
      packageBaseUrl: root + files.runtime,
      ...settings,
    }),
    download(root + files.app).then((response) => response.arrayBuffer()),
    download(root + files.data).then((response) => response.text()),
  ]);
  pyodide.FS.writeFile(APP, new Uint8Array(app));
  pyodide.pyimport("sys").path.append(APP);
  return { pyodide, boot: pyodide.pyimport("rules_py.web.boot"), data };
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}
