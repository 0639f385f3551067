import { currencyOf } from "~/domain/money";
import type { Source } from "~/v5/venue-file/source";
import { type FindPictures, withPictures } from "./merging/find-pictures";
import { languageOf, type MergeOptions, mergeSheet } from "./merging/merge-sheet";
import type { ImportedFile, ImportReport } from "./report";
import { readMenuSheet, type SheetOptions } from "./sheets/read-menu";

export type { PictureSearch } from "./merging/find-pictures";
export { ImportError, ImportReport } from "./report";

export interface ImportSheetOptions extends SheetOptions, MergeOptions {
  readonly findPictures: FindPictures;
  /** A venue that is being made takes its language from the sheet. */
  readonly isNew?: boolean;
}

/** Lays a CSV or .xlsx file over `source`, in place. It throws an `ImportError` that names every fault. */
export async function importSheet(
  file: ImportedFile,
  source: Source,
  options: ImportSheetOptions,
  report: ImportReport,
): Promise<void> {
  const dishes = await readMenuSheet(file, currencyOf(source.currency), options, report);
  // Over a menu that stays, a sheet that only hides items does something too.
  const mayOnlyHide = source.menu.length > 0 && !options.replace;
  if (
    !dishes.some(
      ({ portions, hidden }) => portions.some(({ price }) => price) || (hidden && mayOnlyHide),
    )
  ) {
    report.requireNoErrors();
    throw report.refusal(report.t("sheet.nothingToSell", { file: file.name }), ...report.lines(5));
  }
  if (options.isNew) source.languages = [options.language ?? languageOf(dishes)];
  mergeSheet(source, await withPictures(dishes, options.findPictures, report), options, report);
  report.requireNoErrors();
}
