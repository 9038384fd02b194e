// Keeps the screen on while something in the page is marked `data-awake`.
import { parsed } from "../site.js";

/** @type {Promise<WakeLockSentinel | undefined> | undefined} Asked for, or held. */
let wakeLock;

function holdOrRelease() {
  const wanted = !document.hidden && document.querySelector("[data-awake]") !== null;
  if (wanted) {
    wakeLock ??= requestLock();
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

/** A lock that is refused or taken back is forgotten, so that it is asked for again. */
function requestLock() {
  const forget = () => {
    if (wakeLock === asked) wakeLock = undefined;
    return undefined;
  };
  /** @type {typeof wakeLock} */
  const asked = navigator.wakeLock?.request("screen").then((lock) => {
    lock.onrelease = forget;
    return lock;
  }, forget);
  return asked;
}

export async function keepAwake() {
  await parsed;
  new MutationObserver(holdOrRelease).observe(document.body, { childList: true, subtree: true });
  // Safari grants a page its first lock only during a gesture.
  for (const type of ["visibilitychange", "click", "touchend", "keydown"]) {
    document.addEventListener(type, holdOrRelease, true);
  }
  holdOrRelease();
}
