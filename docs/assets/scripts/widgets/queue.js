// Actions, carried out one at a time and in order, however early the player asks.
import { ask, engineStarted } from "../engine/engine.js";
import { go } from "../page/navigation.js";
import { announce, download, showBanner, showRefusal, showWorking } from "../page/notices.js";
import { root, state } from "../site.js";
import { tabMemo } from "../storage/memo.js";
import { commit, hasUnsavedWork, read } from "../storage/storage.js";
import { withFilesRead } from "./fields.js";
import { tick } from "./widget.js";

/** @typedef {import("./widget.js").Widget} Widget */
/**
 * @typedef {object} Job
 * @property {Widget} widget
 * @property {string} action
 * @property {import("./fields.js").Args} args
 * @property {number} madeAt
 * @property {boolean} [clicked] Whether a button or Enter made it.
 * @property {HTMLFormElement | null} [form]
 * @property {HTMLElement} [typedIn] The control whose change made it.
 */

const BROKEN = "That could not be done, and nothing was changed. The rules engine is restarting.";
/** An action that takes longer than this says that it is under way. */
const SLOW = 700;

/** @type {Job[]} The first is under way. */
const jobs = [];
/** @type {Set<Widget>} Those to draw again, once the player's own actions are done. */
const stale = new Set();
/** @type {Promise<void> | undefined} */
let working;

/** Resolves when no action is waiting or under way. */
export const settled = () => working ?? Promise.resolve();

/** @param {Omit<Job, "madeAt">} asked */
export function act(asked) {
  const job = { ...asked, madeAt: tick() };
  // Only the latest value of a text box matters.
  if (job.typedIn && jobs.length > 1 && jobs.at(-1)?.typedIn === job.typedIn) jobs.pop();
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

export function work() {
  working ??= drain().finally(() => {
    working = undefined;
  });
}

async function drain() {
  do {
    await engineStarted();
    showBanner("waiting", false);
    const [job] = jobs;
    const [widget] = stale;
    if (job) {
      await carryOut(job);
      jobs.shift();
      noteWaiting();
    } else if (widget) {
      stale.delete(widget);
      if (widget.onShow) await carryOut({ widget, action: "refresh", args: {}, madeAt: tick() });
    }
    await engineStarted();
  } while (jobs.length || stale.size);
  state.engine = "ready";
}

/** @param {Job} job */
async function carryOut(job) {
  const own = job.action !== "refresh";
  const slow = setTimeout(() => showWorking(true), SLOW);
  try {
    const reply = await answer(job);
    job.widget.show(reply, job);
    if (own || reply.refusal) showRefusal(reply.refusal);
    if (reply.announcement) announce(reply.announcement);
    if (reply.download) download(reply.download);
    if (reply.go) go(reply.go);
  } catch (error) {
    console.error(error);
    job.widget.element.ariaBusy = null;
    showRefusal(`<p>${BROKEN}</p>`);
    announce(BROKEN);
  }
  clearTimeout(slow);
  showWorking(false);
}

/**
 * Ask until Python has the records it needs, and its writes land on what it read.
 * @param {Job} job
 */
async function answer({ widget, action, args, typedIn }) {
  const request = {
    widget: widget.name,
    uid: widget.element.id,
    action,
    args: await withFilesRead(args, Number(typedIn?.dataset.mostBytes)),
    view: widget.view,
    route: widget.route,
    base: root.href,
    now: new Date().toISOString(),
    seed: crypto.getRandomValues(new Uint32Array(8)).join(),
  };
  const queries = [...widget.reads];
  for (;;) {
    const reading = await read(queries);
    const reply = await ask({ ...request, records: reading.answers });
    if (reply.needs) queries.push(...reply.needs);
    else if (await commit(reading, reply.writes ?? {})) return reply;
  }
}

/** Typing that is still waiting outlives a reload. A click does not: it might happen twice. */
function noteWaiting() {
  document.documentElement.toggleAttribute("data-busy", jobs.length > 0);
  // A click's result is drawn only once it is stored, but typing shows before that.
  const ahead = jobs.some((job) => job.typedIn);
  state.saved = ahead ? "saving" : hasUnsavedWork() ? "failed" : "saved";
  const typing = jobs.filter((job) =>
    job.typedIn?.matches("[data-live]:is([type=text], textarea)"),
  );
  const notes = typing.map(({ widget, action, args }) => [widget.name, widget.route, action, args]);
  tabMemo.set("typing", notes.length ? notes : null);
}

/** @type {[string, string, string, object][]} */
const interrupted = tabMemo.get("typing") ?? [];

/** @param {Widget} widget */
export function resumeTyping(widget) {
  for (const [name, route, action, args] of interrupted) {
    if (name === widget.name && route === widget.route) act({ widget, action, args });
  }
  interrupted.length = 0;
}
