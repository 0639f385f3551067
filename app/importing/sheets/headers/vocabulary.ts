import type { Language } from "~/domain/language";
import { searchable } from "~/domain/search";
import { type Topic, WORDS } from "./words";

export interface Word {
  /** The lower, the likelier. Every English word comes before those of other languages. */
  readonly rank: number;
  readonly languages: readonly Language[];
}

/** Without letter case, accents, Arabic spelling variants or what stands between its words. */
export function matchable(text: string): string {
  return searchable(text.replace(/[-_:*：]/g, " "))
    .replace(/[\u0300-\u036f]|\u093c|\ufe0f/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

const topics = new Map<Topic, ReadonlyMap<string, Word>>();

/** A topic's words in every language, as `matchable` spells them. */
export function wordsFor(topic: Topic): ReadonlyMap<string, Word> {
  const known = topics.get(topic);
  if (known) return known;
  const words = new Map<string, Word>();
  for (const language of Object.keys(WORDS) as Language[]) {
    for (const word of WORDS[language][topic]?.split("|").map(matchable) ?? []) {
      const { rank = words.size, languages = [] } = words.get(word) ?? {};
      words.set(word, { rank, languages: [...languages, language] });
    }
  }
  topics.set(topic, words);
  return words;
}

const LONGEST_WORD = 50;

export function isWordFor(topic: Topic, text: string): boolean {
  return text.length <= LONGEST_WORD && wordsFor(topic).has(matchable(text));
}

const QUANTITY =
  /^\d+([.,]\d+)? ?(ml|cl|dl|l|ltr|oz|g|gm|gr|kg|lb|cm|in|inch|["”′]+|pcs?|pieces?|мл|л|г|см|مل|لتر|قطع|个|個)$/;

/** Such as `Large`, `نصف` or `330 ml`. */
export function isSizeName(text: string): boolean {
  return (
    isWordFor("sizes", text) || (text.length <= LONGEST_WORD && QUANTITY.test(matchable(text)))
  );
}
