import type { VenueFile } from "./venue";
import { itemsIn, located } from "./walk";

interface PictureMention {
  readonly file: string;
  readonly path: readonly PropertyKey[];
}

export function picturesOf(
  venue: Pick<VenueFile, "menu" | "banners" | "logo" | "cover">,
): PictureMention[] {
  const mentions = [
    { file: venue.logo, path: ["logo"] },
    { file: venue.cover, path: ["cover"] },
    ...[...itemsIn(venue), ...located(venue.banners, ["banners"])].map(([entry, path]) => ({
      file: entry.picture,
      path: [...path, "picture"],
    })),
  ];
  return mentions.flatMap(({ file, path }) => (file ? [{ file, path }] : []));
}
