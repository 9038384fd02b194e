// The pictures and files that are too large to download unasked. The footer offers to keep them.

import { byId, on, state } from "../site.js";

const WORDS = {
  offered: "Some pictures and files are kept for offline use only once you have seen them.",
  keeping: "Keeping every picture and file…",
  failed: "The download stopped. Check your connection and this device’s storage.",
  kept: "Every picture and file is kept for offline use.",
};

/** @type {keyof typeof WORDS} */
let stage = "offered";
let bytesLeft = 0;

/** @param {unknown} message @returns {Promise<any>} The service worker's answer. */
export async function askWorker(message) {
  const { port1, port2 } = new MessageChannel();
  (await navigator.serviceWorker.ready).active?.postMessage(message, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/**
 * Offer to keep the large files. This page's pictures may have loaded before the service worker
 * did, so the worker is told of them.
 */
export async function offerLargeFiles() {
  const seen = [...document.images].map((picture) => picture.src).filter(Boolean);
  const answer = askWorker({ seen }).then((bytes) => {
    bytesLeft = bytes;
    draw();
  });
  // The worker of an older release never answers.
  await Promise.race([answer, new Promise((resolve) => setTimeout(resolve, 3000))]);
}

function draw() {
  const [words, button] = byId("large-files").children;
  const size = `${Math.max(0.1, bytesLeft / 1e6).toFixed(bytesLeft < 1e7 ? 1 : 0)} MB`;
  byId("large-files").hidden = !bytesLeft && stage !== "kept";
  if (words?.textContent !== WORDS[stage]) words?.replaceChildren(WORDS[stage]);
  button?.replaceChildren(stage === "keeping" ? `Stop (${size} left)` : `Keep them all (${size})`);
  button?.toggleAttribute("hidden", !bytesLeft);
}

async function keepAll() {
  stage = "keeping";
  while (stage === "keeping") {
    draw();
    const before = bytesLeft;
    bytesLeft = await askWorker({ keep: "next" });
    if (!bytesLeft) stage = "kept";
    else if (bytesLeft === before) stage = "failed";
  }
  draw();
}

export function listenToLargeFiles() {
  /** @type {Promise<void> | undefined} */
  let running;
  on("click", "#large-files button", async () => {
    if (stage === "keeping") {
      stage = "offered";
      return draw();
    }
    await running;
    running = keepAll();
  });
  document.addEventListener("rollbook:page", () => {
    if (state.offline !== "ready") return;
    if (stage === "kept") stage = "offered";
    draw();
    if (bytesLeft) offerLargeFiles();
  });
}
