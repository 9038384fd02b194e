// Marks the passages of a page that house rules have changed.

const BLOCKS = "p, li, h1, h2, h3, h4, td, th, dd, figcaption";

/** The smallest blocks of text, each with what it says and where. @param {Element} page */
function passages(page) {
  const tables = [...page.querySelectorAll("table")];
  const blocks = [...page.querySelectorAll(`:is(${BLOCKS}):not([data-widget] *)`)];
  return blocks
    .filter((block) => !block.querySelector(BLOCKS))
    .map((block) => {
      // A table's cells are short, and many are alike.
      const row = block instanceof HTMLTableCellElement ? block.closest("tr") : null;
      const table = row && tables.indexOf(/** @type {HTMLTableElement} */ (row.closest("table")));
      const place = row && [table, row.cells[0]?.textContent, [...row.children].indexOf(block)];
      return { block, says: `${place} ${block.textContent?.replace(/\s+/g, " ").trim()}` };
    });
}

/** @param {Element} page @param {Element} original The same page under the edition's rules. */
export function markChanges(page, original) {
  const said = new Set(passages(original).map(({ says }) => says));
  for (const { block, says } of passages(page)) {
    if (said.has(says) || !block.textContent?.trim()) continue;
    const mark = Object.assign(document.createElement("mark"), { className: "rb-changed" });
    mark.append(...block.childNodes);
    block.append(mark);
    block.classList.add("rb-has-changed");
  }
}
