import { LIMITS } from "~/domain/limits";
import type { MessageKey, Translate } from "~/domain/messages";

/** A fault in someone's file. Its message is for them, and has one fault on each line. */
export class ImportError extends Error {}

export interface ImportedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** How much of a file may be read. A worker has far less memory than the command. */
export type SheetLimits = Readonly<
  Record<"sheetRows" | "sheetColumns" | "sheetCells" | "workbookBytes" | "importBytes", number>
>;

/** What a message calls each option that settles a doubt: a flag, or the label of a field. */
export type OptionNames = Readonly<
  Record<"columns" | "decimal" | "encoding" | "location" | "replace", string>
>;

export interface Remark {
  readonly heading: string;
  readonly subjects: readonly string[];
}

/** Stands for the remarks that come already worded, such as those about a map. */
const WORDED = "worded";

/** What a customer could be charged wrongly for comes first, then what is missing, then what was assumed. */
const GRAVEST_FIRST = [
  "sheet.oldPrice",
  "sheet.heldUnreadable",
  "sheet.heldUnclear",
  "sheet.heldConflict",
  "sheet.heldSizes",
  "sheet.heldByLocation",
  "sheet.heldByWeight",
  "sheet.heldNoPrice",
  "sheet.heldFree",
  "sheet.heldHiddenRow",
  "sheet.tabsUnread",
  "sheet.generalPrice",
  "sheet.salePrices",
  "sheet.optionsMissing",
  "sheet.sizeSoldOut",
  "sheet.picturesMissing",
  "sheet.photosUnclear",
  "sheet.photosUnmatched",
  "sheet.hidden",
  "sheet.notItems",
  "sheet.otherCategories",
  "sheet.columnsUnread",
  "sheet.thousands",
  "sheet.encodingGuessed",
  WORDED,
  "sheet.stillHidden",
  "sheet.renamed",
  "sheet.kept",
  "sheet.sections",
  "sheet.categoryAbove",
  "sheet.merged",
] as const satisfies readonly (MessageKey | typeof WORDED)[];

export type RemarkKey = Exclude<(typeof GRAVEST_FIRST)[number], typeof WORDED>;

/** What an import left out, and what is wrong with its files, in the reader's language. */
export class ImportReport {
  readonly #remarks = new Map<string, { readonly rank: number; readonly subjects: Set<string> }>();
  readonly #errors: { readonly order: number; readonly text: string }[] = [];

  constructor(
    readonly t: Translate,
    readonly optionNames: OptionNames,
    readonly limits: SheetLimits = LIMITS,
  ) {}

  /** Subjects with the same heading are listed together. */
  note(key: RemarkKey, subject: string, option?: keyof OptionNames): void {
    const heading = this.t(key, { option: option && this.optionNames[option] });
    this.#add(GRAVEST_FIRST.indexOf(key), heading, subject);
  }

  /** As `note`, for a heading that is already worded. */
  remark(heading: string, subject?: string): void {
    this.#add(GRAVEST_FIRST.indexOf(WORDED), heading, subject);
  }

  #add(rank: number, heading: string, subject: string | undefined): void {
    const remark = this.#remarks.get(heading) ?? { rank, subjects: new Set() };
    if (subject !== undefined) remark.subjects.add(subject);
    this.#remarks.set(heading, remark);
  }

  error(text: string, order = 0): void {
    if (this.#errors.length >= LIMITS.importErrors) {
      const limit = LIMITS.importErrors.toLocaleString("en");
      throw this.refusal(...this.#errorLines(), this.t("sheet.tooManyErrors", { limit }));
    }
    this.#errors.push({ order, text });
  }

  /** Throws every error at once. */
  requireNoErrors(): void {
    if (this.#errors.length > 0) throw this.refusal(...this.#errorLines());
  }

  /** To be thrown where reading cannot go on. */
  refusal(...lines: string[]): ImportError {
    return new ImportError(lines.map((line) => this.oneLine(line)).join("\n"));
  }

  #errorLines(): string[] {
    return [...new Set(this.#errors.sort((a, b) => a.order - b.order).map(({ text }) => text))];
  }

  /** The gravest come first. */
  remarks(): Remark[] {
    return [...this.#remarks]
      .sort(([, a], [, b]) => a.rank - b.rank)
      .map(([heading, { subjects }]) => ({
        heading: this.oneLine(heading),
        subjects: [...subjects].map((subject) => this.oneLine(subject)),
      }));
  }

  /** The remarks as text, with no more than `most` subjects under each heading. */
  lines(most = Number.POSITIVE_INFINITY): string[] {
    return this.remarks().flatMap(({ heading, subjects }) =>
      subjects.length === 0
        ? heading
        : [
            `${heading} (${subjects.length}):`,
            ...subjects.slice(0, most).map((subject) => `  ${subject}`),
            ...(subjects.length > most ? ["  …"] : []),
          ],
    );
  }

  protected oneLine(text: string): string {
    return text.replace(/\p{Cc}+/gu, " ");
  }
}
