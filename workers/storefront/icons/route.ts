import { colord } from "colord";
import { type DecodedPng, decode } from "fast-png";
import { ICONS, type IconName, iconAddress } from "~/domain/icon";
import { looksLikeReferenceId } from "~/domain/reference-id";
import type { Venue } from "~/domain/venue";
import type { StoreAccess } from "~/edge/cache/answer-store.server";
import type { RequestContext } from "~/edge/context";
import { ifAnswered } from "~/kit/api-errors.server";
import { log } from "~/log/log.server";
import { themeTokens } from "~/ui/theme.server";
import type { ImagesBinding } from "../images/resize";
import { FOR_GOOD, failure, fetchPicture, RESIZED_TYPES } from "../images/route";
import { logoIcon, plateIcon } from "./draw";

export function isIconPath(pathname: string): boolean {
  return /^\/images\/[^/]+\/icon-/.test(pathname);
}

/** They are drawn here, since the local runtime's Images binding can pad a picture only with black. */
export async function serveIcon(
  { origin, pathname }: URL,
  context: RequestContext,
  access: StoreAccess,
  images: ImagesBinding | undefined,
): Promise<Response> {
  const kept = await access.shared?.match(origin + pathname);
  if (kept) return new Response(kept.body, kept);

  const venue = await venueOf(context, pathname.split("/")[2] ?? "");
  const names = Object.keys(ICONS) as IconName[];
  const name = venue && names.find((each) => iconAddress(venue, each) === pathname);
  if (!name) return failure(404);

  const { side, share } = ICONS[name];
  const logo = images && (await logoOf(context, images, venue, Math.round(side * share)));
  const { r, g, b } = colord(themeTokens(venue.colours)["--light-brand"] ?? "").toRgb();
  const icon = logo ? logoIcon(logo, side) : plateIcon([r, g, b], side);
  // A plate that stands in for a logo is soon asked for again.
  const caching = venue.logo && !logo ? "max-age=3600" : FOR_GOOD;
  const response = new Response(new Uint8Array(icon), {
    headers: { "Content-Type": "image/png", "Cache-Control": `public, ${caching}` },
  });
  if (access.shared) access.waitUntil(access.shared.put(origin + pathname, response.clone()));
  return response;
}

async function venueOf(
  { publicApi, domainOwner }: RequestContext,
  referenceId: string,
): Promise<Venue | undefined> {
  if (!looksLikeReferenceId(referenceId)) return undefined;
  const venue = await ifAnswered(publicApi.venue(referenceId));
  return !domainOwner || domainOwner.businessId === venue?.businessId ? venue : undefined;
}

/** Scaled until its longer side is this long. */
async function logoOf(
  context: RequestContext,
  images: ImagesBinding,
  { logo, referenceId }: Venue,
  longerSide: number,
): Promise<DecodedPng | undefined> {
  if (!logo) return undefined;
  try {
    const original = await fetchPicture(context, logo);
    if (!RESIZED_TYPES.includes(original.type)) return undefined;
    const { width = 1, height = 1 } = await images.info(original.stream());
    const scaled = await images
      .input(original.stream())
      .transform({ width: Math.ceil(longerSide * Math.min(1, width / height)) })
      .output({ format: "image/png" });
    return decode(await scaled.response().arrayBuffer());
  } catch (error) {
    log("warn", "Could not make an icon of a logo", { venue: referenceId }, error);
    return undefined;
  }
}
