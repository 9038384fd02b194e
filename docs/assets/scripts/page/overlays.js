// The tray, the search and the contents. One is open at a time, and while it is, it has a history
// entry of its own, so that Back closes it and the page stays.

/** A browser may ignore `history.back()`, and links must not wait for it for ever. */
const PATIENCE = 1000;

/** @type {(() => void) | undefined} Takes the open overlay off the screen. */
let hideOpen;
/** @type {Promise<void> | undefined} */
let stepping;
let endStep = () => {};

/** Call this on showing an overlay. @param {() => void} hide */
export function openOverlay(hide) {
  if (hideOpen !== hide) hideOverlay();
  hideOpen = hide;
  matchHistory();
}

/** @param {() => void} [only] Close it only if this is what hides it. */
export function closeOverlay(only) {
  if (only && only !== hideOpen) return;
  hideOverlay();
  matchHistory();
}

function hideOverlay() {
  const hide = hideOpen;
  hideOpen = undefined;
  hide?.();
}

/** Whether the entry of a closed overlay is being taken off the history, which takes a moment. */
export const isSteppingBack = () => stepping !== undefined;

export async function steppedBack() {
  while (stepping) await stepping;
}

/** Call this whenever the history has moved. */
export function historyMoved() {
  if (stepping) endStep();
  else hideOverlay();
  matchHistory();
}

function matchHistory() {
  if (stepping || Boolean(hideOpen) === Boolean(history.state?.overlay)) return;
  if (hideOpen) return history.pushState({ ...history.state, overlay: true }, "");
  stepping = new Promise((resolve) => {
    const timer = setTimeout(() => endStep(), PATIENCE);
    endStep = () => {
      clearTimeout(timer);
      stepping = undefined;
      resolve();
    };
  });
  history.back();
}

export function listenToOverlays() {
  document.addEventListener("keydown", (event) => {
    // A dialog lies over any overlay, so Escape closes only the dialog.
    if (event.key === "Escape" && !document.querySelector("dialog[open]")) closeOverlay();
  });
}
