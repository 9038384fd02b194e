// Page changes. Material swaps pages in place, so that the engine outlives them.
import { on, parsed, root } from "./site.js";

/**
 * @template T
 * @typedef {{subscribe(listener: (value: T) => void): void, next(value: T): void}} Subject
 */
const material = /** @type {{document$?: Subject<Document>, location$?: Subject<URL>}} */ (
  /** @type {unknown} */ (window)
);

/** @param {string} address */
export function go(address) {
  if (!material.location$) return location.assign(address);
  history.replaceState({ x: scrollX, y: scrollY }, "");
  history.pushState(null, "", address);
  material.location$.next(new URL(address));
}

/** @param {() => void} onPage @param {() => void} onFragment */
export async function watchPages(onPage, onFragment) {
  await parsed;
  let path = "";
  const pageArrived = () => {
    path = location.pathname;
    onPage();
  };
  const addressChanged = () => {
    if (location.pathname === path) onFragment();
  };
  pageArrived();
  material.document$?.subscribe(pageArrived);
  material.location$?.subscribe(addressChanged);
  addEventListener("hashchange", addressChanged);

  // Material swaps only pages of its sitemap, which is wrong for a site served at another address.
  on("click", "a[href]:not([target], [download])", (link, event) => {
    if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || !link.isConnected) return;
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    if (!link.href.startsWith(root.href) || !link.pathname.endsWith("/")) return;
    event.preventDefault();
    go(link.href);
  });
}
