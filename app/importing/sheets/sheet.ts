import { searchable } from "~/domain/search";
import { tidyText } from "~/domain/text";
import type { ImportReport } from "../report";
import type { Cell, Grid } from "./grid";

export interface Column {
  readonly index: number;
  /** As it is written. */
  readonly title: string;
  /** As it is matched. */
  readonly name: string;
}

export interface Row {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly Cell[];
}

/** Without letter case, accents, Arabic spelling variants or what stands between its words. */
export function matchable(text: string): string {
  return searchable(text.replace(/[-_:*]/g, " "))
    .replace(/\p{M}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** Any early row is tried as the header, however long its cells are. */
const LONGEST_TITLE = 1000;

export function columnsOf(header: readonly Cell[]): Column[] {
  return header.map((cell, index) => ({
    index,
    title: String(cell).trim(),
    name: matchable(String(cell).slice(0, LONGEST_TITLE)),
  }));
}

const YES = ["y", "yes", "true", "1", "x", "نعم"];
const NO = ["n", "no", "false", "0", "لا"];

/** The rows under a header. It notes which columns are read, so that the others can be reported. */
export class Sheet {
  readonly rows: readonly Row[];
  readonly #unread: Set<Column>;

  constructor(
    readonly grid: Grid,
    headerIndex: number,
    readonly columns: readonly Column[],
    readonly report: ImportReport,
  ) {
    const header = grid.rows[headerIndex]?.join();
    this.rows = grid.rows
      .map((cells, index) => ({ number: index + 1, cells }))
      .slice(headerIndex + 1)
      .filter(
        ({ cells }) => cells.some((cell) => String(cell).trim() !== "") && cells.join() !== header,
      );
    this.#unread = new Set(columns);
  }

  /** The column with the first of these names that the sheet has. */
  column(...names: string[]): Column | undefined {
    const [column, twin] =
      names
        .map((name) => this.columns.filter((each) => each.name === name))
        .find(({ length }) => length > 0) ?? [];
    if (twin)
      this.report.error(
        `${this.grid.label}: two columns are called "${twin.title}". Remove or rename one.`,
      );
    return column && this.read(column);
  }

  matching(pattern: RegExp): Column[] {
    return this.columns.filter(({ name }) => pattern.test(name)).map((column) => this.read(column));
  }

  read(column: Column): Column {
    this.#unread.delete(column);
    return column;
  }

  /** Those that were not read, and have something in them. */
  leftOver(): Column[] {
    return [...this.#unread].filter((column) =>
      this.rows.some((row) => this.text(row, column) !== ""),
    );
  }

  text({ cells }: Row, column: Column | undefined): string {
    return column
      ? tidyText(
          String(cells[column.index] ?? "")
            .normalize("NFC")
            .replace(/[\u200b\u200e\u200f\ufeff]/g, ""),
        )
      : "";
  }

  /** As `text`, on one line and with single spaces. */
  words(row: Row, column: Column | undefined): string {
    return this.text(row, column).replace(/\s+/g, " ");
  }

  /** An id or a flag, without the `.0` that some tools add to a whole number. */
  code(row: Row, column: Column | undefined): string {
    return this.text(row, column).replace(/^(-?\d+)[.,]0+$/, "$1");
  }

  /** Nothing, for an empty cell. */
  flag(row: Row, column: Column | undefined): boolean | undefined {
    const word = matchable(this.code(row, column));
    if (YES.includes(word) || NO.includes(word)) return YES.includes(word);
    if (word) this.refuse(row, column, `Expected yes or no, not "${this.text(row, column)}"`);
    return undefined;
  }

  placeOf({ number }: Row, column: Column | undefined): string {
    return `${this.grid.label}, row ${number}${column ? `, column ${letterOf(column.index)} (${column.title})` : ""}`;
  }

  refuse(row: Row, column: Column | undefined, message: string): void {
    this.report.error(`${this.placeOf(row, column)}: ${message}`, row.number);
  }
}

export function letterOf(index: number): string {
  return (
    (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : "") +
    String.fromCharCode(65 + (index % 26))
  );
}
