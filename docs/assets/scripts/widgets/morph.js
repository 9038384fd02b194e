// Puts new HTML in place without disturbing what the player is doing.
import { Idiomorph } from "idiomorph";
import { isControl } from "./fields.js";
import { showPictures } from "./pictures.js";

/**
 * Whether Python last drew each fold open. The player's choice stands until that changes.
 * @type {WeakMap<Element, boolean>}
 */
const drawnOpen = new WeakMap();

/** Given text, Idiomorph would make a whole new document to parse it in. @param {string} html */
export function parse(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

/** @param {HTMLElement} element @param {string} html @param {DocumentFragment} [parsed] */
export function morph(element, html, parsed = parse(html)) {
  Idiomorph.morph(element, [...parsed.childNodes], {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed(old, next) {
        if (!(old instanceof Element && next instanceof Element) || old === element) return true;
        if (old instanceof HTMLImageElement && next instanceof HTMLImageElement) {
          const isSame = old.dataset.picture && old.dataset.picture === next.dataset.picture;
          if (isSame && old.src) next.src = old.src;
        }
        if (old.isEqualNode(next)) return false;
        if (old instanceof HTMLDetailsElement && next instanceof HTMLDetailsElement) {
          const changed = drawnOpen.get(old) !== next.open;
          drawnOpen.set(old, next.open);
          if (!changed) next.open = old.open;
        }
        if (isControl(old) && isControl(next) && old.type === next.type) {
          morphControl(old, next);
          return false;
        }
        return true;
      },
    },
  });
  noteFolds(element);
  showPictures(element);
}

/** @param {HTMLElement} element Holds folds that are still as Python drew them. */
export function noteFolds(element) {
  for (const fold of element.querySelectorAll("details")) {
    if (!drawnOpen.has(fold)) drawnOpen.set(fold, fold.open);
  }
}

/** Idiomorph would also set its value, which is for drafts.js to decide. @param {Element} old @param {Element} next */
function morphControl(old, next) {
  for (const name of old.getAttributeNames())
    if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old.innerHTML !== next.innerHTML) old.replaceChildren(...next.childNodes);
}
