// Pyodide says nothing of how its download is going, waits forever on a corrupt file, and compiles
// only once its script has loaded. This steps between it and the browser to mend all three.

/** @param {(bytes: number) => void} onProgress @param {(error: unknown) => void} onFailure */
export function watchWasm(onProgress, onFailure) {
  /** @type {Promise<WebAssembly.Module>} */
  let compiled;
  const plainFetch = fetch;
  self.fetch = (url, options) => {
    const response = plainFetch(url, options);
    if (String(url).endsWith(".wasm")) {
      response.then((it) => count(it.clone(), onProgress));
      compiled = WebAssembly.compileStreaming(response);
      compiled.catch(onFailure);
    }
    return response;
  };
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const module = await compiled;
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(onFailure);
    return { module, instance: await instance };
  };
}

/** @param {Response} response @param {(bytes: number) => void} onProgress */
async function count(response, onProgress) {
  const reader = response.body?.getReader();
  for (let bytes = 0, chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    bytes += chunk.value.length;
    onProgress(bytes);
  }
}
