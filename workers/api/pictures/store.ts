import { LIMITS } from "~/domain/limits";
import { excessOfPixels, pictureFormatOf } from "~/domain/picture-file";
import { Refused } from "../runtime/refused";
import { sha256Hex } from "../secrets/digest";

export function pictureKey(name: string): string {
  return `pictures/${name}`;
}

export async function storePicture(files: R2Bucket, bytes: Uint8Array): Promise<string> {
  if (bytes.length > LIMITS.pictureBytes) {
    throw new Refused("too_large", `A picture is at most ${LIMITS.pictureBytes / 1024 ** 2} MB`);
  }
  const format = pictureFormatOf(bytes);
  if (!format) throw new Refused("invalid_request", "A picture must be WebP, PNG or JPEG");
  const excess = excessOfPixels(bytes);
  if (excess) throw new Refused("too_large", excess);

  const name = `${(await sha256Hex(bytes)).slice(0, 32)}.${format}`;
  await files.put(pictureKey(name), bytes, { httpMetadata: { contentType: `image/${format}` } });
  return name;
}
