import { currencyOf } from "~/domain/money";
import type { Source } from "~/v5/venue-file/source";
import { type FindPictures, withPictures } from "./merging/find-pictures";
import { type MergeOptions, mergeSheet } from "./merging/merge-sheet";
import { firstLanguageOf } from "./merging/sheet-language";
import type { ImportedFile, ImportReport } from "./report";
import { isPriced } from "./sheets/dishes";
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
  const menu = await readMenuSheet(file, currencyOf(source.currency), options, report);
  // Over a menu that stays, a sheet that only hides items does something too.
  const mayOnlyHide = source.menu.length > 0 && !options.replace;
  if (!menu.dishes.some((dish) => isPriced(dish) || (dish.hidden && mayOnlyHide))) {
    report.requireNoErrors();
    throw report.refusal(report.t("sheet.nothingToSell", { file: file.name }), ...report.lines(5));
  }
  if (options.isNew) source.languages = [options.language ?? firstLanguageOf(menu)];
  const dishes = await withPictures(menu.dishes, options.findPictures, report);
  mergeSheet(source, { ...menu, dishes }, options, report);
  report.requireNoErrors();
}
