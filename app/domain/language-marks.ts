import { directionOf } from "./language";

// biome-ignore format: a table
const SCRIPTS: Readonly<Record<string, string>> = {
  ar: "Arab", fa: "Arab", ur: "Arab", bg: "Cyrl", mn: "Cyrl", ru: "Cyrl", bn: "Beng", el: "Grek",
  hi: "Deva", hy: "Armn", ka: "Geor", km: "Khmr", ko: "Hang", lo: "Laoo", th: "Thai",
  ja: "Hani Hira Kana", zh: "Hani",
};

const LETTERS: Record<string, RegExp> = {};

/** Matches a letter of the script that the language is written in. */
export function lettersOf(language: string): RegExp {
  const scripts = (SCRIPTS[language] ?? "Latn").replace(/(\w+) ?/g, "\\p{scx=$1}");
  LETTERS[scripts] ??= new RegExp(`(?=\\p{L})[${scripts}]`, "u");
  return LETTERS[scripts];
}

export interface LanguageMarks {
  readonly lang?: string;
  readonly dir?: "ltr" | "rtl";
}

/**
 * The attributes of a venue's text that is not in the page's language. The API does not say which
 * language each text fell back to, so it is the first of `candidates` whose script the text has.
 */
export function marksOf(
  text: string,
  pageLanguage: string,
  candidates: readonly string[],
): LanguageMarks {
  const lang = candidates.find((language) => lettersOf(language).test(text));
  return lang && lang !== pageLanguage ? { lang, dir: directionOf(lang) } : {};
}

/** A venue's languages, in the order that its texts fall back for this reader. */
export function fallbackOrder(
  pageLanguage: string,
  languages: readonly string[],
): readonly string[] {
  return languages.includes(pageLanguage) ? [pageLanguage, ...languages] : languages;
}
