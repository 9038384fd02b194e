// Python's memory in the browser's cache. Half of it is zeros, which are left out.

/** @typedef {{cache: string, key: string}} Place */

const BLOCK = 2 ** 17;

/** @param {Place} place @param {Uint8Array<ArrayBuffer>} memory */
export async function storeSnapshot({ cache, key }, memory) {
  const blocks = [];
  for (let at = 0; at < memory.length; at += BLOCK) blocks.push(memory.subarray(at, at + BLOCK));
  const used = blocks.map((block) => block.some(Boolean));
  const body = new Blob(blocks.filter((_, number) => used[number]));
  const headers = { size: String(memory.length), used: used.map(Number).join("") };
  await caches.delete(cache);
  await (await caches.open(cache)).put(key, new Response(body, { headers }));
}

/** @param {Place} place */
export async function findSnapshot({ cache, key }) {
  try {
    return await caches.match(key, { cacheName: cache });
  } catch {
    return undefined; // storage is blocked
  }
}

/** @param {Response} stored */
export async function memoryIn(stored) {
  const memory = new Uint8Array(Number(stored.headers.get("size")));
  let rest = new Uint8Array(await stored.arrayBuffer());
  for (const [number, used] of [...(stored.headers.get("used") ?? "")].entries()) {
    if (used === "0") continue;
    memory.set(rest.subarray(0, BLOCK), number * BLOCK);
    rest = rest.subarray(BLOCK);
  }
  return memory;
}
