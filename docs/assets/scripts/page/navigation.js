// Page changes. Material swaps pages in place, so that the engine outlives them.

import { byId, on, parsed, root } from "../site.js";
import { isControl } from "../widgets/morph.js";

/**
 * @template T
 * @typedef {{subscribe(listener: (value: T) => void): void, next(value: T): void}} Subject
 */
const material = /** @type {{document$?: Subject<Document>, location$?: Subject<URL>}} */ (
  /** @type {unknown} */ (window)
);

/** @type {() => void} */
let wantMaterial;

/** Material's script and its search index would slow the first rolls, so they wait for a link or a search. */
const materialLoaded = new Promise((resolve) => {
  wantMaterial = () => resolve(parsed);
}).then(() => {
  const script = document.createElement("script");
  script.src = byId("material").dataset.src ?? "";
  return new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
});

/** @param {string} address */
export async function go(address) {
  wantMaterial();
  await materialLoaded;
  if (!material.location$) return location.assign(address);
  history.replaceState({ x: scrollX, y: scrollY }, "");
  history.pushState(null, "", address);
  material.location$.next(new URL(address));
}

/** @param {() => void} onPage @param {() => void} onFragment */
export async function watchPages(onPage, onFragment) {
  document.documentElement.classList.remove("no-js");
  on("keydown", "body", (_, event) => {
    if (event.key !== "/" || isControl(event.target)) return;
    event.preventDefault();
    document.forms.namedItem("search")?.querySelector("input")?.focus();
  });
  on("focusin", ".md-search", wantMaterial);
  on("change", "#__search", wantMaterial);
  // Material swaps only pages of its sitemap, which is wrong for a site served at another address.
  on("click", "a[href]:not([target], [download], [href^='#'])", (link, event) => {
    if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || !link.isConnected) return;
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    if (!link.href.startsWith(root.href) || !link.pathname.endsWith("/")) return;
    event.preventDefault();
    go(link.href);
  });

  await parsed;
  // The icon is fetched again as the address changes, and a relative link would then miss it.
  for (const link of document.head.querySelectorAll("link")) {
    if (link.rel === "icon") link.setAttribute("href", link.href);
  }
  let path = "";
  /** @type {HTMLElement | undefined} */
  let page;
  const pageArrived = () => {
    if (page === byId("release")) return;
    [page, path] = [byId("release"), location.pathname];
    onPage();
  };
  const addressChanged = () => {
    if (location.pathname === path) onFragment();
  };
  pageArrived();
  addEventListener("hashchange", addressChanged);
  // After a reload, Back can lead to a page that an earlier Material swapped in.
  addEventListener("popstate", () => {
    if (location.pathname !== path && !material.location$) location.reload();
  });
  await materialLoaded;
  material.document$?.subscribe(pageArrived);
  material.location$?.subscribe(addressChanged);
}
