// What only the browser can do: theme, clipboard, printing, a second window, staying awake.

import { on, parsed, state } from "../site.js";
import { memo } from "../storage/memo.js";
import { announce } from "./notices.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {boolean} dark */
function setTheme(dark) {
  state.mdColorScheme = dark ? "slate" : "default";
}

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

/** The screen stays on for as long as something in the page is marked `data-awake`. */
async function keepAwake() {
  await parsed;
  new MutationObserver(holdOrRelease).observe(document.body, { childList: true, subtree: true });
  // Safari grants a page its first lock only during a gesture.
  for (const type of ["visibilitychange", "click", "touchend", "keydown"]) {
    document.addEventListener(type, holdOrRelease, true);
  }
  holdOrRelease();
}

/** @param {HTMLElement} button */
async function copy(button) {
  const label = button.textContent;
  try {
    await navigator.clipboard.writeText(button.dataset.copy ?? "");
    button.textContent = "Copied";
  } catch {
    button.textContent = "Select the link and copy it";
  }
  announce(button.textContent);
  setTimeout(() => button.replaceChildren(label ?? ""), 2000);
}

export function listenToDevice() {
  const followPreference = () => setTheme(memo.get("dark") ?? prefersDark.matches);
  followPreference();
  prefersDark.addEventListener("change", followPreference);
  on("click", "#theme", () => {
    const dark = state.mdColorScheme !== "slate";
    setTheme(dark);
    memo.set("dark", dark === prefersDark.matches ? null : dark);
  });

  on("click", "[data-copy]", copy);
  on("click", "[data-print]", () => print());
  on("click", "[data-jump]", (button) => {
    const target = document.getElementById(button.dataset.jump ?? "");
    target?.scrollIntoView({ block: "center" });
    target?.focus({ preventScroll: true });
  });
  // Following it would put an anchor in place of the character or table in the address.
  /** @param {HTMLElement} _ @param {Event} event */
  const skipToContent = (_, event) => {
    event.preventDefault();
    event.stopPropagation();
    const content = document.querySelector("article");
    content?.setAttribute("tabindex", "-1");
    content?.focus();
  };
  on("click", ".md-skip", skipToContent, true);
  /** @param {HTMLElement} link @param {Event} event */
  const openWindow = (link, event) => {
    event.preventDefault();
    event.stopPropagation();
    open(/** @type {HTMLAnchorElement} */ (link).href, "_blank", "popup,width=1280,height=720");
  };
  on("click", "a[data-window]", openWindow, true);
  // A closed fold is left off the paper.
  addEventListener("beforeprint", () => {
    for (const fold of document.querySelectorAll("details.rb-reason"))
      fold.setAttribute("open", "");
  });
  keepAwake();
}
