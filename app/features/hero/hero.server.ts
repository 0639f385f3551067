import { COVER_SIZES, pictureAddress, pictureSources, pictureStem } from "~/domain/picture";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";

export interface Introduction {
  readonly description: string;
  readonly branchName: string;
}

export interface HeroView extends Introduction {
  readonly cover: string | undefined;
}

export function introductionOf({ description, branchName, name, branches }: Venue): Introduction {
  return { description, branchName: branchName === name && branches.length < 2 ? "" : branchName };
}

export function heroOf(context: RequestContext, venue: Venue): HeroView {
  const stem = pictureStem(venue.referenceId, "cover", venue.cover);
  // It is the largest paint, and in a header it is found before the styles have come.
  if (stem && !context.isDataRequest)
    context.links.push(
      `<${pictureAddress(stem, 640)}>; rel=preload; as=image; imagesrcset="${pictureSources(stem)}"; imagesizes="${COVER_SIZES}"; fetchpriority=high`,
    );
  return { ...introductionOf(venue), cover: stem };
}
