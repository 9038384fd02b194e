// The worker's downloads: counted as they arrive, and unpacked.

/** @typedef {(url: string, bytes: number) => void} OnBytes */

const plainFetch = fetch;

/**
 * A file's bytes. An archive is unpacked, which also finds any damage.
 * @param {string} url @param {OnBytes} onBytes @param {RequestCache} [cache]
 */
export async function download(url, onBytes, cache) {
  const response = await plainFetch(url, { cache });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const body = counted(response, onBytes);
  const content = url.endsWith(".pack") ? body?.pipeThrough(new DecompressionStream("gzip")) : body;
  return new Uint8Array(await new Response(content).arrayBuffer());
}

/**
 * Pyodide says nothing of how its downloads are going, waits forever on a corrupt file, compiles
 * only once its script has loaded, and cannot unpack the standard library. This steps between it
 * and the browser to mend all four.
 * @param {string} wasm @param {Promise<Uint8Array<ArrayBuffer>>} stdlib
 * @param {OnBytes} onBytes @param {(error: unknown) => void} onFailure
 * @returns {Promise<void>} Resolves once the WebAssembly has arrived.
 */
export async function fetchForPyodide(wasm, stdlib, onBytes, onFailure) {
  const response = plainFetch(wasm);
  const copy = response.then((it) => it.clone());
  const compiled = WebAssembly.compileStreaming(response);
  compiled.catch(onFailure);
  // Pyodide would carry on without a standard library, so one that failed never comes.
  const unpacked = new Promise((resolve) =>
    stdlib.then((it) => resolve(new Response(it)), onFailure),
  );
  self.fetch = (url) => (String(url) === wasm ? response : unpacked);
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const module = await compiled;
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(onFailure);
    return { module, instance: await instance };
  };
  await counted(await copy, onBytes)?.pipeTo(new WritableStream());
}

/** @param {Response} response @param {OnBytes} onBytes */
function counted(response, onBytes) {
  let bytes = 0;
  return response.body?.pipeThrough(
    new TransformStream({
      transform(chunk, stream) {
        bytes += chunk.length;
        onBytes(response.url, bytes);
        stream.enqueue(chunk);
      },
    }),
  );
}
