import { readdir } from "node:fs/promises";
import { isPhotoName, matchPhotos } from "~/importing/match-photos";
import type { Source } from "~/v5/venue-file/source";
import { UserError } from "../user-error";
import type { Published } from "./draft";
import { type DraftPicture, eachPicture, findPicture } from "./pictures";
import type { Report } from "./report";

/** The photos in a folder, without the hidden files that a computer leaves there. */
export async function photosIn(
  folder: string,
  options: { readonly recursive: boolean },
): Promise<string[]> {
  const files = await readdir(folder, options);
  return files
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => isPhotoName(file) && !/(^|\/)(\.|__MACOSX)/.test(file))
    .sort();
}

/**
 * Gives each item the photo that is named after it, unless a sheet has just named another, and adds it to
 * `pictures`. A photo that cannot be used is reported, and the rest go on.
 */
export async function applyPhotos(
  source: Source,
  folder: string,
  pictures: Map<string, DraftPicture>,
  published: Published | undefined,
  report: Report,
): Promise<void> {
  const files = await photosIn(folder, { recursive: true });
  if (files.length === 0) throw new UserError(`There are no photos in ${folder}`);
  const unused = files.filter((file) => !pictures.has(file));
  const matches = [...matchPhotos(unused, source, report)].filter(
    ([, item]) => !pictures.has(item.picture ?? ""),
  );
  await eachPicture("Reading", matches, async ([file, item]) => {
    try {
      pictures.set(file, await findPicture(folder, file, published));
      item.picture = file;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      report.note("sheet.picturesMissing", error.message);
    }
  });
}
