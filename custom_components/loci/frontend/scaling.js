// Scales a photo down before it is sent.

import { metadataOf } from "./exif.js";

// The most that the vision service uses, even for small print.
const LONGEST_SIDE_PX = 2048;
const QUALITY = 0.92;

async function asJpeg(bitmap, scale) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(bitmap.width * scale));
  canvas.height = Math.max(1, Math.round(bitmap.height * scale));
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
}

/** What cannot be scaled without a loss goes as it is: LOCI takes it, or says why not. */
export async function scaled(file) {
  let bitmap;
  try {
    const metadata = await metadataOf(file);
    bitmap = await createImageBitmap(file);
    const scale = LONGEST_SIDE_PX / Math.max(bitmap.width, bitmap.height);
    if (scale >= 1) return file;
    const jpeg = await asJpeg(bitmap, scale);
    return new Blob([jpeg.slice(0, 2), ...metadata, jpeg.slice(2)], { type: jpeg.type });
  } catch {
    return file;
  } finally {
    bitmap?.close();
  }
}
