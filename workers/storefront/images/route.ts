import { LIMITS } from "~/domain/limits";
import {
  PICTURE_WIDTHS,
  type PictureSubject,
  pictureStem,
  THUMBNAIL_SIDE,
  thumbnailStem,
} from "~/domain/picture";
import { browserOnlyFormatOf, excessOfPixels, pictureFormatOf } from "~/domain/picture-file";
import { withoutMetadata } from "~/domain/picture-metadata";
import { looksLikeReferenceId } from "~/domain/reference-id";
import { dateInZone } from "~/domain/time-zone";
import type { StoreAccess } from "~/edge/cache/answer-store.server";
import type { RequestContext } from "~/edge/context";
import { log } from "~/log/log.server";
import { ApiRefusal } from "~/v5/client/failures";
import { readAtMost } from "../admission";
import { redirectTo } from "../redirects";
import { type ImagesBinding, type Rendition, resize } from "./resize";

const ADDRESS = /^(\/images\/([^/]+)\/(logo|cover|(?:banner)?\d{1,15})--?[0-9a-z]+)\/([^/]+)$/;
export const FOR_GOOD = "max-age=31536000, immutable";
/** The formats whose size is checked first. No other reaches the resizer's decoders. */
export const RESIZED_TYPES = ["image/webp", "image/png", "image/jpeg"];
const DENSITIES = [1, 2];
const WEBP_WIDTHS = new Map(
  DENSITIES.flatMap((density) => PICTURE_WIDTHS.map((px) => px * density)).map((width) => [
    `${width}.webp`,
    width,
  ]),
);

export async function serveImage(
  url: URL,
  context: RequestContext,
  access: StoreAccess,
  images: ImagesBinding | undefined,
): Promise<Response> {
  const [, stem, referenceId = "", name = "", file = ""] = ADDRESS.exec(url.pathname) ?? [];
  const rendition = renditionOf(file, context.headers);
  if (!looksLikeReferenceId(referenceId) || !rendition) return failure(404);

  const key = `${url.origin}${url.pathname}?${rendition.format}`;
  const kept = await access.shared?.match(key);
  // The cache's own response takes no more headers.
  if (kept) return new Response(kept.body, kept);

  try {
    const subject = /^\d/.test(name) ? Number(name) : (name as PictureSubject);
    const { source, listed } = await sourceOf(context, referenceId, subject);
    if (!source) return failure(404);
    if (stem !== listed && stem !== pictureStem(referenceId, subject, source)) {
      // A page from before another of the category's pictures changed.
      const isOutdated = listed && /--\w+$/.test(stem ?? "");
      return isOutdated ? redirectTo(new URL(`${listed}/${file}`, url), 307) : failure(404);
    }

    const original = await fetchPicture(context, source);
    const response = await resizedOrOriginal(images, original, rendition);
    if (rendition.width === THUMBNAIL_SIDE) response.headers.set("Vary", "Accept");
    if (access.shared) access.waitUntil(access.shared.put(key, response.clone()));
    return response;
  } catch (error) {
    if (error instanceof ApiRefusal) return failure(404);
    log("warn", "Could not serve a picture", { venue: referenceId, picture: name }, error);
    return failure(502);
  }
}

/** Safari 15 cannot read AVIF, which is half the size, and a larger picture takes too long to write in it. */
function renditionOf(file: string, headers: Headers): Rendition | undefined {
  if (file === String(THUMBNAIL_SIDE)) {
    const readsAvif = headers.get("Accept")?.includes("image/avif");
    return { width: THUMBNAIL_SIDE, format: readsAvif ? "image/avif" : "image/webp" };
  }
  const width = WEBP_WIDTHS.get(file);
  return width ? { width, format: "image/webp" } : undefined;
}

async function sourceOf(
  { publicApi, domainOwner, now }: RequestContext,
  referenceId: string,
  subject: PictureSubject,
): Promise<{ source?: string | undefined; listed?: string | undefined }> {
  const venue = await publicApi.venue(referenceId);
  if (domainOwner && domainOwner.businessId !== venue.businessId) return {};
  if (subject === "logo" || subject === "cover") return { source: venue[subject] };
  if (typeof subject === "number") {
    const menu = await publicApi.menu(venue);
    const item = menu.items.get(subject);
    return { source: item?.picture, listed: item && thumbnailStem(referenceId, menu, item) };
  }
  const banners = await publicApi.banners(venue, dateInZone(now, venue.timeZone));
  return { source: banners.find(({ id }) => `banner${id}` === subject)?.picture };
}

/** Its type is judged from its bytes, since another API's answer could be anything. */
export async function fetchPicture({ publicApi }: RequestContext, source: string): Promise<Blob> {
  const response = await publicApi.picture(source);
  const picture = response.ok && (await readAtMost(response.body, LIMITS.storedPictureBytes));
  if (!picture) throw new Error(`The picture is too large, or its status is ${response.status}`);
  const bytes = new Uint8Array(await picture.arrayBuffer());
  const format = pictureFormatOf(bytes) ?? browserOnlyFormatOf(bytes);
  if (!format) throw new Error("The picture is not WebP, PNG, JPEG, GIF or AVIF");
  const excess = excessOfPixels(bytes);
  if (excess) throw new Error(excess);
  return new Blob([withoutMetadata(bytes)], { type: `image/${format}` });
}

/** Resizing fails past Cloudflare's free quota. A large picture is better than none, but is not kept for long. */
async function resizedOrOriginal(
  images: ImagesBinding | undefined,
  original: Blob,
  rendition: Rendition,
): Promise<Response> {
  const answer = (body: Blob, caching: string): Response =>
    new Response(body, {
      headers: { "Content-Type": body.type, "Cache-Control": `public, ${caching}` },
    });
  if (!images || !RESIZED_TYPES.includes(original.type)) return answer(original, FOR_GOOD);
  try {
    return answer(await resize(images, original, rendition), FOR_GOOD);
  } catch (error) {
    log("warn", "Could not resize a picture", {}, error);
    return answer(original, "max-age=3600");
  }
}

export function failure(status: number): Response {
  return new Response(null, { status, headers: { "Cache-Control": "no-store" } });
}
