import { latinDigits } from "~/domain/digits";
import type { MessageKey } from "~/domain/messages";
import { tidyText } from "~/domain/text";
import type { ImportReport } from "../report";
import type { Cell, Grid } from "./grid";
import { type Column, type Header, letterOf } from "./headers/columns";
import { isWordFor } from "./headers/vocabulary";

export interface Row {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly Cell[];
  /** What a remark calls it, with its tab if the file has several. */
  label(): string;
}

/** The rows under a header. It notes which columns are read, so that the others can be reported. */
export class Sheet {
  readonly rows: readonly Row[];
  readonly columns: readonly Column[];
  /** The header's own row. */
  readonly header: Row;
  readonly #unread: Set<Column>;

  constructor(
    readonly grid: Grid,
    { index, columns }: Header,
    readonly report: ImportReport,
  ) {
    this.header = this.rowAt(index + 1);
    this.rows = grid.rows
      .map((_, at) => this.rowAt(at + 1))
      .slice(index + 1)
      .filter(
        (row) => row.cells.some((cell) => String(cell).trim() !== "") && !this.repeatsHeader(row),
      );
    this.columns = columns;
    this.#unread = new Set(columns.filter(({ isSkipped }) => !isSkipped));
  }

  rowAt(number: number): Row {
    const { rows, tab } = this.grid;
    const label = (): string =>
      `${tab ? `${tab}, ` : ""}${this.report.t("sheet.row", { row: number })}`;
    return { number, cells: rows[number - 1] ?? [], label };
  }

  repeatsHeader({ cells }: Row): boolean {
    return cells[0] === this.header.cells[0] && cells.join() === this.header.cells.join();
  }

  /** The column with the first of these names that the sheet has. */
  column(...names: string[]): Column | undefined {
    const [column, twin] =
      names
        .map((name) => this.columns.filter((each) => each.name === name))
        .find(({ length }) => length > 0) ?? [];
    if (column && twin) this.refuseTwins(column, twin);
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

  /** Nothing, for a cell that says neither yes nor no. */
  yesOrNo(row: Row, column: Column | undefined): boolean | undefined {
    const word = this.code(row, column);
    if (!word || word.startsWith("-")) return undefined;
    return isWordFor("yes", word) || (isWordFor("no", word) ? false : undefined);
  }

  /** As `yesOrNo`, and any other word is an error. */
  flag(row: Row, column: Column | undefined): boolean | undefined {
    const answer = this.yesOrNo(row, column);
    if (answer === undefined && /[^-–—]/.test(this.text(row, column)))
      this.refuse(row, column, "sheet.notKnown", { choices: "yes, no" });
    return answer;
  }

  /** With or without a thousands separator. `unit` is what may follow it. */
  wholeNumber(row: Row, column: Column | undefined, unit = /^$/): number | undefined {
    const typed = latinDigits(this.words(row, column));
    const [, digits, rest = ""] =
      /^(\d{1,2}[,.٬ ']\d{3}|\d{1,5})(?:[.,]0{1,2})? ?(\D*)$/.exec(typed) ?? [];
    if (digits && (!rest || unit.test(rest))) return Number(digits.replace(/\D/g, ""));
    if (typed) this.refuse(row, column, "sheet.notWhole");
    return undefined;
  }

  titleOf({ title, index }: Column): string {
    return title || this.report.t("sheet.column", { column: letterOf(index) });
  }

  placeOf({ number }: Row, column: Column | undefined): string {
    const { t } = this.report;
    const row = `${this.grid.label}, ${t("sheet.row", { row: number })}`;
    if (!column) return row;
    return `${row}, ${t("sheet.column", { column: letterOf(column.index) })}${column.title && ` (${column.title})`}`;
  }

  /** The message is given the cell as its `text`, unless `values` has another. */
  refuse(
    row: Row,
    column: Column | undefined,
    key: MessageKey,
    values: Readonly<Record<string, string>> = {},
  ): void {
    const message = this.report.t(key, { text: this.text(row, column), ...values });
    this.report.error(`${this.placeOf(row, column)}: ${message}`, row.number);
  }

  refuseTwins(first: Column, second: Column): void {
    this.refuse(this.header, undefined, "sheet.twoColumns", {
      first: this.titleOf(first),
      second: this.titleOf(second),
      option: this.report.optionNames.columns,
    });
  }
}
