import {
  configure,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import readSheets from "read-excel-file/universal";
import { ImportError, type ImportedFile, type ImportReport, type SheetLimits } from "../report";
import { type Excess, refusalOf } from "./excess";
import type { Cell } from "./grid";
import { hidingIn } from "./workbook-hiding";

export interface Tab {
  readonly name: string;
  readonly rows: Cell[][];
  readonly isHidden: boolean;
  readonly hiddenRows: ReadonlySet<number>;
}

/** What an entry counts for at least, so that their number is bounded too. */
const ENTRY_BYTES = 16 * 1024;

configure({ useWebWorkers: false });

export async function readWorkbook(file: ImportedFile, report: ImportReport): Promise<Tab[]> {
  try {
    const parts = await unpack(file.bytes, report.limits);
    if (!parts) throw refusalOf("workbookBytes", file.name, report);
    const excess = excessOf([...parts.values()], report.limits);
    if (excess) throw refusalOf(excess, file.name, report);
    const hidden = hidingIn(parts);
    const sheets = await readSheets(await repack(parts), { parseNumber: exactly });
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map(toCell)),
      isHidden: false,
      hiddenRows: new Set(),
      ...hidden.get(sheet),
    }));
  } catch (error) {
    if (error instanceof ImportError) throw error;
    throw report.refusal(report.t("sheet.unreadable", { file: file.name, format: ".xlsx" }));
  }
}

/** Its XML parts, or nothing if they pass the limit. zip.js stops at an entry that outgrows its stated size. */
async function unpack(
  archive: Uint8Array,
  limits: SheetLimits,
): Promise<Map<string, Uint8Array> | undefined> {
  // Some writers give an entry two headers that differ. The checksum is what shows damage.
  const reader = new ZipReader(new Uint8ArrayReader(archive), {
    checkCrc32: true,
    strictness: "tolerant",
  });
  const parts = new Map<string, Uint8Array>();
  let room = limits.workbookBytes;
  for await (const entry of reader.getEntriesGenerator()) {
    room -= Math.max(entry.uncompressedSize, ENTRY_BYTES);
    if (room < 0) return undefined;
    if (!entry.directory && /\.xml(\.rels)?$/.test(entry.filename) && entry.uncompressedSize > 0)
      parts.set(entry.filename, await entry.getData(new Uint8ArrayWriter()));
  }
  return parts;
}

/** The workbook reader checks no checksum and would unpack any amount, so it is given only what has been checked. */
async function repack(parts: ReadonlyMap<string, Uint8Array>): Promise<ArrayBuffer> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { level: 0 });
  for (const [name, part] of parts) await writer.add(name, new Uint8ArrayReader(part));
  return (await writer.close()).buffer;
}

function excessOf(parts: readonly Uint8Array[], limits: SheetLimits): Excess | undefined {
  const extents = parts.map((part) => extentOf(new TextDecoder().decode(part)));
  if (extents.reduce((total, { cells }) => total + cells, 0) > limits.sheetCells)
    return "sheetCells";
  return extents.some(({ rows }) => rows > limits.sheetRows) ? "sheetRows" : undefined;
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
