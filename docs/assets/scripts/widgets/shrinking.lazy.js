// Redraws a chosen picture as a small JPEG. Only the pixels are kept, and not a photo's location.

const QUALITIES = [0.85, 0.7, 0.55];
const SMALLER = 0.85;

/**
 * @param {File} file
 * @param {{pixels: number, bytes: number, square: boolean}} most A square is cut from the middle.
 * @returns {Promise<Blob | undefined>} Nothing, if the browser cannot read it as a picture.
 */
export async function shrunk(file, { pixels, bytes, square }) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const side = Math.min(image.width, image.height);
    const [width, height] = square ? [side, side] : [image.width, image.height];
    for (let scale = Math.min(1, pixels / Math.max(width, height)); ; scale *= SMALLER) {
      const canvas = drawn(image, width, height, scale);
      for (const quality of QUALITIES) {
        /** @type {Blob | null} */
        const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", quality));
        if (!jpeg || jpeg.size <= bytes) return jpeg ?? undefined;
      }
    }
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** @param {HTMLImageElement} image @param {number} width @param {number} height @param {number} scale */
function drawn(image, width, height, scale) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, width * scale);
  canvas.height = Math.max(1, height * scale);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // A JPEG cannot be transparent.
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  // In a tall photo, the face is usually above the middle.
  const [left, top] = [(image.width - width) / 2, (image.height - height) / 4];
  pen.drawImage(image, left, top, width, height, 0, 0, canvas.width, canvas.height);
  return canvas;
}
