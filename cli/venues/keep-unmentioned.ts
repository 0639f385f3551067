import type { Language } from "~/domain/language";
import {
  type Entry,
  isRecord,
  itemsOf,
  keyIn,
  type Source,
  wordingsOf,
} from "~/v5/venue-file/source";
import type { Text } from "~/v5/venue-file/values";
import type { Report } from "./report";

const TEXTS = ["name", "description", "address", "parent", "text", "policy", "unit"];

/**
 * Gives a venue file, in place, what the published one has and it does not mention: translations,
 * pictures, an item's modifiers and its sold-out marks.
 */
export function keepUnmentioned(source: Source, published: Source, report: Report): void {
  const [first] = source.languages;
  const identity = (entry: Record<string, unknown>, language: Language): string =>
    String(entry.id ?? entry.code ?? keyIn(entry as Entry, language));

  const keepWords = (now: unknown, before: unknown): void => {
    if (Array.isArray(now) && Array.isArray(before)) {
      const earlier = new Map(
        before.filter(isRecord).map((entry) => [identity(entry, published.languages[0]), entry]),
      );
      for (const entry of now.filter(isRecord))
        keepWords(entry, earlier.get(identity(entry, first)));
    }
    if (!isRecord(now) || !isRecord(before)) return;
    for (const [name, value] of Object.entries(now)) {
      if (!TEXTS.includes(name)) keepWords(value, before[name]);
      else {
        const written = typeof value === "object" ? Object.keys(value ?? {}) : [first];
        const old = Object.entries(wordingsOf(before[name] as Text, published.languages[0]));
        const kept = old.filter(
          ([language]) =>
            !written.includes(language) && source.languages.includes(language as Language),
        );
        if (kept.length > 0)
          now[name] = { ...wordingsOf(value as Text, first), ...Object.fromEntries(kept) };
      }
    }
  };
  keepWords(source, published);

  const keep = (
    now: Record<string, unknown>,
    before: Record<string, unknown>,
    names: readonly string[],
    subject: string,
  ): void => {
    for (const name of names.filter((each) => now[each] === undefined && before[each])) {
      now[name] = before[name];
      report.remark(
        `Kept, though the file does not mention it. --replace takes it away: ${name}`,
        subject,
      );
    }
  };
  keep(source, published, ["logo", "cover"], source.id);
  const earlier = new Map(
    itemsOf(published).map((item) => [keyIn(item, published.languages[0]), item]),
  );
  const branchIds = source.branches.map(({ id }) => id);
  for (const item of itemsOf(source)) {
    const before = earlier.get(keyIn(item, first));
    if (!before) continue;
    // It may have moved to another category.
    keepWords(item, before);
    const sold_out = Array.isArray(before.sold_out)
      ? before.sold_out.filter((id) => branchIds.includes(id))
      : before.sold_out;
    // Where the file has modifier groups, one that it has deleted is meant to go.
    const groups = before.modifiers?.filter(
      (group) => !source.modifiers || Object.hasOwn(source.modifiers, group),
    );
    keep(
      item,
      { ...before, sold_out, modifiers: groups?.length ? groups : undefined },
      ["picture", "modifiers", "sold_out"],
      keyIn(item, first),
    );
    if (before.source_ids) item.source_ids ??= before.source_ids;
  }
  if (published.modifiers && itemsOf(source).some(({ modifiers }) => modifiers?.length))
    source.modifiers ??= published.modifiers;
}
