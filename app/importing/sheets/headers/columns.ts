import type { Language } from "~/domain/language";
import type { Cell } from "../grid";
import { type Meaning, meaningOf } from "./meanings";
import { isSizeName, matchable } from "./vocabulary";
import type { Heading } from "./words";

export interface Column {
  readonly index: number;
  /** As it is written. */
  readonly title: string;
  /** As it is matched. */
  readonly name: string;
  /** What it holds in an owner's own sheet. */
  readonly meaning: Meaning | undefined;
  /** The owner has asked for it to be left out. */
  readonly isSkipped?: boolean;
  /** Its title is the name of the first section. */
  readonly namesSection?: boolean;
}

export interface Header {
  /** Of its row, or -1 where the file has none. */
  readonly index: number;
  readonly columns: readonly Column[];
}

const LONGEST_TITLE = 1000;

export function columnsOf(header: readonly Cell[]): Column[] {
  const columns = header.map((cell, index) => {
    const title = String(cell).trim().slice(0, LONGEST_TITLE);
    return { index, title, name: matchable(title), meaning: title ? meaningOf(title) : undefined };
  });
  // With no price column, `Small` and `Large` hold the prices.
  const sizes = columns.filter(({ title, meaning }) => !meaning && isSizeName(title));
  if (sizes.length < 2 || columnFor(columns, "price")) return columns;
  return columns.map((column) =>
    sizes.includes(column)
      ? { ...column, meaning: { ...stated("price"), size: column.title } }
      : column,
  );
}

/** A meaning that comes before any that a header has. */
export function stated(heading: Heading): Meaning {
  return { heading, language: "bare", rank: -1, languages: [] };
}

export function columnFor(columns: readonly Column[], heading: Heading): Column | undefined {
  return columns.find(({ meaning }) => meaning?.heading === heading);
}

/** The languages that know the most of these headers. */
export function languagesOf(columns: readonly Column[]): Language[] {
  const mentions = columns.flatMap(({ meaning }) => [...new Set(meaning?.languages)]);
  const counts = new Map<Language, number>();
  for (const language of mentions) counts.set(language, (counts.get(language) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return [...counts.keys()].filter((language) => counts.get(language) === most);
}

export function letterOf(index: number): string {
  return (
    (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : "") +
    String.fromCharCode(65 + (index % 26))
  );
}
