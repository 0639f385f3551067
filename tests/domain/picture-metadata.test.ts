import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import sharp from "sharp";
import { expect, test } from "vitest";
import { mayBeTurned, withoutMetadata } from "~/domain/picture-metadata";
import { PLACE, photoOf } from "../support/photos";

const FORMATS = ["jpeg", "png", "webp"];
const pixelsOf = (picture: Uint8Array) => sharp(picture).raw().toBuffer();

test.each(FORMATS)("a %s loses where it was taken, and keeps its pixels", async (format) => {
  const photo = await photoOf({ format });
  expect((await sharp(photo).metadata()).exif.includes(PLACE)).toBe(true);
  const clean = Buffer.from(withoutMetadata(photo));
  const { exif, xmp } = await sharp(clean).metadata();
  expect([clean.includes(PLACE), exif, xmp]).toEqual([false, undefined, undefined]);
  expect(await pixelsOf(clean)).toEqual(await pixelsOf(photo));
  expect(clean.equals(withoutMetadata(clean))).toBe(true);
});

test("a JPEG keeps its orientation, and each scan of a progressive one is kept", async () => {
  const photo = await sharp(await photoOf({ orientation: 6 }))
    .keepMetadata()
    .jpeg({ progressive: true })
    .toBuffer();
  const clean = Buffer.from(withoutMetadata(photo));
  expect([clean.includes(PLACE), (await sharp(clean).metadata()).orientation]).toEqual([false, 6]);
  expect(await pixelsOf(clean)).toEqual(await pixelsOf(photo));
  expect([mayBeTurned(clean), mayBeTurned(await photoOf())]).toEqual([true, false]);
});

test("a picture with no metadata keeps its bytes", () => {
  const logo = readFileSync("demo/demo/pictures/logo.webp");
  expect([logo.equals(withoutMetadata(logo)), mayBeTurned(logo)]).toEqual([true, false]);
});

test.each(FORMATS)("a %s that is cut short anywhere gives no place away", async (format) => {
  const photo = await photoOf({ format, orientation: 8 });
  fc.assert(
    fc.property(fc.integer({ min: 12, max: photo.length }), (length) => {
      expect(Buffer.from(withoutMetadata(photo.subarray(0, length))).includes(PLACE)).toBe(false);
    }),
  );
});
