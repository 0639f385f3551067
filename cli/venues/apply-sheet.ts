import { dirname } from "node:path";
import { isWebAddress } from "~/domain/social";
import { importSheet, type PictureSearch } from "~/importing/import-sheet.server";
import { photoKey } from "~/importing/match-photos";
import type { Source } from "~/v5/venue-file/source";
import { UserError } from "../user-error";
import type { ImportOptions, Published } from "./draft";
import { photosIn } from "./photo-folder";
import { type DraftPicture, eachPicture, findPicture } from "./pictures";
import { MissingFile, readImported } from "./read-file";
import type { Report } from "./report";

/** Lays a sheet over `source`, and answers with the pictures that it names, from a folder or the web. */
export async function applySheet(
  source: Source,
  file: string,
  published: Published | undefined,
  options: ImportOptions,
  report: Report,
): Promise<Map<string, DraftPicture>> {
  const pictures = new Map<string, DraftPicture>();
  const search = async (folder: string, name: string): Promise<PictureSearch> => {
    try {
      pictures.set(name, await findPicture(folder, name, published));
      return { file: name };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return error instanceof MissingFile || isWebAddress(name)
        ? { missing: error.message }
        : { refused: error.message };
    }
  };
  const findPictures = async (names: readonly string[]): Promise<Map<string, PictureSearch>> => {
    const searches = new Map<string, PictureSearch>();
    if (names.length === 0) return searches;
    const photos = options.photos ?? dirname(file);
    const photoNamed = await looseLookUp(photos, options.photos !== undefined);
    await eachPicture("Reading", names, async (name) => {
      const exact = await search(dirname(file), name);
      const photo = "missing" in exact && !isWebAddress(name) ? photoNamed(name) : undefined;
      // A published picture of that name gives way to the one in the folder of photos.
      const isInPhotos = options.photos && photoNamed(name) === name;
      searches.set(name, photo || isInPhotos ? await search(photos, photo ?? name) : exact);
    });
    return searches;
  };
  const bytes = await readImported(file);
  await importSheet({ name: file, bytes }, source, { ...options, findPictures }, report);
  return pictures;
}

/** A cell may leave out a photo's ending or its folder, or spell it in another case. Only one file may fit. */
async function looseLookUp(
  folder: string,
  recursive: boolean,
): Promise<(name: string) => string | undefined> {
  const keyOf = (path: string): string => photoKey(path.replace(/.*[/\\]/, ""));
  const files = await photosIn(folder, { recursive });
  const byKey = new Map<string, string | undefined>();
  for (const file of files) byKey.set(keyOf(file), byKey.has(keyOf(file)) ? undefined : file);
  return (name) => (files.includes(name) ? name : byKey.get(keyOf(name)));
}
