import type { Language } from "~/domain/language";
import { lettersOf } from "~/domain/language-marks";
import { clipped } from "~/domain/text";
import { type Entry, keyIn, type Source, textFrom, wordingsOf } from "~/v5/venue-file/source";
import type { Text } from "~/v5/venue-file/values";
import { identityOf } from "../sheets/dishes";
import type { Wording } from "../sheets/line";

/** Writes a sheet's words into a venue file, so that no entry loses its id or its other languages. */
export class MenuEditor {
  readonly #first: Language;

  constructor(
    private readonly source: Source,
    /** The language of columns that name none. */
    private readonly bareLanguage: Language,
  ) {
    [this.#first] = source.languages;
  }

  text(old: Text | undefined, { bare, ...named }: Wording): Text {
    const given = { ...(bare && { [this.#languageOf(bare, old)]: bare }), ...named };
    for (const language of Object.keys(given) as Language[])
      if (!this.source.languages.includes(language)) this.source.languages.push(language);
    return textFrom({ ...wordingsOf(old, this.#first), ...given }, this.#first);
  }

  /** A sheet may mix its languages. A text in the script of one of the entry's translations replaces that one. */
  #languageOf(text: string, old: Text | undefined): string {
    const candidates = [this.bareLanguage, ...Object.keys(wordingsOf(old, this.#first))];
    return candidates.find((language) => lettersOf(language).test(text)) ?? this.bareLanguage;
  }

  /** What it is called in each of its languages, for matching. */
  namesOf(name: Text): string[] {
    return [...new Set(Object.values(wordingsOf(name, this.#first)).map(identityOf))];
  }

  /** A match in the sheet's leading language comes before one in a translation. */
  find<Found extends Entry>(entries: readonly Found[], wording: Wording): Found | undefined {
    return Object.values(wording)
      .map((text) => entries.find(({ name }) => this.namesOf(name).includes(identityOf(text))))
      .find(Boolean);
  }

  keyOf(entry: Entry): string {
    return keyIn(entry, this.#first);
  }

  rename(entry: Entry, wording: Wording): void {
    const key = this.keyOf(entry);
    entry.name = this.text(entry.name, wording);
    if (this.keyOf(entry) !== key) entry.key = key;
  }

  /** A name that is taken is told apart by where it stands. */
  create(wording: Wording, taken: Set<string>, within: string): Entry {
    const entry: Entry = { name: this.text(undefined, wording) };
    const name = this.keyOf(entry);
    for (let count = 1; taken.has(this.keyOf(entry)); count++)
      entry.key = `${clipped(`${within}/${name}`, 90)}${count > 1 ? ` ${count}` : ""}`;
    taken.add(this.keyOf(entry));
    return entry;
  }
}
