// Carries a photo's metadata over to its scaled copy, unread. LOCI takes the photo's time from it,
// and the focal length that positions in metres need.

const JPEG_START = 0xffd8;
const JPEG_SCAN = 0xffda;
const JPEG_APP1 = 0xffe1; // EXIF and XMP
const JPEG_APP13 = 0xffed; // IPTC
const JPEG_SEGMENT_BYTES = 0xffff;
const EXIF_MARK = [0x45, 0x78, 0x69, 0x66, 0, 0];
const PNG_START = 0x89504e47;
// A JPEG has no place for a PNG's text, time or transparency.
const PNG_ONLY = ["tEXt", "zTXt", "iTXt", "tIME", "tRNS"];
const PNG_COLOUR_TYPE_AT = 25;
const PNG_HAS_ALPHA = 4;
const ORIENTATION = 0x0112;

function inJpeg(data) {
  const segments = [];
  for (let at = 2; data.getUint16(at) !== JPEG_SCAN; at += 2 + data.getUint16(at + 2)) {
    const marker = data.getUint16(at);
    if (marker < 0xffc0 || marker === 0xffff) throw new RangeError("Bytes between segments");
    if (marker !== JPEG_APP1 && marker !== JPEG_APP13) continue;
    const segment = new Uint8Array(data.buffer, at, 2 + data.getUint16(at + 2));
    const isExif = EXIF_MARK.every((byte, i) => segment[4 + i] === byte);
    segments.push(...(isExif ? exifSegment(segment.slice(10).buffer) : [segment]));
  }
  return segments;
}

function inPng(data) {
  if (data.getUint8(PNG_COLOUR_TYPE_AT) & PNG_HAS_ALPHA) throw new RangeError("Transparent");
  let segment = [];
  for (let at = 8; at + 8 <= data.byteLength; at += 12 + data.getUint32(at)) {
    const name = String.fromCharCode(...new Uint8Array(data.buffer, at + 4, 4));
    if (PNG_ONLY.includes(name)) throw new RangeError(`A ${name} chunk`);
    if (name === "eXIf") {
      segment = exifSegment(data.buffer.slice(at + 8, at + 8 + data.getUint32(at)));
    }
  }
  return segment;
}

/** The browser has turned the pixels already, and they must not be turned again. */
function markUpright(exif) {
  const tiff = new DataView(exif);
  const little = tiff.getUint8(0) === 0x49;
  const directory = tiff.getUint32(4, little);
  for (let n = 0; n < tiff.getUint16(directory, little); n++) {
    const at = directory + 2 + 12 * n;
    if (tiff.getUint16(at, little) === ORIENTATION) tiff.setUint16(at + 8, 1, little);
  }
}

function exifSegment(exif) {
  markUpright(exif);
  const length = 2 + EXIF_MARK.length + exif.byteLength;
  if (length > JPEG_SEGMENT_BYTES) throw new RangeError("Too much EXIF data for a JPEG");
  const head = new DataView(new ArrayBuffer(4));
  head.setUint16(0, JPEG_APP1);
  head.setUint16(2, length);
  return [head, new Uint8Array(EXIF_MARK), exif];
}

/** Returns a file's metadata as the bytes of JPEG segments. Throws if a JPEG would lose some. */
export async function metadataOf(file) {
  const data = new DataView(await file.arrayBuffer());
  if (data.getUint16(0) === JPEG_START) return inJpeg(data);
  if (data.getUint32(0) === PNG_START) return inPng(data);
  throw new RangeError("Not a JPEG or a PNG");
}
