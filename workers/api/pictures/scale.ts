import { env } from "cloudflare:workers";
import { LIMITS, MEGABYTE } from "~/domain/limits";
import type { PictureFormat } from "~/domain/picture-file";
import { Refused } from "../runtime/refused";
import type { Bindings } from "../runtime/services";

/** Cloudflare's codes for a file that it cannot decode. */
const UNREADABLE = [9412, 9520];

/** Upright and within a square of that side, in the same format. Nothing, if it cannot be decoded. */
export async function scaleDown(
  bytes: Uint8Array<ArrayBuffer>,
  format: PictureFormat,
  side: number,
): Promise<Uint8Array | undefined> {
  const { SCALER, IMAGES } = env as Bindings;
  const scaled = SCALER
    ? await SCALER.fetch(`http://scaler/?side=${side}`, { method: "POST", body: bytes })
    : await onCloudflare(IMAGES, bytes, format, side);
  if (!scaled || scaled.status === 422) return undefined;
  if (!scaled.ok) throw new Error(`The scaler answered with status ${scaled.status}`);
  return new Uint8Array(await scaled.arrayBuffer());
}

/** Images turns a picture by its EXIF orientation unasked. */
async function onCloudflare(
  images: ImagesBinding | undefined,
  bytes: Uint8Array<ArrayBuffer>,
  format: PictureFormat,
  side: number,
): Promise<Response | undefined> {
  if (!images) throw new Error("The API has no IMAGES binding");
  if (bytes.length > LIMITS.imagesInputBytes)
    throw new Refused(
      "too_large",
      `Cloudflare scales a picture of at most ${LIMITS.imagesInputBytes / MEGABYTE} MB. Save it smaller, or send it with sufra import`,
      { limit: LIMITS.imagesInputBytes },
    );
  try {
    const output = await images
      .input(new Blob([bytes]).stream())
      .transform({ width: side, height: side, fit: "scale-down" })
      .output({ format: `image/${format}`, quality: 85 });
    return output.response();
  } catch (error) {
    if (UNREADABLE.includes((error as ImagesError).code)) return undefined;
    throw error;
  }
}
