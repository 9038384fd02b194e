// Python draws a picture as an image with only a name. This script fills it in from storage.
import { onChangeElsewhere, read } from "../storage/storage.js";

const FOLDER = "picture/";
const UNFILLED = "img[data-picture]:not([src])";

/** @type {((image: HTMLElement) => void)[]} */
const listeners = [];

/** @param {(image: HTMLElement) => void} listener Told of each one that this device lacks. */
export function onPictureMissing(listener) {
  listeners.push(listener);
}

/** @param {ParentNode} [within] */
export async function showPictures(within = document) {
  const images = /** @type {HTMLElement[]} */ ([...within.querySelectorAll(UNFILLED)]);
  if (!images.length) return;
  const keyOf = (/** @type {HTMLElement} */ image) => FOLDER + image.dataset.picture;
  const { answers } = await read([...new Set(images.map(keyOf))], true);
  for (const image of images) {
    const body = /** @type {{jpeg?: string} | undefined} */ (answers[keyOf(image)]?.[keyOf(image)]);
    if (body?.jpeg) image.setAttribute("src", `data:image/jpeg;base64,${body.jpeg}`);
    else for (const listener of listeners) listener(image);
  }
}

/** @param {string[]} keys Of records that have been written. */
export function showNewPictures(keys) {
  if (keys.some((key) => key.startsWith(FOLDER))) showPictures();
}

onChangeElsewhere(showNewPictures);
