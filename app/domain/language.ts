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

/** Matches a tag such as `ar-KW`. No language here has a region, so the primary subtag decides. */
export function matchLanguage(tag: string): Language | undefined {
  const primary = tag.trim().toLowerCase().split(/[-_]/)[0];
  return LANGUAGES.find((language) => language === (primary === "nb" ? "no" : primary));
}
