import type { Language } from "~/domain/language";
import type { FileOption } from "./menu";
import { type Text, writtenText } from "./values";

export interface Keyed {
  readonly key?: string | undefined;
  readonly name: Text;
}

/** What an entry is known by from one import to the next. */
export function keyOf(entry: Keyed, firstLanguage: Language): string {
  return entry.key ?? writtenText(entry.name, [], firstLanguage).text;
}

/** An option that stands for an item, and has no name of its own, is known by that item and its size. */
export function keyedOption({ key, name, item, size }: FileOption): Keyed {
  return { key, name: name ?? [item, size].filter(Boolean).join("/") };
}
