import { LIMITS } from "~/domain/limits";
import { PICTURE_WIDTHS, type PictureSubject, pictureStem, thumbnailStem } from "~/domain/picture";
import { excessOfPixels } from "~/domain/picture-file";
import { looksLikeReferenceId } from "~/domain/reference-id";
import { dateInZone } from "~/domain/time-zone";
import type { StoreAccess } from "~/edge/cache/answer-store.server";
import type { RequestContext } from "~/edge/context";
import { log } from "~/log/log.server";
import { ApiRefusal } from "~/v5/client/failures";
import { readAtMost } from "../admission";
import { redirectTo } from "../redirects";
import { type ImagesBinding, resize } from "./resize";

const ADDRESS = /^(\/images\/([^/]+)\/(logo|cover|(?:banner)?\d{1,15})--?[0-9a-z]+)\/(\d+)\.webp$/;
const DENSITIES = [1, 2];
const WIDTHS = new Set(DENSITIES.flatMap((density) => PICTURE_WIDTHS.map((px) => px * density)));

export async function serveImage(
  url: URL,
  context: RequestContext,
  access: StoreAccess,
  images: ImagesBinding | undefined,
): Promise<Response> {
  const key = url.origin + url.pathname;
  const kept = await access.shared?.match(key);
  // The cache's own response takes no more headers.
  if (kept) return new Response(kept.body, kept);

  const [, stem, referenceId = "", name = "", width] = ADDRESS.exec(url.pathname) ?? [];
  if (!looksLikeReferenceId(referenceId) || !WIDTHS.has(Number(width))) return failure(404);
  try {
    const subject = /^\d/.test(name) ? Number(name) : (name as PictureSubject);
    const { source, listed } = await sourceOf(context, referenceId, subject);
    if (!source) return failure(404);
    if (stem !== listed && stem !== pictureStem(referenceId, subject, source)) {
      // A page from before another of the category's pictures changed.
      const isOutdated = listed && /--\w+$/.test(stem ?? "");
      return isOutdated ? redirectTo(new URL(`${listed}/${width}.webp`, url), 307) : failure(404);
    }

    const original = await fetchPicture(context, source);
    const response = new Response(
      images ? await resize(images, original, Number(width)) : original,
      {
        headers: {
          "Content-Type": "image/webp",
          "Cache-Control": "public, max-age=31536000, immutable",
        },
      },
    );
    if (access.shared) access.waitUntil(access.shared.put(key, response.clone()));
    return response;
  } catch (error) {
    if (error instanceof ApiRefusal) return failure(404);
    log("warn", "Could not serve a picture", { venue: referenceId, picture: name }, error);
    return failure(502);
  }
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

async function fetchPicture({ publicApi }: RequestContext, source: string): Promise<Blob> {
  const response = await publicApi.picture(source);
  const picture = response.ok && (await readAtMost(response.body, LIMITS.pictureBytes));
  if (!picture) throw new Error(`The picture is too large, or its status is ${response.status}`);
  const excess = excessOfPixels(new Uint8Array(await picture.arrayBuffer()));
  if (excess) throw new Error(excess);
  return picture;
}

function failure(status: number): Response {
  return new Response(null, { status, headers: { "Cache-Control": "no-store" } });
}
