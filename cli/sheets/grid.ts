import type { Buffer } from "node:buffer";
import Papa from "papaparse";
import readWorkbook from "read-excel-file/node";
import { UserError } from "../user-error";
import { decodeText, guessedEncoding } from "../venues/decode-text";
import { readImported } from "../venues/read-file";
import type { Report } from "../venues/report";
import type { DecimalMark } from "./prices";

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
  readonly isWorkbook?: boolean;
  readonly delimiter?: string;
}

const DELIMITERS = [",", ";", "\t", "|"];

/** A workbook's sheets, or a text file split by each delimiter. Its header shows which is meant. */
export async function readGrids(
  file: string,
  encoding: string | undefined,
  report: Report,
): Promise<Grid[]> {
  const bytes = await readImported(file);
  const start = bytes.subarray(0, 4).toString("latin1");
  if (start === "PK\x03\x04") return readSheets(file, bytes);
  if (start === "\xd0\xcf\x11\xe0" || start === "%PDF")
    throw new UserError(
      `${file} is not a CSV or .xlsx file. Save it as one of those, with no password.`,
    );
  const { text, guess } = decodeText(bytes, file, encoding);
  if (guess) report.remark(guessedEncoding(file, guess));
  return DELIMITERS.map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
    return {
      label: file,
      rows: data,
      delimiter,
      usualMark: delimiter === ";" ? "," : ".",
      brokenAt: errors.find(({ type }) => type === "Quotes")?.row,
    };
  });
}

async function readSheets(file: string, bytes: Buffer): Promise<Grid[]> {
  try {
    const sheets = await readWorkbook(bytes, { parseNumber: exactly });
    return sheets.map(({ sheet, data }) => ({
      label: sheets.length > 1 ? `${file} (${sheet})` : file,
      rows: data.map((row) => row.map(toCell)),
      usualMark: ".",
      isWorkbook: true,
    }));
  } catch (error) {
    throw new UserError(`${file} cannot be read as an .xlsx workbook: ${String(error)}`);
  }
}

/** An id of 19 digits would lose its end as a number. Fifteen digits are all that a workbook's sums can be trusted for. */
function exactly(digits: string): Cell {
  return /^\d{16,}$/.test(digits) ? digits : Number(Number(digits).toPrecision(15));
}

function toCell(value: unknown): Cell {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  return typeof value === "number" ? value : String(value ?? "");
}
