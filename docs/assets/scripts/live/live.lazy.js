// Carries a live table's messages between the relays and Python, for one table in each tab.
import { Guest } from "./guest.js";
import { Host } from "./host.js";
import { Wire } from "./wire.js";

/** A page that was hidden for longer may have slept, and its sockets died unnoticed. */
const NAP = 5000;

/** @param {import("./start.js").Shell} shell */
export function begin(shell) {
  /** @type {Host | Guest | undefined} */
  let side;
  let hiddenAt = 0;

  shell.onReply((reply, job) => {
    const { role, id } = reply.live ?? {};
    if (!role || id === side?.wire.table.id) side?.hearReply(reply, job);
  });
  shell.onChangeElsewhere((keys) => side?.hearChange(keys));
  shell.onPictureMissing((image) => side instanceof Guest && side.errands.watch(image));
  shell.on("click", "[data-host-here]", () => side instanceof Host && side.tab.takeOver());
  shell.on("click", "[data-try-again]", () => {
    side?.link?.relays.tryAgain();
    side?.wake(false);
  });
  shell.divert((job) => side?.wire.forTheTable(job) ?? job);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) hiddenAt = Date.now();
    else side?.wake(Date.now() - hiddenAt > NAP);
  });
  document.addEventListener("resume", () => side?.wake(true));
  addEventListener("pageshow", () => side?.wake(true));
  addEventListener("online", () => side?.wake(true));
  addEventListener("offline", () => side?.wake(true));
  addEventListener("pagehide", () => side?.sayGoodbye());

  /** @param {import("./start.js").LiveTable} table */
  return function follow(table) {
    if (side && !side.wire.closed && side.wire.table.id === table.id) return;
    side?.sayGoodbye();
    side?.stop();
    const wire = new Wire(shell, table);
    side = table.role === "host" ? new Host(wire) : new Guest(wire);
    shell.showPictures();
  };
}
