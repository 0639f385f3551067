import type { Language } from "~/domain/language";
import { lettersOf } from "~/domain/language-marks";
import { clipped } from "~/domain/text";
import {
  categoriesOf,
  type Entry,
  keyIn,
  type Source,
  textFrom,
  wordingsOf,
} from "~/v5/venue-file/source";
import type { Text } from "~/v5/venue-file/values";
import { identityOf } from "../sheets/dishes";
import type { Wording } from "../sheets/line";

/** Writes a sheet's words into a venue file, so that no entry loses its id or its other languages. */
export class MenuEditor {
  readonly #first: Language;
  /** What `create` may have put before a name, in a key. */
  readonly #places: ReadonlySet<string>;

  constructor(
    private readonly source: Source,
    /** The language of columns that name none. */
    private readonly bareLanguage: Language,
  ) {
    [this.#first] = source.languages;
    this.#places = new Set([
      "menu",
      "size",
      "option",
      ...categoriesOf(source).map((each) => this.keyOf(each)),
    ]);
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

  /** A renamed entry keeps its first name as its key. */
  formerNamesOf(entry: Entry): string[] {
    if (entry.key === undefined) return [];
    const key = this.keyOf(entry);
    const unplaced = [...key.matchAll(/\//g)]
      .filter(({ index }) => this.#places.has(key.slice(0, index)))
      .map(({ index }) => key.slice(index + 1));
    const current = this.namesOf(entry.name);
    return [key, ...unplaced].map(identityOf).filter((name) => !current.includes(name));
  }

  wasCalled(entry: Entry, wording: Wording): boolean {
    const former = this.formerNamesOf(entry);
    return Object.values(wording).some((text) => former.includes(identityOf(text)));
  }

  /**
   * A match in the sheet's leading language comes before one in a translation. A former name comes last,
   * and counts only if none of the sheet's `others` is the entry's current name.
   */
  find<Found extends Entry>(
    entries: readonly Found[],
    wording: Wording,
    others: readonly Wording[] = [],
  ): Found | undefined {
    const named = (among: readonly Found[], texts: Wording): Found | undefined =>
      Object.values(texts)
        .map((text) => among.find(({ name }) => this.namesOf(name).includes(identityOf(text))))
        .find(Boolean);
    return (
      named(entries, wording) ??
      entries.find(
        (entry) => this.wasCalled(entry, wording) && !others.some((other) => named([entry], other)),
      )
    );
  }

  keyOf(entry: Entry): string {
    return keyIn(entry, this.#first);
  }

  /** What a report calls it. */
  nameOf({ name }: Entry): string {
    return this.keyOf({ name });
  }

  /** An old sheet does not undo a later rename, in any language. */
  rename(entry: Entry, wording: Wording): void {
    if (this.wasCalled(entry, wording)) return;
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
