import type { Buffer } from "node:buffer";
import readSheets from "read-excel-file/node";
import { LIMITS, MEGABYTE } from "~/domain/limits";
import { counted, oneLine } from "../terminal";
import { UserError } from "../user-error";
import type { Cell } from "./grid";
import { unzip, zip } from "./zip";

export async function readWorkbook(
  file: string,
  bytes: Buffer,
): Promise<{ name: string; rows: Cell[][] }[]> {
  try {
    const sheets = await readSheets(repacked(file, bytes), { parseNumber: exactly });
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map(toCell)),
    }));
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `${file} cannot be read as an .xlsx workbook: ${oneLine(String(error)).slice(0, 200)}`,
    );
  }
}

/** The reader would unpack any amount, and never answers for some damaged archives, so it is given a sound one. */
function repacked(file: string, bytes: Buffer): Buffer {
  const files = unzip(bytes, LIMITS.workbookBytes);
  if (!files)
    throw new UserError(`${file} unpacks to more than ${LIMITS.workbookBytes / MEGABYTE} MB`);
  const parts = [...files].filter(
    ([name, part]) => /\.xml(\.rels)?$/.test(name) && part.length > 0,
  );
  const extents = parts.map(([, part]) => extentOf(part.toString("latin1")));
  const excess =
    (extents.reduce((total, { cells }) => total + cells, 0) > LIMITS.sheetCells &&
      counted(LIMITS.sheetCells, "cell")) ||
    (extents.some(({ rows }) => rows > LIMITS.sheetRows) && counted(LIMITS.sheetRows, "row"));
  if (excess)
    throw new UserError(
      `${file} spans more than ${excess}. Copy the menu alone into a new workbook.`,
    );
  return zip(new Map(parts));
}

/** The reader fills in every row up to the last, and every cell up to the farthest that has a value. */
function extentOf(xml: string): { rows: number; cells: number } {
  let [lastRow, height, width] = [0, 0, 0];
  for (const [tag, name] of xml.matchAll(/<(?:\w+:)?(row|c)(?=[\s/>])[^<>]*>/g)) {
    const [, address = ""] = /\sr\s*=\s*["']([^"']*)/.exec(tag) ?? [];
    const [, letters, digits] = /^([A-Z]{0,9})(\d*)$/.exec(address) ?? [];
    if (letters === undefined) throw new Error(`"${address}" is not a cell's address`);
    lastRow = Math.max(lastRow + (name === "row" ? 1 : 0), Number(digits));
    if (name === "row" || tag.endsWith("/>")) continue;
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [height, width] = [lastRow, Math.max(width, column)];
  }
  return { rows: height, cells: Math.max(lastRow, height * width || 0) };
}

/** An id of 19 digits would lose its end as a number. Fifteen digits are all that a workbook's sums can be trusted for. */
function exactly(digits: string): Cell {
  return /^\d{16,}$/.test(digits) ? digits : Number(Number(digits).toPrecision(15));
}

function toCell(value: unknown): Cell {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  return typeof value === "number" ? value : String(value ?? "");
}
