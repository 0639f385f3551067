import { COVER_SIZES, pictureAddress, pictureSources, pictureStem } from "~/domain/picture";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";

export interface HeroView {
  readonly cover: string | undefined;
  readonly description: string;
  readonly branchName: string;
}

export function heroOf(
  context: RequestContext,
  { referenceId, cover, description, branchName, name, branches }: Venue,
): HeroView {
  const stem = pictureStem(referenceId, "cover", cover);
  // It is the largest paint, and in a header it is found before the styles have come.
  if (stem && !context.isDataRequest)
    context.links.push(
      `<${pictureAddress(stem, 640)}>; rel=preload; as=image; imagesrcset="${pictureSources(stem)}"; imagesizes="${COVER_SIZES}"; fetchpriority=high`,
    );
  return {
    cover: stem,
    description,
    branchName: branchName === name && branches.length < 2 ? "" : branchName,
  };
}
