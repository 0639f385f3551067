import { LIMITS, MEGABYTE } from "./limits";

// Judged by content and not by name. SVG is left out, since it can carry script.
const SIGNATURES = { webp: /^RIFF.{4}WEBP/s, png: /^\x89PNG/, jpeg: /^\xff\xd8\xff/ };

const BROWSER_ONLY_SIGNATURES = { gif: /^GIF8[79]a/, avif: /^.{4}ftypavi[fs]/s };

const HEIC_SIGNATURES = { heic: /^.{4}ftyp(he[iv][cxms]|m[is]f1)/s };

export type PictureFormat = keyof typeof SIGNATURES;

function formatAmong<Format extends string>(
  signatures: Record<Format, RegExp>,
  bytes: Uint8Array,
): Format | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return (Object.keys(signatures) as Format[]).find((format) => signatures[format].test(start));
}

export function pictureFormatOf(bytes: Uint8Array): PictureFormat | undefined {
  return formatAmong(SIGNATURES, bytes);
}

/** One that a browser shows safely, but that Sufra neither stores nor resizes. */
export function browserOnlyFormatOf(bytes: Uint8Array): string | undefined {
  return formatAmong(BROWSER_ONLY_SIGNATURES, bytes);
}

export interface PictureFacts {
  readonly format: PictureFormat;
  readonly longestSide: number;
}

interface PictureProblem {
  readonly code: "picture_unreadable" | "picture_heic" | "too_large" | "too_many_pixels";
  /** It follows the file's name. */
  readonly reason: string;
  readonly limit?: number;
}

export const PHOTO_TOO_LARGE = `is larger than ${LIMITS.photoBytes / MEGABYTE} MB`;

const HEIC_ADVICE =
  "is a HEIC photo. Save it as JPEG: on a Mac, open it in Preview and choose File > Export; on Windows, open it in Photos and choose Save as. An iPhone takes JPEG photos with Settings > Camera > Formats > Most Compatible";

/** What an owner's file is, or why it cannot be taken as a picture. */
export function examinePicture(bytes: Uint8Array): PictureFacts | PictureProblem {
  if (bytes.length > LIMITS.photoBytes)
    return { code: "too_large", reason: PHOTO_TOO_LARGE, limit: LIMITS.photoBytes };
  if (formatAmong(HEIC_SIGNATURES, bytes)) return { code: "picture_heic", reason: HEIC_ADVICE };
  const format = pictureFormatOf(bytes);
  if (!format) return { code: "picture_unreadable", reason: "is not a WebP, PNG or JPEG picture" };
  const excess = excessOfPixels(bytes);
  if (excess)
    return {
      code: "too_many_pixels",
      reason: `has too many pixels. ${excess}`,
      limit: LIMITS.picturePixels,
    };
  const longestSide = Math.max(...sizeOf(bytes));
  return longestSide > 0
    ? { format, longestSide }
    : { code: "picture_unreadable", reason: "is a damaged picture. Save it again as JPEG" };
}

type Size = [width: number, height: number];

/** Why a picture is too large to be resized. A few kilobytes can describe a billion pixels. */
export function excessOfPixels(bytes: Uint8Array): string | undefined {
  const [width, height] = sizeOf(bytes);
  return width * height > LIMITS.picturePixels
    ? `A picture is at most ${LIMITS.picturePixels / 1e6} megapixels; this one is ${width} × ${height}`
    : undefined;
}

/** Zero, for a header that is cut short. */
function sizeOf(bytes: Uint8Array): Size {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const format = pictureFormatOf(bytes);
  if (!format || bytes.length < 32) return [0, 0];
  if (format === "png") return [view.getUint32(16), view.getUint32(20)];
  return format === "webp" ? webpSize(view) : jpegSize(view);
}

function webpSize(view: DataView): Size {
  const bits = (at: number, count: number, skipped = 0): number =>
    (view.getUint32(at, true) >>> skipped) % 2 ** count;
  // The first chunk is VP8X, VP8L or plain VP8.
  const kind = String.fromCharCode(view.getUint8(15));
  if (kind === "X") return [bits(24, 24) + 1, bits(27, 24) + 1];
  return kind === "L" ? [bits(21, 14) + 1, bits(21, 14, 14) + 1] : [bits(26, 14), bits(28, 14)];
}

const FRAME_MARKERS = [
  0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf,
];

function jpegSize(view: DataView): Size {
  for (let at = 2; at + 9 <= view.byteLength; ) {
    const marker = view.getUint8(at + 1);
    if (view.getUint8(at) !== 0xff || marker === 0xff) at++;
    else if (FRAME_MARKERS.includes(marker))
      return [view.getUint16(at + 7), view.getUint16(at + 5)];
    else at += 2 + view.getUint16(at + 2);
  }
  return [0, 0];
}
