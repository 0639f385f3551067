import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { type PictureSubject, pictureAddress, pictureStem } from "~/domain/picture";
import type { Venue } from "~/domain/venue";
import { venuePath } from "~/kit/paths";
import type { Sharing } from "~/kit/screen";
import { onlyWayOf } from "~/shop/guards.server";

/** A venue with its own domain is canonical there, wherever it is being looked at. */
export function canonicalAddress(request: Request, venue: Venue, path: string): string {
  const url = new URL(path, request.url);
  if (!venue.domain || venue.domain === url.hostname) return url.href;
  const isLocal = venue.domain.endsWith(".localhost");
  return new URL(path, isLocal ? `http://${venue.domain}:${url.port}` : `https://${venue.domain}`)
    .href;
}

export function canonicalHome(request: Request, venue: Venue): string {
  const only = onlyWayOf(venue);
  return canonicalAddress(request, venue, venuePath(venue.referenceId, ...(only ? [only] : [])));
}

export function pictureUrl(
  request: Request,
  venue: Venue,
  subject: PictureSubject,
  source: string | undefined,
): string | undefined {
  const stem = pictureStem(venue.referenceId, subject, source);
  return stem && canonicalAddress(request, venue, pictureAddress(stem, 1280));
}

export function sharingOf(
  { request }: LoaderFunctionArgs,
  venue: Venue,
  path: string,
  picture?: string,
): Sharing {
  return {
    url: canonicalAddress(request, venue, path),
    siteName: venue.name,
    picture:
      picture ??
      pictureUrl(request, venue, "cover", venue.cover) ??
      pictureUrl(request, venue, "logo", venue.logo),
  };
}
