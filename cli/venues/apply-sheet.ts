import { dirname } from "node:path";
import { isWebAddress } from "~/domain/social";
import { importSheet, type PictureSearch } from "~/importing/import-sheet.server";
import type { Source } from "~/v5/venue-file/source";
import { UserError } from "../user-error";
import type { ImportOptions, Published } from "./draft";
import { type DraftPicture, eachPicture, findPicture } from "./pictures";
import { MissingFile, readImported } from "./read-file";
import type { Report } from "./report";

/** Lays a sheet over `source`, and answers with the pictures that it names, from its folder or the web. */
export async function applySheet(
  source: Source,
  file: string,
  published: Published | undefined,
  options: ImportOptions,
  report: Report,
): Promise<Map<string, DraftPicture>> {
  const pictures = new Map<string, DraftPicture>();
  const search = async (name: string): Promise<PictureSearch> => {
    try {
      pictures.set(name, await findPicture(dirname(file), name, published));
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
    await eachPicture(
      "Reading",
      names,
      async (name) => void searches.set(name, await search(name)),
    );
    return searches;
  };
  const bytes = await readImported(file);
  await importSheet({ name: file, bytes }, source, { ...options, findPictures }, report);
  return pictures;
}
