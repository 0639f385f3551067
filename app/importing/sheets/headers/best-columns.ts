import type { Language } from "~/domain/language";
import type { Sheet } from "../sheet";
import type { Column } from "./columns";
import type { Meaning } from "./meanings";
import type { Heading } from "./words";

type Meant = Meaning & { readonly column: Column };

const TRANSLATED: readonly Heading[] = [
  "name",
  "category",
  "subcategory",
  "description",
  "size",
  "tags",
];

/** The likeliest column for a heading, in each language. Two that are as likely are an error. */
export function bestColumns(sheet: Sheet, heading: Heading): [Language | "bare", Column][] {
  const meant = sheet.columns.flatMap((column): Meant[] =>
    column.meaning?.heading === heading && !column.meaning.size
      ? [{ ...column.meaning, column }]
      : [],
  );
  const [lead] = meant
    .filter(({ language }) => language === "bare")
    .sort((a, b) => a.rank - b.rank);
  const best = new Map<Language | "bare", Meant>();
  for (const entry of meant) {
    // Beside a header in one language, one in another is that field's translation.
    const isTranslation =
      entry.language === "bare" &&
      TRANSLATED.includes(heading) &&
      lead?.languages.length &&
      !entry.languages.some((language) => lead.languages.includes(language));
    const language = (isTranslation && entry.languages[0]) || entry.language;
    const rival = best.get(language);
    if (rival?.rank === entry.rank) sheet.refuseTwins(rival.column, entry.column);
    if (!rival || entry.rank < rival.rank) best.set(language, entry);
  }
  return [...best].map(([language, { column }]) => [language, sheet.read(column)]);
}

export function bestColumn(sheet: Sheet, heading: Heading): Column | undefined {
  return bestColumns(sheet, heading)[0]?.[1];
}
