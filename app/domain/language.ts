// biome-ignore format: one line a language would bury the file
export const LANGUAGES = [
  "ar", "az", "bg", "bn", "ca", "de", "el", "en", "es", "et", "fa", "fi", "fr", "ha", "hi", "hr",
  "hu", "hy", "it", "ja", "ka", "km", "ko", "ku", "lo", "mn", "ms", "nl", "nn", "no", "pl", "pt",
  "ro", "ru", "sq", "sv", "th", "tr", "ur", "vi", "zh",
] as const;

export type Language = (typeof LANGUAGES)[number];

export const DEFAULT_LANGUAGE: Language = "en";

export function directionOf(language: string): "ltr" | "rtl" {
  return ["ar", "fa", "ur"].includes(language) ? "rtl" : "ltr";
}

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

/** Matches a tag such as `ar-KW`. No language here has a region, so the primary subtag decides. */
export function matchLanguage(tag: string): Language | undefined {
  const primary = tag.trim().toLowerCase().split(/[-_]/)[0];
  return LANGUAGES.find((language) => language === (primary === "nb" ? "no" : primary));
}

function tagsByWeight(acceptLanguage: string): string[] {
  return acceptLanguage
    .split(",")
    .map((entry) => {
      const [tag = "", weight = "1"] = entry.split(/;\s*q\s*=/i);
      return { tag, weight: Number(weight) };
    })
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ tag }) => tag);
}

/** The saved cookie, then the browser's languages by weight, then English. */
export function chooseLanguage(wishes: {
  cookie?: string | undefined;
  acceptLanguage?: string | null;
}): Language {
  for (const tag of [wishes.cookie ?? "", ...tagsByWeight(wishes.acceptLanguage ?? "")]) {
    const language = matchLanguage(tag);
    if (language) return language;
  }
  return DEFAULT_LANGUAGE;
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
