import { pictureFormatOf } from "./picture-file";

// Only the parts that draw the picture are kept. A phone writes where it was into EXIF, into XMP,
// into its maker's own notes, and into a video or a second picture after the end of the first.

/** The same pixels, with nothing about them but a JPEG's orientation. A clean file keeps its bytes. */
export function withoutMetadata(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const format = pictureFormatOf(bytes);
  if (format === "jpeg") return joined([...cleanJpeg(bytes)]);
  if (format === "png") return joined([...cleanPng(bytes)]);
  return format === "webp" ? cleanWebp(bytes) : joined([bytes]);
}

/** Whether its EXIF may say that it lies on its side, or is mirrored. */
export function mayBeTurned(bytes: Uint8Array): boolean {
  const format = pictureFormatOf(bytes);
  if (format === "jpeg") return [...cleanJpeg(bytes)].some((part) => part[1] === JPEG.exif);
  // Elsewhere EXIF is rare, so anything that would be removed may be it.
  return withoutMetadata(bytes).length < bytes.length;
}

function joined(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function textAt(bytes: Uint8Array, at: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(at, at + length));
}

/** No camera writes as many, and a file of nothing else would fill the memory with them. */
const MOST_PARTS = 100_000;

const JPEG = { end: 0xd9, scan: 0xda, firstNote: 0xe0, exif: 0xe1 };
const JPEG_COLOUR_NOTES = /^(JFIF\0|ICC_PROFILE\0|Adobe)/;

function* cleanJpeg(bytes: Uint8Array): Generator<Uint8Array> {
  yield bytes.subarray(0, 2);
  let at = nextMarker(bytes, 2);
  for (let parts = 0; at < bytes.length && parts < MOST_PARTS; parts++) {
    const marker = bytes[at + 1] ?? JPEG.end;
    if (marker === JPEG.end || at + 4 > bytes.length) return yield Uint8Array.of(0xff, JPEG.end);
    const end = at + 2 + viewOf(bytes).getUint16(at + 2);
    const next = nextMarker(bytes, end);
    const segment = bytes.subarray(at, marker === JPEG.scan ? next : end);
    if (marker < JPEG.firstNote || JPEG_COLOUR_NOTES.test(textAt(segment, 4, 12))) yield segment;
    else if (marker === JPEG.exif && textAt(segment, 4, 4) === "Exif")
      yield orientationOnly(segment.subarray(10));
    at = next;
  }
}

/** Past padding, and past the escapes and restarts within a scan. */
function nextMarker(bytes: Uint8Array, from: number): number {
  for (let at = bytes.indexOf(0xff, from); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const marker = bytes[at + 1] ?? 0;
    if (marker >= 0xc0 && marker < 0xff && (marker < 0xd0 || marker > 0xd8)) return at;
  }
  return bytes.length;
}

const ORIENTATION_TAG = 0x0112;
const TAG_BYTES = 12;
const BEFORE_ORIENTATION = "\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";

/** An EXIF segment with that one tag, or nothing for a picture that is upright. */
function orientationOnly(tiff: Uint8Array): Uint8Array {
  const orientation = orientationIn(tiff);
  if (orientation < 2 || orientation > 8) return new Uint8Array();
  const segment = `${BEFORE_ORIENTATION}${String.fromCharCode(orientation)}\0\0\0\0\0\0`;
  return Uint8Array.from(segment, (character) => character.charCodeAt(0));
}

function orientationIn(tiff: Uint8Array): number {
  if (tiff.length < 8) return 1;
  const view = viewOf(tiff);
  const isLittleEndian = textAt(tiff, 0, 2) === "II";
  const short = (at: number): number =>
    at + 2 <= tiff.length ? view.getUint16(at, isLittleEndian) : 0;
  const directory = view.getUint32(4, isLittleEndian);
  for (let index = 0; index < short(directory); index++) {
    const at = directory + 2 + index * TAG_BYTES;
    if (short(at) === ORIENTATION_TAG) return short(at + 8);
  }
  return 1;
}

const PNG_CHUNKS = /IHDR|PLTE|IDAT|IEND|tRNS|gAMA|cHRM|sRGB|iCCP|cICP|sBIT|pHYs|acTL|fcTL|fdAT/;

function* cleanPng(bytes: Uint8Array): Generator<Uint8Array> {
  yield bytes.subarray(0, 8);
  for (let at = 8, parts = 0; at + 12 <= bytes.length && parts < MOST_PARTS; parts++) {
    const kind = textAt(bytes, at + 4, 4);
    const end = at + 12 + viewOf(bytes).getUint32(at);
    if (PNG_CHUNKS.test(kind)) yield bytes.subarray(at, end);
    if (kind === "IEND") return;
    at = end;
  }
}

const WEBP_CHUNKS = /VP8[ LX]|ALPH|ANIM|ANMF|ICCP/;
const WEBP_HAS_EXIF_OR_XMP = 0b1100;

function cleanWebp(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const chunks = [bytes.subarray(0, 12)];
  const last = Math.min(bytes.length, 8 + viewOf(bytes).getUint32(4, true));
  for (let at = 12; at + 8 <= last && chunks.length < MOST_PARTS; ) {
    const size = viewOf(bytes).getUint32(at + 4, true);
    const end = at + 8 + size + (size % 2);
    if (WEBP_CHUNKS.test(textAt(bytes, at, 4))) chunks.push(bytes.subarray(at, end));
    at = end;
  }
  const clean = joined(chunks);
  viewOf(clean).setUint32(4, clean.length - 8, true);
  if (textAt(clean, 12, 4) === "VP8X") clean[20] = (clean[20] ?? 0) & ~WEBP_HAS_EXIF_OR_XMP;
  return clean;
}
