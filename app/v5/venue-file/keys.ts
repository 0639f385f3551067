import type { Language } from "~/domain/language";
import { type Text, writtenText } from "./values";

export interface Keyed {
  readonly key?: string | undefined;
  readonly name: Text;
}

/** What an entry is known by from one import to the next. */
export function keyOf(entry: Keyed, firstLanguage: Language): string {
  return entry.key ?? writtenText(entry.name, [], firstLanguage).text;
}
