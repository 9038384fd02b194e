// Things that only the browser can do: the theme, the clipboard, downloads, printing and a second
// window.

import { on, state } from "../site.js";
import { memo } from "../storage/memo.js";
import { announce } from "./notices.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {boolean} dark */
function setTheme(dark) {
  state.mdColorScheme = dark ? "slate" : "default";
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

/** @param {{name: string, text: string, type: string, is_base64: boolean}} file */
export function download({ name, text, type, is_base64 }) {
  const content = is_base64 ? Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)) : text;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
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
  // Following the skip link would replace the character or table in the address with an anchor.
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
  // A closed fold would be left off the paper, so open them.
  addEventListener("beforeprint", () => {
    for (const fold of document.querySelectorAll("details.rb-reason"))
      fold.setAttribute("open", "");
  });
}
