import { dirname } from "node:path";
import { isWebAddress } from "~/domain/social";
import type { Source } from "~/v5/venue-file/source";
import type { Dish } from "../sheets/dishes";
import { UserError } from "../user-error";
import type { Published } from "./draft";
import { type MergeOptions, mergeSheet } from "./merge-sheet";
import { type DraftPicture, eachPicture, findPicture } from "./pictures";
import type { Report } from "./report";

/** Finds a sheet's pictures, and merges it into `source`. One on the web that will not come is only reported. */
export async function applySheet(
  source: Source,
  file: string,
  dishes: readonly Dish[],
  published: Published | undefined,
  options: MergeOptions,
  report: Report,
): Promise<Map<string, DraftPicture>> {
  const pictures = new Map<string, DraftPicture>();
  const mentions = new Map(
    dishes.flatMap(({ picture, portions, row }) =>
      picture && portions.length > 0 ? [[picture.name, { ...picture, row }]] : [],
    ),
  );
  await eachPicture("Reading", [...mentions.values()], async ({ name, place, row }) => {
    try {
      pictures.set(name, await findPicture(dirname(file), name, published));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      if (isWebAddress(name))
        report.remark("Not carried over: pictures", `row ${row.number}: ${error.message}`);
      else report.error(`${place}: ${error.message}`, row.number);
    }
  });
  const found = dishes.map((dish) =>
    pictures.has(dish.picture?.name ?? "") ? dish : { ...dish, picture: undefined },
  );
  mergeSheet(source, found, options, report);
  return pictures;
}
