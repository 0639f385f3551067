import { latinDigits } from "./digits";

/** Spellings that people use for one another. U+0338 marks a stroke, as an accent would. */
// biome-ignore format: a table
const VARIANTS: Readonly<Record<string, string>> = {
  ß: "ss", æ: "ae", œ: "oe", ı: "i", ø: "o\u0338", ł: "l\u0338", đ: "d\u0338", ς: "σ", ё: "е",
  أ: "ا", إ: "ا", آ: "ا", ٱ: "ا", ة: "ه", ہ: "ه", ۀ: "ه", ى: "ي", ی: "ي", ئ: "ي", ؤ: "و", ک: "ك",
};

const KATAKANA_TO_HIRAGANA = 0x60;
/** Invisible marks, apostrophes, hyphens, Arabic vowel marks and the stroke that stretches a word. */
const UNWRITTEN = /\p{Cf}|[-'’ʼ\u0640]|[\u064b-\u065f]|\u0670/gu;
/** With the dot under a Devanagari letter, which is as often left off. */
const ACCENT = "[\\u0300-\\u036f\\u093c]";

/**
 * Only Latin and Greek accents are split from their letters. Elsewhere a mark makes another letter:
 * й is not и, バ is not ハ, and the marks of Hindi and Thai are vowels.
 */
export function searchable(text: string): string {
  return latinDigits(text)
    .normalize("NFKC")
    .toLowerCase()
    .replace(UNWRITTEN, "")
    .replace(/[\p{sc=Latin}\p{sc=Greek}]/gu, (letter) => letter.normalize("NFD"))
    .replace(/[^ -~]/g, plainest);
}

function plainest(character: string): string {
  const code = character.charCodeAt(0);
  if (/[ァ-ヶ]/.test(character)) return String.fromCharCode(code - KATAKANA_TO_HIRAGANA);
  return VARIANTS[character] ?? character;
}

/**
 * Tests a `searchable` text for every word of the query, in any order. A missing accent matches
 * any, on either side, but two different accents do not: bò is beef and bơ is butter.
 */
export function matcherFor(query: string): (text: string) => boolean {
  const letters = new RegExp(`(.)(${ACCENT}*)`, "gu");
  const patterns = searchable(query.replaceAll("-", " "))
    .split(/[\s,;!?،؟、。]+/)
    .filter(Boolean)
    // The Arabic article: a menu may have the word without it.
    .map((word) => word.replace(/^ال(?=.{3})/, ""))
    .map((word) => {
      const source = word.replace(letters, (_, letter: string, accents: string) => {
        const literal = `\\u{${letter.codePointAt(0)?.toString(16)}}`;
        if (!accents) return `${literal}${ACCENT}*`;
        const hasEach = [...accents].map((accent) => `(?=${ACCENT}*${accent})`).join("");
        return `${literal}(?:${hasEach}${ACCENT}+|(?!${ACCENT}))`;
      });
      return new RegExp(source, "u");
    });
  return (text) => patterns.length > 0 && patterns.every((pattern) => pattern.test(text));
}

/** For a search in SQL, which can only look for one text in another. */
export function withoutAccents(text: string): string {
  return searchable(text).replace(new RegExp(ACCENT, "gu"), "");
}
