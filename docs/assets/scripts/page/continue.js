// The home page's list of what to continue. Python draws it ahead of time, while the player is at
// work on other pages, so that it is there long before the engine is.

import { state } from "../site.js";
import { memo } from "../storage/memo.js";
import { read } from "../storage/storage.js";
import { isWork } from "../storage/unsaved.js";
import { widgetAround } from "../widgets/controls.js";
import { act, onReply, settled, work } from "../widgets/queue.js";

/**
 * The list is drawn this long after the engine starts or after a first move, so that no roll waits.
 */
const SOON = 2000;
/** During play, the list is drawn no more often than this. */
const SELDOM = 60_000;
const ANY_WORK = ["table/*1", "character/*1", "live/guest/*1"];

const unseen = Object.assign(document.createElement("div"), { id: "continue-ahead" });
unseen.dataset.widget = "continue";

let timer = 0;
let pause = SOON;

function draw() {
  clearTimeout(timer);
  timer = 0;
  act({ widget: widgetAround(unseen), action: "refresh", args: {}, background: true });
}

function showKept() {
  const list = document.getElementById("continue");
  const html = memo.get("continue") ?? "";
  if (!list || list.dataset.shown === html) return;
  list.dataset.shown = list.innerHTML = html;
}

function keepRoom() {
  if (memo.get("has-work")) state.returning = "";
}

/** Show the list, if the page that has just opened has one. */
export async function showContinue() {
  if (!document.getElementById("continue")) return;
  keepRoom();
  showKept();
  const canWait = state.engine !== "ready" && memo.get("continue");
  if (!memo.get("has-work")) {
    const { found } = await read(ANY_WORK, true);
    if (![...found.values()].flat().length) return;
    memo.set("has-work", true);
    keepRoom();
  }
  work();
  await settled();
  if (canWait) timer ||= window.setTimeout(draw, SOON);
  else draw();
}

export function listenForWork() {
  keepRoom();
  onReply(({ html, writes = {} }, job) => {
    if (job.widget.element === unseen && html !== undefined) {
      memo.set("continue", html);
      showKept();
    } else if (!timer && Object.keys(writes).some(isWork)) {
      timer = window.setTimeout(draw, pause);
      pause = SELDOM;
    }
  });
  document.addEventListener("visibilitychange", () => document.hidden && timer && draw());
}
