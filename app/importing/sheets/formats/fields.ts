import { ALLERGENS, DIETS } from "~/domain/diet";
import { allergensNamed, dietsNamed } from "../food-words";
import { bestColumns } from "../headers/best-columns";
import type { Column } from "../headers/columns";
import { HEADINGS } from "../headers/meanings";
import type { Heading } from "../headers/words";
import { type Details, type Line, pictureIn, type Wording } from "../line";
import type { Row, Sheet } from "../sheet";
import { withoutMarkup } from "../shop-text";

const CALORIES = /^(k?cal(ories|s)?|سعرة( حرارية)?|ккал)$/i;

/** The cells of an owner's own sheet, by what their columns hold. */
export class Fields {
  readonly #columns: ReadonlyMap<Heading, ReturnType<typeof bestColumns>>;

  constructor(private readonly sheet: Sheet) {
    // Any number of columns may hide an item.
    const single = HEADINGS.filter((heading) => heading !== "hidden" && heading !== "visible");
    this.#columns = new Map(single.map((heading) => [heading, bestColumns(sheet, heading)]));
  }

  column(heading: Heading): Column | undefined {
    return this.#columns.get(heading)?.[0]?.[1];
  }

  /** On one line, unless `keepsLines`. */
  wording(row: Row, heading: Heading, keepsLines = false): Wording | undefined {
    const entries = (this.#columns.get(heading) ?? [])
      .map(([language, column]) => {
        const text = withoutMarkup(this.sheet.text(row, column));
        return [language, keepsLines ? text : text.replace(/\s+/g, " ")];
      })
      .filter(([, text]) => text);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }

  list(row: Row, heading: Heading): string[] {
    return listIn(this.sheet.text(row, this.column(heading)));
  }

  details(row: Row): Details & Pick<Line, "id" | "calories"> {
    const { sheet } = this;
    const tags = this.wording(row, "tags", true);
    const modifiers = this.list(row, "modifiers");
    // A figure for the stock is often 0 where nobody counts it.
    const stock = this.column("inStock");
    const inStock = /\d/.test(sheet.text(row, stock)) ? undefined : sheet.yesOrNo(row, stock);
    return {
      id: sheet.text(row, this.column("id")) || undefined,
      description: this.wording(row, "description", true),
      picture: pictureIn(sheet, row, this.column("picture")),
      tags: tags && eachPart(tags, listIn),
      allergens: this.#known(row, "allergens", allergensNamed, ALLERGENS),
      diets: this.#known(row, "diets", dietsNamed, DIETS),
      modifiers: modifiers.length > 0 ? modifiers : undefined,
      calories: sheet.wholeNumber(row, this.column("calories"), CALORIES),
      soldOut:
        sheet.flag(row, this.column("soldOut")) ?? (inStock === undefined ? undefined : !inStock),
    };
  }

  #known<Name extends string>(
    row: Row,
    heading: Heading,
    named: (word: string) => Name[] | undefined,
    all: readonly Name[],
  ): Name[] | undefined {
    const words = this.list(row, heading);
    for (const text of words.filter((each) => !named(each)))
      this.sheet.refuse(row, this.column(heading), "sheet.notKnown", {
        text,
        choices: ["none", ...all].join(", "),
      });
    return words.length > 0 ? [...new Set(words.flatMap((word) => named(word) ?? []))] : undefined;
  }
}

function listIn(text: string): string[] {
  return text
    .split(/[,;|،؛、，\n]/)
    .map((part) => part.trim())
    .filter(Boolean);
}

/** Splits each language's text, and pairs the parts by their place. */
export function eachPart(
  wording: Wording | undefined,
  split: (text: string) => string[],
): Wording[] {
  const parts: Record<string, string>[] = [];
  for (const [language, text] of Object.entries(wording ?? {})) {
    for (const [place, part] of split(text).entries())
      parts[place] = { ...parts[place], [language]: part };
  }
  return parts;
}
