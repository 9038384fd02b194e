// The worker's downloads: counted as they arrive, and unpacked.

/** @typedef {(bytes: number) => void} OnBytes Hears how many have come so far. */

/** How many seconds an archive may go without a byte. */
const PATIENCE = 20;

const plainFetch = fetch;

/**
 * A file's bytes. An archive is unpacked, which also finds any damage.
 * @param {string} url @param {OnBytes} onBytes @param {RequestCache} [cache]
 */
export async function download(url, onBytes, cache) {
  const stalled = new AbortController();
  // Silence is counted in ticks and not by the clock, since no tick passes while Python keeps this
  // thread busy.
  let silence = 0;
  const watchdog = setInterval(() => ++silence > PATIENCE && stalled.abort(), 1000);
  try {
    const response = await plainFetch(url, { cache, signal: stalled.signal });
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    let body = counted(response, (bytes) => {
      silence = 0;
      onBytes(bytes);
    });
    if (url.endsWith(".pack")) body = body?.pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(body).arrayBuffer());
  } finally {
    clearInterval(watchdog);
  }
}

/**
 * Compile the WebAssembly as it arrives. Pyodide would wait for its own script first.
 * @param {Promise<Response>} response
 * @param {OnBytes} [onBytes] Counting costs a second copy, so it is left out for a stored file.
 */
export async function compile(response, onBytes) {
  const copy = onBytes && counted((await response).clone(), onBytes)?.pipeTo(new WritableStream());
  const [module] = await Promise.all([WebAssembly.compileStreaming(response), copy]);
  return module;
}

/**
 * Answer Pyodide's own downloads with ours. It would wait forever on a corrupt file, and cannot
 * unpack the standard library.
 * @param {Promise<WebAssembly.Module>} compiled @param {Promise<Uint8Array<ArrayBuffer>>} stdlib
 * @param {(error: unknown) => void} onFailure
 */
export function supplyPyodide(compiled, stdlib, onFailure) {
  // Pyodide would carry on without a standard library, so if the download fails, this never
  // resolves.
  const unpacked = new Promise((resolve) =>
    stdlib.then((it) => resolve(new Response(it)), onFailure),
  );
  self.fetch = async (url) => (String(url).endsWith(".wasm") ? new Response() : unpacked);
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const module = await compiled;
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(onFailure);
    return { module, instance: await instance };
  };
}

/** @param {Response} response @param {OnBytes} onBytes */
function counted(response, onBytes) {
  let bytes = 0;
  return response.body?.pipeThrough(
    new TransformStream({
      transform(chunk, stream) {
        bytes += chunk.length;
        onBytes(bytes);
        stream.enqueue(chunk);
      },
    }),
  );
}
