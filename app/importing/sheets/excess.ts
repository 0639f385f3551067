import { MEGABYTE } from "~/domain/limits";
import type { ImportError, ImportReport } from "../report";

const MESSAGES = {
  sheetRows: "sheet.tooManyRows",
  sheetColumns: "sheet.tooManyColumns",
  sheetCells: "sheet.tooManyCells",
  importBytes: "sheet.tooLarge",
  workbookBytes: "sheet.tooLarge",
} as const;

/** A limit that a file is past. */
export type Excess = keyof typeof MESSAGES;

export function refusalOf(excess: Excess, file: string, report: ImportReport): ImportError {
  const limit =
    MESSAGES[excess] === "sheet.tooLarge"
      ? `${report.limits[excess] / MEGABYTE} MB`
      : report.limits[excess].toLocaleString("en");
  return report.refusal(report.t(MESSAGES[excess], { file, limit }));
}
