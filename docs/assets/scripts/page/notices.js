// Messages to the player that appear outside any widget.
import { byId, on, parsed } from "../site.js";

/** @param {string} text */
export function announce(text) {
  // A new node each time, so that the same result twice is spoken twice.
  const line = document.createElement("p");
  line.textContent = text;
  byId("announcer").replaceChildren(line);
}

/** @param {string} id @param {boolean} shown */
export async function showBanner(id, shown) {
  await parsed;
  const banner = byId(id);
  if (banner.hidden !== shown) return;
  banner.hidden = !shown;
  // Announce the banner after the result of the action that raised it, without replacing that
  // result.
  if (shown)
    setTimeout(() => byId("announcer").append(banner.querySelector("p")?.textContent ?? ""));
}

/**
 * Show that work is under way. This is not announced, because the result will be.
 * @param {boolean} shown
 */
export function showWorking(shown) {
  document.getElementById("working")?.toggleAttribute("hidden", !shown);
}

/** @param {string | undefined} html Python's account of a refusal, or nothing to clear it. */
export function showRefusal(html) {
  const toast = byId("refusal");
  if (toast.hidden && !html) return;
  toast.hidden = !html;
  toast.firstElementChild?.replaceChildren(
    document.createRange().createContextualFragment(html ?? ""),
  );
}

export function listenToNotices() {
  on("click", "[data-dismiss]", (button) => {
    button.closest(".rb-banner")?.setAttribute("hidden", "");
  });
}
