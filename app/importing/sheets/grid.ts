import Papa from "papaparse";
import { decodeText } from "../encoding/decode-text";
import type { ImportedFile, ImportReport, SheetLimits } from "../report";
import type { Excess } from "./excess";
import type { DecimalMark } from "./prices";
import { readWorkbook } from "./workbook";

/** A number is one that a workbook stored as a number, so that its decimal mark is not in doubt. */
export type Cell = string | number;

/** One way to read a file as rows and columns. */
export interface Grid {
  /** The file, and the sheet within it. */
  readonly label: string;
  readonly rows: readonly (readonly Cell[])[];
  /** A file with semicolons comes from a place that writes decimal commas. */
  readonly usualMark: DecimalMark;
  /** The index of a row whose quote is never closed. */
  readonly brokenAt?: number | undefined;
  /** Its name, in a workbook that has several. */
  readonly tab?: string | undefined;
  readonly isHidden?: boolean;
  /** By their numbers. */
  readonly hiddenRows?: ReadonlySet<number>;
  /** Of a text file. */
  readonly delimiter?: string;
  /** The limit that it is past, in which case it has only its first rows. */
  readonly excess?: Excess | undefined;
}

const DELIMITERS = [",", ";", "\t", "|"];
export const ROWS_ABOVE_HEADER = 50;

/** A workbook's sheets, or a text file split by each delimiter. Its header shows which is meant. */
export async function readGrids(
  file: ImportedFile,
  encoding: string | undefined,
  report: ImportReport,
): Promise<Grid[]> {
  const start = String.fromCharCode(...file.bytes.subarray(0, 4));
  if (start === "PK\x03\x04") {
    const tabs = await readWorkbook(file, report);
    return tabs.map(({ name, rows, isHidden, hiddenRows }) => ({
      label: tabs.length > 1 ? `${file.name} (${name})` : file.name,
      ...withinLimits(rows, report.limits),
      usualMark: ".",
      tab: tabs.length > 1 ? name : undefined,
      isHidden,
      hiddenRows,
    }));
  }
  if (start === "\xd0\xcf\x11\xe0" || start === "%PDF" || isBinary(file.bytes, encoding))
    throw report.refusal(report.t("sheet.unreadable", { file: file.name, format: ".xlsx" }));
  const filled = withoutBlankEnd(decodeText(file, encoding, report));
  return DELIMITERS.map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(filled, {
      delimiter,
      newline: "\n",
      preview: report.limits.sheetRows + 1,
      // That mode splits the whole text before it counts rows.
      fastMode: false,
    });
    return {
      label: file.name,
      ...withinLimits(data, report.limits),
      delimiter,
      usualMark: delimiter === ";" ? "," : ".",
      brokenAt: errors.find(({ type }) => type === "Quotes")?.row,
    };
  });
}

/** Text has hardly any control bytes but tabs, line ends and escapes, unless it is UTF-16. */
function isBinary(bytes: Uint8Array, encoding: string | undefined): boolean {
  const start = bytes.subarray(0, 4096);
  if (
    /16|unicode|ucs/i.test(encoding ?? "") ||
    ["255,254", "254,255"].includes(start.subarray(0, 2).join())
  )
    return false;
  const controls = start.filter((byte) => byte < 9 || (byte > 13 && byte < 26)).length;
  return controls > 2 + start.length / 50;
}

/** A spreadsheet may save a million empty rows under the last one. */
function withoutBlankEnd(text: string): string {
  const blanks = new Set([...DELIMITERS, " ", "\n"]);
  let end = text.length;
  while (blanks.has(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf("\n", end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

function withinLimits(rows: Grid["rows"], limits: SheetLimits): Pick<Grid, "rows" | "excess"> {
  const excess = excessOf(rows, limits);
  if (!excess) return { rows };
  const top = rows.slice(0, ROWS_ABOVE_HEADER).map((row) => row.slice(0, limits.sheetColumns));
  return { rows: excessOf(top, limits) ? [] : top, excess };
}

function excessOf(rows: Grid["rows"], limits: SheetLimits): Excess | undefined {
  if (rows.length > limits.sheetRows) return "sheetRows";
  let [cells, characters] = [0, 0];
  for (const row of rows) {
    if (row.length > limits.sheetColumns) return "sheetColumns";
    cells += row.length;
    // A workbook stores a text once, however many cells show it.
    for (const cell of row) characters += typeof cell === "string" ? cell.length : 0;
  }
  if (cells > limits.sheetCells) return "sheetCells";
  return characters > limits.importBytes ? "importBytes" : undefined;
}
