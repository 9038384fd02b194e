// A glossary term shows its meaning on hover, on focus and on a tap.
import { byId, on } from "../site.js";

const GAP = 8;

/** @type {HTMLElement | undefined} */
let explained;
let byTouch = false;
let leaving = 0;

/** @param {HTMLElement} term */
function explain(term) {
  hideMeaning();
  explained = term;
  const tip = byId("meaning");
  tip.firstElementChild?.replaceChildren(term.dataset.meaning ?? "");
  tip.lastElementChild?.setAttribute("href", /** @type {HTMLAnchorElement} */ (term).href);
  term.setAttribute("aria-describedby", tip.id);
  tip.hidden = false;
  const { left, top, bottom } = term.getBoundingClientRect();
  const fitsBelow = bottom + tip.offsetHeight < innerHeight;
  tip.style.top = `${scrollY + (fitsBelow ? bottom : top - tip.offsetHeight)}px`;
  const rightmost = document.documentElement.clientWidth - tip.offsetWidth - GAP;
  tip.style.left = `${Math.max(GAP, Math.min(left, rightmost))}px`;
}

export function hideMeaning() {
  clearTimeout(leaving);
  explained?.removeAttribute("aria-describedby");
  explained = undefined;
  byId("meaning").hidden = true;
}

export function listenToTerms() {
  document.addEventListener("pointerdown", (event) => {
    byTouch = event.pointerType !== "mouse";
    if (event.target instanceof Element && !event.target.closest(".rb-term, #meaning"))
      hideMeaning();
  });
  document.addEventListener("keydown", (event) => {
    byTouch = false;
    if (event.key === "Escape") hideMeaning();
  });
  on("pointerover", ".rb-term", (term, event) => event.pointerType === "mouse" && explain(term));
  on("focusin", ".rb-term", explain);
  on("focusout", ".rb-term", () => byTouch || byId("meaning").matches(":hover") || hideMeaning());
  // The pointer gets a moment to cross from the term to its meaning.
  on("pointerover", "#meaning", () => clearTimeout(leaving));
  on("pointerout", ".rb-term, #meaning", (_, event) => {
    if (event.pointerType === "mouse") leaving = window.setTimeout(hideMeaning, 250);
  });
  /** @param {HTMLElement} term @param {Event} event */
  const explainInsteadOfLeaving = (term, event) => {
    if (!byTouch) return;
    event.preventDefault();
    event.stopPropagation();
    explain(term);
  };
  on("click", ".rb-term", explainInsteadOfLeaving, true);
}
