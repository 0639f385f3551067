import { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";
import sharp from "sharp";

/** It is written into each place in which a phone may say where a photo was taken. */
export const PLACE = "29.3375N-48.0758E";

/** A white photo whose top left quarter, as the sensor saw it, is black. */
export async function photoOf({ width = 64, height = 32, orientation = 1, format = "jpeg" } = {}) {
  const plain = (scale: number, background: string) =>
    ({
      create: { width: width * scale, height: height * scale, channels: 3, background },
    }) as const;
  const photo = await sharp(plain(1, "white"))
    .composite([{ input: plain(0.5, "black"), gravity: "northwest" }])
    .withExif({ IFD3: { GPSLatitudeRef: "N", GPSLatitude: "29/1 20/1 15/1", GPSMapDatum: PLACE } })
    .withXmp(`<x:xmpmeta xmlns:x="adobe:ns:meta/">${PLACE}</x:xmpmeta>`)
    .withMetadata({ orientation })
    .toFormat(format)
    .toBuffer();
  // A motion photo's video follows the picture.
  return Buffer.concat([photo, Buffer.from(`\0\0\0\x18ftypmp42 ${PLACE}`)]);
}

/** Noise does not compress, so this PNG has three bytes for each pixel. */
export function noiseOf(width: number, height: number) {
  return sharp(randomBytes(width * height * 3), { raw: { width, height, channels: 3 } })
    .png({ compressionLevel: 0 })
    .toBuffer();
}

/** Its size and its black corner, as a program that ignores EXIF shows it. */
export async function lookOf(picture: Uint8Array) {
  const { width, height } = await sharp(picture).metadata();
  const quarters = await sharp(picture).resize(2, 2, { fit: "fill" }).greyscale().raw().toBuffer();
  const corners = ["top left", "top right", "bottom left", "bottom right"];
  return { width, height, black: corners[quarters.indexOf(Math.min(...quarters))] };
}

export const HEIC = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic".padEnd(64, "\0"));
