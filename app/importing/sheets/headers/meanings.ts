import { LANGUAGES, type Language } from "~/domain/language";
import { isCurrencySign } from "../currency-signs";
import { isSizeName, matchable, type Word, wordsFor } from "./vocabulary";
import type { Heading } from "./words";

// biome-ignore format: a list
export const HEADINGS: readonly Heading[] = [
  "name", "price", "category", "subcategory", "description", "size", "picture", "tags", "allergens",
  "modifiers", "diets", "calories", "hidden", "visible", "soldOut", "inStock", "id",
];

export interface Meaning extends Word {
  readonly heading: Heading;
  /** The language that the header says its cells are in. */
  readonly language: Language | "bare";
  /** The size whose price it holds. */
  readonly size?: string;
}

/** A header with a remark of its own gives way to one without. */
const WITH_REMARK = 1000;
const TAX_INCLUDED =
  /^(inc(l|luding)? (vat|tax|gst)|ttc|brutto|inkl mwst|con iva|iva incl\w*|税込み?|含税)$/;

const languageNames = new Map<string, Language>();

/** By its code, its name in English, or its own name. */
function languageNamed(word: string): Language | undefined {
  if (/^(ب?ال)?عربيه?$/.test(word)) return "ar";
  if (/^(ب?ال)?ان[جك]ليزيه?$/.test(word)) return "en";
  for (const code of languageNames.size === 0 ? LANGUAGES : []) {
    const names = ["en", code].map((reader) =>
      new Intl.DisplayNames(reader, { type: "language" }).of(code),
    );
    for (const name of [code, ...names]) languageNames.set(matchable(name ?? code), code);
  }
  return languageNames.get(word);
}

function exactly(words: readonly string[]): Meaning | undefined {
  const text = words.join(" ");
  const heading = HEADINGS.find((each) => wordsFor(each).has(text));
  const word = heading && wordsFor(heading).get(text);
  return word && { ...word, heading, language: "bare" };
}

const wordsIn = (title: string): string[] => title.split(/[\s()[\]（）?¿؟？,_:*]+/).filter(Boolean);

/** Of a header such as `Name`, `Hidden?`, `name_ar`, `Arabic name`, `Price (KWD)` or `Large price`. */
export function meaningOf(title: string): Meaning | undefined {
  // Any early row is tried as the header, however long its cells are.
  if (title.length > 100) return undefined;
  return ofOneHeader(title) ?? ofTwoLanguages(title) ?? withoutRemark(title);
}

function ofOneHeader(title: string): Meaning | undefined {
  const written = wordsIn(title.replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})|-/gu, " "));
  const words = written.map((word) => matchable(word).replace(/\.$/, ""));
  const whole = exactly(words);
  if (whole || words.length > 6) return whole;
  for (let cut = 1; cut < words.length; cut++) {
    const meaning =
      qualified(exactly(words.slice(0, cut)), written.slice(cut)) ??
      qualified(exactly(words.slice(cut)), written.slice(0, cut));
    if (meaning) return meaning;
  }
  return undefined;
}

function qualified(meaning: Meaning | undefined, others: readonly string[]): Meaning | undefined {
  if (!meaning) return undefined;
  const qualifier = matchable(others.join(" "));
  if (meaning.heading === "price") {
    const size = others.filter((word) => !isCurrencySign(word)).join(" ");
    if (isSizeName(others.join(" ")) || isSizeName(size))
      return { ...meaning, size: size || others.join(" ") };
    const rest = matchable(size).replaceAll(".", "");
    if (/^(in|en|em)?$/.test(rest) || TAX_INCLUDED.test(rest)) return meaning;
  }
  const language = languageNamed(qualifier);
  // "Item no" is a number, and not Norwegian.
  return language && (qualifier !== "no" || meaning.rank === 0)
    ? { ...meaning, language }
    : undefined;
}

/** Such as `Name / الاسم` or `品名 Name`. */
function ofTwoLanguages(title: string): Meaning | undefined {
  const [first, second, ...more] = title
    .split(/[/|\n]|(?<=[a-z])[\s(]+(?=[^\P{L}a-z])|(?<=[^\P{L}a-z]\p{M}*)[\s(]+(?=[a-z])/iu)
    .map(ofOneHeader);
  return more.length === 0 && second && first?.heading === second.heading ? first : undefined;
}

/** Such as `Hidden (Y/N)`. A remark on a price may change what it means, as `(per kg)` does. */
function withoutRemark(title: string): Meaning | undefined {
  const [, head] = /^([^(（]+)[(（].*[)）]\W*$/.exec(title) ?? [];
  const meaning = head ? ofOneHeader(head) : undefined;
  return meaning && meaning.heading !== "price"
    ? { ...meaning, rank: meaning.rank + WITH_REMARK }
    : undefined;
}
