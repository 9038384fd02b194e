// Actions, carried out one at a time and in order, however early the player asks.
import { engineStarted } from "../engine/engine.js";
import { download } from "../page/device.js";
import { go } from "../page/navigation.js";
import { announce, showBanner, showRefusal, showWorking } from "../page/notices.js";
import { site, state } from "../site.js";
import { tabMemo } from "../storage/memo.js";
import { isAllSaved } from "../storage/storage.js";
import { answer, workAhead } from "./answers.js";
import { showNewPictures } from "./pictures.js";

/** @typedef {import("./widget.js").Widget} Widget */
/**
 * @typedef {object} Job
 * @property {Widget} widget
 * @property {string} action
 * @property {import("./fields.js").Args} args
 * @property {import("./fields.js").Args} [viewAfter] What goes into the view if it is accepted.
 * @property {boolean} [clicked] Whether a button or Enter made it.
 * @property {import("./drafts.js").Sent} [sent]
 * @property {HTMLElement} [typedIn] The control whose change made it.
 * @property {string} [box] Names that control, if it is a text box.
 * @property {Tap} [tap]
 * @property {boolean} [background] Whether a script made it, and the player is not waiting for it.
 */
/**
 * @typedef {object} Tap What the player saw and did, as in rules_py/web/protocol.py.
 * @property {Record<string, string>} [sight]
 * @property {string} label
 * @property {string[]} words
 * @property {boolean} [repeats]
 */
/** @typedef {(reply: import("./widget.js").Reply, job: Job) => void} Listener */

const BROKEN = "That could not be done, and nothing was changed. The rules engine is restarting.";
/** An action that takes longer than this says that it is under way. */
const SLOW = 700;

/** @type {Job[]} The first is under way. */
const jobs = [];
/** @type {Set<Widget>} Those to draw again, once the player's own actions are done. */
const stale = new Set();
/** @type {Promise<void> | undefined} */
let working;

/** @type {Listener[]} */
const listeners = [];

/** Hear of each reply once it is stored, and before it is drawn. @param {Listener} listener */
export function onReply(listener) {
  listeners.push(listener);
}

/** Resolves when no action is waiting or under way. */
export const settled = () => working ?? Promise.resolve();

/** Whether the same action is already on its way. @param {Job} job */
export function isWaiting({ widget, action, args }) {
  const last = jobs.at(-1);
  const same = last?.widget === widget && last.action === action;
  return same && JSON.stringify(last.args) === JSON.stringify(args);
}

/** @type {(job: Job) => Job} */
let diverted = (job) => job;

/** Have every action pass through `change`, which may hand it to another widget. @param {typeof diverted} change */
export function divert(change) {
  diverted = change;
}

/** @param {Job} asked */
export function act(asked) {
  const job = diverted(asked);
  // Only the latest value of a text box matters.
  if (job.box && jobs.length > 1 && jobs.at(-1)?.box === job.box) jobs.pop();
  jobs.push(job);
  noteWaiting();
  if (state.engine === "loading") showBanner("waiting", true);
  work();
}

/** @param {Widget} widget */
export function refresh(widget) {
  stale.add(widget);
  work();
}

/**
 * Start on the jobs, unless that is under way already.
 * @param {Job} [likely] The job of a button that is being pressed, for an idle engine to begin.
 */
export function work(likely) {
  working ??= drain(likely).finally(() => {
    working = undefined;
  });
}

/** @param {Job} [likely] */
async function drain(likely) {
  await engineStarted();
  // A failure is reported only if the click comes.
  if (likely) await sayingIfSlow(workAhead(likely).catch(() => {}));
  do {
    showBanner("waiting", false);
    const [job] = jobs;
    const [widget] = stale;
    if (job) {
      await sayingIfSlow(carryOut(job));
      jobs.shift();
      noteWaiting();
    } else if (widget) {
      stale.delete(widget);
      if (widget.onShow) await sayingIfSlow(carryOut({ widget, action: "refresh", args: {} }));
    }
    await engineStarted();
  } while (jobs.length || stale.size);
  state.engine = "ready";
}

/** @param {Promise<void>} task */
async function sayingIfSlow(task) {
  const slow = setTimeout(() => showWorking(true), SLOW);
  await task;
  clearTimeout(slow);
  showWorking(false);
}

/** @param {Job} job */
async function carryOut(job) {
  const own = job.action !== "refresh" && !job.background;
  try {
    const reply = await answer(job);
    for (const listener of listeners) listener(reply, job);
    job.widget.show(reply, job);
    showNewPictures(Object.keys(reply.writes ?? {}));
    if (own || reply.refusal) showRefusal(reply.refusal);
    if (reply.traceback) reportFault(reply.traceback);
    if (reply.announcement) announce(reply.announcement);
    if (reply.download) download(reply.download);
    if (reply.go) go(reply.go);
    goOnLater(job.widget, reply.again);
  } catch (error) {
    console.error(error);
    const unreadable = error instanceof Error && error.name === "StorageUnreadable";
    const message = unreadable ? error.message : BROKEN;
    const refusal = `<p>${message}</p>`;
    for (const listener of listeners) listener({ refusal }, job);
    job.widget.show({ refusal }, job);
    showRefusal(refusal);
    announce(message);
  }
}

/**
 * Schedule a widget's next turn of long work. Every tap goes ahead of that turn.
 * @param {Widget} widget @param {number} [pause]
 */
function goOnLater(widget, pause) {
  clearTimeout(widget.nextTurn);
  if (pause !== undefined) widget.nextTurn = window.setTimeout(() => refresh(widget), pause);
}

/** @param {string} traceback */
function reportFault(traceback) {
  console.error(traceback);
  // Under `rollbook serve`, the one looking is the author who can mend it.
  if (!site.offline) document.querySelector("#refusal details")?.setAttribute("open", "");
}

/** Typing that is still waiting outlives a reload. A click does not: it might happen twice. */
function noteWaiting() {
  document.documentElement.toggleAttribute("data-busy", jobs.length > 0);
  // A click's result is drawn only once it is stored, but typing shows before that.
  const ahead = jobs.some((job) => job.typedIn ?? job.box);
  state.saved = ahead ? "saving" : isAllSaved() ? "saved" : "failed";
  const notes = jobs
    .filter((job) => job.box)
    .map(({ widget, typedIn, ...job }) => [widget.key, job]);
  tabMemo.set("typing", notes.length ? notes : null);
}

/** @type {[string, Omit<Job, "widget">][]} */
const interrupted = tabMemo.get("typing") ?? [];

/** @param {Widget} widget */
export function resumeTyping(widget) {
  for (const [key, job] of interrupted) if (key === widget.key) act({ ...job, widget });
  interrupted.length = 0;
}
