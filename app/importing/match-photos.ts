import { categoriesOf, type Source, type SourceItem, wordingsOf } from "~/v5/venue-file/source";
import type { Text } from "~/v5/venue-file/values";
import type { ImportReport } from "./report";
import { matchable } from "./sheets/headers/vocabulary";

const PHOTO = /\.(jpe?g|png|webp|hei[cf]|avif|gif|tiff?|bmp)$/i;

export function isPhotoName(file: string): boolean {
  return PHOTO.test(file);
}

/** The same for `Crème brûlée` and `creme_brulee.JPG`. */
export function photoKey(name: string): string {
  return matchable(name.replace(PHOTO, "").replaceAll("&", "and")).replace(
    /[^\p{L}\p{M}\p{N}]/gu,
    "",
  );
}

/**
 * The item that each file is named after: by its name in any language, its SKU, or its category and name, as in
 * `Drinks/Tea.jpg`. It changes nothing, and reports the files that fit no item or that leave a doubt.
 */
export function matchPhotos(
  files: readonly string[],
  source: Source,
  report: ImportReport,
): Map<string, SourceItem> {
  const index = itemsByKey(source);
  const claims = new Map<SourceItem, string[]>();
  for (const file of files) {
    const name = file.replace(/.*[/\\]/, "");
    // A number in front may only keep the files in order.
    const spellings = [file, name, name.replace(/^\d+[\s._-]+/, "")];
    const fitting = [...(spellings.map((each) => index.get(photoKey(each))).find(Boolean) ?? [])];
    const onSale = fitting.filter(({ hidden }) => !hidden);
    const [item, rival] = onSale.length > 0 ? onSale : fitting;
    if (item && !rival) claims.set(item, [...(claims.get(item) ?? []), file]);
    else report.note(item ? "sheet.photosUnclear" : "sheet.photosUnmatched", file);
  }
  const matches = new Map<string, SourceItem>();
  for (const [item, [file = "", ...others]] of claims) {
    if (others.length === 0) matches.set(file, item);
    else report.note("sheet.photosUnclear", [file, ...others].join(", "));
  }
  return matches;
}

function itemsByKey(source: Source): Map<string, Set<SourceItem>> {
  const spellings = (text: Text): string[] => Object.values(wordingsOf(text, source.languages[0]));
  const index = new Map<string, Set<SourceItem>>();
  for (const category of categoriesOf(source)) {
    for (const item of category.items ?? []) {
      const names = spellings(item.name);
      const shelved = spellings(category.name).flatMap((shelf) =>
        names.map((name) => `${shelf} ${name}`),
      );
      for (const key of [...names, ...shelved, ...(item.source_ids ?? []).map(String)].map(
        photoKey,
      ))
        if (key) index.set(key, (index.get(key) ?? new Set()).add(item));
    }
  }
  return index;
}
