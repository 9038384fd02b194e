// All that the shell holds of live play: it fetches the rest once a table is opened or joined.
import { engineStarted } from "../engine/engine.js";
import { announce } from "../page/notices.js";
import { loadScript, on, parsed, site, state } from "../site.js";
import { tabMemo } from "../storage/memo.js";
import { onChangeElsewhere } from "../storage/storage.js";
import { widgetAround } from "../widgets/controls.js";
import { act, divert, onReply, refresh } from "../widgets/queue.js";

/** @typedef {{role: "host" | "guest", game: string, id: string}} LiveTable */
/** @typedef {typeof shell} Shell */

const shell = {
  act,
  announce,
  divert,
  on,
  onChangeElsewhere,
  onReply,
  refresh,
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

export function listenForLiveTables() {
  onReply(({ live }) => live?.role && follow({ role: live.role, game: live.game, id: live.id }));
  // The connection outlives a reload of any page.
  const table = tabMemo.get("live");
  if (table && site.relays.length) follow(table);
}
