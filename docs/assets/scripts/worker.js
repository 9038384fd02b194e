// Runs Python, off the main thread. After the first message, each is a request for `handle`.
import { loadPyodide } from "pyodide";

const APP = "/app.zip";
const EXTRAS = "/extras.zip";
/** The extras are fetched unasked after this long, so that they are there if the network goes. */
const EXTRAS_DELAY = 2000;

/** @type {(request: string) => Promise<string>} */
let handle;

self.onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") {
      postMessage({ reply: await handle(data) });
    } else {
      handle = await start(data.root, data.files);
      postMessage({ reply: "ready" });
    }
  } catch (error) {
    fail(error);
  }
};
self.onunhandledrejection = (event) => fail(event.reason);

/** @param {unknown} error */
function fail(error) {
  postMessage({ error: String(error) });
}

/** @param {string} root @param {import("./site.js").EngineFiles} files */
async function start(root, files) {
  watchWasm(files.wasmBytes);
  const [pyodide, app, data] = await Promise.all([
    loadPyodide({
      indexURL: root + files.runtime,
      stdLibURL: root + files.stdlib,
      lockFileContents: files.lock,
      packageBaseUrl: root + files.runtime,
    }),
    download(root + files.app).then((response) => response.arrayBuffer()),
    download(root + files.data).then((response) => response.text()),
  ]);
  Object.assign(self, { pyodide }); // for the developer tools, and the benchmark
  pyodide.FS.writeFile(APP, new Uint8Array(app));
  pyodide.pyimport("sys").path.append(APP);
  /** @type {(request: string) => string | undefined} */
  const python = pyodide
    .pyimport("rules_py.web.boot")
    .start(data, `${APP}/${files.templates}`, EXTRAS);

  const fetchExtras = async () => {
    const extras = await (await download(root + files.extras)).arrayBuffer();
    pyodide.FS.writeFile(EXTRAS, new Uint8Array(extras));
  };
  setTimeout(() => fetchExtras().catch(() => {}), EXTRAS_DELAY);
  return async (/** @type {string} */ request) => {
    const reply = python(request);
    if (reply) return reply;
    await fetchExtras();
    return python(request) ?? "";
  };
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

/**
 * Pyodide tells nobody how its download is going, and waits forever on a corrupt file.
 * @param {number} size
 */
function watchWasm(size) {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      return await instantiate(source, imports);
    } catch (error) {
      fail(error);
      throw error;
    }
  };
  const plainFetch = fetch;
  self.fetch = async (url, options) => {
    const response = await plainFetch(url, options);
    if (String(url).endsWith(".wasm")) reportProgress(response.clone(), size);
    return response;
  };
}

/** @param {Response} response @param {number} size */
async function reportProgress(response, size) {
  const reader = response.body?.getReader();
  for (let read = 0, chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    read += chunk.value.length;
    postMessage({ progress: read / size });
  }
}
