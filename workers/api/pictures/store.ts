import { LIMITS } from "~/domain/limits";
import { examinePicture, type PictureFacts } from "~/domain/picture-file";
import { mayBeTurned, withoutMetadata } from "~/domain/picture-metadata";
import { log } from "~/log/log.server";
import { Refused } from "../runtime/refused";
import { sha256Hex } from "../secrets/digest";
import { scaleDown } from "./scale";

export function pictureKey(name: string): string {
  return `pictures/${name}`;
}

/** It is named by the bytes that came, so that an import can tell what is stored without scaling anything. */
export async function storePicture(
  files: R2Bucket,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<string> {
  const facts = examinePicture(bytes);
  if ("code" in facts)
    throw new Refused(
      facts.code,
      `This file ${facts.reason}`,
      facts.limit ? { limit: facts.limit } : {},
    );
  const name = `${(await sha256Hex(bytes)).slice(0, 32)}.${facts.format}`;
  await files.put(pictureKey(name), withoutMetadata(await fitToServe(bytes, facts)), {
    httpMetadata: { contentType: `image/${facts.format}` },
  });
  return name;
}

async function fitToServe(
  bytes: Uint8Array<ArrayBuffer>,
  { format, longestSide }: PictureFacts,
): Promise<Uint8Array> {
  const isLight = bytes.length <= LIMITS.storedPictureBytes;
  if (isLight && longestSide <= LIMITS.storedPictureSide && !mayBeTurned(bytes)) return bytes;
  try {
    // A photo that was saved as PNG may be too heavy at the full side. None is at half of it.
    for (const side of [LIMITS.storedPictureSide, LIMITS.storedPictureSide / 2]) {
      const scaled = await scaleDown(bytes, format, side);
      if (scaled === undefined) break;
      if (scaled.length <= LIMITS.storedPictureBytes) return scaled;
    }
  } catch (error) {
    if (error instanceof Refused) throw error;
    log("warn", "Could not scale a picture down", {}, error);
    // Images fails past its quota, and a large picture is better than none.
    if (isLight) return bytes;
    throw new Refused("scaler_down", "The picture could not be scaled down. Try again later");
  }
  throw new Refused("picture_unreadable", "This picture is damaged. Save it again as JPEG");
}
