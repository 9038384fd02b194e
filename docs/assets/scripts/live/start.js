// The only part of live play that is in the shell. It fetches the rest once a table is opened or
// joined.
import { engineStarted } from "../engine/engine.js";
import { announce } from "../page/notices.js";
import { loadScript, on, parsed, site, state } from "../site.js";
import { memo, tabMemo } from "../storage/memo.js";
import { onChangeElsewhere } from "../storage/storage.js";
import { widgetAround } from "../widgets/controls.js";
import { onPictureMissing, showPictures } from "../widgets/pictures.js";
import { act, divert, onReply, refresh, settled } from "../widgets/queue.js";
import { locksHeld } from "./hosting-tab.js";

/** @typedef {{role: "host" | "guest" | "heir", game: string, id: string}} LiveTable */
/** @typedef {typeof shell} Shell */

/** How long a tab that has just been hidden may take to release its lock. */
const CHANGING_TABS = 500;

const shell = {
  act,
  announce,
  divert,
  memo,
  on,
  onChangeElsewhere,
  onPictureMissing,
  onReply,
  refresh,
  showPictures,
  site,
  state,
  tabMemo,
  widgetAround,
};

/** @type {Promise<(table: LiveTable) => void> | undefined} */
let loading;

/** @param {LiveTable} table */
async function follow(table) {
  if (!loading) Object.assign(state, { connection: "connecting", link: "connecting" });
  loading ??= Promise.all([loadScript("live"), parsed, engineStarted()]).then(([script]) =>
    script.begin(shell),
  );
  try {
    (await loading)(table);
  } catch {
    loading = undefined;
    Object.assign(state, { connection: "lost", link: "script" });
  }
}

/** A GM who opens the rules in a new tab has hidden the tab that hosts, so this one takes over. */
async function relieveHiddenHost() {
  const table = memo.get("hosted");
  if (!table) return;
  await settled(); // this page may have a table of its own
  await new Promise((resolve) => setTimeout(resolve, CHANGING_TABS));
  const held = await locksHeld(table.id);
  if (held.host && !held.front && !document.hidden && !state.link) follow(table);
}

export function listenForLiveTables() {
  onReply(({ live }) => live?.role && follow({ role: live.role, game: live.game, id: live.id }));
  // The connection outlives a reload of any page.
  const table = tabMemo.get("live");
  if (table && site.relays.length) follow(table);
  parsed.then(engineStarted).then(relieveHiddenHost);
  document.addEventListener("visibilitychange", relieveHiddenHost);
}
