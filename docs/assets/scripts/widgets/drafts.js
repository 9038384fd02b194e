// Words that were typed and not yet sent, kept while their box is out of the page.

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */

const BOXES = ":is(textarea, input[type=text])[id]:not([data-live], [data-live] *, [name=faces])";

/** A box is the same one only if its form is about the same thing, and starts from the same text. */
const identity = (/** @type {Box} */ box) =>
  [box.id, box.form?.dataset.args, box.defaultValue].join();

export class Drafts {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    /** @type {Map<string, string>} */
    this.kept = new Map();
  }

  /** @param {HTMLFormElement | null | undefined} sent A form whose words have arrived. @param {() => void} redraw */
  around(sent, redraw) {
    const typed = this.boxes().filter((box) => box.value !== box.defaultValue && box.form !== sent);
    const before = typed.map((box) => ({ box, key: identity(box), words: box.value }));
    redraw();
    for (const { box, key, words } of before) if (!box.isConnected) this.kept.set(key, words);
    for (const box of this.kept.size ? this.boxes() : []) {
      box.value = this.kept.get(identity(box)) ?? box.value;
      this.kept.delete(identity(box));
    }
  }

  boxes() {
    return /** @type {Box[]} */ ([...this.element.querySelectorAll(BOXES)]);
  }
}
