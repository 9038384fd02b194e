// Fetches another page of the site, and puts it in place of this one.

import { state } from "../site.js";

/**
 * The part that differs from page to page. The header, the tray and the notices stand outside it.
 */
export const PAGE = ".md-container";
const DESCRIPTIONS = "link:is([rel=canonical], [rel=prev], [rel=next]), meta[name=description]";
const POLICY = "meta[http-equiv=Content-Security-Policy]";

/** @type {AbortSignal | undefined} */
let latest;

/**
 * @param {URL} url
 * @param {AbortSignal} signal
 * @returns {Promise<Document | "foreign" | "unreachable">} "foreign" if the browser must load it.
 */
export async function fetchPage(url, signal) {
  latest = signal;
  state.turning = "";
  try {
    const response = await fetch(url, { signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return response.ok && !response.redirected && fits(page) ? page : "foreign";
  } catch {
    return "unreachable";
  } finally {
    if (latest === signal) delete state.turning;
  }
}

/** An author's page with a script or a remote picture needs a document of its own. @param {Document} page */
function fits(page) {
  const policy = (/** @type {Document} */ it) => it.querySelector(POLICY)?.getAttribute("content");
  return page.querySelector(`${PAGE}:not(:has(script))`) && policy(page) === policy(document);
}

/** @param {Document} page */
export function swapIn(page) {
  const menuScrolled = document.getElementById("contents")?.scrollTop ?? 0;
  document.title = page.title;
  const { book = "", page: name = "" } = page.documentElement.dataset;
  Object.assign(state, { book, page: name });
  for (const old of document.head.querySelectorAll(DESCRIPTIONS)) old.remove();
  document.head.append(...page.head.querySelectorAll(DESCRIPTIONS));
  document.querySelector(PAGE)?.replaceWith(page.querySelector(PAGE) ?? "");
  document.getElementById("contents")?.scrollTo(0, menuScrolled);
}

/**
 * Make absolute the links that outlive the first page. Relative ones would break as the address
 * changes.
 */
export function pinAddresses() {
  const lasting = `a[href]:not([href^="#"], ${PAGE} *), link:is([rel$=icon], [rel=manifest])`;
  for (const link of document.querySelectorAll(lasting)) {
    link.setAttribute("href", /** @type {HTMLAnchorElement} */ (link).href);
  }
}
