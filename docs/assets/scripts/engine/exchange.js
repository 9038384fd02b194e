// One message to the worker and its answer, under a watchdog.

const TICK = 500;

/**
 * @typedef {object} Watch
 * @property {number} patience How long the worker may go without a sign of life.
 * @property {(fraction: number) => void} [onProgress]
 * @property {(source: string) => void} [onDownloaded] Hears what Python is about to start from.
 */

/**
 * Silence is counted in ticks, not by the clock, so time for which the device slept, or was too
 * busy to run the page, is not held against the worker.
 * @param {Worker} worker @param {unknown} message @param {Watch} watch
 * @returns {Promise<string>}
 */
export function exchange(worker, message, watch) {
  let watchdog = 0;
  return new Promise((resolve, reject) => {
    let silence = 0;
    watchdog = window.setInterval(() => {
      silence += TICK;
      if (silence > watch.patience) reject(new Error("The engine stalled."));
    }, TICK);
    worker.onerror = (event) => reject(new Error(event.message ?? "The worker did not load."));
    worker.onmessage = ({ data }) => {
      silence = 0;
      if ("reply" in data) resolve(data.reply);
      else if ("error" in data) reject(new Error(data.error));
      else if (data.downloaded) watch.onDownloaded?.(data.downloaded);
      else if (data.progress !== undefined) watch.onProgress?.(data.progress);
    };
    worker.postMessage(message);
  }).finally(() => clearInterval(watchdog));
}
