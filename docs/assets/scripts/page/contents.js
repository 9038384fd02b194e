// The contents are a popover, so they open with scripts off. This makes them an overlay too.
// A page has only part of a large menu, and the rest is fetched when someone asks to see more.

import { byId, on, parsed } from "../site.js";
import { closeOverlay, openOverlay } from "./overlays.js";

const hide = () => byId("contents").togglePopover(false);

/** @type {Document | undefined} The page that has the whole menu, once it has been fetched. */
let allPages;

/** Fill in every list. If that cannot be done, its link still leads to the whole menu. @param {Element} list */
async function showMore(list) {
  const link = list.querySelector(".rb-more > a");
  if (!(link instanceof HTMLAnchorElement)) return;
  const { href } = link;
  const response = await fetch(href).catch(() => undefined);
  if (!response?.ok) return;
  allPages = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const each of allPages.querySelectorAll(".rb-all-pages a")) {
    each.setAttribute("href", new URL(each.getAttribute("href") ?? "", href).href);
  }
  fillLists();
}

/** Add the missing entries. The existing entries stay, so that any open fold stays open. */
function fillLists() {
  for (const list of byId("contents").querySelectorAll("[data-list]:has(> .rb-more)")) {
    const number = list.getAttribute("data-list");
    const whole = allPages?.querySelector(`.rb-all-pages [data-list="${number}"]`);
    if (!whole) continue;
    let at = 0;
    for (const item of [...list.children]) {
      const count = Number(item.getAttribute("data-count") ?? 1);
      const missing = [...whole.children].slice(at, at + count).map((it) => it.cloneNode(true));
      const hadFocus = item.contains(document.activeElement);
      if (item.matches(".rb-more")) item.replaceWith(...missing);
      if (hadFocus && !item.isConnected) list.children[at]?.querySelector("a")?.focus();
      at += count;
    }
  }
}

/** Scroll the menu, and never the page, until this page's entry is in view. */
function showOwnEntry() {
  const menu = byId("contents");
  const own = menu.querySelector("[aria-current]")?.getBoundingClientRect();
  const { top, bottom, height } = menu.getBoundingClientRect();
  if (own && (own.top < top || own.bottom > bottom)) menu.scrollTop += own.top - top - height / 3;
}

export function listenToContents() {
  /** @param {HTMLElement} link @param {Event} event */
  const insteadOfLeaving = async (link, event) => {
    if (link.dataset.tried !== undefined) return;
    event.preventDefault();
    await showMore(link.closest("ul") ?? link);
    link.dataset.tried = "";
  };
  on("click", "#contents .rb-more > a", insteadOfLeaving, true);
  on("click", "#contents details:not([open]) > summary", (it) => showMore(it.parentElement ?? it));
  parsed.then(showOwnEntry);
  document.addEventListener("rollbook:page", () => {
    if (allPages) fillLists();
    showOwnEntry();
  });
  /** @param {Event} event */
  const toggled = ({ target }) => {
    const contents = byId("contents");
    if (target !== contents) return;
    if (!contents.matches(":popover-open")) return closeOverlay(hide);
    openOverlay(hide);
    showOwnEntry();
  };
  document.addEventListener("toggle", toggled, true);
}
